/* A form for one record, built from its fields in iso-fields.h. Each change is applied at once, and a run of
 * changes to one field is one undo step.
 *
 * "gone" () says that the record is no longer there. */
#pragma once

#include "iso-fields.h"
#include "iso-workspace.h"

#define ISO_TYPE_FORM (iso_form_get_type ())
G_DECLARE_FINAL_TYPE (IsoForm, iso_form, ISO, FORM, GtkGrid)

typedef struct IsoControl IsoControl;

typedef struct
{
  GtkWidget *(*build) (IsoControl *control);
  /* @value points to the field's member of the record. NULL for a control that has no value. */
  void (*show) (IsoControl *control, gconstpointer value);
  enum
  {
    ISO_LABEL_BESIDE,
    ISO_LABEL_ABOVE,
    ISO_LABEL_WITHIN, /* The widget shows it, if anything does. */
  } label_place;
} IsoControlType;

/* One row of a form. What it leaves at 0 comes from its field. */
typedef struct
{
  const char *key; /* Of its field, or NULL for none. */
  const IsoControlType *type;
  const char *label, *none; /* Marked with N_(). */
  IsoTraits shown;
  void (*run) (IsoControl *control);
  gboolean is_left_out;
} IsoFormItem;

/* As a key, it stands for each field with a label that the form does not name, so a new
 * field needs no item. */
#define ISO_FORM_REST "*"

struct IsoControl
{
  IsoField field; /* With what its item changes. */
  const IsoControlType *type;
  void (*run) (IsoControl *control);
  IsoForm *form;
  IsoWorkspace *workspace;
  guint32 id; /* Of the record. */
  GtkWidget *label, *widget;
};

typedef struct
{
  const char *title, *step_label; /* Marked with N_(). */
  int record_type;                /* In iso_record_types. */
  const IsoFormItem *items;       /* Ended by one with no key and no type. NULL for just the fields. */
  /* These two are NULL for an ordinary record of a table. The first returns FALSE if there
   * is no such record. */
  gboolean (*read) (IsoWorkspace *workspace, guint32 id, IsoRecord *record);
  void (*write) (IsoDraft *draft, guint32 id, const IsoRecord *record);
  /* In place of `write`, for what is not a record of the map. */
  void (*apply) (const IsoControl *changed, const IsoRecord *record);
} IsoFormSpec;

/* It starts empty: see iso-form-builder.h. */
IsoForm *iso_form_new (IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id);
/* Adds a control with the `field`, `type` and `run` of @model. */
void iso_form_add (IsoForm *self, IsoControl model);
guint32 iso_form_get_id (IsoForm *self);
/* Shows the record as it now is, in place of any half-typed text. */
void iso_form_refresh (IsoForm *self);

/* The record as it is now. It has its defaults if it is gone. */
IsoRecord iso_control_get_record (const IsoControl *self);
/* These do nothing while the form is showing values, so signal handlers need no guard of their own. The
 * others change only the control's own member. */
void iso_control_set_record (IsoControl *self, const IsoRecord *record);
void iso_control_set_value (IsoControl *self, gconstpointer value, gsize size);
void iso_control_set_integer (IsoControl *self, int value);
/* Gives @widget the field's accessible name and tooltip, and returns it. */
GtkWidget *iso_control_name_widget (const IsoControl *self, GtkWidget *widget);

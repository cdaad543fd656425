/* A form for one record, built from a table of fields. Each change is applied at once, and a run of changes
 * to one field is one undo step.
 *
 * "gone" () says that the record is no longer there. */
#pragma once

#include "iso-workspace.h"

#define ISO_TYPE_FORM (iso_form_get_type ())
G_DECLARE_FINAL_TYPE (IsoForm, iso_form, ISO, FORM, GtkGrid)

typedef union
{
  IsoMaterial material;
  IsoSprite sprite;
  IsoStyle style;
  IsoTile tile;
  IsoLayer layer;
  IsoObject object;
  struct
  {
    IsoGrid grid;
    const char *properties;
  } map;
} IsoRecord;

typedef struct IsoField IsoField;

/* A field, as it stands in a form. */
typedef struct
{
  const IsoField *field;
  IsoForm *form;
  IsoWorkspace *workspace;
  guint32 id; /* Of the record. */
  GtkWidget *label, *widget;
} IsoControl;

typedef struct
{
  GtkWidget *(*build) (IsoControl *control);
  /* @value points to the field's member of the record. NULL for a field that has no value. */
  void (*show) (IsoControl *control, gconstpointer value);
  enum
  {
    ISO_LABEL_BESIDE,
    ISO_LABEL_ABOVE,
    ISO_LABEL_WITHIN, /* The widget shows it, if anything does. */
  } label_place;
} IsoFieldType;

/* Its strings are marked with N_(). */
struct IsoField
{
  const IsoFieldType *type;
  const char *label;
  gsize offset;
  const char *hint; /* The tooltip. NULL takes the label. */
  guint when;       /* It shows only for a record with one of these traits. 0 for always. */
  IsoTableKind table;
  double min, max;
  const char *const *choices; /* Ended by NULL. */
  const char *none;           /* What stands for 0 or for no text. */
  void (*run) (IsoControl *control);
};

#define ISO_MEMBER(member) G_STRUCT_OFFSET (IsoRecord, member)

typedef struct
{
  const char *title, *step_label; /* Marked with N_(). */
  const IsoField *fields;         /* Ended by one with no type. */
  /* Returns FALSE if there is no such record. */
  gboolean (*read) (IsoWorkspace *workspace, guint32 id, IsoRecord *record);
  /* One of the two is NULL. The second is for what is not a record of the map. */
  void (*write) (IsoDraft *draft, guint32 id, const IsoRecord *record);
  void (*apply) (IsoWorkspace *workspace, const IsoRecord *record, const IsoField *changed);
  guint (*get_traits) (const IsoRecord *record); /* NULL if no field has a `when`. */
} IsoFormSpec;

GtkWidget *iso_form_new (IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id);
/* Shows the record as it now is, in place of any half-typed text. */
void iso_form_refresh (IsoForm *self);

/* The record as it is now. It is all zeros if it is gone. */
IsoRecord iso_control_get_record (const IsoControl *self);
/* These do nothing while the form is showing values, so signal handlers need no guard of their own. The
 * second changes only the control's own member. */
void iso_control_set_record (IsoControl *self, const IsoRecord *record);
void iso_control_set_value (IsoControl *self, gconstpointer value, gsize size);
/* Gives @widget the field's accessible name and tooltip, and returns it. */
GtkWidget *iso_control_name_widget (const IsoControl *self, GtkWidget *widget);

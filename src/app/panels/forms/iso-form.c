#include "iso-form.h"

#include "iso-accessible.h"
#include <glib/gi18n-lib.h>

struct _IsoForm
{
  GtkGrid parent_instance;
  IsoWorkspace *workspace;
  const IsoFormSpec *spec;
  guint32 id;
  IsoControl *controls;
  guint n_controls;
  const IsoControl *storing; /* It is not shown its own change, which would disturb typing. */
  gboolean showing, disposed;
};

G_DEFINE_FINAL_TYPE (IsoForm, iso_form, GTK_TYPE_GRID)

static void
show_control (IsoForm *self, IsoControl *control, const IsoRecord *record)
{
  const IsoField *field = control->field;
  gboolean applies = !field->when || (field->when & self->spec->get_traits (record));

  gtk_widget_set_visible (control->widget, applies);
  if (control->label)
    gtk_widget_set_visible (control->label, applies);
  if (applies && field->type->show && control != self->storing)
    field->type->show (control, (const char *) record + field->offset);
}

void
iso_form_refresh (IsoForm *self)
{
  IsoRecord record;

  if (self->showing || self->disposed)
    return;
  if (!self->spec->read (self->workspace, self->id, &record))
    {
      g_signal_emit_by_name (self, "gone");
      return;
    }
  self->showing = TRUE;
  for (guint i = 0; i < self->n_controls; i++)
    show_control (self, &self->controls[i], &record);
  self->showing = FALSE;
}

static void
iso_form_dispose (GObject *object)
{
  ISO_FORM (object)->disposed = TRUE;
  G_OBJECT_CLASS (iso_form_parent_class)->dispose (object);
}

static void
iso_form_finalize (GObject *object)
{
  IsoForm *self = ISO_FORM (object);

  g_object_unref (self->workspace);
  g_free (self->controls);
  G_OBJECT_CLASS (iso_form_parent_class)->finalize (object);
}

static void
iso_form_class_init (IsoFormClass *class)
{
  G_OBJECT_CLASS (class)->dispose = iso_form_dispose;
  G_OBJECT_CLASS (class)->finalize = iso_form_finalize;
  g_signal_new ("gone", ISO_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
iso_form_init (IsoForm *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
  gtk_grid_set_row_spacing (GTK_GRID (self), 6);
  gtk_grid_set_column_spacing (GTK_GRID (self), 10);
}

static void
add_control (IsoForm *self, IsoControl *control, int row)
{
  const IsoField *field = control->field;
  gboolean beside = field->type->label_place == ISO_LABEL_BESIDE;

  control->widget = field->type->build (control);
  gtk_widget_set_hexpand (control->widget, TRUE);
  if (field->type->label_place != ISO_LABEL_WITHIN)
    {
      control->label = g_object_new (GTK_TYPE_LABEL, "label", _ (field->label), "xalign", 0., "ellipsize",
                                     beside ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "tooltip-text",
                                     _ (field->hint ? field->hint : field->label), NULL);
      gtk_widget_add_css_class (control->label, beside ? "field" : "heading");
      gtk_grid_attach (GTK_GRID (self), control->label, 0, row + beside, beside ? 1 : 2, 1);
    }
  gtk_grid_attach (GTK_GRID (self), control->widget, beside, row + 1, beside ? 1 : 2, 1);
}

GtkWidget *
iso_form_new (IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id)
{
  IsoForm *self = g_object_new (ISO_TYPE_FORM, NULL);
  IsoDocument *document = iso_workspace_get_document (workspace);
  GCallback refresh = G_CALLBACK (iso_form_refresh);

  self->workspace = g_object_ref (workspace);
  self->spec = spec;
  self->id = id;
  while (spec->fields[self->n_controls].type)
    self->n_controls++;
  self->controls = g_new (IsoControl, self->n_controls);
  self->showing = TRUE;
  for (guint i = 0; i < self->n_controls; i++)
    {
      self->controls[i] = (IsoControl){ &spec->fields[i], self, workspace, id };
      add_control (self, &self->controls[i], 2 * i);
    }
  self->showing = FALSE;

  g_signal_connect_object (document, "changed", refresh, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "images-changed", refresh, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "view-changed", refresh, self, G_CONNECT_SWAPPED);
  if (spec->apply)
    {
      g_signal_connect_object (document, "selection-changed", refresh, self, G_CONNECT_SWAPPED);
      g_signal_connect_object (iso_workspace_get_toolbox (workspace), "changed", refresh, self,
                               G_CONNECT_SWAPPED);
    }
  iso_form_refresh (self);
  return GTK_WIDGET (self);
}

IsoRecord
iso_control_get_record (const IsoControl *self)
{
  IsoRecord record;

  if (!self->form->spec->read (self->workspace, self->id, &record))
    memset (&record, 0, sizeof record);
  return record;
}

static void
commit (IsoControl *self, const IsoRecord *record)
{
  const IsoFormSpec *spec = self->form->spec;
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (self->workspace));
  g_autofree char *merge_key =
      g_strdup_printf ("%s %u %u", spec->title, self->id, (guint) (self->field - spec->fields));

  spec->write (draft, self->id, record);
  iso_workspace_commit (self->workspace, draft, _ (spec->step_label), merge_key);
}

void
iso_control_set_record (IsoControl *self, const IsoRecord *record)
{
  IsoRecord current;

  if (self->form->showing || self->form->disposed
      || !self->form->spec->read (self->workspace, self->id, &current))
    return;

  g_autoptr (IsoForm) form = g_object_ref (self->form);

  form->storing = self;
  if (form->spec->apply)
    form->spec->apply (self->workspace, record, self->field);
  else
    commit (self, record);
  form->storing = NULL;
}

void
iso_control_set_value (IsoControl *self, gconstpointer value, gsize size)
{
  IsoRecord record = iso_control_get_record (self);

  memcpy ((char *) &record + self->field->offset, value, size);
  iso_control_set_record (self, &record);
}

GtkWidget *
iso_control_name_widget (const IsoControl *self, GtkWidget *widget)
{
  iso_accessible_set_name (widget, _ (self->field->label));
  if (self->field->hint)
    gtk_widget_set_tooltip_text (widget, _ (self->field->hint));
  return widget;
}

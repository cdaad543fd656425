#include "iso-inspector.h"

#include "iso-form-builder.h"
#include "iso-icon-button.h"
#include <glib/gi18n-lib.h>

struct _IsoInspector
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkViewport *viewport;
  IsoWorkspace *workspace; /* The form keeps it alive. */
  const IsoFormSpec *spec;
  guint32 id;
};

G_DEFINE_FINAL_TYPE (IsoInspector, iso_inspector, GTK_TYPE_BOX)

static void
iso_inspector_class_init (IsoInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoInspector, title);
  gtk_widget_class_bind_template_child (widget_class, IsoInspector, viewport);
}

static void
iso_inspector_init (IsoInspector *self)
{
  GtkWidget *back = iso_icon_button_new (GTK_TYPE_BUTTON, "go-previous-symbolic", _ ("Back"), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_button_set_has_frame (GTK_BUTTON (back), FALSE);
  g_signal_connect_swapped (back, "clicked", G_CALLBACK (iso_inspector_close), self);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->title))), back);
}

static void
drop_form (IsoInspector *self)
{
  if (!self->spec)
    return;
  self->spec = NULL;
  /* This also ends any typing, while the form can still take it. */
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    iso_workspace_focus_canvas (self->workspace);
  gtk_viewport_set_child (self->viewport, NULL);
}

void
iso_inspector_open (IsoInspector *self, IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id)
{
  if (spec == self->spec && id == self->id)
    return;
  drop_form (self);
  /* The page is about to hide. If it had the focus, GTK would move that on after the next frame. */
  iso_workspace_focus_canvas (workspace);

  GtkWidget *form = iso_form_build (workspace, spec, id);

  self->workspace = workspace;
  self->spec = spec;
  self->id = id;
  g_signal_connect_swapped (form, "gone", G_CALLBACK (iso_inspector_close), self);
  gtk_label_set_text (self->title, _ (spec->title));
  gtk_viewport_set_child (self->viewport, form);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  iso_commands_update (iso_workspace_get_commands (workspace));
}

void
iso_inspector_focus (IsoInspector *self)
{
  gtk_widget_child_focus (gtk_viewport_get_child (self->viewport), GTK_DIR_TAB_FORWARD);
}

void
iso_inspector_close (IsoInspector *self)
{
  drop_form (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

const IsoFormSpec *
iso_inspector_get_spec (IsoInspector *self)
{
  return self->spec;
}

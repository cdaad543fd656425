#include "iso-canvas.h"

#include "iso-decor.h"
#include <glib/gi18n-lib.h>

#define SIZE_TAG_OFFSET 18

struct _IsoCanvas
{
  GtkWidget parent_instance;
  IsoWorkspace *workspace;
  IsoMapView *view;
  GtkLabel *size_tag;
  IsoCanvasInput *input;
  IsoOverlays *overlays;
  IsoDecor *decor;
  guint update_tick;
  gboolean must_aim;
};

static guint updated_signal;

G_DEFINE_FINAL_TYPE (IsoCanvas, iso_canvas, GTK_TYPE_WIDGET)

static void
show_ghost (IsoCanvas *self, const IsoGhost *ghost)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (self->workspace);
  IsoCell cursor = iso_driver_get_cursor (iso_workspace_get_driver (self->workspace));
  gboolean shows_cursor = iso_canvas_get_aim (self)->kind == ISO_AIM_CURSOR;

  iso_map_view_set_map (self->view, ghost->map);
  iso_decor_set_state (
      self->decor, &(IsoDecorState){
                       .scene = { ghost->map, iso_workspace_get_map (self->workspace), ghost->selection,
                                  .shows_handles = iso_toolbox_has_trait (toolbox, ISO_TRAIT_HAS_HANDLES) },
                       .level = iso_toolbox_get_level (toolbox),
                       .switches = iso_workspace_get_switches (self->workspace),
                       .is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
                       .outline = ghost->outline,
                       .is_warning = ghost->erases || ghost->refusal,
                       .cursor = shows_cursor ? (IsoCellBox){ cursor, cursor } : ISO_CELL_BOX_EMPTY,
                   });
  gtk_widget_set_child_visible (GTK_WIDGET (self->size_tag), ghost->size != NULL);
  if (ghost->size)
    {
      gtk_label_set_text (self->size_tag, ghost->size);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
}

/* However many events came, the ghost is worked out once a frame. */
static gboolean
update (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  IsoCanvas *self = ISO_CANVAS (widget);

  if (self->must_aim)
    {
      iso_canvas_input_aim_again (self->input);
      iso_workspace_set_middle (self->workspace, iso_map_view_get_middle (self->view));
    }
  show_ghost (self, iso_driver_get_ghost (iso_workspace_get_driver (self->workspace)));
  self->must_aim = FALSE;
  self->update_tick = 0;
  g_signal_emit (self, updated_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
queue_update (IsoCanvas *self)
{
  if (!self->update_tick)
    self->update_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), update, NULL, NULL);
}

static void
queue_aim (IsoCanvas *self)
{
  self->must_aim = TRUE;
  queue_update (self);
}

static void
follow_switches (IsoCanvas *self)
{
  IsoView view = iso_workspace_get_view (self->workspace);

  iso_map_view_set_ground (self->view, iso_toolbox_get_level (iso_workspace_get_toolbox (self->workspace)));
  iso_map_view_set_view (self->view, &view);
  queue_aim (self);
}

static void
show_all (IsoCanvas *self)
{
  iso_map_view_set_map (self->view, iso_workspace_get_map (self->workspace));
  iso_map_view_fit (self->view);
}

static void
show_point (IsoCanvas *self, const IsoPoint *point)
{
  iso_map_view_reveal (self->view, *point);
}

static void
redraw_all (IsoCanvas *self)
{
  iso_decor_invalidate (self->decor);
}

/* The size hangs beside the pointer, or the cursor, and stays inside the canvas. */
static void
iso_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IsoCanvas *self = ISO_CANVAS (widget);
  const IsoAim *aim = iso_canvas_get_aim (self);
  IsoCell cursor = iso_driver_get_cursor (iso_workspace_get_driver (self->workspace));
  graphene_point_t at = aim->position;
  GtkRequisition size;

  gtk_widget_allocate (GTK_WIDGET (self->view), width, height, -1, NULL);
  if (aim->kind == ISO_AIM_CURSOR)
    at = iso_map_view_project (self->view, iso_cell_get_foot (cursor));
  gtk_widget_get_preferred_size (GTK_WIDGET (self->size_tag), NULL, &size);
  gtk_widget_size_allocate (GTK_WIDGET (self->size_tag),
                            &(GtkAllocation){ (int) CLAMP (at.x + SIZE_TAG_OFFSET, 0, width - size.width),
                                              (int) CLAMP (at.y + SIZE_TAG_OFFSET, 0, height - size.height),
                                              size.width, size.height },
                            -1);
}

static void
iso_canvas_dispose (GObject *object)
{
  IsoCanvas *self = ISO_CANVAS (object);

  g_clear_object (&self->input);
  g_clear_pointer (&self->decor, iso_decor_free);
  g_clear_object (&self->overlays);
  while (gtk_widget_get_first_child (GTK_WIDGET (self)))
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));
  G_OBJECT_CLASS (iso_canvas_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
iso_canvas_class_init (IsoCanvasClass *class)
{
  G_OBJECT_CLASS (class)->dispose = iso_canvas_dispose;
  GTK_WIDGET_CLASS (class)->size_allocate = iso_canvas_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "mapcanvas");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  updated_signal =
      g_signal_new ("updated", ISO_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
iso_canvas_init (IsoCanvas *self)
{
  self->view = g_object_new (ISO_TYPE_MAP_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->size_tag = g_object_new (GTK_TYPE_LABEL, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->size_tag), "size-tag");
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->size_tag), GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Canvas"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The arrow keys move the cell cursor, Enter uses the tool, and Backspace erases."), -1);
}

static void
follow (IsoCanvas *self, gpointer source, const char *signal, void (*handler) (IsoCanvas *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

IsoCanvas *
iso_canvas_new (IsoWorkspace *workspace)
{
  IsoCanvas *self = g_object_new (ISO_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, NULL);
  IsoDocument *document = iso_workspace_get_document (workspace);

  self->workspace = g_object_ref (workspace);
  self->overlays = iso_overlays_new (workspace);
  self->decor = iso_decor_new (self->view, self->overlays);
  self->input = iso_canvas_input_new (GTK_WIDGET (self), self->view, self->decor, workspace);

  follow (self, workspace, "show-all", show_all);
  follow (self, document, "changed", queue_aim);
  follow (self, document, "selection-changed", queue_update);
  follow (self, iso_workspace_get_toolbox (workspace), "changed", follow_switches);
  follow (self, iso_workspace_get_driver (workspace), "ghost-changed", queue_update);
  follow (self, workspace, "view-changed", follow_switches);
  follow (self, workspace, "images-changed", redraw_all);
  follow (self, self->overlays, "changed", redraw_all);
  follow (self, self->input, "changed", queue_update);
  follow (self, self->view, "moved", queue_aim);
  follow (self, adw_style_manager_get_default (), "notify::dark", queue_update);
  g_signal_connect_object (workspace, "show-point", G_CALLBACK (show_point), self, G_CONNECT_SWAPPED);
  show_all (self);
  follow_switches (self);
  return self;
}

IsoWorkspace *
iso_canvas_get_workspace (IsoCanvas *self)
{
  return self->workspace;
}

IsoMapView *
iso_canvas_get_view (IsoCanvas *self)
{
  return self->view;
}

const IsoAim *
iso_canvas_get_aim (IsoCanvas *self)
{
  return iso_canvas_input_get_aim (self->input);
}

gboolean
iso_canvas_is_settled (IsoCanvas *self)
{
  return !self->update_tick && iso_map_view_is_settled (self->view) && !iso_overlays_is_busy (self->overlays);
}

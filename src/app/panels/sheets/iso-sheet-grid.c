#include "iso-sheet-grid.h"

#include <math.h>

/* In screen pixels. A finer grid would hide the image. */
#define MIN_OUTLINED_CELL 4

struct _IsoSheetGrid
{
  IsoImageView parent_instance;
  IsoImage *image;
  IsoSheet layout;
  IsoSheetSize size;
  GtkBitset *selection;
  GtkBitset *kept; /* What stays selected, beside the block from the anchor to the cursor. */
  IsoSheetCell anchor, cursor;
  gboolean picking_color;
};

G_DEFINE_FINAL_TYPE (IsoSheetGrid, iso_sheet_grid, ISO_TYPE_IMAGE_VIEW)

static IsoSheetCell
clamp_cell (IsoSheetGrid *self, double column, double row)
{
  return (IsoSheetCell){ CLAMP (column, 0, self->size.n_columns - 1), CLAMP (row, 0, self->size.n_rows - 1) };
}

/* The nearest cell to a point of the widget. */
static IsoSheetCell
find_cell (IsoSheetGrid *self, double x, double y)
{
  IsoMagnifier view = iso_image_view_get_magnifier (ISO_IMAGE_VIEW (self));
  const IsoSheet *layout = &self->layout;

  return clamp_cell (self,
                     ((x - view.x) / view.zoom - layout->margin) / (layout->cell_width + layout->spacing),
                     ((y - view.y) / view.zoom - layout->margin) / (layout->cell_height + layout->spacing));
}

/* Outlines the cells in sight: those of @only, unless it is NULL. */
static void
trace_cells (IsoSheetGrid *self, cairo_t *cr, const GtkBitset *only, double inset)
{
  IsoMagnifier view = iso_image_view_get_magnifier (ISO_IMAGE_VIEW (self));
  IsoSheetCell first = find_cell (self, 0, 0);
  IsoSheetCell last =
      find_cell (self, gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)));

  for (IsoSheetCell cell = first; cell.row <= last.row; cell.row++)
    for (cell.column = first.column; cell.column <= last.column; cell.column++)
      if (!only || gtk_bitset_contains (only, iso_sheet_cell_to_index (cell, self->size)))
        {
          IsoImageRect rect = iso_sheet_get_cell_rect (&self->layout, cell.column, cell.row);
          double left = round (view.x + rect.x * view.zoom), top = round (view.y + rect.y * view.zoom);

          cairo_rectangle (cr, left + inset, top + inset,
                           round (view.x + (rect.x + rect.width) * view.zoom) - left - 2 * inset,
                           round (view.y + (rect.y + rect.height) * view.zoom) - top - 2 * inset);
        }
}

static void
draw_cells (IsoSheetGrid *self, cairo_t *cr)
{
  GdkRGBA accent;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), "accent_bg_color",
                                  &accent);
  cairo_set_line_width (cr, 1);
  trace_cells (self, cr, NULL, -0.5);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  cairo_stroke (cr);
  trace_cells (self, cr, NULL, 0.5);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.3);
  cairo_stroke (cr);

  cairo_set_line_width (cr, 2);
  trace_cells (self, cr, self->selection, 0);
  cairo_set_source_rgba (cr, accent.red, accent.green, accent.blue, 0.35);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_stroke (cr);
}

static void
iso_sheet_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IsoSheetGrid *self = ISO_SHEET_GRID (widget);
  IsoMagnifier view = iso_image_view_get_magnifier (ISO_IMAGE_VIEW (self));

  if (self->image)
    iso_magnifier_snapshot (view, widget, snapshot, self->image, self->layout.color_key);
  if (self->size.n_columns > 0
      && MIN (self->layout.cell_width, self->layout.cell_height) * view.zoom >= MIN_OUTLINED_CELL)
    {
      cairo_t *cr =
          gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                    gtk_widget_get_height (widget)));

      draw_cells (self, cr);
      cairo_destroy (cr);
    }
}

static void
announce_selection (IsoSheetGrid *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "selection-changed");
}

/* Selects the block from the anchor to @cell. Cells that were kept flip, so Ctrl+click toggles one. */
static void
stretch_block (IsoSheetGrid *self, IsoSheetCell cell)
{
  IsoSheetCell corner = { MIN (self->anchor.column, cell.column), MIN (self->anchor.row, cell.row) };

  self->cursor = cell;
  gtk_bitset_remove_all (self->selection);
  gtk_bitset_add_rectangle (self->selection, iso_sheet_cell_to_index (corner, self->size),
                            ABS (cell.column - self->anchor.column) + 1,
                            ABS (cell.row - self->anchor.row) + 1, self->size.n_columns);
  gtk_bitset_difference (self->selection, self->kept);
  announce_selection (self);
}

static void
go_to_cell (IsoSheetGrid *self, IsoSheetCell cell, GdkModifierType modifiers)
{
  if (!(modifiers & GDK_SHIFT_MASK))
    {
      self->anchor = cell;
      gtk_bitset_remove_all (self->kept);
      if (modifiers & GDK_CONTROL_MASK)
        gtk_bitset_union (self->kept, self->selection);
    }
  stretch_block (self, cell);
}

static void
pick_color (IsoSheetGrid *self, double x, double y)
{
  IsoMagnifier view = iso_image_view_get_magnifier (ISO_IMAGE_VIEW (self));
  int column = CLAMP ((x - view.x) / view.zoom, 0, self->image->width - 1);
  int row = CLAMP ((y - view.y) / view.zoom, 0, self->image->height - 1);

  g_signal_emit_by_name (self, "color-picked",
                         self->image->pixels[(gsize) row * self->image->width + column]);
}

static void
on_drag_begin (IsoSheetGrid *self, double x, double y, GtkGesture *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->size.n_columns > 0 && !self->picking_color)
    {
      go_to_cell (self, find_cell (self, x, y),
                  gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)));
      return;
    }
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
  if (self->image && self->picking_color)
    pick_color (self, x, y);
}

static void
on_drag_update (IsoSheetGrid *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (self->size.n_columns > 0 && gtk_gesture_drag_get_start_point (drag, &x, &y))
    stretch_block (self, find_cell (self, x + dx, y + dy));
}

static gboolean
on_key_pressed (IsoSheetGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  IsoSheetCell cell = self->cursor;

  if (self->size.n_columns == 0 || (dx == 0 && dy == 0))
    return GDK_EVENT_PROPAGATE;
  if (!gtk_bitset_is_empty (self->selection))
    cell = clamp_cell (self, cell.column + dx, cell.row + dy);
  go_to_cell (self, cell, modifiers & GDK_SHIFT_MASK);
  iso_image_view_scroll_to (ISO_IMAGE_VIEW (self),
                            iso_sheet_get_cell_rect (&self->layout, cell.column, cell.row));
  return GDK_EVENT_STOP;
}

static void
iso_sheet_grid_finalize (GObject *object)
{
  IsoSheetGrid *self = ISO_SHEET_GRID (object);

  g_clear_pointer (&self->image, iso_image_unref);
  gtk_bitset_unref (self->selection);
  gtk_bitset_unref (self->kept);
  G_OBJECT_CLASS (iso_sheet_grid_parent_class)->finalize (object);
}

static void
iso_sheet_grid_class_init (IsoSheetGridClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_sheet_grid_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = iso_sheet_grid_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_GRID);
  g_signal_new ("selection-changed", ISO_TYPE_SHEET_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("color-picked", ISO_TYPE_SHEET_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
iso_sheet_grid_init (IsoSheetGrid *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->selection = gtk_bitset_new_empty ();
  self->kept = gtk_bitset_new_empty ();
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
iso_sheet_grid_show (IsoSheetGrid *self, IsoImage *image, const IsoSheet *layout)
{
  G_GNUC_UNUSED g_autoptr (IsoImage) previous = self->image;
  IsoSheetSize size = iso_sheet_get_size (layout, image);

  self->image = iso_image_ref (image);
  self->layout = *layout;
  iso_image_view_set_size (ISO_IMAGE_VIEW (self), image->width, image->height);
  if (size.n_columns != self->size.n_columns || size.n_rows != self->size.n_rows)
    {
      self->size = size;
      self->anchor = self->cursor = (IsoSheetCell){ 0, 0 };
      gtk_bitset_remove_all (self->kept);
      gtk_bitset_remove_all (self->selection);
      /* A single picture leaves nothing to choose. */
      if (size.n_columns * size.n_rows == 1)
        gtk_bitset_add (self->selection, 0);
      announce_selection (self);
    }
}

const GtkBitset *
iso_sheet_grid_get_selection (IsoSheetGrid *self)
{
  return self->selection;
}

void
iso_sheet_grid_pick_color (IsoSheetGrid *self, gboolean picking)
{
  self->picking_color = picking;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), picking ? "crosshair" : NULL);
}

void
iso_sheet_grid_select_all (IsoSheetGrid *self)
{
  gtk_bitset_add_range (self->selection, 0, self->size.n_columns * self->size.n_rows);
  announce_selection (self);
}

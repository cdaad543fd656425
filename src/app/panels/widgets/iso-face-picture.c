#include "iso-face-picture.h"

#include "iso-face-names.h"
#include "iso-geometry.h"
#include "iso-swatch.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define SIZE 92
/* A dot in the middle of each side of the cube reaches that face even where another one hides it. */
#define DOT_RADIUS 2.5
#define DOT_REACH 7

struct _IsoFacePicture
{
  AdwBin parent_instance;
  IsoSwatch *swatch;
  IsoFaces faces;
  IsoFace highlight;
  gboolean has_pointer;
};

G_DEFINE_FINAL_TYPE (IsoFacePicture, iso_face_picture, ADW_TYPE_BIN)

static IsoScreenPoint
project (IsoFacePicture *self, IsoPoint point)
{
  IsoScreenPoint pixel = iso_thumbnail_project (iso_swatch_get_thumbnail (self->swatch), point);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  return (IsoScreenPoint){ pixel.x / scale, pixel.y / scale };
}

static const IsoGeometry *
get_geometry (IsoFaces faces)
{
  return iso_tile_get_geometry (&(IsoTile){ .faces = faces });
}

static IsoScreenPoint
project_middle (IsoFacePicture *self, IsoFace face)
{
  const IsoPoint *corners = get_geometry (iso_face_bit (face))->pieces[0]->polygon.corners;

  return project (self, iso_point_scale (iso_point_step (corners[0], corners[2], 1), 0.5));
}

static IsoFace
find_face (IsoFacePicture *self, double x, double y)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  IsoHit hit = iso_thumbnail_pick (iso_swatch_get_thumbnail (self->swatch),
                                   iso_screen_point_get_pixel ((IsoScreenPoint){ x * scale, y * scale }));
  IsoFace nearest = ISO_FACE_BOTTOM;
  double least = INFINITY;

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      IsoScreenPoint dot = project_middle (self, face);
      double distance = hypot (dot.x - x, dot.y - y);

      if (iso_faces_has (ISO_FACES_CUBE, face) && distance < least)
        {
          least = distance;
          nearest = face;
        }
    }
  return hit.kind == ISO_HIT_FACE && least > DOT_REACH ? hit.face : nearest;
}

static void
trace_faces (IsoFacePicture *self, cairo_t *cr, IsoFaces faces)
{
  const IsoGeometry *geometry = get_geometry (faces);

  for (int i = 0; i < geometry->n_pieces; i++)
    {
      cairo_new_sub_path (cr);
      for (int j = 0; j < geometry->pieces[i]->polygon.n_corners; j++)
        {
          IsoScreenPoint corner = project (self, geometry->pieces[i]->polygon.corners[j]);

          cairo_line_to (cr, corner.x, corner.y);
        }
      cairo_close_path (cr);
    }
}

static void
draw_dots (IsoFacePicture *self, cairo_t *cr, const GdkRGBA *accent)
{
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      IsoScreenPoint dot = project_middle (self, face);

      if (!iso_faces_has (ISO_FACES_CUBE, face))
        continue;
      cairo_arc (cr, dot.x, dot.y, DOT_RADIUS + 1, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill_preserve (cr);
      gdk_cairo_set_source_rgba (cr, accent);
      cairo_stroke (cr);
      if (iso_faces_has (self->faces, face))
        {
          cairo_arc (cr, dot.x, dot.y, DOT_RADIUS, 0, 2 * G_PI);
          cairo_fill (cr);
        }
    }
}

static void
draw_outline (IsoFacePicture *self, GtkSnapshot *snapshot)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE));
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_faces (self, cr, ISO_FACES_CUBE);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_highlight (IsoFacePicture *self, GtkSnapshot *snapshot)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (-2, -2, SIZE + 4, SIZE + 4));
  GdkRGBA accent;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), "accent_bg_color",
                                  &accent);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_faces (self, cr, iso_face_bit (self->highlight));
  cairo_set_source_rgba (cr, accent.red, accent.green, accent.blue, 0.4);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_stroke (cr);
  cairo_set_line_width (cr, 1);
  if (self->has_pointer)
    draw_dots (self, cr, &accent);
  cairo_destroy (cr);
}

static void
iso_face_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IsoFacePicture *self = ISO_FACE_PICTURE (widget);

  draw_outline (self, snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->swatch), snapshot);
  if (self->highlight != ISO_N_FACES)
    draw_highlight (self, snapshot);
}

static gboolean
iso_face_picture_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  IsoFacePicture *self = ISO_FACE_PICTURE (widget);
  IsoFace face = find_face (self, x, y);
  /* Translators: %s is a face, such as "North-West Wall". */
  g_autofree char *text = g_strdup_printf (iso_faces_has (self->faces, face) ? _ ("Remove %s") : _ ("Add %s"),
                                           iso_face_get_title (face));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_motion (IsoFacePicture *self, double x, double y)
{
  self->has_pointer = TRUE;
  iso_face_picture_highlight (self, find_face (self, x, y));
}

static void
on_leave (IsoFacePicture *self)
{
  self->has_pointer = FALSE;
  iso_face_picture_highlight (self, ISO_N_FACES);
}

static void
on_pressed (IsoFacePicture *self, int n_press, double x, double y)
{
  g_signal_emit_by_name (self, "face-clicked", find_face (self, x, y));
}

static void
iso_face_picture_class_init (IsoFacePictureClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->snapshot = iso_face_picture_snapshot;
  widget_class->query_tooltip = iso_face_picture_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "facepicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("face-clicked", ISO_TYPE_FACE_PICTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
iso_face_picture_init (IsoFacePicture *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->highlight = ISO_N_FACES;
  self->swatch = ISO_SWATCH (iso_swatch_new (SIZE));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->swatch));
  gtk_widget_set_halign (widget, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Picture of the Brush"), -1);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

void
iso_face_picture_show (IsoFacePicture *self, const IsoMap *map, const IsoTile *tile, int turn)
{
  self->faces = tile->faces;
  iso_swatch_show_tile (self->swatch, map, tile, turn);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
iso_face_picture_highlight (IsoFacePicture *self, IsoFace face)
{
  if (face != self->highlight)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->highlight = face;
}

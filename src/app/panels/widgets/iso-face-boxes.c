#include "iso-face-boxes.h"

#include "iso-face-names.h"
#include "iso-orientation.h"
#include <glib/gi18n-lib.h>

struct _IsoFaceBoxes
{
  GtkBox parent_instance;
  GtkCheckButton *boxes[ISO_N_FACES]; /* By the face that stands in that place in the unturned view. */
  IsoFaces all, some;
  int turn;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (IsoFaceBoxes, iso_face_boxes, GTK_TYPE_BOX)

static IsoFace
get_face_in_place (IsoFaceBoxes *self, IsoFace place)
{
  return iso_face_orient (place, iso_orientation_from_turns (-self->turn));
}

static IsoFace
get_face_of_box (IsoFaceBoxes *self, GtkWidget *box)
{
  IsoFace place = 0;

  while (GTK_WIDGET (self->boxes[place]) != box)
    place++;
  return get_face_in_place (self, place);
}

static void
update_ticks (IsoFaceBoxes *self)
{
  self->updating = TRUE;
  for (IsoFace place = 0; place < ISO_N_FACES; place++)
    {
      IsoFace face = get_face_in_place (self, place);

      gtk_check_button_set_active (self->boxes[place], iso_faces_has (self->all, face));
      gtk_check_button_set_inconsistent (self->boxes[place], iso_faces_has (self->some & ~self->all, face));
    }
  self->updating = FALSE;
}

static void
update_names (IsoFaceBoxes *self)
{
  for (IsoFace place = 0; place < ISO_N_FACES; place++)
    {
      GtkCheckButton *box = self->boxes[place];
      IsoFace face = get_face_in_place (self, place);
      IsoSide side = iso_face_get_side (face);
      const char *title = iso_face_get_title (face);
      /* Translators: a tooltip, of a face and what it adds to the mask. */
      g_autofree char *tooltip = g_strdup_printf (_ ("%s (%d)"), title, iso_face_bit (face));

      gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (box)),
                          side == ISO_N_SIDES ? title : iso_side_get_initials (side));
      gtk_widget_set_tooltip_text (GTK_WIDGET (box), tooltip);
      gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    }
}

static void
on_toggled (IsoFaceBoxes *self, GtkCheckButton *box)
{
  if (self->updating)
    return;
  g_signal_emit_by_name (self, "toggled", get_face_of_box (self, GTK_WIDGET (box)),
                         gtk_check_button_get_active (box));
  update_ticks (self);
}

static void
on_hover (IsoFaceBoxes *self, GParamSpec *pspec, GtkEventControllerMotion *motion)
{
  GtkWidget *box = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (motion));

  g_signal_emit_by_name (self, "hovered",
                         gtk_event_controller_motion_contains_pointer (motion) ? get_face_of_box (self, box)
                                                                               : ISO_N_FACES);
}

static GtkWidget *
add_box (IsoFaceBoxes *self, IsoFace place)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, "child", gtk_label_new (NULL), NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->boxes[place] = GTK_CHECK_BUTTON (box);
  g_signal_connect_swapped (box, "toggled", G_CALLBACK (on_toggled), self);
  g_signal_connect_object (motion, "notify::contains-pointer", G_CALLBACK (on_hover), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (box, motion);
  return box;
}

/* The four ticks huddle like the sides of a cell, with their letters on the outside. */
static void
add_compass_box (IsoFaceBoxes *self, GtkGrid *grid, IsoFace place)
{
  IsoSide side = iso_face_get_side (place);
  gboolean is_east = side == ISO_SIDE_NE || side == ISO_SIDE_SE;
  GtkWidget *box = add_box (self, place);

  gtk_widget_set_direction (box, is_east ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_RTL);
  gtk_grid_attach (grid, box, is_east, side >= ISO_SIDE_SE, 1, 1);
}

/* Puts @content under a caption, and returns it. */
static gpointer
add_column (IsoFaceBoxes *self, const char *title, GtkWidget *content)
{
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  gtk_widget_set_halign (content, GTK_ALIGN_CENTER);
  gtk_box_append (column, caption);
  gtk_box_append (column, content);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (column));
  return content;
}

static void
iso_face_boxes_class_init (IsoFaceBoxesClass *class)
{
  g_signal_new ("toggled", ISO_TYPE_FACE_BOXES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("hovered", ISO_TYPE_FACE_BOXES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
iso_face_boxes_init (IsoFaceBoxes *self)
{
  GtkBox *flats = add_column (self, _ ("Floor and Top"), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkGrid *walls = add_column (self, _ ("Walls"), gtk_grid_new ());
  GtkGrid *ramps = add_column (self, _ ("Ramps"), gtk_grid_new ());

  gtk_box_set_spacing (GTK_BOX (self), 4);
  gtk_widget_add_css_class (GTK_WIDGET (self), "face-boxes");
  /* West stays on the left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (walls), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (ramps), GTK_TEXT_DIR_LTR);

  gtk_box_append (flats, add_box (self, ISO_FACE_TOP));
  gtk_box_append (flats, add_box (self, ISO_FACE_BOTTOM));
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      add_compass_box (self, walls, iso_side_wall (side));
      add_compass_box (self, ramps, iso_side_ramp (side));
    }
  update_names (self);
}

void
iso_face_boxes_show (IsoFaceBoxes *self, IsoFaces all, IsoFaces some, int turn)
{
  self->all = all;
  self->some = some;
  if (turn != self->turn)
    {
      self->turn = turn;
      update_names (self);
    }
  update_ticks (self);
}

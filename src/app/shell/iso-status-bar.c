/* What is under the pointer, the working layer, and a hint for the tool. */
#include "iso-face-names.h"
#include "iso-record-names.h"
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

static char *
describe_aim (IsoCanvas *canvas)
{
  IsoWorkspace *workspace = iso_canvas_get_workspace (canvas);
  const IsoMap *map = iso_workspace_get_map (workspace);
  const IsoAim *aim = iso_canvas_get_aim (canvas);
  IsoHit hit = aim->kind == ISO_AIM_POINTER ? aim->hit : (IsoHit){ ISO_HIT_NOTHING };
  gboolean is_on_cell = iso_hit_is_on_cell (&hit) && hit.layer < iso_map_get_n_layers (map);
  IsoCell cell =
      hit.kind != ISO_HIT_NOTHING ? hit.cell : iso_driver_get_cursor (iso_workspace_get_driver (workspace));
  const IsoTile *tile = iso_map_get_tile_at (
      map, is_on_cell ? hit.layer : iso_toolbox_get_layer (iso_workspace_get_toolbox (workspace)), cell);
  const char *what = hit.kind == ISO_HIT_FACE ? iso_face_get_title (hit.face)
                     : hit.kind == ISO_HIT_OBJECT
                         ? iso_map_get_record_title (map, ISO_TABLE_OBJECTS, hit.object)
                     : tile ? iso_map_get_record_name (map, ISO_TABLE_SPRITES, tile->sprite)
                            : NULL;
  GString *text = g_string_new (NULL);

  if (aim->kind == ISO_AIM_NONE)
    return g_string_free (text, FALSE);
  g_string_append_printf (text, "%d, %d, %d", cell.x, cell.y, cell.z);
  if (what)
    g_string_append_printf (text, " · %s", what);
  if (tile && hit.kind != ISO_HIT_OBJECT)
    g_string_append_printf (g_string_append (text, " · "), _ ("mask %d"), tile->faces);
  return g_string_free (text, FALSE);
}

/* Inscriptions never change size, so a new text does not lay the window out again. */
static void
update (IsoCanvas *canvas, GtkWidget *bar)
{
  IsoWorkspace *workspace = iso_canvas_get_workspace (canvas);
  const char *refusal = iso_driver_get_ghost (iso_workspace_get_driver (workspace))->refusal;
  const char *hint = _ (iso_tool_get (iso_toolbox_get_tool (iso_workspace_get_toolbox (workspace)))->hint);
  g_autofree char *place = describe_aim (canvas);
  GtkWidget *last = gtk_widget_get_last_child (bar), *layer = gtk_widget_get_prev_sibling (last);
  const IsoMap *map = iso_workspace_get_map (workspace);
  /* Translators: the layer that tools work on. */
  g_autofree char *layer_text = g_strdup_printf (
      _ ("Layer: %s"),
      iso_map_get_layer (map, iso_toolbox_get_layer (iso_workspace_get_toolbox (workspace)))->name);

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_first_child (bar)), place);
  gtk_inscription_set_text (GTK_INSCRIPTION (layer), layer_text);
  gtk_widget_set_visible (layer, iso_map_get_n_layers (map) > 1);
  if (g_strcmp0 (gtk_inscription_get_text (GTK_INSCRIPTION (last)), refusal ? refusal : hint) == 0)
    return;
  gtk_inscription_set_text (GTK_INSCRIPTION (last), refusal ? refusal : hint);
  gtk_widget_set_tooltip_text (last, hint);
}

static void
add_text (GtkWidget *bar, int n_chars, gboolean is_last)
{
  gtk_box_append (GTK_BOX (bar),
                  g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", n_chars, "nat-chars", n_chars, "hexpand",
                                is_last, "xalign", (float) is_last, "text-overflow",
                                GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

GtkWidget *
iso_status_bar_new (IsoCanvas *canvas)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_widget_add_css_class (bar, "status-bar");
  add_text (bar, 32, FALSE);
  add_text (bar, 18, FALSE);
  add_text (bar, 3, TRUE);
  g_signal_connect_object (canvas, "updated", G_CALLBACK (update), bar, 0);
  return bar;
}

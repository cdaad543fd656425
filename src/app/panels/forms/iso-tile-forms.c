#include "iso-controls.h"
#include "iso-face-boxes.h"
#include "iso-palette-target.h"
#include "iso-record-forms.h"

#include <glib/gi18n-lib.h>

/* What a tile type and the brush both have. */
/* clang-format off */
#define TILE_ITEMS \
  { "blocked" }, { "area" }, { "sprite" }, { "sprite_turn", &iso_control_orientation }, { ISO_FORM_REST }, \
  { NULL, &iso_control_heading, N_ ("Materials") }, { "material" }, { "top" }, { "bottom" }, \
  { "wall_nw" }, { "wall_ne" }, { "wall_se" }, { "wall_sw" }, \
  { "ramp_nw" }, { "ramp_ne" }, { "ramp_se" }, { "ramp_sw" }, { "ramp_sides" }
/* clang-format on */

static void
show_faces (IsoControl *control, gconstpointer value)
{
  IsoFaces faces = *(const IsoFaces *) value;

  iso_face_boxes_show (ISO_FACE_BOXES (control->widget), faces, faces,
                       iso_workspace_get_turn (control->workspace));
}

static void
on_face_toggled (IsoControl *control, IsoFace face)
{
  IsoFaces faces = iso_control_get_record (control).tile.faces ^ iso_face_bit (face);

  iso_control_set_value (control, &faces, sizeof faces);
  show_faces (control, &faces);
}

static GtkWidget *
build_faces (IsoControl *control)
{
  GtkWidget *boxes = g_object_new (ISO_TYPE_FACE_BOXES, NULL);

  g_signal_connect_swapped (boxes, "toggled", G_CALLBACK (on_face_toggled), control);
  return boxes;
}

static const IsoControlType faces_control = { build_faces, show_faces, ISO_LABEL_WITHIN };

static gboolean
read_type (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  *record = iso_record_get (&iso_record_types[ISO_TABLE_TILES],
                            iso_map_get_tile (iso_workspace_get_map (workspace), id));
  return record->name != NULL;
}

static const IsoFormItem type_items[] = {
  { "name" }, { "faces", &faces_control }, TILE_ITEMS, { "properties" }, { NULL }
};

const IsoFormSpec iso_form_tile_type = { N_ ("Tile Type"), N_ ("Edit Tile Type"), ISO_TABLE_TILES, type_items,
                                         read_type };

static gboolean
read_brush (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  record->tile = iso_palette_get_tile (workspace);
  record->tile.faces = iso_palette_get_faces (workspace).in_some;
  return TRUE;
}

typedef struct
{
  const IsoControl *control;
  const IsoRecord *record;
} Change;

/* Only the member that was changed goes into each cell, so that cells which differ stay different. */
static void
copy_member (IsoTile *tile, gconstpointer data)
{
  const Change *change = data;
  const IsoField *field = &change->control->field;
  gsize size = change->control->type == &iso_control_orientation ? sizeof (IsoOrientation)
                                                                 : iso_field_get_stride (field);

  memcpy ((char *) tile + field->offset, (const char *) change->record + field->offset, size);
}

static void
apply_to_brush (const IsoControl *changed, const IsoRecord *record)
{
  if (changed->type == &iso_control_palette_properties && iso_palette_edits_selection (changed->workspace))
    iso_palette_set_shared_properties (changed->workspace, record->tile.properties);
  else
    iso_palette_rewrite (changed->workspace, copy_member, &(Change){ changed, record }, changed->field.key);
}

static const IsoFormItem brush_items[] = {
  { "name", .is_left_out = TRUE },
  { "faces", .is_left_out = TRUE },
  TILE_ITEMS,
  { "properties", &iso_control_palette_properties },
  { NULL },
};

const IsoFormSpec iso_form_brush = { N_ ("Tile Details"), NULL,       ISO_TABLE_TILES,
                                     brush_items,         read_brush, .apply = apply_to_brush };

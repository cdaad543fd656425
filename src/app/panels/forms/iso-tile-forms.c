#include "iso-face-boxes.h"
#include "iso-fields.h"
#include "iso-palette-target.h"
#include "iso-record-forms.h"

#include <glib/gi18n-lib.h>

/* A tile's traits are its faces, and this. */
#define HAS_SPRITE (1 << ISO_N_FACES)
#define FACE(label, face)                                                                                    \
  {                                                                                                          \
    &iso_field_record, label, ISO_MEMBER (tile.face_materials[face]),                                        \
        .when = 1 << (face), .table = ISO_TABLE_MATERIALS, .none = N_ ("Main Material")                      \
  }
#define TILE_FIELDS                                                                                          \
  { &iso_field_check, N_ ("Blocked"), ISO_MEMBER (tile.blocked), N_ ("No one can walk on it") },             \
      { &iso_field_integer,     N_ ("Area"),                                                                 \
        ISO_MEMBER (tile.area), N_ ("Numbers the room that a floor belongs to; 0 is none"),                  \
        .min = -G_MAXINT32,     .max = G_MAXINT32 },                                                         \
      { &iso_field_record, N_ ("Sprite"), ISO_MEMBER (tile.sprite), .table = ISO_TABLE_SPRITES,              \
        .none = N_ ("No Sprite") },                                                                          \
      { &iso_field_orientation, N_ ("Facing"), ISO_MEMBER (tile.sprite_orientation), .when = HAS_SPRITE },   \
      { &iso_field_heading, N_ ("Materials") },                                                              \
      { &iso_field_record, N_ ("Main"), ISO_MEMBER (tile.material), .table = ISO_TABLE_MATERIALS,            \
        .none = N_ ("No Material") },                                                                        \
      FACE (N_ ("Top"), ISO_FACE_TOP), FACE (N_ ("Floor"), ISO_FACE_BOTTOM),                                 \
      FACE (N_ ("NW Wall"), ISO_FACE_WALL_NW), FACE (N_ ("NE Wall"), ISO_FACE_WALL_NE),                      \
      FACE (N_ ("SE Wall"), ISO_FACE_WALL_SE), FACE (N_ ("SW Wall"), ISO_FACE_WALL_SW),                      \
      FACE (N_ ("NW Ramp"), ISO_FACE_RAMP_NW), FACE (N_ ("NE Ramp"), ISO_FACE_RAMP_NE),                      \
      FACE (N_ ("SE Ramp"), ISO_FACE_RAMP_SE), FACE (N_ ("SW Ramp"), ISO_FACE_RAMP_SW),                      \
  {                                                                                                          \
    &iso_field_record, N_ ("Ramp Sides"), ISO_MEMBER (tile.ramp_sides),                                      \
        .when = ISO_FACES_RAMPS, .table = ISO_TABLE_MATERIALS, .none = N_ ("As the Ramp")                    \
  }

static guint
get_traits (const IsoRecord *record)
{
  return record->tile.faces | (record->tile.sprite ? HAS_SPRITE : 0);
}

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

static const IsoFieldType faces_field = { build_faces, show_faces, ISO_LABEL_WITHIN };

static gboolean
read_type (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  return ISO_RECORD_READ (record->tile, iso_map_get_tile (iso_workspace_get_map (workspace), id))
         && record->tile.name;
}

static void
write_type (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_tile (draft, id, &record->tile);
}

static const IsoField type_fields[] = {
  { &iso_field_text, N_ ("Name"), ISO_MEMBER (tile.name) },
  { &faces_field, N_ ("Faces"), ISO_MEMBER (tile.faces) },
  TILE_FIELDS,
  { &iso_field_properties, N_ ("Properties"), ISO_MEMBER (tile.properties) },
  { NULL },
};

const IsoFormSpec iso_form_tile_type = { N_ ("Tile Type"), N_ ("Edit Tile Type"),   type_fields, read_type,
                                         write_type,       .get_traits = get_traits };

static gboolean
read_brush (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  record->tile = iso_palette_get_tile (workspace);
  record->tile.faces = iso_palette_get_faces (workspace).in_some;
  return TRUE;
}

typedef struct
{
  const IsoRecord *record;
  const IsoField *field;
} Change;

/* Only the member that was changed goes into each cell, so that cells which differ stay different. */
static void
copy_member (IsoTile *tile, gconstpointer data)
{
  const Change *change = data;
  gsize size = change->field->type == &iso_field_orientation ? sizeof (IsoOrientation) : sizeof (guint32);

  memcpy ((char *) tile + change->field->offset, (const char *) change->record + change->field->offset, size);
}

static void
apply_to_brush (IsoWorkspace *workspace, const IsoRecord *record, const IsoField *changed)
{
  if (changed->type == &iso_field_palette_properties)
    iso_palette_set_properties (workspace, record->tile.properties);
  else
    iso_palette_rewrite (workspace, copy_member, &(Change){ record, changed }, changed->label);
}

static const IsoField brush_fields[] = {
  TILE_FIELDS,
  { &iso_field_palette_properties, N_ ("Properties"), ISO_MEMBER (tile.properties) },
  { NULL },
};

const IsoFormSpec iso_form_brush = {
  N_ ("Tile Details"), NULL, brush_fields, read_brush, .apply = apply_to_brush, .get_traits = get_traits
};

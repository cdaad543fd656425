#include "iso-tile.h"

#include <string.h>

/* All that a tile shows and does, in one form however it was put together, and with no padding. */
typedef struct
{
  guint32 faces, materials[ISO_N_FACES], ramp_sides[ISO_N_SIDES];
  guint32 sprite, sprite_orientation, blocked, area, type, type_orientation;
} Essence;

static guint32
pack_orientation (IsoOrientation orientation)
{
  return orientation.turn * 2 + orientation.mirrored;
}

static Essence
distil (const IsoTile *self)
{
  Essence essence = {
    .faces = self->faces,
    .sprite = self->sprite,
    .sprite_orientation = self->sprite ? pack_orientation (self->sprite_orientation) : 0,
    .blocked = !!self->blocked,
    .area = self->area,
    .type = self->type,
    .type_orientation = self->type ? pack_orientation (self->type_orientation) : 0,
  };

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (self->faces, face))
      essence.materials[face] = iso_tile_get_material (self, face);
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    if (iso_faces_has (self->faces, iso_side_ramp (side)))
      essence.ramp_sides[side] = iso_tile_get_ramp_side_material (self, iso_side_ramp (side));
  return essence;
}

gboolean
iso_tile_is_blank (const IsoTile *self)
{
  return !self->faces && !self->sprite && !self->name && !self->type && !self->blocked && !self->area
         && !self->properties && !self->extras;
}

gboolean
iso_tile_equal (const IsoTile *a, const IsoTile *b)
{
  Essence of_a = distil (a);
  Essence of_b = distil (b);

  return memcmp (&of_a, &of_b, sizeof of_a) == 0 && g_strcmp0 (a->name, b->name) == 0
         && g_strcmp0 (a->properties, b->properties) == 0 && g_strcmp0 (a->extras, b->extras) == 0;
}

guint
iso_tile_hash (const IsoTile *self)
{
  Essence essence = distil (self);
  const char *texts[] = { self->name, self->properties, self->extras };
  guint32 words[sizeof essence / sizeof (guint32)];
  guint hash = 0;

  memcpy (words, &essence, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    hash = hash * 1000003 + words[i];
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    hash = hash * 1000003 + (texts[i] ? g_str_hash (texts[i]) : 0);
  return hash;
}

void
iso_tile_detach (IsoTile *self)
{
  self->name = NULL;
  self->number = 0;
  self->id = 0;
  self->type = 0;
  self->type_orientation = ISO_ORIENTATION_NONE;
}

static void
become (IsoTile *self, const IsoTile *changed)
{
  if (iso_tile_equal (self, changed))
    return;
  *self = *changed;
  iso_tile_detach (self);
}

void
iso_tile_add_faces (IsoTile *self, IsoFaces faces, IsoMaterialId material)
{
  IsoTile changed = *self;

  if ((self->faces & ~faces) == 0)
    changed.material = material;
  else if (faces && !material)
    {
      /* Only the main material can be none, so the other faces name their own. */
      for (IsoFace face = 0; face < ISO_N_FACES; face++)
        changed.face_materials[face] = iso_tile_get_material (self, face);
      changed.material = 0;
    }
  changed.faces |= faces;
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (faces, face))
      changed.face_materials[face] = material == changed.material ? 0 : material;
  become (self, &changed);
}

void
iso_tile_remove_faces (IsoTile *self, IsoFaces faces)
{
  IsoTile changed = *self;

  changed.faces &= ~faces;
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (faces, face))
      changed.face_materials[face] = 0;
  become (self, &changed);
}

void
iso_tile_orient (IsoTile *self, IsoOrientation how)
{
  IsoTile before = *self;

  if (iso_orientation_equal (how, ISO_ORIENTATION_NONE))
    return;
  self->faces = iso_faces_orient (before.faces, how);
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    self->face_materials[iso_face_orient (face, how)] = before.face_materials[face];
  if (self->sprite)
    self->sprite_orientation = iso_orientation_then (before.sprite_orientation, how);

  iso_tile_detach (self);
  self->type = before.name ? before.number : before.type;
  if (self->type)
    self->type_orientation = before.name ? how : iso_orientation_then (before.type_orientation, how);
}

IsoMaterialId
iso_tile_get_shown_material (const IsoTile *self)
{
  IsoMaterialId shown = self->material;

  for (int face = ISO_N_FACES; face-- > 0;)
    if (iso_faces_has (self->faces, face))
      {
        shown = iso_tile_get_material (self, face);
        if (shown == self->material)
          break;
      }
  return shown;
}

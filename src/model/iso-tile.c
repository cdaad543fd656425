#include "iso-tile.h"

#include "iso-fields.h"

/* All that a tile shows and does, in one form however it was put together. */
static void
make_canonical (const IsoTile *self, IsoTile *tile)
{
  *tile = *self;
  tile->number = tile->id = tile->material = tile->ramp_sides = tile->spare = 0;
  memset (tile->face_materials, 0, sizeof tile->face_materials);
  for (guint faces = self->faces & ISO_FACES_ALL; faces; faces &= faces - 1)
    {
      IsoFace face = __builtin_ctz (faces);

      tile->face_materials[face] = iso_tile_get_material (self, face);
      if (iso_faces_has (ISO_FACES_RAMPS, face) && tile->face_materials[face] != self->ramp_sides)
        tile->ramp_sides = self->ramp_sides;
    }
  tile->blocked = !!self->blocked;
  if (!self->sprite)
    tile->sprite_orientation = ISO_ORIENTATION_NONE;
  if (!self->type)
    tile->type_orientation = ISO_ORIENTATION_NONE;
}

static IsoMaterialId
get_first_material (const IsoTile *self)
{
  return self->faces & ISO_FACES_ALL ? iso_tile_get_material (self, __builtin_ctz (self->faces)) : 0;
}

gboolean
iso_tile_equal (const IsoTile *a, const IsoTile *b)
{
  IsoTile of_a, of_b;

  /* Strokes ask at every cell, and most tiles that differ do so here. */
  if (a->faces != b->faces || a->sprite != b->sprite || get_first_material (a) != get_first_material (b))
    return FALSE;
  make_canonical (a, &of_a);
  make_canonical (b, &of_b);
  return iso_record_equal (&iso_record_types[ISO_TABLE_TILES], &of_a, &of_b);
}

gboolean
iso_tile_is_blank (const IsoTile *self)
{
  static const IsoTile blank;

  return iso_tile_equal (self, &blank);
}

guint
iso_tile_hash (const IsoTile *self)
{
  IsoTile tile;

  make_canonical (self, &tile);
  return iso_record_hash (&iso_record_types[ISO_TABLE_TILES], &tile);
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

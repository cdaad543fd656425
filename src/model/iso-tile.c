#include "iso-tile.h"

#include "iso-fields.h"

/* All that a tile shows and does, in one form however it was put together. */
static IsoTile
make_canonical (const IsoTile *self)
{
  IsoTile tile = *self;

  tile.number = tile.id = tile.material = tile.ramp_sides = tile.spare = 0;
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      tile.face_materials[face] = iso_faces_has (self->faces, face) ? iso_tile_get_material (self, face) : 0;
      if (iso_faces_has (self->faces & ISO_FACES_RAMPS, face)
          && tile.face_materials[face] != self->ramp_sides)
        tile.ramp_sides = self->ramp_sides;
    }
  tile.blocked = !!self->blocked;
  if (!tile.sprite)
    tile.sprite_orientation = ISO_ORIENTATION_NONE;
  if (!tile.type)
    tile.type_orientation = ISO_ORIENTATION_NONE;
  return tile;
}

gboolean
iso_tile_equal (const IsoTile *a, const IsoTile *b)
{
  IsoTile of_a, of_b;

  if (a->faces != b->faces)
    return FALSE;
  of_a = make_canonical (a);
  of_b = make_canonical (b);
  return iso_record_equal (&iso_record_types[ISO_TABLE_TILES], &of_a, &of_b);
}

gboolean
iso_tile_is_blank (const IsoTile *self)
{
  return iso_tile_equal (self, &(IsoTile){ 0 });
}

guint
iso_tile_hash (const IsoTile *self)
{
  IsoTile tile = make_canonical (self);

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

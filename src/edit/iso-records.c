#include "iso-records.h"
#include "iso-cell-sets.h"
#include "iso-rewrite.h"

static gboolean
replace_id (guint32 *id, guint32 from, guint32 to)
{
  if (*id != from)
    return FALSE;
  *id = to;
  return TRUE;
}

/* Each of these changes a copy of a record, and says whether it did. */
typedef gboolean (*TileMender) (IsoTile *tile, guint32 from, guint32 to);
typedef gboolean (*ObjectMender) (IsoObject *object, guint32 from, guint32 to);

static void
mend_tiles (IsoDraft *self, TileMender mend, guint32 from, guint32 to)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *found = iso_map_get_tile (map, number);
      IsoTile tile = found ? *found : (IsoTile){ 0 };

      /* The turned copies of a type follow it by themselves. */
      if (found && tile.type == 0 && mend (&tile, from, to))
        iso_draft_set_tile (self, number, &tile);
    }
}

static void
mend_objects (IsoDraft *self, ObjectMender mend, guint32 from, guint32 to)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *found = iso_map_get_object (map, id);
      IsoObject object = found ? *found : (IsoObject){ 0 };

      if (found && mend (&object, from, to))
        iso_draft_set_object (self, id, &object);
    }
}

static gboolean
mend_tile_material (IsoTile *tile, guint32 from, guint32 to)
{
  IsoTile before = *tile;
  gboolean changed = replace_id (&tile->material, from, to) + replace_id (&tile->ramp_sides, from, to);

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    changed += replace_id (&tile->face_materials[face], from, to);

  /* A face that is left with no material must not take the tile's. */
  for (IsoFace face = 0; to == 0 && face < ISO_N_FACES; face++)
    if (before.face_materials[face] == from && iso_faces_has (tile->faces, face))
      iso_tile_add_faces (tile, iso_face_bit (face), 0);
  tile->name = before.name;
  return changed > 0;
}

static gboolean
mend_object_material (IsoObject *object, guint32 from, guint32 to)
{
  return replace_id (&object->material, from, to);
}

static void
mend_styles (IsoDraft *self, IsoMaterialId from, IsoMaterialId to)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (IsoStyleId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_STYLES); id++)
    {
      const IsoStyle *found = iso_map_get_style (map, id);
      IsoStyle style = found ? *found : (IsoStyle){ 0 };
      IsoMaterialId *parts[] = ISO_STYLE_PARTS (&style);
      guint n_changed = 0;

      for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
        n_changed += replace_id (parts[i], from, to);
      if (n_changed > 0)
        iso_draft_set_style (self, id, &style);
    }
}

void
iso_draft_replace_material (IsoDraft *self, IsoMaterialId from, IsoMaterialId to)
{
  if (from == 0 || from == to)
    return;
  mend_tiles (self, mend_tile_material, from, to);
  mend_objects (self, mend_object_material, from, to);
  mend_styles (self, from, to);
}

void
iso_draft_delete_material (IsoDraft *self, IsoMaterialId id, IsoMaterialId replacement)
{
  iso_draft_replace_material (self, id, replacement == id ? 0 : replacement);
  iso_draft_remove_record (self, ISO_TABLE_MATERIALS, id);
}

static gboolean
mend_tile_sprite (IsoTile *tile, guint32 from, guint32 to)
{
  return replace_id (&tile->sprite, from, to);
}

static gboolean
mend_object_sprite (IsoObject *object, guint32 from, guint32 to)
{
  return replace_id (&object->sprite, from, to);
}

void
iso_draft_replace_sprite (IsoDraft *self, IsoSpriteId from, IsoSpriteId to)
{
  if (from == 0 || to == 0 || from == to)
    return;
  mend_tiles (self, mend_tile_sprite, from, to);
  mend_objects (self, mend_object_sprite, from, to);
}

static gboolean
has_lost_sprite (const IsoMap *map, IsoSpriteId sprite)
{
  return sprite && !iso_map_get_sprite (map, sprite);
}

static void
empty_if_only_lost_sprite (IsoTile *tile, gconstpointer map)
{
  if (tile->faces == 0 && has_lost_sprite (map, tile->sprite))
    *tile = (IsoTile){ 0 };
}

/* Takes the sprites that were removed out of every tile and object, in one pass however many they are. */
static void
forget_lost_sprites (IsoDraft *self)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      g_autoptr (IsoCells) filled = iso_cells_copy (iso_map_get_cells (map, layer));

      iso_draft_rewrite_cells (self, layer, filled, empty_if_only_lost_sprite, map);
    }
  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *found = iso_map_get_tile (map, number);
      IsoTile tile = found ? *found : (IsoTile){ 0 };

      if (!has_lost_sprite (map, tile.sprite))
        continue;
      tile.sprite = 0;
      if (tile.faces == 0)
        iso_draft_remove_record (self, ISO_TABLE_TILES, number);
      else
        iso_draft_set_tile (self, number, &tile);
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *found = iso_map_get_object (map, id);
      IsoObject object = found ? *found : (IsoObject){ 0 };

      if (!has_lost_sprite (map, object.sprite))
        continue;
      object.sprite = 0;
      if (object.kind == ISO_OBJECT_SPRITE)
        iso_draft_remove_record (self, ISO_TABLE_OBJECTS, id);
      else
        iso_draft_set_object (self, id, &object);
    }
}

void
iso_draft_delete_sprite (IsoDraft *self, IsoSpriteId id)
{
  iso_draft_remove_record (self, ISO_TABLE_SPRITES, id);
  forget_lost_sprites (self);
}

static void
take_sheet_from_sprite (IsoDraft *self, IsoSpriteId id, IsoSheetId sheet)
{
  IsoSprite sprite = *iso_map_get_sprite (iso_draft_get_map (self), id);
  IsoPicture *pictures[] = { &sprite.pictures[1], &sprite.pictures[2], &sprite.pictures[3], &sprite.low };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (pictures[i]->sheet == sheet)
      *pictures[i] = (IsoPicture){ 0 };
  if (sprite.pictures[0].sheet == sheet)
    iso_draft_remove_record (self, ISO_TABLE_SPRITES, id);
  else
    iso_draft_set_sprite (self, id, &sprite);
}

void
iso_draft_delete_sheet (IsoDraft *self, IsoSheetId id)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (IsoMaterialId other = 1; other <= iso_map_get_last_id (map, ISO_TABLE_MATERIALS); other++)
    {
      const IsoMaterial *found = iso_map_get_material (map, other);

      if (found && found->sheet == id)
        iso_draft_set_material (self, other,
                                &(IsoMaterial){ found->name, found->color, .passable = found->passable,
                                                .extras = found->extras });
    }
  for (IsoSpriteId other = 1; other <= iso_map_get_last_id (map, ISO_TABLE_SPRITES); other++)
    if (iso_map_get_sprite (map, other))
      take_sheet_from_sprite (self, other, id);
  forget_lost_sprites (self);
  iso_draft_remove_record (self, ISO_TABLE_SHEETS, id);
}

void
iso_draft_delete_tile_type (IsoDraft *self, IsoTileNumber type)
{
  IsoTile tile = *iso_map_get_tile (iso_draft_get_map (self), type);

  tile.name = NULL;
  tile.spare = TRUE;
  iso_draft_set_tile (self, type, &tile);
}

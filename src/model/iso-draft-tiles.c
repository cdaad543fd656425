/* A draft's table of tiles. */
#include "private/iso-map-private.h"

#include "iso-error.h"
#include <glib/gi18n-lib.h>

/* A number that no tile has, or 0. */
static IsoTileNumber
claim_number (IsoDraft *self)
{
  IsoMap *map = self->map;
  guint32 last = iso_map_get_last_id (map, ISO_TABLE_TILES);

  if (last < ISO_MAX_TILES)
    return (IsoTileNumber) (last + 1);
  if (iso_map_count_records (map, ISO_TABLE_TILES) == ISO_MAX_TILES && !self->error)
    iso_map_remove_unused_tiles (map);
  if (iso_map_count_records (map, ISO_TABLE_TILES) == ISO_MAX_TILES)
    {
      iso_draft_fail (self, ISO_ERROR_LIMIT, _ ("A map can hold at most %d different tiles"), ISO_MAX_TILES);
      return 0;
    }
  do
    self->last_reused_number = self->last_reused_number % ISO_MAX_TILES + 1;
  while (iso_map_get_tile (map, self->last_reused_number));
  return self->last_reused_number;
}

/* The id after the highest, unless a file has taken the last that games can read as an int. */
static guint32
choose_id (const IsoMap *map)
{
  g_autofree guint8 *taken = NULL;
  guint32 id = 1;

  if (map->highest_tile_id < G_MAXINT32)
    return map->highest_tile_id + 1;
  taken = g_malloc0 (ISO_MAX_TILES + 2);
  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, (IsoTileNumber) number);

      if (tile && tile->id <= ISO_MAX_TILES)
        taken[tile->id] = TRUE;
    }
  while (taken[id])
    id++;
  return id;
}

static gboolean
has_type_called (IsoDraft *self, const char *name)
{
  if (!self->type_names)
    {
      self->type_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint32 number = 1; number <= iso_map_get_last_id (self->map, ISO_TABLE_TILES); number++)
        if (iso_map_get_record_name (self->map, ISO_TABLE_TILES, number))
          g_hash_table_add (self->type_names,
                            g_strdup (iso_map_get_record_name (self->map, ISO_TABLE_TILES, number)));
    }
  return g_hash_table_contains (self->type_names, name);
}

/* The name of @type, or the first of "Name 2", "Name 3" and so on, that no type has. With @or_twin, one that
 * is held by a type just like it will do. */
static char *
choose_type_name (IsoDraft *self, IsoTile type, gboolean or_twin)
{
  const char *stem = type.name;
  char *name = g_strdup (stem);

  for (guint n = 2; has_type_called (self, name); n++)
    {
      type.name = name;
      if (or_twin && iso_table_find (self->map->tables[ISO_TABLE_TILES], &type))
        break;
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, n);
    }
  return name;
}

IsoTileNumber
iso_draft_add_tile (IsoDraft *self, const IsoTile *tile)
{
  /* Making room may remove the very tile that this points into. */
  IsoTile *copy = iso_record_copy (&iso_record_types[ISO_TABLE_TILES], tile);
  IsoTileNumber number = copy->number = claim_number (self);

  if (number)
    {
      copy->id = copy->id ? copy->id : choose_id (self->map);
      self->map->highest_tile_id = MAX (self->map->highest_tile_id, copy->id);
      iso_table_set (&self->map->tables[ISO_TABLE_TILES], number, copy);
      if (copy->name && self->type_names)
        g_hash_table_add (self->type_names, g_strdup (copy->name));
    }
  iso_record_unref (copy);
  return number;
}

IsoTileNumber
iso_draft_add_tile_type (IsoDraft *self, const IsoTile *tile, const char *name)
{
  g_autofree char *unique = choose_type_name (self, (IsoTile){ name }, FALSE);
  IsoTile type = *tile;

  iso_tile_detach (&type);
  type.name = unique;
  return iso_draft_add_tile (self, &type);
}

/* Gives the tile its shortest form, so that files name no material that it does not show. */
static void
tidy_materials (IsoTile *tile)
{
  IsoTile given = *tile;
  guint best_count = 0;

  tile->material = 0;
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      IsoMaterialId material = iso_tile_get_material (&given, face);
      guint count = 0;

      for (IsoFace other = 0; other < ISO_N_FACES && iso_faces_has (given.faces, face); other++)
        count += iso_faces_has (given.faces, other) && iso_tile_get_material (&given, other) == material;
      /* The brush's own material stays the main one, and "none" can be nothing else. */
      if (count && material == given.material)
        count = ISO_N_FACES + 1;
      if (count > best_count)
        {
          best_count = count;
          tile->material = material;
        }
    }
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (!iso_faces_has (given.faces, face) || iso_tile_get_material (&given, face) == tile->material)
      tile->face_materials[face] = 0;
  tile->ramp_sides = 0;
  if (!iso_tile_equal (tile, &given))
    tile->ramp_sides = given.ramp_sides;
}

static gboolean
looks_like (const IsoTile *variant, const IsoTile *type)
{
  IsoTile a = *variant;
  IsoTile b = *type;

  iso_tile_detach (&a);
  iso_tile_detach (&b);
  return iso_tile_equal (&a, &b);
}

IsoTileNumber
iso_draft_intern_tile (IsoDraft *self, const IsoTile *tile)
{
  const IsoTile *original = iso_map_get_tile (self->map, tile->number);
  const IsoTile *type = iso_map_get_tile (self->map, tile->type);
  IsoTile wanted = *tile;
  g_autofree char *name = NULL;
  IsoTileNumber number;

  if (original && (original == tile || iso_tile_equal (original, tile)))
    return original->number;
  if (type && type->name && looks_like (tile, type))
    return type->number;
  if (tile->type && !(type && type->name))
    iso_tile_detach (&wanted);
  if (iso_tile_is_blank (&wanted))
    return 0;

  number = (IsoTileNumber) iso_table_find (self->map->tables[ISO_TABLE_TILES], &wanted);
  if (!number && wanted.name)
    {
      wanted.name = name = choose_type_name (self, wanted, TRUE);
      number = (IsoTileNumber) iso_table_find (self->map->tables[ISO_TABLE_TILES], &wanted);
    }
  if (number)
    return number;
  wanted.id = 0;
  wanted.spare = TRUE;
  if (!wanted.name)
    tidy_materials (&wanted);
  return iso_draft_add_tile (self, &wanted);
}

/* Returns whether that changed it. */
static gboolean
replace_tile (IsoMap *map, const IsoTile *old, IsoTile new)
{
  new.number = old->number;
  new.id = old->id;
  if (iso_record_equal (&iso_record_types[ISO_TABLE_TILES], old, &new))
    return FALSE;
  iso_table_set (&map->tables[ISO_TABLE_TILES], new.number, &new);
  return TRUE;
}

static void
update_variants (IsoMap *map, const IsoTile *type)
{
  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *old = iso_map_get_tile (map, (IsoTileNumber) number);
      IsoTile variant = *type;

      if (!old || old->type != type->number || old == type)
        continue;
      iso_tile_orient (&variant, old->type_orientation);
      iso_tile_detach (&variant);
      if (type->name)
        {
          variant.type = old->type;
          variant.type_orientation = old->type_orientation;
        }
      replace_tile (map, old, variant);
    }
}

void
iso_draft_set_tile (IsoDraft *self, IsoTileNumber number, const IsoTile *tile)
{
  const IsoTile *old = iso_map_get_tile (self->map, number);
  g_autofree char *name = NULL;
  IsoTile new = *tile;
  gboolean was_type;

  g_return_if_fail (old != NULL);
  was_type = old->name != NULL;
  if (g_strcmp0 (old->name, tile->name) != 0)
    {
      /* Its old name is free for it to take again, as “Trap 2” does when it is renamed “Trap”. */
      if (was_type && has_type_called (self, old->name))
        g_hash_table_remove (self->type_names, old->name);
      if (tile->name)
        new.name = name = choose_type_name (self, new, FALSE);
      g_clear_pointer (&self->type_names, g_hash_table_unref);
    }
  if (replace_tile (self->map, old, new) && was_type)
    update_variants (self->map, iso_map_get_tile (self->map, number));
}

#include "iso-vox.h"

#include <glib/gi18n-lib.h>

static gboolean
recognise (const IsoSource *source)
{
  return g_str_has_prefix (iso_source_get_text (source), ISO_VOX_MAGIC);
}

static void
list_tile_losses (const IsoMap *map, const IsoTile *tile, IsoJob *job)
{
  if (tile->faces && tile->faces != ISO_FACES_CUBE)
    iso_job_warn (job, _ ("Floors, walls and ramps become whole cubes."));
  if (tile->sprite)
    iso_job_warn (job, _ ("Sprites are left out."));
  if (tile->name || tile->blocked || tile->area || tile->properties)
    iso_job_warn (job, _ ("The names, areas, blocking and properties of tiles are left out."));
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      IsoMaterialId id = iso_tile_get_material (tile, face);

      if (iso_faces_has (tile->faces, face) && id
          && (id != tile->material || iso_map_get_material (map, id)->sheet))
        iso_job_warn (job, _ ("Each cube has one plain colour, with no texture."));
    }
}

static void
list_losses (const IsoMap *map, IsoJob *job)
{
  g_autofree IsoVoxPalette *palette = iso_vox_palette_new (map);

  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    if (iso_map_get_tile (map, (IsoTileNumber) number))
      list_tile_losses (map, iso_map_get_tile (map, (IsoTileNumber) number), job);
  iso_vox_list_placement (map, palette, job);
  if (palette->is_reduced)
    iso_job_warn (job, _ ("The colours are reduced to 255."));
  if (iso_map_get_n_layers (map) > 1)
    iso_job_warn (job, _ ("The layers are merged into one."));
  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    if (!iso_map_get_layer (map, layer)->visible)
      iso_job_warn (job, _ ("Hidden layers are left out."));
  if (iso_map_count_records (map, ISO_TABLE_OBJECTS) > 0)
    iso_job_warn (job, _ ("Objects are left out."));
  if (iso_map_get_properties (map))
    iso_job_warn (job, _ ("The map’s properties are left out."));
}

const IsoFormat iso_format_vox = {
  .id = "vox",
  .title = N_ ("MagicaVoxel model"),
  .extensions = { "vox" },
  .recognise = recognise,
  .read = iso_vox_import,
  .write = iso_vox_export,
  .list_losses = list_losses,
};

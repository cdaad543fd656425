#include "iso-rewrite.h"
#include "iso-error.h"
#include "iso-json.h"
#include "iso-layers.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoDraft *draft;
  IsoCells *cells;
  IsoTileFunc func;
  gconstpointer data;
  guint32 *results; /* By tile number: what it becomes, plus 1, or 0 if that is not known yet. */
} Rewrite;

static IsoTileNumber
rewrite_number (IsoDraft *draft, IsoTileNumber number, IsoTileFunc func, gconstpointer data)
{
  const IsoTile *before = iso_map_get_tile (iso_draft_get_map (draft), number);
  IsoTile tile = before ? *before : (IsoTile){ 0 };

  func (&tile, data);
  return before && iso_tile_equal (before, &tile) ? number : iso_draft_intern_tile (draft, &tile);
}

void
iso_draft_rewrite_cell (IsoDraft *self, guint layer, IsoCell cell, IsoTileFunc func, gconstpointer data)
{
  IsoTileNumber before = iso_cells_get (iso_map_get_cells (iso_draft_get_map (self), layer), cell);
  IsoTileNumber after = rewrite_number (self, before, func, data);

  if (after != before)
    iso_cells_set (iso_draft_edit_cells (self, layer), cell, after);
}

static void
rewrite_chunk (const IsoChunk *mask, gpointer data)
{
  Rewrite *job = data;
  const IsoChunk *chunk = iso_cells_get_chunk (job->cells, mask->origin);
  IsoChunk before = chunk ? *chunk : (IsoChunk){ 0 };
  guint16 (*target)[ISO_CHUNK_SIZE] = NULL;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; mask->filled[y] >> x; x++)
      {
        IsoTileNumber number = before.values[y][x];

        if (mask->values[y][x] == 0)
          continue;
        if (job->results[number] == 0)
          {
            /* Interning may read the cells, after which the chunk must be asked for again. */
            job->results[number] = rewrite_number (job->draft, number, job->func, job->data) + 1U;
            target = NULL;
          }
        if (job->results[number] - 1 == number)
          continue;
        if (target == NULL)
          target = iso_cells_edit_chunk (job->cells, mask->origin);
        target[y][x] = job->results[number] - 1;
      }
}

void
iso_draft_rewrite_cells (IsoDraft *self, guint layer, const IsoCells *cells, IsoTileFunc func,
                         gconstpointer data)
{
  g_autofree guint32 *results =
      g_new0 (guint32, iso_map_get_last_id (iso_draft_get_map (self), ISO_TABLE_TILES) + 1);

  iso_cells_visit (cells, NULL, rewrite_chunk,
                   &(Rewrite){ self, iso_draft_edit_cells (self, layer), func, data, results });
}

void
iso_draft_rewrite_holders (IsoDraft *self, IsoCell cell, IsoFaces faces, IsoTileFunc func, gconstpointer data)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      const IsoTile *tile = iso_map_get_tile_at (map, layer, cell);

      if (tile && (tile->faces & faces) && iso_map_get_layer (map, layer)->visible
          && iso_draft_check_layer (self, layer))
        iso_draft_rewrite_cell (self, layer, cell, func, data);
    }
}

gboolean
iso_draft_check_size (IsoDraft *self, guint64 n_cells)
{
  if (n_cells > (guint64) ISO_MAX_STROKE_CELLS)
    iso_draft_fail (self, ISO_ERROR_LIMIT,
                    _ ("That is too large: one stroke can make about 4 million cells."));
  return iso_draft_get_error (self) == NULL;
}

gboolean
iso_draft_check_in_world (IsoDraft *self, IsoCellBox box)
{
  if (!iso_cell_box_is_empty (box) && !(iso_cell_is_in_world (box.min) && iso_cell_is_in_world (box.max)))
    iso_draft_fail (self, ISO_ERROR_LIMIT, _ ("That would reach past the edge of the world."));
  return iso_draft_get_error (self) == NULL;
}

void
iso_rewrite_add_faces (IsoTile *tile, gconstpointer skin)
{
  const IsoSkin *added = skin;

  iso_tile_add_faces (tile, added->faces, added->material);
}

void
iso_rewrite_remove_faces (IsoTile *tile, gconstpointer skin)
{
  const IsoSkin *removed = skin;

  if (!(tile->faces & removed->faces))
    return;
  iso_tile_remove_faces (tile, removed->faces);
  /* Data alone would leave a cell that cannot be seen or picked. */
  if (tile->faces == 0 && tile->sprite == 0)
    *tile = (IsoTile){ 0 };
}

void
iso_rewrite_paint_faces (IsoTile *tile, gconstpointer skin)
{
  const IsoSkin *paint = skin;

  iso_tile_add_faces (tile, paint->faces & tile->faces, paint->material);
}

void
iso_rewrite_detached (IsoTile *tile, gconstpointer edit)
{
  IsoTile before = *tile;

  ((const IsoTileEdit *) edit)->func (tile, ((const IsoTileEdit *) edit)->data);
  if (!iso_tile_equal (tile, &before))
    iso_tile_detach (tile);
}

void
iso_rewrite_replace (IsoTile *tile, gconstpointer other)
{
  *tile = *(const IsoTile *) other;
}

/* A tile owns no text until it is stored, so what two make together is interned. */
static const char *
merge_data (const char *base, const char *over)
{
  g_autofree char *merged = NULL;

  if (!base || !over)
    return base ? base : over;
  merged = iso_json_merge (base, over, NULL);
  return g_intern_string (merged);
}

void
iso_rewrite_overlay (IsoTile *tile, gconstpointer other)
{
  const IsoTile *over = other;
  IsoTile before = *tile;

  if (iso_tile_is_blank (tile))
    {
      *tile = *over;
      return;
    }

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    iso_tile_add_faces (tile, over->faces & iso_face_bit (face), iso_tile_get_material (over, face));
  if (over->faces & ISO_FACES_RAMPS)
    tile->ramp_sides = over->ramp_sides;
  if (over->sprite)
    iso_rewrite_sprite (tile, over);
  tile->blocked = tile->blocked || over->blocked;
  tile->area = over->area ? over->area : tile->area;
  tile->properties = merge_data (tile->properties, over->properties);
  tile->extras = merge_data (tile->extras, over->extras);
  if (!iso_tile_equal (tile, &before))
    iso_tile_detach (tile);
}

void
iso_rewrite_sprite (IsoTile *tile, gconstpointer other)
{
  const IsoTile *source = other;
  IsoOrientation orientation = source->sprite ? source->sprite_orientation : ISO_ORIENTATION_NONE;

  if (tile->sprite == source->sprite && iso_orientation_equal (tile->sprite_orientation, orientation))
    return;
  iso_tile_detach (tile);
  tile->sprite = source->sprite;
  tile->sprite_orientation = orientation;
  if (tile->faces == 0 && tile->sprite == 0)
    *tile = (IsoTile){ 0 };
}

int
iso_map_find_holder (const IsoMap *self, guint preferred, IsoCell cell, IsoFace face)
{
  for (guint i = 0; i < iso_map_get_n_layers (self); i++)
    {
      guint layer = (preferred + i) % iso_map_get_n_layers (self);
      const IsoTile *tile = iso_map_get_tile_at (self, layer, cell);

      if (tile && iso_faces_has (tile->faces, face) && iso_map_get_layer (self, layer)->visible)
        return (int) layer;
    }
  return -1;
}

#include "iso-terrain.h"

#include "iso-cell-sets.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-survey.h"

typedef struct
{
  gboolean has_ground, is_built_on;
  int height; /* The level that one stands on. */
  IsoMaterialId material;
  IsoTile cube; /* What more of it is made of. */
} Column;

typedef struct
{
  IsoDraft *draft;
  const IsoTerrainEdit *edit;
  IsoSurvey *survey;
  IsoCellBox levels; /* All that can hold ground, before the edit and after it. */
  IsoTerrainObstacle obstacle;
} Shaping;

static const IsoTile *
get_tile (const Shaping *self, IsoCell column, int z)
{
  return iso_map_get_tile_at (iso_draft_get_map (self->draft), self->edit->layer,
                              (IsoCell){ column.x, column.y, z });
}

static void
put_tile (const Shaping *self, IsoCell column, int z, const IsoTile *tile)
{
  iso_draft_put_tile (self->draft, self->edit->layer, (IsoCell){ column.x, column.y, z }, tile);
}

/* A house is often in another layer than its ground. Cubes are not walls. */
static gboolean
has_walls (const Shaping *self, IsoCell cell)
{
  IsoFaces faces = iso_survey_get_faces (self->survey, cell);

  return faces & ISO_FACES_WALLS && !iso_faces_are_sealed (faces);
}

static Column
read_column (const Shaping *self, IsoCell at)
{
  Column column = { .height = self->edit->level, .material = self->edit->material };

  for (int z = self->levels.max.z; z >= self->levels.min.z && !column.has_ground; z--)
    {
      const IsoTile *tile = get_tile (self, at, z);
      IsoFaces faces = tile ? tile->faces : 0;

      column.is_built_on |= !iso_faces_are_sealed (faces) && faces & ISO_FACES_SEALED;
      column.has_ground = iso_faces_are_sealed (faces) || faces & ISO_FACES_BOTTOM;
      if (column.has_ground)
        {
          column.height = z + iso_faces_are_sealed (faces);
          column.material = iso_tile_get_material (tile, column.height > z ? ISO_FACE_TOP : ISO_FACE_BOTTOM);
          column.is_built_on |= column.height == z && get_tile (self, at, z - 1)
                                && !iso_faces_are_sealed (get_tile (self, at, z - 1)->faces);
          column.cube = column.height > z ? *tile : column.cube;
        }
    }
  column.is_built_on |= has_walls (self, (IsoCell){ at.x, at.y, column.height });
  if (!column.cube.faces)
    column.cube = (IsoTile){ .faces = ISO_FACES_CUBE, .material = column.material };
  return column;
}

static int
choose_height (const IsoTerrainEdit *edit, Column column)
{
  int height = edit->action == ISO_TERRAIN_FLATTEN
                   ? edit->level
                   : column.height + (edit->action == ISO_TERRAIN_RAISE ? 1 : -1);

  return CLAMP (height, ISO_MIN_Z, ISO_MAX_Z);
}

static IsoTerrainObstacle
find_obstacle (const IsoTerrainEdit *edit, Column column)
{
  if (column.is_built_on)
    return ISO_TERRAIN_BUILT_ON;
  if (!column.has_ground && edit->action == ISO_TERRAIN_LOWER)
    return ISO_TERRAIN_NO_GROUND;
  if (column.has_ground && edit->action != ISO_TERRAIN_FLATTEN
      && choose_height (edit, column) == column.height)
    return ISO_TERRAIN_AT_LIMIT;
  return ISO_TERRAIN_CLEAR;
}

/* Whatever stood on the old surface moves to the new one. */
static void
reshape_column (IsoCell at, guint16 value, gpointer data)
{
  Shaping *self = data;
  Column column = read_column (self, at);
  IsoTerrainObstacle obstacle = find_obstacle (self->edit, column);
  const IsoTile *old_surface = get_tile (self, at, column.height), *beneath;
  IsoTile surface = old_surface ? *old_surface : (IsoTile){ 0 };
  int height = choose_height (self->edit, column);

  self->obstacle = MAX (self->obstacle, obstacle);
  if (obstacle != ISO_TERRAIN_CLEAR || (column.has_ground && height == column.height))
    return;
  for (int z = MIN (height, column.height); z <= MAX (height, column.height); z++)
    put_tile (self, at, z, z < height ? &column.cube : NULL);
  beneath = get_tile (self, at, height - 1);
  iso_tile_remove_faces (&surface, ISO_FACES_ALL);
  if (!beneath || !(beneath->faces & ISO_FACES_TOP))
    iso_tile_add_faces (&surface, ISO_FACES_BOTTOM, column.material);
  else
    iso_draft_rewrite_cell (self->draft, self->edit->layer, (IsoCell){ at.x, at.y, height - 1 },
                            iso_rewrite_paint_faces, &(IsoSkin){ ISO_FACES_TOP, column.material });
  put_tile (self, at, height, surface.faces || surface.sprite ? &surface : NULL);
}

/* Fills in under the column where a lower neighbour would see beneath it, and lays its ramps again. */
static void
finish_column (IsoCell at, guint16 value, gpointer data)
{
  const Shaping *self = data;
  Column column = read_column (self, at);
  IsoCell surface = { at.x, at.y, column.height };
  const IsoTile *standing = get_tile (self, at, column.height);
  gboolean has_sprite = standing && standing->sprite, is_higher[ISO_N_SIDES];
  IsoFaces ramps = 0;

  if (!column.has_ground || column.is_built_on)
    return;
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      Column next = read_column (self, iso_cell_neighbour (at, side));

      is_higher[side] = next.has_ground && !next.is_built_on && next.height == column.height + 1;
      for (int z = next.height; next.has_ground && z < column.height; z++)
        if (!get_tile (self, at, z))
          put_tile (self, at, z, &column.cube);
    }
  for (IsoSide side = 0; side < ISO_N_SIDES && self->edit->has_slopes && !has_sprite; side++)
    ramps |=
        is_higher[side] && !is_higher[iso_side_opposite (side)] ? iso_face_bit (iso_side_ramp (side)) : 0;
  iso_draft_rewrite_cell (self->draft, self->edit->layer, surface, iso_rewrite_remove_faces,
                          &(IsoSkin){ ISO_FACES_RAMPS & ~ramps });
  iso_draft_rewrite_cell (self->draft, self->edit->layer, surface, iso_rewrite_add_faces,
                          &(IsoSkin){ ramps, column.material });
}

static void
append_column (IsoCell at, guint16 value, gpointer columns)
{
  g_array_append_val (columns, at);
}

/* Adds the ground that must move along with @columns if no slope is to become a cliff. */
static void
add_slopes (const Shaping *self, IsoCells *columns)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (IsoCell));
  int rise = self->edit->action == ISO_TERRAIN_RAISE ? 1 : -1;

  iso_cells_foreach (columns, ISO_CELL_BOX_WORLD, append_column, queue);
  for (guint i = 0; i < queue->len
                    && iso_draft_check_size (self->draft, (guint64) queue->len
                                                              * (self->levels.max.z - self->levels.min.z));
       i++)
    {
      IsoCell at = g_array_index (queue, IsoCell, i);
      Column column = read_column (self, at);

      for (IsoSide side = 0; side < ISO_N_SIDES && column.has_ground && !column.is_built_on; side++)
        {
          IsoCell beside = iso_cell_neighbour (at, side);
          Column next = iso_cells_get (columns, beside) ? column : read_column (self, beside);

          if (next.has_ground && !next.is_built_on && next.height == column.height - rise)
            {
              iso_cells_set (columns, beside, 1);
              g_array_append_val (queue, beside);
            }
        }
    }
}

IsoTerrainObstacle
iso_draft_shape_terrain (IsoDraft *self, const IsoCells *brushed, const IsoTerrainEdit *edit)
{
  IsoCellBox filled = iso_cells_get_bounds (iso_map_get_cells (iso_draft_get_map (self), edit->layer));
  IsoCellBox levels = iso_cell_box_union (filled, iso_cell_box_at_level ((IsoCellBox){ 0 }, edit->level));
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  Shaping shaping = {
    self, edit, survey, { iso_cell_offset (levels.min, 0, 0, -1), iso_cell_offset (levels.max, 0, 0, 1) }
  };
  g_autoptr (IsoCells) columns = iso_cells_copy (brushed), around = NULL;

  if (!iso_draft_check_layer (self, edit->layer)
      || !iso_draft_check_size (self, iso_cells_count (columns) * (levels.max.z - levels.min.z + 1)))
    return ISO_TERRAIN_CLEAR;
  if (edit->has_slopes && edit->action != ISO_TERRAIN_FLATTEN)
    add_slopes (&shaping, columns);
  around = iso_cells_copy (columns);
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCell step = iso_cell_neighbour ((IsoCell){ 0 }, side);

      iso_cells_add_shifted (around, columns, step.x, step.y, 0);
    }
  iso_cells_foreach (columns, ISO_CELL_BOX_WORLD, reshape_column, &shaping);
  iso_cells_foreach (around, ISO_CELL_BOX_WORLD, finish_column, &shaping);
  return shaping.obstacle;
}

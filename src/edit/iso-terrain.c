/* Ground as columns of cubes in one layer, with ramps on its slopes. A column with walls on it, in any layer
 * that shows, is left alone. */
#include "iso-operation-private.h"

#include "iso-cell-sets.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-survey.h"
#include <glib/gi18n-lib.h>

/* Why a column is left alone, from the least to the most worth telling. */
typedef enum
{
  CLEAR,
  NO_GROUND,
  AT_LIMIT,
  BUILT_ON,
} Obstacle;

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
  const IsoArguments *args;
  IsoSurvey *survey;
  IsoCellBox levels; /* All that can hold ground, before the edit and after it. */
  Obstacle obstacle;
} Shaping;

static const IsoTile *
get_tile (const Shaping *self, IsoCell column, int z)
{
  return iso_map_get_tile_at (iso_draft_get_map (self->draft), self->args->layer,
                              (IsoCell){ column.x, column.y, z });
}

static void
put_tile (const Shaping *self, IsoCell column, int z, const IsoTile *tile)
{
  iso_draft_put_tile (self->draft, self->args->layer, (IsoCell){ column.x, column.y, z }, tile);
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
  Column column = { .height = self->args->at.z,
                    .material = iso_tile_get_material (self->args->tile, ISO_FACE_BOTTOM) };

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
choose_height (const IsoArguments *args, Column column)
{
  return CLAMP (args->flatten ? args->at.z : column.height + args->rise, ISO_MIN_Z, ISO_MAX_Z);
}

static Obstacle
find_obstacle (const IsoArguments *args, Column column)
{
  if (column.is_built_on)
    return BUILT_ON;
  if (!column.has_ground && !args->flatten && args->rise < 0)
    return NO_GROUND;
  if (column.has_ground && !args->flatten && choose_height (args, column) == column.height)
    return AT_LIMIT;
  return CLEAR;
}

/* Whatever stood on the old surface moves to the new one. */
static void
reshape_column (IsoCell at, guint16 value, gpointer data)
{
  Shaping *self = data;
  Column column = read_column (self, at);
  Obstacle obstacle = find_obstacle (self->args, column);
  const IsoTile *old_surface = get_tile (self, at, column.height), *beneath;
  IsoTile surface = old_surface ? *old_surface : (IsoTile){ 0 };
  int height = choose_height (self->args, column);

  self->obstacle = MAX (self->obstacle, obstacle);
  if (obstacle != CLEAR || (column.has_ground && height == column.height))
    return;
  for (int z = MIN (height, column.height); z <= MAX (height, column.height); z++)
    put_tile (self, at, z, z < height ? &column.cube : NULL);
  beneath = get_tile (self, at, height - 1);
  iso_tile_remove_faces (&surface, ISO_FACES_ALL);
  if (!beneath || !(beneath->faces & ISO_FACES_TOP))
    iso_tile_add_faces (&surface, ISO_FACES_BOTTOM, column.material);
  else
    iso_draft_rewrite_cell (self->draft, self->args->layer, (IsoCell){ at.x, at.y, height - 1 },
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
  for (IsoSide side = 0; side < ISO_N_SIDES && self->args->slopes && !has_sprite; side++)
    ramps |=
        is_higher[side] && !is_higher[iso_side_opposite (side)] ? iso_face_bit (iso_side_ramp (side)) : 0;
  iso_draft_rewrite_cell (self->draft, self->args->layer, surface, iso_rewrite_remove_faces,
                          &(IsoSkin){ ISO_FACES_RAMPS & ~ramps });
  iso_draft_add_faces (self->draft, self->args->layer, surface, ramps, column.material);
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

          if (next.has_ground && !next.is_built_on && next.height == column.height - self->args->rise)
            {
              iso_cells_set (columns, beside, 1);
              g_array_append_val (queue, beside);
            }
        }
    }
}

void
iso_operate_terrain (IsoEdit *edit, const IsoArguments *args)
{
  IsoCellBox filled = iso_cells_get_bounds (iso_map_get_cells (iso_draft_get_map (edit->draft), args->layer));
  IsoCellBox levels = iso_cell_box_union (filled, (IsoCellBox){ args->at, args->at });
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (edit->draft));
  Shaping shaping = { edit->draft,
                      args,
                      survey,
                      { iso_cell_offset (levels.min, 0, 0, -1), iso_cell_offset (levels.max, 0, 0, 1) } };
  g_autoptr (IsoCells) columns = iso_edit_trace (edit, args, args->at, NULL, TRUE), around = NULL;

  edit->outline = iso_cell_box_at_level (edit->outline, args->at.z);
  if ((!args->flatten && args->rise == 0) || !iso_draft_check_layer (edit->draft, args->layer)
      || !iso_draft_check_size (edit->draft, iso_cells_count (columns) * (levels.max.z - levels.min.z + 1)))
    return;
  if (args->slopes && !args->flatten)
    add_slopes (&shaping, columns);
  around = iso_cells_copy (columns);
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCell step = iso_cell_neighbour ((IsoCell){ 0 }, side);

      iso_cells_add_shifted (around, columns, step.x, step.y, 0);
    }
  iso_cells_foreach (columns, ISO_CELL_BOX_WORLD, reshape_column, &shaping);
  iso_cells_foreach (around, ISO_CELL_BOX_WORLD, finish_column, &shaping);
  edit->may_have_missed = shaping.obstacle == NO_GROUND;
  if (shaping.obstacle == BUILT_ON)
    iso_edit_excuse (edit, _ ("Something is built here. Terrain only shapes open ground."));
  else if (shaping.obstacle == AT_LIMIT)
    iso_edit_excuse (edit, _ ("That would reach past the edge of the world."));
  else if (shaping.obstacle == NO_GROUND)
    iso_edit_excuse (edit, _ ("There is no ground here to lower."));
}

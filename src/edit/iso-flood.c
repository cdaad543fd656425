#include "iso-flood.h"

#include "iso-cell-sets.h"
#include "iso-pages.h"

#define MAX_ROOM_CELLS (256 * 256)

/* What a page holds for a cell, above its walls. */
enum
{
  ADMITTED = 1 << 10,
  REACHED = 1 << 11,
};

typedef struct
{
  IsoSurvey *survey;
  const IsoFlood *flood;
} Filling;

static void
fill_page (IsoGridPage *page, IsoCell origin, gpointer data)
{
  const Filling *filling = data;
  const IsoFlood *flood = filling->flood;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      {
        IsoCell cell = iso_cell_offset (origin, x, y, 0);

        page->values[y][x] =
            (flood->crosses_walls ? 0 : iso_survey_get_faces (filling->survey, cell) & ISO_FACES_WALLS)
            | (!flood->test || flood->test (cell, flood->data) ? ADMITTED : 0);
      }
}

static void
copy_reached (gpointer key, gpointer value, gpointer cells)
{
  const IsoGridPage *page = value;
  guint16 (*to)[ISO_CHUNK_SIZE] =
      iso_cell_is_in_world (page->origin) ? iso_cells_edit_chunk (cells, page->origin) : NULL;

  for (int y = 0; to && y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      to[y][x] = (page->values[y][x] & REACHED) != 0;
}

IsoCells *
iso_survey_flood (IsoSurvey *self, IsoCell start, const IsoFlood *flood)
{
  Filling filling = { self, flood };
  g_autoptr (IsoPages) pages = iso_pages_new (fill_page, &filling);
  g_autoptr (GArray) frontier = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (IsoCell)), start);
  IsoCellBox bounds = iso_cell_box_at_level (iso_survey_get_bounds (self), start.z);
  IsoCells *cells;

  *iso_pages_at (pages, start) |= REACHED;
  for (guint64 n_cells = 1; frontier->len > 0; n_cells++)
    {
      IsoCell cell = g_array_index (frontier, IsoCell, --frontier->len);
      guint16 walls = *iso_pages_at (pages, cell);

      if (n_cells > flood->limit || !iso_cell_box_contains (bounds, cell))
        return NULL;
      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        {
          IsoCell next = iso_cell_neighbour (cell, side);
          guint16 *bits = iso_pages_at (pages, next);

          if (walls & iso_side_wall_bit (side)
              || (*bits & (ADMITTED | REACHED | iso_side_wall_bit (iso_side_opposite (side)))) != ADMITTED)
            continue;
          *bits |= REACHED;
          g_array_append_val (frontier, next);
        }
    }
  cells = iso_cells_new ();
  g_hash_table_foreach (pages->pages, copy_reached, cells);
  return cells;
}

IsoCells *
iso_survey_find_enclosure (IsoSurvey *self, IsoCell cell)
{
  return iso_survey_flood (self, cell, &(IsoFlood){ .limit = MAX_ROOM_CELLS });
}

typedef struct
{
  IsoSurvey *survey;
  IsoCells *building, *added;
  IsoCells *outside; /* The cells that are known to be in no enclosure. */
} Growth;

/* Whether an open edge leads from @cell to a cell that is known to be outside, which saves a flood. */
static gboolean
opens_outside (const Growth *growth, IsoCell cell)
{
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    if (iso_cells_get (growth->outside, iso_cell_neighbour (cell, side))
        && !iso_survey_has_wall (growth->survey, cell, side))
      return TRUE;
  return FALSE;
}

static void
add_neighbouring_enclosures (IsoCell cell, guint16 value, gpointer data)
{
  Growth *growth = data;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCell next = iso_cell_neighbour (cell, side);
      g_autoptr (IsoCells) enclosure = NULL;

      if (iso_cells_get (growth->building, next) || iso_cells_get (growth->outside, next)
          || iso_faces_are_sealed (iso_survey_get_faces (growth->survey, next)))
        continue;
      enclosure = opens_outside (growth, next) ? NULL : iso_survey_find_enclosure (growth->survey, next);
      if (!enclosure)
        iso_cells_set (growth->outside, next, 1);
      else
        {
          iso_cells_add (growth->building, enclosure);
          iso_cells_add (growth->added, enclosure);
        }
    }
}

IsoCells *
iso_survey_find_building (IsoSurvey *self, IsoCell cell)
{
  g_autoptr (IsoCells) outside = iso_cells_new ();
  g_autoptr (IsoCells) latest = iso_survey_find_enclosure (self, cell);
  Growth growth = { self, latest ? iso_cells_copy (latest) : NULL, NULL, outside };

  while (latest && iso_cells_count (latest) > 0 && iso_cells_count (growth.building) < MAX_ROOM_CELLS)
    {
      growth.added = iso_cells_new ();
      iso_cells_foreach (latest, ISO_CELL_BOX_WORLD, add_neighbouring_enclosures, &growth);
      iso_cells_free (latest);
      latest = growth.added;
    }
  return growth.building;
}

typedef struct
{
  IsoSurvey *survey;
  int area;
} FloorTest;

/* A stairwell is part of the floor that it goes through. */
static gboolean
is_room_floor (IsoCell cell, gpointer data)
{
  const FloorTest *test = data;
  const IsoTile *floor = iso_survey_get_floor (test->survey, cell);

  if (test->area)
    return floor && floor->area == test->area;
  return floor
         || (iso_survey_get_faces (test->survey, cell)
             | iso_survey_get_faces (test->survey, iso_cell_offset (cell, 0, 0, -1)))
                & ISO_FACES_RAMPS;
}

/* Its area if it has one, or else as far as walls or the floor's edge. */
static IsoCells *
find_room_floor (IsoSurvey *self, IsoCell cell)
{
  const IsoTile *floor = iso_survey_get_floor (self, cell);
  FloorTest test = { self, floor ? floor->area : 0 };

  return is_room_floor (cell, &test) ? iso_survey_flood (
             self, cell, &(IsoFlood){ is_room_floor, &test, test.area != 0, MAX_ROOM_CELLS })
                                     : NULL;
}

typedef struct
{
  IsoSurvey *survey;
  int rise;
  IsoFaces faces;
} Level;

static void
gather_faces (IsoCell cell, guint16 value, gpointer data)
{
  Level *level = data;

  level->faces |= iso_survey_get_faces (level->survey, iso_cell_offset (cell, 0, 0, level->rise));
}

IsoCells *
iso_survey_find_room (IsoSurvey *self, IsoCell cell)
{
  g_autoptr (IsoCells) floor = iso_survey_drop_to_floor (self, &cell) ? find_room_floor (self, cell) : NULL;
  IsoCells *room = floor ? iso_cells_copy (floor) : NULL;

  for (Level level = { self, 1 }; room; level = (Level){ self, level.rise + 1 })
    {
      g_autoptr (IsoCells) enclosure = NULL;

      iso_cells_foreach (floor, ISO_CELL_BOX_WORLD, gather_faces, &level);
      if (!(level.faces & ISO_FACES_WALLS) || level.faces & ISO_FACES_BOTTOM)
        break;
      /* Among ramps, walls that enclose nothing are the gables of a roof. */
      if (level.faces & ISO_FACES_RAMPS
          && !(enclosure = iso_survey_find_enclosure (self, iso_cell_offset (cell, 0, 0, level.rise))))
        break;
      iso_cells_add_shifted (room, floor, 0, 0, level.rise);
    }
  return room;
}

void
iso_survey_subtract_stairwells (IsoSurvey *self, IsoCells *floor)
{
  g_autoptr (IsoCells) stairwells = iso_survey_find_stairwells (self, iso_cells_get_bounds (floor));

  iso_cells_subtract (floor, stairwells);
}

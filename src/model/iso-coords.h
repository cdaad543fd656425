/* Places in the world. Screen coordinates belong to the renderer. */
#pragma once

#include "iso-limits.h"
#include <glib.h>

/* The unit cube from (x, y, z) to (x + 1, y + 1, z + 1). */
typedef struct
{
  int x, y, z;
} IsoCell;

/* A block of cells, both corners included. It is empty where min > max. */
typedef struct
{
  IsoCell min, max;
} IsoCellBox;

/* A position, size or direction, measured in cells. */
typedef struct
{
  double x, y, z;
} IsoPoint;

/* The size of a cell on screen at 100%, in pixels. */
typedef struct
{
  int tile_width, tile_height, level_height;
} IsoGrid;

#define ISO_DEFAULT_GRID_SIZES 64, 32, 32
#define ISO_GRID_DEFAULT ((IsoGrid){ ISO_DEFAULT_GRID_SIZES })
#define ISO_CELL_BOX_EMPTY                                                                                   \
  ((IsoCellBox){ { G_MAXINT, G_MAXINT, G_MAXINT }, { G_MININT, G_MININT, G_MININT } })
#define ISO_CELL_BOX_WORLD                                                                                   \
  ((IsoCellBox){ { ISO_MIN_XY, ISO_MIN_XY, ISO_MIN_Z }, { ISO_MAX_XY, ISO_MAX_XY, ISO_MAX_Z } })

/* Declares @cell and runs it through @box, x fastest. `break` ends only the row. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define ISO_FOREACH_CELL(cell, box)                                                                          \
  for (IsoCell cell = (box).min; cell.z <= (box).max.z; cell.z++)                                            \
    for (cell.y = (box).min.y; cell.y <= (box).max.y; cell.y++)                                              \
      for (cell.x = (box).min.x; cell.x <= (box).max.x; cell.x++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline gboolean
iso_cell_equal (IsoCell a, IsoCell b)
{
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline gboolean
iso_point_equal (IsoPoint a, IsoPoint b)
{
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline IsoCell
iso_cell_offset (IsoCell cell, int dx, int dy, int dz)
{
  return (IsoCell){ cell.x + dx, cell.y + dy, cell.z + dz };
}

static inline gboolean
iso_cell_box_is_empty (IsoCellBox box)
{
  return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z;
}

static inline gboolean
iso_cell_box_contains (IsoCellBox box, IsoCell cell)
{
  return cell.x >= box.min.x && cell.x <= box.max.x && cell.y >= box.min.y && cell.y <= box.max.y
         && cell.z >= box.min.z && cell.z <= box.max.z;
}

static inline gboolean
iso_cell_is_in_world (IsoCell cell)
{
  return iso_cell_box_contains (ISO_CELL_BOX_WORLD, cell);
}

/* The cell that holds @point, rounding down on every axis. */
IsoCell iso_point_get_cell (IsoPoint point);
/* The middle of @cell's floor. */
IsoPoint iso_cell_get_foot (IsoCell cell);

/* The box with @a and @b as opposite corners, in any order. */
IsoCellBox iso_cell_box_span (IsoCell a, IsoCell b);
IsoCellBox iso_cell_box_union (IsoCellBox a, IsoCellBox b);
/* Gives ISO_CELL_BOX_EMPTY if they do not meet. */
IsoCellBox iso_cell_box_intersect (IsoCellBox a, IsoCellBox b);
guint64 iso_cell_box_count (IsoCellBox box);

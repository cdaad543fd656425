/* What to show of a map. A view is a plain value: start from ISO_VIEW_INIT and set fields. What it points to
 * is borrowed, and need only last for the call that it is passed to. */
#pragma once

#include "iso-camera.h"
#include "iso-cells.h"

/* The walker. */
typedef struct
{
  IsoSpriteId sprite; /* Of the map. Where there is none, a plain box stands in. */
  IsoPoint position;  /* Of its feet. */
  IsoSide facing;     /* In the world; the renderer adds the camera's turn. */
  int frame;          /* It wraps round the sprite's frames. */
} IsoFigure;

typedef struct
{
  IsoCamera camera;
  gboolean flat;       /* The materials' own colours: no shading or outlines. */
  IsoColor background; /* 0 for none. */

  /* Cells and objects outside these levels are left out. To cut away the storeys above a walker, set
   * @max_level to the walker's. */
  int min_level, max_level;
  gboolean fade_above;      /* What is above @max_level is drawn faintly instead, and is never picked. */
  gboolean drop_near_walls; /* Walls that hide the floor behind them are cut low. Sealed cells stay whole. */
  gboolean ignore_lowering; /* Lowered layers are drawn whole. */
  IsoColor grid_color;      /* Lines round each floor, top and slope, for tabletop play. 0 for none. */
  const IsoCells *mask;     /* Unless NULL, only these cells are drawn, and the objects that stand in them. */

  const IsoMovedObject *moved; /* In the order of their ids. */
  guint n_moved;
  const IsoFigure *figure; /* Or NULL. It shows as a silhouette where it is hidden, and is never picked. */
} IsoView;

#define ISO_VIEW_INIT(map_grid)                                                                              \
  ((IsoView){ .camera = { (map_grid), 0, 1 }, .min_level = ISO_MIN_Z, .max_level = ISO_MAX_Z })

/* A copy that owns all that it points to, so its pointers must not be set. */
IsoView *iso_view_copy (const IsoView *self);
void iso_view_free (IsoView *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoView, iso_view_free)

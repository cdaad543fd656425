/* Ground as columns of cubes in one layer, with ramps on its slopes. A column with walls on it, in any layer
 * that shows, is left alone. */
#pragma once

#include "iso-draft.h"

typedef enum
{
  ISO_TERRAIN_RAISE,
  ISO_TERRAIN_LOWER,
  ISO_TERRAIN_FLATTEN,
} IsoTerrainAction;

typedef struct
{
  guint layer;
  IsoTerrainAction action;
  int level;              /* What is flattened to, and where new ground starts. */
  IsoMaterialId material; /* Of new ground. */
  gboolean has_slopes;
} IsoTerrainEdit;

/* Why a column is left alone, from the least to the most worth telling. */
typedef enum
{
  ISO_TERRAIN_CLEAR,
  ISO_TERRAIN_NO_GROUND,
  ISO_TERRAIN_AT_LIMIT,
  ISO_TERRAIN_BUILT_ON,
} IsoTerrainObstacle;

/* Changes each of the columns @brushed, which are given on level 0, by one step. With slopes, the hillside
 * round them follows. Returns the chief obstacle that it met. */
IsoTerrainObstacle iso_draft_shape_terrain (IsoDraft *self, const IsoCells *brushed,
                                            const IsoTerrainEdit *edit);

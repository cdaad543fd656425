/* Ground as columns of cubes in one layer, with ramps on its slopes. A column with walls on it is left alone.
 */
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

/* Changes each of the columns @brushed, which are given on level 0, by one step. With slopes, the hillside
 * round them follows. */
void iso_draft_shape_terrain (IsoDraft *self, const IsoCells *brushed, const IsoTerrainEdit *edit);

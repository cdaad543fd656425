/* Materials of one colour that keep the holes of a map's own, so that a wash shows through a fence wherever
 * the map does. */
#pragma once

#include "iso-draft.h"

typedef struct IsoStencils IsoStencils;

/* The materials are added to @draft, which must outlive it. */
IsoStencils *iso_stencils_new (IsoDraft *draft);
void iso_stencils_free (IsoStencils *self);
/* Gives each face of @wash that @model has the colour of @wash's material, and the holes of @model's. */
void iso_stencils_cut (IsoStencils *self, IsoTile *wash, const IsoTile *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoStencils, iso_stencils_free)

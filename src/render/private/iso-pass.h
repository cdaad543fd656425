/* One pass over a rectangle: what the parts of a painter share. */
#pragma once

#include "iso-cutout-cache.h"
#include "iso-painter.h"
#include "iso-survey.h"

/* What a cutout is a picture of. */
typedef struct
{
  IsoHitKind kind; /* ISO_HIT_NOTHING for what cannot be picked. */
  guint layer;
  IsoCell cell;
  IsoObjectId object;
  IsoShownTile shown;
  IsoFraming framing;
} IsoSubject;

typedef struct IsoCellCache IsoCellCache;

typedef struct
{
  const IsoScene *scene;
  IsoCutoutCache *cutouts;
  IsoCellCache *cell_cache;
  IsoTarget *target; /* NULL while picking. */
  IsoScreenRect rect;
  int min_level, max_level;
  guint first_layer, end_layer;
  GArray *chunks, *sprites; /* Scratch space. */
  IsoSurvey *survey;        /* Of the layers that are drawn, only while walls are being dropped. */

  IsoSubject picked;
  IsoDepth picked_depth;
  gboolean picked_anew; /* Since the depths were last cleared. */
} IsoPass;

/* Draws @cutout with its origin at the pixel that @subject's framing is measured from, or tries it for a
 * pick. With @covers it goes over what is there. */
void iso_pass_put (IsoPass *self, const IsoCutout *cutout, IsoDepth base, gboolean covers,
                   const IsoSubject *subject);

/* For sorting structures that begin with a guint64. */
int iso_pass_compare_orders (gconstpointer a, gconstpointer b);

/* If so, the rest of the pass would be wasted. */
static inline gboolean
iso_pass_has_overflowed (const IsoPass *self)
{
  return self->target && self->target->overflowed;
}

/* iso-pass-cells.c */
IsoCellCache *iso_cell_cache_new (void);
GArray *iso_pass_new_chunk_list (void);
/* Lists the chunks of the pass's layers and levels that can touch its rectangle, from front to back. */
void iso_pass_gather_chunks (IsoPass *self);
void iso_pass_draw_faces (IsoPass *self);
/* Calls iso_pass_add_tile_sprite() for each cell that has a sprite. */
void iso_pass_gather_tile_sprites (IsoPass *self);

/* iso-pass-objects.c */
GArray *iso_pass_new_sprite_list (void);
void iso_pass_add_tile_sprite (IsoPass *self, guint layer, IsoCell cell, const IsoTile *tile,
                               IsoPixel corner);
/* Lists the sprites of the gathered chunks, and the sprite objects of the pass's layers. */
void iso_pass_gather_sprites (IsoPass *self);
/* Draws those of layers that draw over the others, or else all the rest. */
void iso_pass_draw_sprites (IsoPass *self, gboolean over);
/* Draws the boxes, and the sprite objects that belong to no layer. */
void iso_pass_draw_objects (IsoPass *self);
/* Draws the walker, or else its silhouette. */
void iso_pass_draw_figure (IsoPass *self, gboolean silhouette);

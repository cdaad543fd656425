/* A rectangle of colours and depths that surfaces are drawn to, and the cutouts that are cut from one. */
#pragma once

#include "iso-camera.h"

/* Height serves as depth: along a line of sight, the higher point is the nearer. The two lowest bits are an
 * IsoRank, which picks among surfaces that coincide. Where that is equal too, the first to be drawn shows. */
typedef gint32 IsoDepth;

typedef enum
{
  ISO_RANK_NEAR_FACE, /* On a side of its cell that is toward the viewer, or inside the cell. */
  ISO_RANK_FAR_FACE,  /* What it coincides with is a near face of a farther cell. */
  ISO_RANK_SPRITE,
  ISO_RANK_BOX,
} IsoRank;

#define ISO_RANK_MASK 3
#define ISO_DEPTH_STEP 4
#define ISO_DEPTH_PER_LEVEL (1 << 18)
#define ISO_DEPTH_EMPTY (-(1 << 29) - (1 << 27))

#define ISO_MAX_FRAGMENTS (1U << 21)

/* One translucent pixel. */
typedef struct
{
  guint32 pixel;
  IsoDepth depth;
  guint32 link; /* In a target, the index of the next nearer fragment, or 0. In a cutout, its column. In a
                   stray, its pixel's index. */
} IsoFragment;

typedef struct
{
  int first, end; /* The columns from the first opaque pixel to past the last. */
  guint32 pixels; /* Where that run starts in the cutout's colours and depths. */
  guint32 fragments;
} IsoCutoutRow;

/* A finished picture with depths, relative to some origin. It is one block of memory. */
typedef struct
{
  gint64 x, y;
  int height;
  gsize n_bytes;
  guint n_fragments;
  const guint32 *colors;
  const IsoDepth *depths;
  const IsoFragment *fragments;
  IsoCutoutRow rows[]; /* With one more, where the last row's fragments end. */
} IsoCutout;

typedef struct
{
  int width, height, stride;
  guint32 *colors; /* Premultiplied. */
  IsoDepth *depths;
  guint32 *farthest; /* For each pixel, the index of its farthest fragment. Unset while there are none. */
  IsoFragment *fragments;
  guint n_fragments, max_fragments;
  GArray *strays;  /* Fragments whose places in their pixels' lists have yet to be found. */
  guint n_allowed; /* How many more fragments it takes. It begins at ISO_MAX_FRAGMENTS. */
  gsize capacity;
  gboolean overflowed; /* Fragments were dropped: draw it again in smaller pieces. */
} IsoTarget;

/* @height is in levels. */
IsoDepth iso_depth_from_height (double height, IsoRank rank);

/* A target starts as all zeros. */
void iso_target_begin (IsoTarget *self, int width, int height, guint32 background);
void iso_target_release (IsoTarget *self);
/* Adds a translucent pixel that has passed the depth test. */
void iso_target_add_fragment (IsoTarget *self, gsize index, guint32 pixel, IsoDepth depth);

/* Draws @cutout, with its origin at @x, @y and its depths raised by @base, where it is the nearest. */
void iso_target_draw (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base);
/* The same for the faces of one tile, among which order alone settles ties. */
void iso_target_merge (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y);
/* Draws it over whatever is there. */
void iso_target_cover (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base);
/* Blends @pixel in wherever something hides @cutout. */
void iso_target_mark_hidden (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base,
                             guint32 pixel);
/* Blends the fragments in, from back to front. */
void iso_target_resolve (IsoTarget *self);
IsoDepth iso_target_find_farthest (const IsoTarget *self);

/* A cutout of what was drawn, whose corner is at @x, @y from its origin. Free it with g_free(). */
IsoCutout *iso_target_cut_out (const IsoTarget *self, gint64 x, gint64 y);
/* The depth of the nearest surface at @x, @y from its origin, or ISO_DEPTH_EMPTY. */
IsoDepth iso_cutout_get_depth (const IsoCutout *self, gint64 x, gint64 y);

static inline void
iso_target_plot (IsoTarget *self, gsize index, guint32 pixel, IsoDepth depth)
{
  if (pixel >> 24 == 255)
    {
      self->colors[index] = pixel;
      self->depths[index] = depth;
    }
  else if (pixel >> 24 != 0)
    iso_target_add_fragment (self, index, pixel, depth);
}

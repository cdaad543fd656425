#include "iso-target.h"

#include "iso-pixels.h"
#include <math.h>
#include <string.h>

/* Rows are drawn this many pixels at a time. Cutouts end each row with holes, and targets with slack, so that
 * no loop has a tail. */
#define LANES 8
/* It stays behind ISO_DEPTH_EMPTY whatever base is added. */
#define DEPTH_HOLE (-(1 << 30) - (1 << 28))
#define MAX_HEIGHT 1100.0
/* Faces come from front to back, so their fragments belong at or near the start of a pixel's list. One that
 * belongs further along than this is put aside, with all that follow it in that pixel, to be sorted. No tile
 * or box has this many surfaces, so cutouts have no strays. */
#define MAX_WALK 32
/* Set in a pixel's `farthest`. */
#define HAS_STRAYS (1U << 31)

typedef gint32 Lanes __attribute__ ((vector_size (LANES * sizeof (gint32)), aligned (4), may_alias));

/* The rows and columns of a cutout that land on a target, and where its corner does. */
typedef struct
{
  int x, y, first_row, end_row, first_column, end_column;
} Overlap;

IsoDepth
iso_depth_from_height (double height, IsoRank rank)
{
  double steps = CLAMP (height, -MAX_HEIGHT, MAX_HEIGHT) * ISO_DEPTH_PER_LEVEL / ISO_DEPTH_STEP;

  return (IsoDepth) floor (steps + 0.5) * ISO_DEPTH_STEP + (IsoDepth) rank;
}

void
iso_target_begin (IsoTarget *self, int width, int height, guint32 background)
{
  gsize size = (gsize) (width + LANES) * height;

  if (size > self->capacity)
    {
      self->capacity = size;
      self->colors = g_renew (guint32, self->colors, size);
      self->depths = g_renew (IsoDepth, self->depths, size);
      self->farthest = g_renew (guint32, self->farthest, size);
    }
  self->width = width;
  self->height = height;
  self->stride = width + LANES;
  self->n_fragments = 0;
  self->n_allowed = ISO_MAX_FRAGMENTS;
  self->overflowed = FALSE;
  iso_pixels_fill (self->colors, size, background);
  iso_pixels_fill ((guint32 *) self->depths, size, (guint32) ISO_DEPTH_EMPTY);
}

void
iso_target_release (IsoTarget *self)
{
  g_free (self->colors);
  g_free (self->depths);
  g_free (self->farthest);
  g_free (self->fragments);
  g_clear_pointer (&self->strays, g_array_unref);
}

/* Fragments stay where they are in memory until this is called again. */
static inline void
make_room (IsoTarget *self, guint n_more)
{
  if (G_UNLIKELY (self->n_fragments == 0))
    {
      memset (self->farthest, 0, (gsize) self->stride * self->height * sizeof *self->farthest);
      self->n_fragments = 1;
      if (!self->strays)
        self->strays = g_array_new (FALSE, FALSE, sizeof (IsoFragment));
      g_array_set_size (self->strays, 0);
    }
  if (G_UNLIKELY (self->n_fragments + n_more > self->max_fragments))
    {
      self->max_fragments = MAX (MAX (4096, 2 * self->max_fragments), self->n_fragments + n_more);
      self->fragments = g_renew (IsoFragment, self->fragments, self->max_fragments);
    }
}

static gboolean
coincide (IsoDepth a, IsoDepth b)
{
  return (a | ISO_RANK_MASK) == (b | ISO_RANK_MASK) && (a & ISO_RANK_MASK) != ISO_RANK_SPRITE
         && (b & ISO_RANK_MASK) != ISO_RANK_SPRITE;
}

/* Puts a fragment into the list at @link. FALSE if its place is more than @max_walk along. */
static inline gboolean
link_fragment (IsoTarget *self, guint32 *link, guint32 pixel, IsoDepth depth, guint max_walk)
{
  for (; *link; link = &self->fragments[*link].link)
    {
      IsoFragment *other = &self->fragments[*link];

      if (coincide (other->depth, depth))
        {
          if (depth > other->depth)
            *other = (IsoFragment){ pixel, depth, other->link };
          return TRUE;
        }
      if (other->depth >= depth)
        break;
      if (max_walk-- == 0)
        return FALSE;
    }
  self->fragments[self->n_fragments] = (IsoFragment){ pixel, depth, *link };
  *link = self->n_fragments++;
  return TRUE;
}

static inline void
add_fragment (IsoTarget *self, gsize index, guint32 pixel, IsoDepth depth)
{
  guint32 *farthest = &self->farthest[index];

  if (G_UNLIKELY (self->n_allowed == 0))
    {
      self->overflowed = TRUE;
      return;
    }
  self->n_allowed--;
  make_room (self, 1);
  if (G_UNLIKELY (*farthest & HAS_STRAYS || !link_fragment (self, farthest, pixel, depth, MAX_WALK)))
    {
      *farthest |= HAS_STRAYS;
      g_array_append_vals (self->strays, &(IsoFragment){ pixel, depth, index }, 1);
    }
}

void
iso_target_add_fragment (IsoTarget *self, gsize index, guint32 pixel, IsoDepth depth)
{
  add_fragment (self, index, pixel, depth);
}

/* Ranks are left out, and the sort is stable, since the order of drawing settles ties. */
static int
compare_strays (gconstpointer first, gconstpointer second)
{
  const IsoFragment *a = first, *b = second;

  if (a->link != b->link)
    return a->link < b->link ? -1 : 1;
  return (a->depth | ISO_RANK_MASK) - (b->depth | ISO_RANK_MASK);
}

/* In order, they take one walk along each pixel's list. */
static void
link_strays (IsoTarget *self)
{
  const IsoFragment *strays = (const IsoFragment *) self->strays->data;
  guint32 *link = NULL;

  g_array_sort (self->strays, compare_strays);
  make_room (self, self->strays->len);
  for (guint i = 0; i < self->strays->len; i++)
    {
      if (i == 0 || strays[i].link != strays[i - 1].link)
        {
          link = &self->farthest[strays[i].link];
          *link &= ~HAS_STRAYS;
        }
      while (*link && (self->fragments[*link].depth | ISO_RANK_MASK) < strays[i].depth)
        link = &self->fragments[*link].link;
      link_fragment (self, link, strays[i].pixel, strays[i].depth, G_MAXUINT);
    }
}

static inline Overlap
find_overlap (const IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y)
{
  int left = (int) (x + cutout->x), top = (int) (y + cutout->y);

  return (Overlap){ left,          top,
                    MAX (0, -top), MIN (cutout->height, self->height - top),
                    -left,         self->width - left };
}

static void
draw_fragments (IsoTarget *self, const IsoCutout *cutout, Overlap at, IsoDepth base, IsoDepth ignored)
{
  for (int j = at.first_row; j < at.end_row; j++)
    for (guint i = cutout->rows[j].fragments; i < cutout->rows[j + 1].fragments; i++)
      {
        IsoFragment fragment = cutout->fragments[i];
        int column = (int) fragment.link, index = (at.y + j) * self->stride + at.x + column;

        if (column >= at.first_column && column < at.end_column
            && fragment.depth + base > (self->depths[index] | ignored))
          add_fragment (self, index, fragment.pixel, fragment.depth + base);
      }
}

/* @ignored holds the bits of a depth that are not compared. */
ISO_VECTORISED static void
draw (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base, IsoDepth ignored)
{
  Overlap at = find_overlap (self, cutout, x, y);
  const guint32 *cutout_colors = cutout->colors;
  const IsoDepth *cutout_depths = cutout->depths;
  guint32 *colors = self->colors;
  IsoDepth *depths = self->depths;
  int stride = self->stride;

  if (cutout->n_fragments)
    draw_fragments (self, cutout, at, base, ignored);
  for (int j = at.first_row; j < at.end_row; j++)
    {
      IsoCutoutRow row = cutout->rows[j];
      int first = MAX (row.first, at.first_column), end = MIN (row.end, at.end_column);
      gssize from = row.pixels + (first - row.first), to = (at.y + j) * stride + at.x + first;

      for (int i = first; i < end; i += LANES, from += LANES, to += LANES)
        {
          Lanes depth = *(const Lanes *) &cutout_depths[from] + base, old_depth = *(Lanes *) &depths[to];
          Lanes wins = depth > (old_depth | ignored);

          *(Lanes *) &depths[to] = (depth & wins) | (old_depth & ~wins);
          *(Lanes *) &colors[to] =
              (*(const Lanes *) &cutout_colors[from] & wins) | (*(Lanes *) &colors[to] & ~wins);
        }
    }
}

void
iso_target_draw (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base)
{
  draw (self, cutout, x, y, base, 0);
}

void
iso_target_merge (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y)
{
  draw (self, cutout, x, y, 0, ISO_RANK_MASK);
}

ISO_VECTORISED static void
cover_run (guint32 *restrict colors, IsoDepth *restrict depths, const guint32 *new_colors,
           const IsoDepth *new_depths, int length, IsoDepth base)
{
  for (int i = 0; i < length; i += LANES)
    {
      Lanes depth = *(const Lanes *) &new_depths[i], shows = depth != DEPTH_HOLE;

      *(Lanes *) &depths[i] = ((depth + base) & shows) | (*(Lanes *) &depths[i] & ~shows);
      *(Lanes *) &colors[i] = (*(const Lanes *) &new_colors[i] & shows) | (*(Lanes *) &colors[i] & ~shows);
    }
}

void
iso_target_cover (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base)
{
  Overlap at = find_overlap (self, cutout, x, y);

  for (int j = at.first_row; j < at.end_row; j++)
    {
      IsoCutoutRow row = cutout->rows[j];
      int first = MAX (row.first, at.first_column), end = MIN (row.end, at.end_column);
      int start = (at.y + j) * self->stride + at.x;
      gssize from = row.pixels + (first - row.first);

      if (first < end)
        cover_run (&self->colors[start + first], &self->depths[start + first], &cutout->colors[from],
                   &cutout->depths[from], end - first, base);
      for (guint i = row.fragments; i < cutout->rows[j + 1].fragments; i++)
        {
          int column = (int) cutout->fragments[i].link;

          if (column >= at.first_column && column < at.end_column)
            self->colors[start + column] =
                iso_pixel_over (cutout->fragments[i].pixel, self->colors[start + column]);
        }
    }
}

void
iso_target_mark_hidden (IsoTarget *self, const IsoCutout *cutout, gint64 x, gint64 y, IsoDepth base,
                        guint32 pixel)
{
  Overlap at = find_overlap (self, cutout, x, y);

  for (int j = at.first_row; j < at.end_row; j++)
    {
      IsoCutoutRow row = cutout->rows[j];

      for (int i = MAX (row.first, at.first_column); i < MIN (row.end, at.end_column); i++)
        {
          IsoDepth depth = cutout->depths[row.pixels + (i - row.first)];
          int index = (at.y + j) * self->stride + at.x + i;

          if (depth != DEPTH_HOLE && depth + base < self->depths[index])
            self->colors[index] = iso_pixel_over (pixel, self->colors[index]);
        }
    }
}

/* A fragment that is as deep as the opaque pixel was drawn before it, and so is the one that shows. */
static inline guint32
find_visible_fragments (const IsoTarget *self, gsize index)
{
  guint32 link = self->n_fragments ? self->farthest[index] : 0;

  while (link && self->fragments[link].depth < self->depths[index])
    link = self->fragments[link].link;
  return link;
}

void
iso_target_resolve (IsoTarget *self)
{
  if (self->n_fragments == 0)
    return;
  link_strays (self);
  for (gsize i = 0; i < (gsize) self->stride * self->height; i++)
    for (guint32 link = find_visible_fragments (self, i); link; link = self->fragments[link].link)
      self->colors[i] = iso_pixel_over (self->fragments[link].pixel, self->colors[i]);
  self->n_fragments = 0;
}

ISO_VECTORISED static IsoDepth
find_least (const IsoDepth *depths, int n_depths, IsoDepth least)
{
  for (int i = 0; i < n_depths; i++)
    least = MIN (least, depths[i]);
  return least;
}

IsoDepth
iso_target_find_farthest (const IsoTarget *self)
{
  IsoDepth farthest = G_MAXINT32;

  for (int y = 0; y < self->height && farthest != ISO_DEPTH_EMPTY; y++)
    farthest = find_least (&self->depths[y * self->stride], self->width, farthest);
  return farthest;
}

/* Sets the run of row @y, and returns the number of its fragments. With @fragments it lists them too. */
static guint
survey_row (const IsoTarget *self, int y, IsoCutoutRow *row, IsoFragment *fragments)
{
  const IsoDepth *depths = &self->depths[y * self->stride];
  guint n_fragments = 0;

  for (row->end = self->width; row->end > 0 && depths[row->end - 1] == ISO_DEPTH_EMPTY;)
    row->end--;
  for (row->first = 0; row->first < row->end && depths[row->first] == ISO_DEPTH_EMPTY;)
    row->first++;
  for (int x = 0; self->n_fragments && x < self->width; x++)
    for (guint32 link = find_visible_fragments (self, y * self->stride + x); link; n_fragments++)
      {
        if (fragments)
          fragments[n_fragments] =
              (IsoFragment){ self->fragments[link].pixel, self->fragments[link].depth, x };
        link = self->fragments[link].link;
      }
  return n_fragments;
}

static guint
measure_run (IsoCutoutRow row)
{
  return row.end > row.first ? row.end - row.first + LANES - 1 : 0;
}

static void
copy_run (const IsoTarget *self, int y, IsoCutoutRow row, guint32 *colors, IsoDepth *depths)
{
  const IsoDepth *from = &self->depths[y * self->stride + row.first];
  guint length = measure_run (row);

  memcpy (colors, &self->colors[y * self->stride + row.first], length * sizeof *colors);
  for (guint i = 0; i < length; i++)
    depths[i] = from[i] == ISO_DEPTH_EMPTY ? DEPTH_HOLE : from[i];
}

IsoCutout *
iso_target_cut_out (const IsoTarget *self, gint64 x, gint64 y)
{
  IsoCutoutRow row = { 0 };
  int top = 0, height = 0;
  guint n_pixels = 0, n_fragments = 0;
  gsize n_bytes;
  IsoCutout *cutout;
  guint32 *colors;
  IsoFragment *fragments;

  for (int j = 0; j < self->height; j++)
    {
      guint in_row = survey_row (self, j, &row, NULL);

      if (in_row > 0 || row.end > row.first)
        {
          top = height ? top : j;
          height = j - top + 1;
        }
      n_fragments += in_row;
      n_pixels += measure_run (row);
    }
  n_bytes = sizeof *cutout + (height + 1) * sizeof row + n_pixels * 2 * sizeof *colors
            + n_fragments * sizeof *fragments;
  cutout = g_malloc (n_bytes);
  colors = (guint32 *) &cutout->rows[height + 1];
  fragments = (IsoFragment *) &colors[2 * n_pixels];
  *cutout = (IsoCutout){
    x, y + top, height, n_bytes, n_fragments, colors, (IsoDepth *) &colors[n_pixels], fragments
  };

  row = (IsoCutoutRow){ 0 };
  for (int j = 0; j < height; j++)
    {
      guint in_row = survey_row (self, top + j, &row, &fragments[row.fragments]);

      cutout->rows[j] = row;
      copy_run (self, top + j, row, &colors[row.pixels], (IsoDepth *) &colors[n_pixels + row.pixels]);
      row.pixels += measure_run (row);
      row.fragments += in_row;
    }
  cutout->rows[height] = row;
  return cutout;
}

IsoDepth
iso_cutout_get_depth (const IsoCutout *self, gint64 x, gint64 y)
{
  IsoDepth depth = ISO_DEPTH_EMPTY;
  const IsoCutoutRow *row;

  x -= self->x;
  y -= self->y;
  if (y < 0 || y >= self->height)
    return depth;
  row = &self->rows[y];
  if (x >= row->first && x < row->end)
    depth = MAX (depth, self->depths[row->pixels + (x - row->first)]);
  for (guint i = row[0].fragments; i < row[1].fragments; i++)
    if ((int) self->fragments[i].link == x)
      depth = MAX (depth, self->fragments[i].depth);
  return depth;
}

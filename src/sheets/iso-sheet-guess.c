#include "iso-sheet-guess.h"

#include "iso-sheet-outlines.h"
#include <stdlib.h>

#define MIN_CELL 8
#define MAX_GUTTER 8
#define MAX_SAMPLES 512
#define MAGENTA 0xffff00ffU
/* The seams of the true cell size stand out nearly as much as those of its multiples. Those of half that size
 * do not. */
#define NEARLY_BEST 0.8
#define CLEAR_SEAM 1.3

/* The columns or the rows of an image. */
typedef struct
{
  int length;
  double *step;    /* How much each line differs from the one before it. The mean is 1. */
  gboolean *plain; /* The line is all one colour. */
  gboolean *clear; /* The line is all transparent. */
} Profile;

static void
profile_clear (Profile *self)
{
  g_free (self->step);
  g_free (self->plain);
  g_free (self->clear);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Profile, profile_clear)

static int
color_distance (IsoColor a, IsoColor b)
{
  int distance = 0;

  a = iso_color_get_alpha (a) ? a : 0;
  b = iso_color_get_alpha (b) ? b : 0;
  for (int shift = 0; shift < 32; shift += 8)
    distance += abs ((int) ((a >> shift) & 0xff) - (int) ((b >> shift) & 0xff));
  return distance;
}

static Profile
measure (const IsoColor *pixels, int length, gsize line_stride, int breadth, gsize pixel_stride)
{
  Profile profile = { length, g_new0 (double, length), g_new0 (gboolean, length), g_new0 (gboolean, length) };
  int skip = (breadth / MAX_SAMPLES) | 1;
  double total = 0;

  for (int i = 0; i < length; i++)
    {
      const IsoColor *line = pixels + i * line_stride;
      const IsoColor *before = i > 0 ? line - line_stride : line;

      profile.plain[i] = TRUE;
      for (int j = 0; j < breadth; j += skip)
        {
          profile.step[i] += color_distance (line[j * pixel_stride], before[j * pixel_stride]);
          profile.plain[i] &= color_distance (line[j * pixel_stride], line[0]) == 0;
        }
      profile.clear[i] = profile.plain[i] && iso_color_get_alpha (line[0]) == 0;
      total += profile.step[i];
    }
  for (int i = 0; i < length && total > 0; i++)
    profile.step[i] *= length / total;
  return profile;
}

/* Whether cells fill the length, with nothing but plain lines between them. */
static gboolean
has_gutters (const Profile *self, int cell, int margin, int spacing)
{
  int pitch = cell + spacing;
  int n_cells = (self->length - margin + spacing) / pitch;
  int end = margin + n_cells * pitch - spacing;

  if (n_cells < 1 || (self->length - end != margin && self->length - end != spacing))
    return FALSE;
  for (int i = 0; i < self->length; i++)
    if ((i < margin || (i - margin) % pitch >= cell) && !self->plain[i])
      return FALSE;
  return TRUE;
}

static gboolean
guess_spaced (const Profile *columns, const Profile *rows, IsoSheet *sheet)
{
  int longest = MAX (columns->length, rows->length);

  for (int cell = MIN_CELL; cell * 2 < longest && cell <= MIN (columns->length, rows->length); cell++)
    for (int spacing = 1; spacing <= MAX_GUTTER; spacing++)
      for (int margin = 0; margin <= spacing; margin++)
        /* A round pitch is more likely to be packed cells whose pictures do not reach their edges. */
        if ((cell + spacing) % MIN_CELL != 0 && has_gutters (columns, cell, margin, spacing)
            && has_gutters (rows, cell, margin, spacing))
          {
            *sheet =
                (IsoSheet){ .cell_width = cell, .cell_height = cell, .margin = margin, .spacing = spacing };
            return TRUE;
          }
  return FALSE;
}

/* Adds up how much the seams between packed cells stand out. A gap between two pictures is a seam too. */
static void
add_seams (const Profile *self, int cell, double *strength, int *n_seams)
{
  for (int i = cell; self && i < self->length; i += cell)
    {
      *strength += self->clear[i] || self->clear[i - 1] ? MAX (self->step[i], 2) : self->step[i];
      ++*n_seams;
    }
}

static double
score_cell (const Profile *a, const Profile *b, int cell)
{
  double strength = 0;
  int n_seams = 0;

  if (a->length % cell != 0 || (b && b->length % cell != 0))
    return 0;
  add_seams (a, cell, &strength, &n_seams);
  add_seams (b, cell, &strength, &n_seams);
  /* One made-up seam of mean strength keeps a size with few seams from winning by luck. */
  return (strength + 1) / (n_seams + 1);
}

/* The size of packed cells along @a, and along @b too unless it is NULL. 0 if no seams stand out. */
static int
guess_packed (const Profile *a, const Profile *b)
{
  double best = 0;

  for (int cell = MIN_CELL; cell <= a->length; cell++)
    best = MAX (best, score_cell (a, b, cell));
  for (int cell = MIN_CELL; cell <= a->length; cell++)
    if (score_cell (a, b, cell) >= MAX (best * NEARLY_BEST, CLEAR_SEAM))
      return cell;
  return 0;
}

static IsoSheet
guess_cells (const IsoImage *image, IsoColor color_key)
{
  g_auto (Profile) columns = measure (image->pixels, image->width, 1, image->height, image->width);
  g_auto (Profile) rows = measure (image->pixels, image->height, image->width, image->width, 1);
  int shorter = MIN (image->width, image->height), longer = MAX (image->width, image->height);
  gboolean is_strip = longer % shorter == 0 && shorter <= 32;
  IsoSheet sheet, outlined;
  gboolean is_outlined = iso_sheet_guess_from_outlines (image, color_key, &outlined);

  /* Two flat diamonds and the gap between them can pass for one square. */
  if (guess_spaced (&columns, &rows, &sheet)
      && !(is_outlined && outlined.cell_height * 2 <= sheet.cell_height))
    return sheet;
  if (is_outlined)
    return outlined;

  int square = is_strip ? shorter : guess_packed (&columns, &rows);
  int width = square ? square : guess_packed (&columns, NULL);
  int height = square ? square : guess_packed (&rows, NULL);

  return (IsoSheet){ .cell_width = width ? width : image->width,
                     .cell_height = height ? height : image->height };
}

/* Art with no transparency of its own marks its holes in pure magenta. */
static IsoColor
guess_color_key (const IsoImage *image)
{
  gsize n_pixels = (gsize) image->width * image->height, n_magenta = 0, n_samples = 0;

  for (gsize i = 0; i < n_pixels; i += (n_pixels / ((gsize) MAX_SAMPLES * MAX_SAMPLES)) | 1, n_samples++)
    n_magenta += image->pixels[i] == MAGENTA;
  return n_magenta * 100 >= n_samples ? MAGENTA : 0;
}

IsoSheet
iso_sheet_guess (const IsoImage *image)
{
  IsoColor color_key = guess_color_key (image);
  IsoSheet sheet = guess_cells (image, color_key);

  sheet.color_key = color_key;
  return sheet;
}

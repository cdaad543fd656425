#include "iso-vox-palette.h"

typedef struct
{
  IsoTileNumber tile;
  IsoColor color;
  guint distance; /* To the nearest colour in the palette so far. */
} Candidate;

static guint
get_channel (IsoColor color, int channel)
{
  return color >> 8 * channel & 0xff;
}

static IsoColor
find_average_color (const IsoMap *map, IsoMaterialId id)
{
  g_autoptr (IsoImage) texture = iso_map_cut_texture (map, id);
  guint64 sums[4] = { 0 }, count = 0;
  IsoColor average = 0;

  for (gsize i = 0; texture && i < (gsize) texture->width * texture->height; i++)
    if (iso_color_get_alpha (texture->pixels[i]))
      {
        count++;
        for (int channel = 0; channel < 4; channel++)
          sums[channel] += get_channel (texture->pixels[i], channel);
      }
  if (count == 0)
    return iso_map_get_color (map, id);
  for (int channel = 0; channel < 4; channel++)
    average |= (IsoColor) (sums[channel] / count) << 8 * channel;
  return average;
}

/* A tile takes the colour of its highest face. */
static GArray *
list_candidates (const IsoMap *map)
{
  g_autofree IsoColor *averages = g_new0 (IsoColor, iso_map_get_last_id (map, ISO_TABLE_MATERIALS) + 1);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, (IsoTileNumber) number);
      IsoMaterialId id;

      if (!tile || !tile->faces)
        continue;
      id = iso_tile_get_material (tile, g_bit_nth_msf (tile->faces, -1));
      if (!averages[id])
        averages[id] = find_average_color (map, id);
      g_array_append_vals (candidates, &(Candidate){ tile->number, averages[id], G_MAXUINT }, 1);
    }
  return candidates;
}

static guint
measure_distance (IsoColor a, IsoColor b)
{
  guint sum = 0;

  for (int channel = 0; channel < 4; channel++)
    {
      int difference = (int) get_channel (a, channel) - (int) get_channel (b, channel);

      sum += difference * difference;
    }
  return sum;
}

/* Adds a colour, and returns the candidate that is now served worst, or NULL if all are exact. */
static const Candidate *
add_color (IsoVoxPalette *self, guint8 index, IsoColor color, GArray *candidates)
{
  const Candidate *worst = NULL;

  self->colors[index] = color;
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);
      guint distance = measure_distance (color, candidate->color);

      if (distance < candidate->distance)
        {
          candidate->distance = distance;
          self->by_tile[candidate->tile] = index;
        }
      if (candidate->distance > (worst ? worst->distance : 0))
        worst = candidate;
    }
  return worst;
}

IsoVoxPalette *
iso_vox_palette_new (const IsoMap *map)
{
  IsoVoxPalette *self = g_new0 (IsoVoxPalette, 1);
  g_autoptr (GArray) candidates = list_candidates (map);
  const Candidate *worst = candidates->len ? &g_array_index (candidates, Candidate, 0) : NULL;

  for (guint index = 1; index < ISO_VOX_N_COLORS; index++)
    if (worst)
      worst = add_color (self, (guint8) index, worst->color, candidates);
    else
      self->colors[index] = iso_vox_get_default_color ((guint8) index);
  self->is_reduced = worst != NULL;
  return self;
}

/* A cube of six levels a channel, from white down, without black; then ramps of red, green, blue and grey
 * through the ten levels between those. */
IsoColor
iso_vox_get_default_color (guint8 index)
{
  static const IsoColor ramps[] = { 0x110000, 0x001100, 0x000011, 0x111111 };
  guint in_cube = index - 1U, in_ramps = index - 216U;

  if (index == 0)
    return 0xff000000;
  if (index < 216)
    return ISO_COLOR_WHITE - 0x33 * (in_cube / 36 << 16 | in_cube / 6 % 6 << 8 | in_cube % 6);
  return 0xff000000 | ramps[in_ramps / 10] * (14 - in_ramps % 10 - in_ramps % 10 / 2);
}

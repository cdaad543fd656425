#include "iso-tag-layout.h"

#include "iso-sketch.h"
#include <math.h>
#include <pango/pangocairo.h>

/* In the widget's units. The highest tag stays within ISO_SKETCH_TAG_REACH of its foot. */
#define LOWEST_TAG 22
#define ROW_HEIGHT 22
#define N_ROWS 3

typedef struct
{
  guint32 id;
  IsoScreenRect tag;
} Claim;

struct IsoTagLayout
{
  double unit;
  PangoLayout *ruler;
  GHashTable *widths;  /* Of characters, in Pango's units. Shaping every name would take seconds. */
  GHashTable *buckets; /* From a key for a part of the screen, to a GArray of the Claims that meet it. */
};

IsoTagLayout *
iso_tag_layout_new (double unit)
{
  IsoTagLayout *self = g_new0 (IsoTagLayout, 1);

  self->unit = unit;
  self->widths = g_hash_table_new (NULL, NULL);
  self->buckets = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  return self;
}

void
iso_tag_layout_free (IsoTagLayout *self)
{
  g_clear_object (&self->ruler);
  g_hash_table_unref (self->widths);
  g_hash_table_unref (self->buckets);
  g_free (self);
}

static int
measure_character (IsoTagLayout *self, const char *at)
{
  gpointer key = GUINT_TO_POINTER (g_utf8_get_char (at)), known;
  int width;

  if (g_hash_table_lookup_extended (self->widths, key, NULL, &known))
    return GPOINTER_TO_INT (known);
  if (!self->ruler)
    self->ruler = iso_tag_text_new (self->unit);
  pango_layout_set_text (self->ruler, at, (int) (g_utf8_next_char (at) - at));
  pango_layout_get_size (self->ruler, &width, NULL);
  g_hash_table_insert (self->widths, key, GINT_TO_POINTER (width));
  return width;
}

static double
measure_tag (IsoTagLayout *self, const char *text)
{
  double most = 2 * ISO_SKETCH_TAG_REACH * self->unit, width = (ISO_SKETCH_TAG_RADIUS + 4) * self->unit;

  for (const char *at = text; *at && width < most; at = g_utf8_next_char (at))
    width += (double) measure_character (self, at) / PANGO_SCALE;
  return CLAMP (width, ROW_HEIGHT * self->unit, most);
}

/* A bucket is as large as any tag, so the four at a tag's corners hold all that it can meet. Two that come
 * to share a key cost only time. */
static GArray *
get_bucket (IsoTagLayout *self, IsoScreenRect tag, int corner)
{
  double x = (double) (tag.x + (corner & 1 ? tag.width : 0)) / ((2 * ISO_SKETCH_TAG_REACH + 1) * self->unit);
  double y = (double) (tag.y + (corner & 2 ? tag.height : 0)) / (2 * ROW_HEIGHT * self->unit);
  gpointer key = GUINT_TO_POINTER ((guint) (gint64) floor (x) * 65599U + (guint) (gint64) floor (y));
  GArray *bucket = g_hash_table_lookup (self->buckets, key);

  if (!bucket)
    g_hash_table_insert (self->buckets, key, bucket = g_array_new (FALSE, FALSE, sizeof (Claim)));
  return bucket;
}

static gboolean
claim (IsoTagLayout *self, guint32 id, IsoScreenRect tag)
{
  GArray *buckets[4];

  for (int corner = 0; corner < 4; corner++)
    {
      buckets[corner] = get_bucket (self, tag, corner);
      for (guint i = 0; i < buckets[corner]->len; i++)
        if (g_array_index (buckets[corner], Claim, i).id < id
            && iso_screen_rect_meets (tag, g_array_index (buckets[corner], Claim, i).tag))
          return FALSE;
    }
  for (int corner = 0; corner < 4; corner++)
    g_array_append_vals (buckets[corner], &(Claim){ id, tag }, 1);
  return TRUE;
}

IsoScreenRect
iso_tag_layout_place (IsoTagLayout *self, guint32 id, IsoScreenPoint foot, const char *text, gboolean insists)
{
  gint64 half_width = (gint64) (measure_tag (self, text) / 2),
         half_height = (gint64) (ROW_HEIGHT * self->unit / 2);
  IsoPixel middle =
      iso_screen_point_get_pixel ((IsoScreenPoint){ foot.x + 0.5, foot.y - LOWEST_TAG * self->unit });
  IsoScreenRect lowest = { middle.x - half_width, middle.y - half_height, 2 * half_width, 2 * half_height };

  for (IsoScreenRect tag = lowest; tag.y > lowest.y - N_ROWS * tag.height; tag.y -= tag.height)
    if (claim (self, id, tag))
      return tag;
  return insists ? lowest : (IsoScreenRect){ 0 };
}

void
iso_tag_layout_release (IsoTagLayout *self, guint32 id, IsoScreenRect tag)
{
  for (int corner = 0; corner < 4 && !iso_screen_rect_is_empty (tag); corner++)
    {
      GArray *bucket = get_bucket (self, tag, corner);

      for (guint i = bucket->len; i-- > 0;)
        if (g_array_index (bucket, Claim, i).id == id)
          g_array_remove_index_fast (bucket, i);
    }
}

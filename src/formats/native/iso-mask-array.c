#include "iso-mask-array.h"

#include "iso-json-check.h"
#include "iso-json-cursor.h"
#include "iso-native-reader.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoNativeReader reader;
  IsoMaterialId material;
  IsoTileNumber numbers[ISO_FACES_ALL + 1];
  guint rank; /* How many arrays stand round each mask. */
  const char *at;
} Reading;

static gboolean
read_mask (Reading *self)
{
  IsoNativeReader *reader = &self->reader;
  const IsoPathStep *end = &reader->path[reader->depth];
  gsize x = end[-1].index, y = end[-2].index, z = self->rank == 3 ? end[-3].index : 0;
  gint64 mask;

  if (!iso_json_read_integer (&self->at, &mask) || mask < 0 || mask > ISO_FACES_ALL)
    return iso_native_reader_expect_range (reader, 0, ISO_FACES_ALL);
  if (mask == 0)
    return TRUE;
  if (x > ISO_MAX_XY || y > ISO_MAX_XY || z > ISO_MAX_Z)
    return iso_native_reader_fail (reader, ISO_ERROR_LIMIT,
                                   _ ("The array passes the limit of %d cells a side and %d levels."),
                                   ISO_MAX_XY + 1, ISO_MAX_Z + 1);
  if (!self->numbers[mask])
    self->numbers[mask] = iso_draft_add_tile (
        reader->draft, &(IsoTile){ .id = mask, .faces = mask, .material = self->material });
  iso_cells_set (iso_draft_edit_cells (reader->draft, 0), (IsoCell){ (int) x, (int) y, (int) z },
                 self->numbers[mask]);
  return iso_native_reader_mind_cells (reader, self->at, 0);
}

static gboolean
read_array (Reading *self)
{
  if (*self->at != '[')
    return iso_native_reader_expect (&self->reader, _ ("an array"));
  for (gsize i = 0; iso_json_next (&self->at); i++)
    {
      iso_native_reader_enter (&self->reader, NULL, i);
      if (!iso_native_reader_leave (&self->reader,
                                    self->reader.depth == self->rank ? read_mask (self) : read_array (self)))
        return FALSE;
    }
  return TRUE;
}

/* The first mask, or the first array within two others, tells rows from levels. */
static guint
find_rank (const char *at)
{
  guint depth = 0;

  for (; *at && strchr ("[], \t\r\n", *at) && depth < 3; at++)
    depth += (*at == '[') - (*at == ']');
  return MAX (depth, 2);
}

static IsoMap *
read_map (const IsoSource *source, IsoJob *job, GError **error)
{
  Reading self = { .at = iso_json_find_root (iso_source_get_text (source)) };
  IsoMap *map;

  if (!iso_json_check (source, NULL, NULL, error))
    return NULL;
  iso_native_reader_init (&self.reader, source, job, error);
  self.rank = find_rank (self.at);
  self.material = iso_draft_add_material (self.reader.draft,
                                          &(IsoMaterial){ .name = _ ("Plain"), .color = ISO_COLOR_DEFAULT });
  iso_draft_add_layer (self.reader.draft, &ISO_LAYER_INIT (_ ("Ground")));
  map = read_array (&self) ? iso_native_reader_finish (&self.reader) : NULL;
  iso_native_reader_clear (&self.reader);
  return map;
}

static gboolean
recognise (const IsoSource *source)
{
  return *iso_json_find_root (iso_source_get_text (source)) == '[';
}

const IsoFormat iso_format_mask_array = {
  .id = "masks",
  .title = N_ ("Array of masks"),
  .extensions = { "json" },
  .recognise = recognise,
  .read = read_map,
};

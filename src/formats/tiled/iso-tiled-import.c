#include "iso-tiled-import.h"

#include "iso-tiled-parse.h"
#include "iso-tiled-properties.h"
#include "iso-tiled-restore.h"
#include "iso-tiled-tilesets.h"
#include <glib/gi18n-lib.h>

static void
clear_import (IsoTiledImport *self)
{
  g_clear_pointer (&self->restore, iso_tiled_restore_free);
  g_clear_pointer (&self->tilesets, iso_tiled_tilesets_free);
  g_clear_pointer (&self->images, iso_image_loader_free);
  g_clear_pointer (&self->draft, iso_draft_free);
  g_clear_pointer (&self->linked_ids, g_hash_table_unref);
  g_clear_pointer (&self->reading, iso_tiled_reading_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoTiledImport, clear_import)

gboolean
iso_tiled_import_check_draft (IsoTiledImport *self, const IsoTiledNode *node)
{
  const GError *error = iso_draft_get_error (self->draft);

  if (error)
    iso_tiled_node_fail (node, error->code, "%s", error->message);
  return !self->reading->error;
}

static gboolean
check_orientation (const IsoTiledNode *map)
{
  const char *orientation = iso_tiled_node_get_string (map, "orientation", "");

  return iso_tiled_node_require (map, "orientation")
         && (g_ascii_strcasecmp (orientation, "isometric") == 0
             || iso_tiled_node_fail (map, ISO_ERROR_UNSUPPORTED,
                                     _ ("The map’s orientation is “%s”. Only isometric maps can be opened."),
                                     orientation));
}

static gboolean
read_grid (IsoTiledImport *self, const IsoTiledNode *map)
{
  /* An export doubles a grid of an odd size. */
  int max = ISO_MAX_GRID_SIZE * (iso_tiled_property_find (map, ISO_TILED_RECORDS) ? 2 : 1);
  IsoGrid grid;

  iso_tiled_node_require (map, "tilewidth");
  iso_tiled_node_require (map, "tileheight");
  grid.tile_width = iso_tiled_node_get_integer (map, "tilewidth", 1, 1, max);
  grid.tile_height = iso_tiled_node_get_integer (map, "tileheight", 1, 1, max);
  grid.level_height = grid.tile_height;
  self->camera = (IsoCamera){ grid, 0, 1 };
  self->height = iso_tiled_node_get_integer (map, "height", 0, 0, ISO_MAX_XY - ISO_MIN_XY + 1);
  return !self->reading->error;
}

static void
start_plain_map (IsoTiledImport *self, const IsoTiledNode *map)
{
  g_autoptr (IsoMap) empty = iso_map_new (self->camera.grid);
  g_autofree char *properties = iso_tiled_properties_read (map);

  self->draft = iso_draft_new (empty);
  iso_draft_set_properties (self->draft, properties);
}

/* Objects have no ids here, so those that a property points at keep theirs as a property. */
static void
find_linked_ids (IsoTiledImport *self)
{
  for (guint i = 0; i < self->reading->nodes->len; i++)
    {
      const IsoTiledNode *node = self->reading->nodes->pdata[i];

      if (iso_tiled_node_is (node, "property")
          && g_str_equal (iso_tiled_node_get_string (node, "type", ""), "object"))
        g_hash_table_add (self->linked_ids, (gpointer) iso_tiled_property_get_text (node));
    }
}

static IsoMap *
read_map (IsoTiledImport *self, const IsoTiledNode *map)
{
  g_autoptr (GError) error = NULL;
  IsoMap *result;

  if (!check_orientation (map) || !read_grid (self, map))
    return NULL;
  self->restore = iso_tiled_restore_start (self, map);
  if (!self->restore)
    start_plain_map (self, map);
  if (iso_tiled_node_get_string (map, "backgroundcolor", NULL))
    iso_job_warn (self->reading->job, _ ("The map’s background colour is not kept."));
  find_linked_ids (self);
  self->tilesets = iso_tiled_tilesets_new (self, map);
  iso_tiled_tilesets_fill_palette (self->tilesets);
  iso_tiled_import_layers (self, map);
  if (self->restore)
    iso_tiled_restore_finish (self->restore);
  if (self->reading->error)
    return NULL;
  result = iso_draft_commit (self->draft, &error);
  if (!result)
    iso_tiled_node_fail (map, error->code, "%s", error->message);
  return result;
}

IsoMap *
iso_tiled_import (const IsoSource *source, IsoJob *job, GError **error)
{
  g_auto (IsoTiledImport) self = {
    .reading = iso_tiled_reading_new (job),
    .images = iso_image_loader_new (job),
    .scale = 1,
    .linked_ids = g_hash_table_new (g_str_hash, g_str_equal),
  };
  const IsoTiledNode *root = iso_tiled_parse (self.reading, source, "map");
  IsoMap *map = root ? read_map (&self, root) : NULL;

  if (!map)
    g_propagate_error (error, g_steal_pointer (&self.reading->error));
  return map;
}

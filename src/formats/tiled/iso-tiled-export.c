/* Writes the map and its tilesets. */
#include "iso-tiled-export.h"

#include "iso-json-check.h"
#include "iso-map-text.h"
#include "iso-tiled-properties.h"
#include <glib/gi18n-lib.h>

static void
clear_export (IsoTiledExport *self)
{
  g_clear_pointer (&self->slabs, g_array_unref);
  g_clear_pointer (&self->images, iso_tiled_images_free);
  g_clear_pointer (&self->atlas, iso_tiled_atlas_free);
  g_clear_pointer (&self->plan, iso_tiled_plan_free);
  g_free (self->object_numbers);
  g_string_free (self->xml.text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoTiledExport, clear_export)

static void
write_tile (IsoTiledExport *self, guint id, IsoTiledRecipeId recipe)
{
  g_autoptr (GArray) ingredients = iso_tiled_plan_dup_ingredients (self->plan, recipe);
  g_autofree IsoTiledPart *parts = g_new (IsoTiledPart, ingredients->len);
  g_autoptr (GString) stack = g_string_new (NULL);
  g_autoptr (json_object) properties = NULL;
  guint n_parts = 0;

  for (; n_parts < ingredients->len && !g_array_index (ingredients, IsoTiledIngredient, n_parts).guest;
       n_parts++)
    {
      const IsoTiledIngredient *ingredient = &g_array_index (ingredients, IsoTiledIngredient, n_parts);

      parts[n_parts] = (IsoTiledPart){ ingredient->look.layer, ingredient->number };
      g_string_append_printf (stack, "%s%u", n_parts ? " " : "",
                              iso_map_get_tile (self->map, ingredient->number)->id);
      if (ingredient->look.layer != ISO_TILED_OWN_LAYER)
        g_string_append_printf (stack, "@%d", ingredient->look.layer);
    }
  if (n_parts == 0)
    return;
  properties = iso_tiled_describe_tiles (self->map, parts, n_parts);
  for (guint i = n_parts; i-- > 0;)
    iso_tiled_properties_add_flattened (properties,
                                        iso_map_get_tile (self->map, parts[i].number)->properties);
  json_object_object_add (properties, ISO_TILED_STACK, json_object_new_string (stack->str));
  self->xml.extra_cost += n_parts * sizeof *parts;
  iso_tiled_markup_open (&self->xml, "tile");
  iso_tiled_markup_number (&self->xml, "id", id);
  iso_tiled_markup_properties (&self->xml, properties);
  iso_tiled_markup_close (&self->xml, "tile");
}

/* Tiled puts a tile's bottom left corner at that of its cell's bounding box, and a tile object's bottom
 * centre at its position. */
static void
write_placement (IsoTiledExport *self, const IsoTiledPage *page)
{
  IsoTiledMarkup *xml = &self->xml;
  IsoScreenRect rect = page->rect;
  gint64 x = rect.x + (page->for_objects ? rect.width : self->grid.tile_width) / 2;
  gint64 y = rect.y + rect.height - (page->for_objects ? 0 : self->grid.tile_height);

  if (x || y)
    {
      iso_tiled_markup_open (xml, "tileoffset");
      iso_tiled_markup_number (xml, "x", x);
      iso_tiled_markup_number (xml, "y", y);
      iso_tiled_markup_close (xml, "tileoffset");
    }
  iso_tiled_markup_open (xml, "grid");
  iso_tiled_markup_string (xml, "orientation", "isometric");
  iso_tiled_markup_number (xml, "width", self->grid.tile_width);
  iso_tiled_markup_number (xml, "height", self->grid.tile_height);
  iso_tiled_markup_close (xml, "grid");
}

static void
write_tileset (IsoTiledExport *self, guint index)
{
  const IsoTiledPage *page = self->atlas->pages->pdata[index];
  g_autofree char *image = iso_tiled_images_dup_name (self->images, index);
  IsoTiledMarkup *xml = &self->xml;
  g_autoptr (json_object) properties = json_object_new_object ();
  g_autofree char *name = g_strndup (image, strlen (image) - strlen (".png"));
  /* Tiled would take what comes before a colon for the scheme of a URL. */
  g_autofree char *source = g_strconcat (strchr (image, ':') ? "./" : "", image, NULL);

  iso_tiled_markup_open (xml, "tileset");
  iso_tiled_markup_number (xml, "firstgid", page->first_gid);
  iso_tiled_markup_string (xml, "name", name);
  iso_tiled_markup_number (xml, "tilewidth", page->rect.width);
  iso_tiled_markup_number (xml, "tileheight", page->rect.height);
  iso_tiled_markup_number (xml, "tilecount", page->columns * page->rows);
  iso_tiled_markup_number (xml, "columns", page->columns);
  write_placement (self, page);
  json_object_object_add (properties, ISO_TILED_GENERATED, json_object_new_boolean (TRUE));
  iso_tiled_markup_properties (xml, properties);
  iso_tiled_markup_open (xml, "image");
  iso_tiled_markup_string (xml, "source", source);
  iso_tiled_markup_number (xml, "width", page->columns * page->rect.width);
  iso_tiled_markup_number (xml, "height", page->rows * page->rect.height);
  iso_tiled_markup_close (xml, "image");
  for (guint i = 0; i < page->recipes->len && iso_tiled_markup_is_readable (xml); i++)
    write_tile (self, i, g_array_index (page->recipes, IsoTiledRecipeId, i));
  iso_tiled_markup_close (xml, "tileset");
}

/* Tiled picks the ids of new layers and objects from these two, so they must be above those in use. */
static void
open_map (IsoTiledExport *self, const char *records)
{
  IsoTiledMarkup *xml = &self->xml;
  g_autoptr (json_object) properties = iso_tiled_describe_map (self->origin, self->grid.level_height);
  g_autoptr (GString) text = g_string_new (records);

  iso_tiled_markup_open (xml, "map");
  iso_tiled_markup_string (xml, "version", "1.8");
  iso_tiled_markup_string (xml, "orientation", "isometric");
  iso_tiled_markup_string (xml, "renderorder", "right-down");
  iso_tiled_markup_number (xml, "width", self->width);
  iso_tiled_markup_number (xml, "height", self->height);
  iso_tiled_markup_number (xml, "tilewidth", self->grid.tile_width);
  iso_tiled_markup_number (xml, "tileheight", self->grid.tile_height);
  iso_tiled_markup_number (xml, "infinite", self->infinite);
  iso_tiled_markup_number (xml, "nextlayerid", self->slabs->len + self->plan->passes->len + 4);
  iso_tiled_markup_number (xml, "nextobjectid", iso_map_count_records (self->map, ISO_TABLE_OBJECTS) + 1);
  iso_tiled_properties_add_flattened (properties, iso_map_get_properties (self->map));
  /* JSON escapes control characters, but not the two other characters that XML cannot hold. */
  g_string_replace (text, "\xef\xbf\xbe", "\\ufffe", 0);
  g_string_replace (text, "\xef\xbf\xbf", "\\uffff", 0);
  json_object_object_add (properties, ISO_TILED_RECORDS, json_object_new_string (text->str));
  iso_tiled_markup_properties (xml, properties);
}

static void
number_objects (IsoTiledExport *self)
{
  guint32 last = iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS), count = 0;

  self->object_numbers = g_new0 (guint32, last + 1);
  for (IsoObjectId id = 1; id <= last; id++)
    if (iso_map_get_object (self->map, id))
      self->object_numbers[id] = ++count;
}

/* The records are read back as a map file, whose limits a map that came from elsewhere can pass. */
static gboolean
are_readable (const char *records)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (records, strlen (records));
  g_autoptr (GArray) bulk = g_array_new (FALSE, FALSE, sizeof (IsoJsonSpan));

  return iso_json_check (&(IsoSource){ .bytes = bytes, .name = (char *) "" }, NULL, bulk, NULL);
}

/* An import pays for each chunk of a layer that comes out of a merged one. */
static void
count_merged_chunks (IsoTiledExport *self)
{
  for (guint i = 0; i < self->plan->passes->len; i++)
    {
      const GArray *layers = ((const IsoTiledPass *) self->plan->passes->pdata[i])->layers;

      for (guint j = 1; j < layers->len; j++)
        self->xml.extra_cost +=
            iso_cells_estimate_bytes (iso_map_get_cells (self->map, g_array_index (layers, guint, j)));
    }
}

static gboolean
refuse_size (GError **error)
{
  g_set_error (
      error, ISO_ERROR, ISO_ERROR_LIMIT,
      _ ("The map has too many scattered cells, objects or properties for a Tiled file: it would need "
         "more than %u MB to open again."),
      (guint) (ISO_TILED_MAX_BYTES >> 20));
  return FALSE;
}

static gboolean
write_markup (IsoTiledExport *self, const char *records, IsoJob *job, GError **error)
{
  /* An import holds the cells' text twice. */
  if (2 * iso_tiled_export_survey (self) > ISO_TILED_MAX_BYTES || !are_readable (records))
    return refuse_size (error);
  number_objects (self);
  count_merged_chunks (self);
  open_map (self, records);
  for (guint i = 0; i < self->atlas->pages->len; i++)
    write_tileset (self, i);
  if (!iso_tiled_export_layers (self, job, error))
    return FALSE;
  iso_tiled_markup_close (&self->xml, "map");
  return iso_tiled_markup_is_readable (&self->xml) || refuse_size (error);
}

/* The drawing takes longest, so it comes after all that can refuse the map. */
gboolean
iso_tiled_export (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job,
                  GError **error)
{
  IsoGrid grid = iso_map_get_grid (map);
  int scale = iso_tiled_get_export_scale (grid);
  g_auto (IsoTiledExport) self = {
    .map = map,
    .images = iso_tiled_images_new (output, job),
    .grid = { grid.tile_width * scale, grid.tile_height * scale, grid.level_height * scale },
    .xml = { g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n") },
  };
  g_autofree char *records = iso_map_records_to_text (map, output, error);
  GOutputStream *stream;

  self.plan = records ? iso_tiled_plan_new (map, job, error) : NULL;
  self.atlas = self.plan ? iso_tiled_atlas_new (self.plan, error) : NULL;
  if (!self.atlas || !iso_tiled_images_check_sheets (self.images, map, self.atlas->pages->len, error)
      || !write_markup (&self, records, job, error)
      || !iso_tiled_atlas_write (self.atlas, self.plan, self.images, job, error))
    return FALSE;
  stream = iso_output_open (output, error);
  return stream
         && g_output_stream_write_all (stream, self.xml.text->str, self.xml.text->len, NULL, NULL, error);
}

static void
list_object_losses (const IsoMap *map, const IsoObject *object, IsoJob *job)
{
  int layer = iso_map_find_layer (map, object->layer);

  if (iso_tiled_box_is_too_large (object))
    iso_job_warn (job, _ ("Very large boxes go along as objects, but Tiled does not show them."));
  else if (object->kind == ISO_OBJECT_BOX
           || (object->kind == ISO_OBJECT_SPRITE && (layer < 0 || !iso_map_get_layer (map, layer)->over)))
    iso_job_warn (job,
                  _ ("Boxes and loose sprites are painted into the tiles. They go along as objects too, but "
                     "moving one in Tiled does not move its picture."));
  else if (object->kind == ISO_OBJECT_ACTION)
    iso_job_warn (job, _ ("Actions go along as objects with properties, for a game to act on."));
}

void
iso_tiled_list_losses (const IsoMap *map, IsoJob *job)
{
  guint n_sharing = 0;

  if (iso_tiled_get_export_scale (iso_map_get_grid (map)) > 1)
    iso_job_warn (
        job,
        _ ("Tiled cannot place tiles of an odd size exactly, so the map is exported at twice its size."));
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    {
      const IsoLayer *layer = iso_map_get_layer (map, i);

      if (layer->lowered)
        iso_job_warn (job, _ ("The layer “%s” is lowered, and Tiled cannot raise it."), layer->name);
      if (!layer->visible)
        continue;
      n_sharing = layer->over ? 1 : n_sharing + 1;
      if (n_sharing > 1)
        iso_job_warn (
            job, _ ("Tiled has no depth, so layers that share theirs are merged into one for each level. "
                    "They come apart again when the file is opened here."));
      if (n_sharing > 1 && (layer->offset_x != 0 || layer->offset_y != 0))
        iso_job_warn (job, _ ("The layer “%s” has an offset, so Tiled draws it over the layers before it."),
                      layer->name);
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    if (iso_map_get_object (map, id))
      list_object_losses (map, iso_map_get_object (map, id), job);
}

/* Writes an export's layers and objects. */
#include "iso-tiled-export.h"

#include "iso-fields.h"
#include "iso-tiled-properties.h"
#include <math.h>

/* The names of layers are for games to look up, so none is translated. */
#define OBJECTS_NAME "Objects"

/* The first layer of @pass, which gives the Tiled layers their offset and visibility. */
static IsoLayer
get_settings (IsoTiledExport *self, const IsoTiledPass *pass)
{
  IsoLayer layer = ISO_LAYER_INIT (OBJECTS_NAME);

  if (pass->layers->len > 0)
    layer = *iso_map_get_layer (self->map, g_array_index (pass->layers, guint, 0));
  layer.offset_x *= self->plan->scene.camera.scale;
  layer.offset_y *= self->plan->scene.camera.scale;
  return layer;
}

static void
open_layer (IsoTiledExport *self, const char *element, const char *name, IsoScreenPoint offset,
            gboolean visible)
{
  iso_tiled_markup_open (&self->xml, element);
  iso_tiled_markup_number (&self->xml, "id", ++self->n_layers);
  iso_tiled_markup_string (&self->xml, "name", name ? name : "");
  if (!visible)
    iso_tiled_markup_number (&self->xml, "visible", 0);
  if (offset.x != 0 || offset.y != 0)
    {
      iso_tiled_markup_number (&self->xml, "offsetx", offset.x);
      iso_tiled_markup_number (&self->xml, "offsety", offset.y);
    }
}

static void
write_effects (IsoTiledExport *self, const IsoLayer *layer)
{
  g_autofree char *tint = g_strdup_printf ("#%06x", layer->tint & 0xffffff);
  double opacity = layer->opacity * (iso_color_get_alpha (layer->tint) / 255.0);

  if (layer->locked)
    iso_tiled_markup_number (&self->xml, "locked", 1);
  if (opacity < 1)
    iso_tiled_markup_number (&self->xml, "opacity", opacity);
  if ((layer->tint | 0xff000000U) != ISO_COLOR_WHITE)
    iso_tiled_markup_string (&self->xml, "tintcolor", tint);
}

/* Ends the attributes of a layer of @pass, which is NULL for one that stands for no layer of the map. */
static void
write_ties (IsoTiledExport *self, const IsoTiledPass *pass, json_object *properties, gboolean whole)
{
  int index = pass ? (int) iso_map_get_n_layers (self->map) - 1 : -1;

  if (pass && pass->layers->len > 0)
    index = g_array_index (pass->layers, guint, 0);
  if (pass && pass->solo)
    write_effects (self, iso_map_get_layer (self->map, index));
  for (guint i = 0; pass && i < pass->layers->len; i++)
    iso_tiled_properties_add_flattened (
        properties, iso_map_get_layer (self->map, g_array_index (pass->layers, guint, i))->properties);
  json_object_object_add (properties, ISO_TILED_LAYER, json_object_new_int (index));
  if (whole)
    json_object_object_add (properties, ISO_TILED_WHOLE, json_object_new_boolean (TRUE));
  iso_tiled_markup_properties (&self->xml, properties);
}

static void
write_slab (IsoTiledExport *self, const IsoTiledSlab *slab)
{
  const IsoTiledPass *pass = slab->pass;
  IsoCellBox bounds = iso_cells_get_bounds (pass->cells);
  IsoLayer layer = get_settings (self, pass);
  gboolean whole = pass->solo && bounds.min.z >= bounds.max.z;
  g_autoptr (json_object) properties = iso_tiled_describe_level (slab->level);
  g_autofree char *name = pass->layers->len > 1 || !layer.name
                              ? g_strdup_printf ("Level %d", slab->level)
                              : g_strdup_printf ("%s, level %d", layer.name, slab->level);

  open_layer (self, "layer", whole ? layer.name : name,
              (IsoScreenPoint){ layer.offset_x, layer.offset_y - slab->level * self->grid.level_height },
              layer.visible);
  iso_tiled_markup_number (&self->xml, "width", self->width);
  iso_tiled_markup_number (&self->xml, "height", self->height);
  write_ties (self, pass, properties, whole);
  iso_tiled_export_data (self, slab);
  iso_tiled_markup_close (&self->xml, "layer");
}

static void
write_shape (IsoTiledExport *self, const IsoObject *object)
{
  IsoShape shape = object->kind == ISO_OBJECT_MARKER ? object->shape : ISO_SHAPE_POINT;
  g_autoptr (GString) points = g_string_new (NULL);

  if (object->kind == ISO_OBJECT_BOX || shape == ISO_SHAPE_RECTANGLE)
    return;
  /* The map's names for the other shapes are Tiled's. */
  iso_tiled_markup_open (&self->xml, iso_shapes[shape].name);
  for (guint i = 0; i < object->n_points; i++)
    {
      iso_tiled_append_number (g_string_append (points, i ? " " : ""),
                               object->points[i].x * self->grid.tile_height);
      iso_tiled_append_number (g_string_append_c (points, ','), object->points[i].y * self->grid.tile_height);
    }
  self->xml.extra_cost += (guint64) object->n_points * ISO_TILED_POINT_BYTES;
  if (shape == ISO_SHAPE_POLYGON || shape == ISO_SHAPE_POLYLINE)
    iso_tiled_markup_string (&self->xml, "points", points->str);
  iso_tiled_markup_close (&self->xml, iso_shapes[shape].name);
}

/* With no recipe it is a shape. */
static void
write_object (IsoTiledExport *self, IsoTiledTileObject entry)
{
  IsoTiledMarkup *xml = &self->xml;
  const IsoObject *object = iso_map_get_object (self->map, entry.id);
  const IsoTiledPage *page = self->atlas->places[entry.recipe];
  g_autoptr (json_object) properties = iso_tiled_describe_object (self->map, object);
  const char *class;
  double unit = self->grid.tile_height;
  IsoPoint position, size;

  iso_tiled_properties_add_flattened (properties, object->properties);
  json_object_object_add (properties, ISO_TILED_OBJECT, json_object_new_int (self->object_numbers[entry.id]));
  class = json_object_get_string (json_object_object_get (properties, "class"));
  iso_tiled_get_footprint (object, self->grid, page != NULL, &position, &size);
  iso_tiled_markup_open (xml, "object");
  iso_tiled_markup_number (xml, "id", self->object_numbers[entry.id]);
  if (object->name)
    iso_tiled_markup_string (xml, "name", object->name);
  iso_tiled_markup_string (xml, "type", class ? class : iso_object_kinds[object->kind].name);
  if (page)
    iso_tiled_markup_number (xml, "gid", self->atlas->gids[entry.recipe]);
  iso_tiled_markup_number (xml, "x", (position.x - self->origin.x) * unit);
  iso_tiled_markup_number (xml, "y", (position.y - self->origin.y) * unit);
  if (page || size.x != 0 || size.y != 0)
    {
      iso_tiled_markup_number (xml, "width", page ? page->rect.width : size.x * unit);
      iso_tiled_markup_number (xml, "height", page ? page->rect.height : size.y * unit);
    }
  iso_tiled_markup_properties (xml, properties);
  if (!page)
    write_shape (self, object);
  iso_tiled_markup_close (xml, "object");
}

static void
write_object_layer (IsoTiledExport *self, const IsoTiledPass *pass, const IsoLayer *layer,
                    const GArray *objects)
{
  gboolean whole = pass && pass->solo && iso_cells_count (pass->cells) == 0;
  g_autoptr (json_object) properties = whole ? iso_tiled_describe_level (0) : json_object_new_object ();

  open_layer (self, "objectgroup", layer->name, (IsoScreenPoint){ layer->offset_x, layer->offset_y },
              layer->visible);
  iso_tiled_markup_string (&self->xml, "draworder", "index");
  write_ties (self, pass, properties, whole);
  for (guint i = 0; objects && i < objects->len && iso_tiled_markup_is_readable (&self->xml); i++)
    write_object (self, g_array_index (objects, IsoTiledTileObject, i));
  iso_tiled_markup_close (&self->xml, "objectgroup");
}

/* The layer is hidden, since Tiled draws shapes, and the finished picture has none. */
static void
write_shapes (IsoTiledExport *self)
{
  guint32 last = iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS);
  g_autofree gboolean *written = g_new0 (gboolean, last + 1);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (IsoTiledTileObject));

  for (guint i = 0; i < self->plan->passes->len; i++)
    {
      const GArray *objects = ((const IsoTiledPass *) self->plan->passes->pdata[i])->tile_objects;

      for (guint j = 0; j < objects->len; j++)
        written[g_array_index (objects, IsoTiledTileObject, j).id] = TRUE;
    }
  for (IsoObjectId id = 1; id <= last; id++)
    if (self->object_numbers[id] && !written[id])
      g_array_append_val (shapes, ((IsoTiledTileObject){ id }));
  if (shapes->len > 0)
    write_object_layer (self, NULL, &(IsoLayer){ .name = OBJECTS_NAME }, shapes);
}

static IsoScreenRect
place_rect (IsoTiledExport *self, IsoScreenRect rect, IsoPoint point, const IsoLayer *layer)
{
  IsoScreenPoint at = iso_camera_project (self->plan->scene.camera, point);

  return (IsoScreenRect){ rect.x + (gint64) floor (at.x + layer->offset_x + 0.5),
                          rect.y + (gint64) floor (at.y + layer->offset_y + 0.5), rect.width, rect.height };
}

/* Adds what @pass can cover to @reach. @tile is the most that any one cell covers. */
static IsoScreenRect
add_reach (IsoTiledExport *self, const IsoTiledPass *pass, IsoScreenRect tile, IsoScreenRect reach)
{
  IsoLayer layer = get_settings (self, pass);
  IsoCellBox box = iso_cells_get_bounds (pass->cells);

  for (int i = 0; i < 8 && !iso_cell_box_is_empty (box); i++)
    {
      IsoPoint corner = { (i & 1 ? box.max : box.min).x, (i & 2 ? box.max : box.min).y,
                          (i & 4 ? box.max : box.min).z };

      reach = iso_screen_rect_union (reach, place_rect (self, tile, corner, &layer));
    }
  for (guint i = 0; i < pass->tile_objects->len; i++)
    {
      IsoTiledTileObject entry = g_array_index (pass->tile_objects, IsoTiledTileObject, i);

      reach = iso_screen_rect_union (reach,
                                     place_rect (self, self->atlas->places[entry.recipe]->rect,
                                                 iso_map_get_object (self->map, entry.id)->position, &layer));
    }
  return reach;
}

static void
write_margin (IsoTiledExport *self, const char *name, gint64 x, gint64 y)
{
  if (x || y)
    write_object_layer (self, NULL, &(IsoLayer){ .name = name, .offset_x = x, .offset_y = y }, NULL);
}

/* Tiled crops a picture to the map's grid, widened by the offsets of its layers, so tall tiles at the edge
 * would lose their tops. Empty layers with offsets make room for them. */
static void
write_margins (IsoTiledExport *self)
{
  IsoScreenPoint top =
      iso_camera_project (self->plan->scene.camera, (IsoPoint){ self->origin.x, self->origin.y });
  gint64 side = self->width + self->height;
  IsoScreenRect frame = { llround (top.x) - (gint64) self->height * self->grid.tile_width / 2,
                          llround (top.y), side * self->grid.tile_width / 2,
                          side * self->grid.tile_height / 2 };
  IsoScreenRect tile = { 0 }, reach = frame;

  for (guint i = 0; i < self->atlas->pages->len; i++)
    if (!((const IsoTiledPage *) self->atlas->pages->pdata[i])->for_objects)
      tile = iso_screen_rect_union (tile, ((const IsoTiledPage *) self->atlas->pages->pdata[i])->rect);
  for (guint i = 0; i < self->plan->passes->len; i++)
    reach = add_reach (self, self->plan->passes->pdata[i], tile, reach);
  write_margin (self, "Margin above", MAX (reach.x - frame.x, -ISO_TILED_MAX_PIXELS),
                MAX (reach.y - frame.y, -ISO_TILED_MAX_PIXELS));
  write_margin (self, "Margin below",
                MIN (reach.x + reach.width - frame.x - frame.width, ISO_TILED_MAX_PIXELS),
                MIN (reach.y + reach.height - frame.y - frame.height, ISO_TILED_MAX_PIXELS));
}

gboolean
iso_tiled_export_layers (IsoTiledExport *self, IsoJob *job, GError **error)
{
  const IsoTiledSlab *slabs = (const IsoTiledSlab *) self->slabs->data;
  guint next = 0;

  /* They come first, so that Tiled, which selects the top layer, opens the file on one that matters. */
  if (!self->infinite)
    write_margins (self);
  for (guint i = 0; i < self->plan->passes->len; i++)
    {
      const IsoTiledPass *pass = self->plan->passes->pdata[i];
      IsoLayer layer = get_settings (self, pass);

      for (; next < self->slabs->len && slabs[next].pass == pass && iso_tiled_markup_is_readable (&self->xml);
           next++)
        {
          if (!iso_job_advance (job, ISO_TILED_MARKUP_SHARE * next / self->slabs->len, error))
            return FALSE;
          write_slab (self, &slabs[next]);
        }
      if (pass->tile_objects->len > 0)
        write_object_layer (self, pass, &layer, pass->tile_objects);
    }
  write_shapes (self);
  return TRUE;
}

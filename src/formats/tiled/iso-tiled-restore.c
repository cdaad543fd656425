#include "iso-tiled-restore.h"

#include "iso-fields.h"
#include "iso-format.h"
#include "iso-tiled-properties.h"
#include <glib/gi18n-lib.h>
#include <math.h>

struct IsoTiledRestore
{
  IsoTiledImport *import;
  IsoMap *original;    /* It has no cells. */
  GHashTable *numbers; /* Of its tiles, by id. */
  gboolean *layer_seen, *object_seen;
};

static int
get_int_property (const IsoTiledNode *node, const char *name, int fallback, int min, int max)
{
  return iso_tiled_node_get_integer (iso_tiled_property_find (node, name), "value", fallback, min, max);
}

static IsoMap *
read_records (const IsoTiledNode *property)
{
  const IsoJob *outer = property->reading->job;
  const char *text = iso_tiled_property_get_text (property);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autofree char *name = g_strdup_printf ("%s (%s)", property->source->name, ISO_TILED_RECORDS);
  IsoSource source = *property->source;
  IsoJob job = { .cancellable = outer ? outer->cancellable : NULL,
                 .warnings = outer ? outer->warnings : NULL };

  source.bytes = bytes;
  source.name = name;
  return iso_format_native.read (&source, &job, &property->reading->error);
}

IsoTiledRestore *
iso_tiled_restore_start (IsoTiledImport *import, const IsoTiledNode *map)
{
  const IsoTiledNode *property = iso_tiled_property_find (map, ISO_TILED_RECORDS);
  IsoMap *original = property ? read_records (property) : NULL;
  g_autoptr (json_object) ours = NULL;
  g_autoptr (json_object) seen = NULL;
  g_autofree char *properties = NULL;
  IsoTiledRestore *self;

  if (!original)
    return NULL;
  self = g_new (IsoTiledRestore, 1);
  *self = (IsoTiledRestore){ import, original, g_hash_table_new (NULL, NULL),
                             g_new0 (gboolean, iso_map_get_n_layers (original)),
                             g_new0 (gboolean, iso_map_get_last_id (original, ISO_TABLE_OBJECTS) + 1) };
  for (guint number = 1; number <= iso_map_get_last_id (original, ISO_TABLE_TILES); number++)
    if (iso_map_get_tile (original, number))
      g_hash_table_insert (self->numbers, GUINT_TO_POINTER (iso_map_get_tile (original, number)->id),
                           GUINT_TO_POINTER (number));
  import->draft = iso_draft_new (original);
  import->scale = (double) import->camera.grid.tile_width / iso_map_get_grid (original).tile_width;
  import->origin = (IsoCell){ get_int_property (map, "origin_x", 0, ISO_MIN_XY, ISO_MAX_XY),
                              get_int_property (map, "origin_y", 0, ISO_MIN_XY, ISO_MAX_XY), 0 };
  ours = iso_tiled_describe_map (import->origin, 0);
  seen = iso_tiled_properties_read_own (map);
  properties = iso_tiled_properties_merge (iso_map_get_properties (original), ours, seen);
  iso_draft_set_properties (import->draft, properties);
  return self;
}

void
iso_tiled_restore_free (IsoTiledRestore *self)
{
  iso_map_unref (self->original);
  g_hash_table_unref (self->numbers);
  g_free (self->layer_seen);
  g_free (self->object_seen);
  g_free (self);
}

/* The value of one of the export's own properties, if it has been changed in Tiled to another of its kind. */
static json_object *
get_edit (json_object *ours, json_object *seen, const char *name)
{
  json_object *before = json_object_object_get (ours, name), *now = json_object_object_get (seen, name);

  if (!before || !now || json_object_equal (before, now))
    return NULL;
  if (json_object_is_type (before, json_type_double))
    return fabs (json_object_get_double (before) - json_object_get_double (now)) > 1e-9
                   && fabs (json_object_get_double (now)) <= ISO_MAX_Z - ISO_MIN_Z
               ? now
               : NULL;
  return json_object_get_type (before) == json_object_get_type (now) ? now : NULL;
}

static void
take_tile_edits (IsoTiledRestore *self, const IsoTiledNode *node, IsoTiledPart part)
{
  const IsoTile *original = iso_map_get_tile (self->original, part.number);
  g_autoptr (json_object) ours = iso_tiled_describe_tiles (self->original, &part, 1);
  g_autoptr (json_object) seen = iso_tiled_properties_read_own (node);
  g_autofree char *properties = iso_tiled_properties_merge (original->properties, ours, seen);
  IsoTile tile = *original;

  tile.properties = properties;
  if (get_edit (ours, seen, "faces"))
    tile.faces = get_int_property (node, "faces", 0, 0, ISO_FACES_ALL);
  if (get_edit (ours, seen, "area"))
    tile.area = get_int_property (node, "area", 0, -G_MAXINT, G_MAXINT);
  if (get_edit (ours, seen, "blocked"))
    tile.blocked = !tile.blocked;
  if (iso_tile_equal (&tile, original))
    return;
  if (tile.type)
    iso_tile_detach (&tile);
  iso_draft_set_tile (self->import->draft, part.number, &tile);
}

static void
read_stack (IsoTiledRestore *self, const IsoTiledNode *property, GArray *parts)
{
  const char *at = iso_tiled_property_get_text (property);

  while (*(at += strspn (at, " ")))
    {
      char *end;
      guint64 id = g_ascii_strtoull (at, &end, 10);
      gboolean has_layer = *end == '@';
      guint64 layer = has_layer ? g_ascii_strtoull (end + 1, &end, 10) : 0;
      IsoTiledPart part = { has_layer ? (int) MIN (layer, G_MAXINT) : ISO_TILED_OWN_LAYER,
                            GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, GSIZE_TO_POINTER (id))) };

      if (!part.number || part.layer >= (int) iso_map_get_n_layers (self->original)
          || parts->len >= ISO_MAX_LAYERS)
        {
          iso_tiled_node_fail (property, ISO_ERROR_INVALID,
                               _ ("“%s” names a tile or a layer that the map does not have."),
                               ISO_TILED_STACK);
          g_array_set_size (parts, 0);
          return;
        }
      g_array_append_val (parts, part);
      at = end;
    }
}

void
iso_tiled_restore_tile (IsoTiledRestore *self, IsoTiledTile tile, GArray *parts)
{
  const IsoTiledNode *node = iso_tiled_tile_get_node (tile);

  read_stack (self, iso_tiled_property_find (node, ISO_TILED_STACK), parts);
  if (parts->len == 1 && !tile.flips)
    take_tile_edits (self, node, g_array_index (parts, IsoTiledPart, 0));
  if (tile.flips & ~ISO_FLIP_HORIZONTAL)
    iso_job_warn (
        self->import->reading->job,
        _ ("Faces cannot be upside down or on their side: tiles that were turned so are upright again."));
  for (guint i = 0; tile.flips == ISO_FLIP_HORIZONTAL && i < parts->len; i++)
    {
      IsoTiledPart *part = &g_array_index (parts, IsoTiledPart, i);
      IsoTile mirrored = *iso_map_get_tile (self->original, part->number);

      iso_tile_orient (&mirrored, (IsoOrientation){ 0, TRUE });
      /* Interning in a full table could free a number that is waiting for its cells. */
      if (iso_map_count_records (iso_draft_get_map (self->import->draft), ISO_TABLE_TILES) < ISO_MAX_TILES)
        part->number = iso_draft_intern_tile (self->import->draft, &mirrored);
    }
}

/* Tiled saves six digits. */
static gboolean
is_same (double a, double b)
{
  return fabs (a - b) <= 1e-5 * MAX (fabs (a), 0.1);
}

/* Sets @level if a layer that Tiled moves down by @offset_y, where the map moves it by @own_offset_y, is
 * raised by whole levels. */
static gboolean
find_level (IsoTiledRestore *self, double offset_y, double own_offset_y, int *level)
{
  double height = iso_map_get_grid (self->original).level_height;
  double levels = round ((own_offset_y - offset_y / self->import->scale) / height);

  if (levels < ISO_MIN_Z || levels > ISO_MAX_Z
      || !is_same (own_offset_y - levels * height, offset_y / self->import->scale))
    return FALSE;
  *level = (int) levels;
  return TRUE;
}

static const char *
settle_name (const char *original, const char *seen)
{
  g_autofree char *exported = iso_tiled_dup_xml_text (original ? original : "");

  return g_str_equal (exported, seen ? seen : "") ? original : seen;
}

static void
take_layer_edits (IsoTiledRestore *self, const IsoTiledNode *node, IsoTiledPlace place, const IsoLayer *seen)
{
  IsoLayer layer = *iso_map_get_layer (self->original, place.layer);
  g_autoptr (json_object) ours = iso_tiled_describe_level (place.level);
  g_autoptr (json_object) theirs = iso_tiled_properties_read_own (node);
  g_autofree char *properties = iso_tiled_properties_merge (layer.properties, ours, theirs);
  double lift = place.level * iso_map_get_grid (self->original).level_height;
  double offset_x = CLAMP (seen->offset_x / self->import->scale, -ISO_TILED_MAX_PIXELS, ISO_TILED_MAX_PIXELS);

  layer.properties = properties;
  layer.name = settle_name (layer.name, seen->name);
  layer.visible = seen->visible;
  layer.locked = seen->locked;
  /* An import moves the alpha of a tint into the opacity. Tiled saves only two digits of that. */
  if (fabs (layer.opacity * (iso_color_get_alpha (layer.tint) / 255.0) - seen->opacity) > 0.006
      || (layer.tint | 0xff000000U) != seen->tint)
    {
      layer.opacity = seen->opacity;
      layer.tint = seen->tint;
    }
  if (!is_same (layer.offset_x, offset_x))
    layer.offset_x = offset_x;
  if (!is_same (layer.offset_y - lift, seen->offset_y / self->import->scale))
    layer.offset_y =
        CLAMP (seen->offset_y / self->import->scale + lift, -ISO_TILED_MAX_PIXELS, ISO_TILED_MAX_PIXELS);
  iso_draft_set_layer (self->import->draft, place.layer, &layer);
}

IsoTiledPlace
iso_tiled_restore_layer (IsoTiledRestore *self, const IsoTiledNode *node, IsoLayer *settings)
{
  int last = (int) iso_map_get_n_layers (self->original) - 1;
  gboolean whole = iso_tiled_property_find (node, ISO_TILED_WHOLE) != NULL;
  gboolean has_cells = iso_tiled_node_is (node, "layer");
  IsoTiledPlace place = { .layer = get_int_property (node, ISO_TILED_LAYER, -1, -1, last),
                          .is_new = !iso_tiled_property_find (node, ISO_TILED_LAYER) };

  /* A second layer that claims to be the whole of one was duplicated in Tiled. */
  if (place.is_new || (whole && place.layer >= 0 && self->layer_seen[place.layer]))
    {
      place.is_new = TRUE;
      if (has_cells && find_level (self, settings->offset_y, 0, &place.level))
        {
          settings->offset_y = 0;
          settings->over = FALSE;
        }
      return place;
    }
  if (place.layer < 0)
    return place;
  if (has_cells
      && !find_level (self, settings->offset_y, iso_map_get_layer (self->original, place.layer)->offset_y,
                      &place.level))
    place.level = get_int_property (node, "level", 0, ISO_MIN_Z, ISO_MAX_Z);
  if (whole)
    {
      self->layer_seen[place.layer] = TRUE;
      take_layer_edits (self, node, place, settings);
    }
  return place;
}

/* Only the points of a polygon or a polyline are exported. */
static gboolean
has_same_points (const IsoObject *original, const IsoObject *seen)
{
  guint n_points =
      original->shape == ISO_SHAPE_POLYGON || original->shape == ISO_SHAPE_POLYLINE ? original->n_points : 0;

  for (guint i = 0; n_points == seen->n_points && i < n_points; i++)
    if (!is_same (original->points[i].x, seen->points[i].x)
        || !is_same (original->points[i].y, seen->points[i].y))
      return FALSE;
  return n_points == seen->n_points;
}

static void
take_geometry (IsoTiledRestore *self, IsoObject *object, const IsoObject *seen, gboolean as_tile)
{
  IsoCell origin = self->import->origin;
  IsoPoint at, size;
  gboolean resized;

  iso_tiled_get_footprint (object, iso_map_get_grid (self->original), as_tile, &at, &size);
  resized = !is_same (size.x, seen->size.x) || !is_same (size.y, seen->size.y);
  if (object->kind == ISO_OBJECT_MARKER && (resized || !has_same_points (object, seen)))
    {
      object->shape = seen->shape;
      object->points = seen->points;
      object->n_points = seen->n_points;
    }
  else if (object->kind != ISO_OBJECT_BOX || !resized || seen->shape != ISO_SHAPE_RECTANGLE)
    {
      if (!is_same (at.x - origin.x, seen->position.x - origin.x))
        object->position.x += seen->position.x - at.x;
      if (!is_same (at.y - origin.y, seen->position.y - origin.y))
        object->position.y += seen->position.y - at.y;
      return;
    }
  object->position = (IsoPoint){ seen->position.x, seen->position.y, object->position.z };
  object->size = (IsoPoint){ seen->size.x, seen->size.y, object->size.z };
}

static void
take_object_edits (IsoObject *object, json_object *ours, json_object *seen)
{
  if (get_edit (ours, seen, "z"))
    object->position.z =
        CLAMP (json_object_get_double (get_edit (ours, seen, "z")), ISO_MIN_Z, ISO_MAX_Z + 1);
  if (get_edit (ours, seen, "size_z"))
    object->size.z = json_object_get_double (get_edit (ours, seen, "size_z"));
  if (get_edit (ours, seen, "pushable"))
    object->pushable = !object->pushable;
  if (get_edit (ours, seen, "text"))
    object->text = json_object_get_string (get_edit (ours, seen, "text"));
}

/* An export gives an object with no class its kind as one. */
static void
drop_default_class (json_object *seen, const IsoObject *original)
{
  g_autoptr (json_object) exported = json_object_new_object ();
  const char *name = json_object_get_string (json_object_object_get (seen, "class"));

  iso_tiled_properties_add_flattened (exported, original->properties);
  if (!json_object_object_get (exported, "class")
      && g_strcmp0 (name, iso_object_kinds[original->kind].name) == 0)
    json_object_object_del (seen, "class");
}

gboolean
iso_tiled_restore_object (IsoTiledRestore *self, const IsoTiledNode *node, IsoObject *seen,
                          json_object *properties, const IsoTiledTileset *tileset)
{
  IsoObjectId id = json_object_get_int (json_object_object_get (properties, ISO_TILED_OBJECT));
  const IsoObject *original = iso_map_get_object (self->original, id);
  g_autoptr (json_object) ours = NULL;
  g_autofree char *text = NULL;
  IsoObject object;

  if (!original && tileset && tileset->generated)
    {
      seen->kind = ISO_OBJECT_MARKER;
      iso_job_warn (self->import->reading->job,
                    _ ("Faces belong in cells: those placed as objects become markers."));
    }
  if (!original)
    return FALSE;
  object = *original;
  ours = iso_tiled_describe_object (self->original, original);
  drop_default_class (properties, original);
  object.name = settle_name (original->name, seen->name);
  object.properties = text = iso_tiled_properties_merge (original->properties, ours, properties);
  take_geometry (self, &object, seen, tileset != NULL);
  take_object_edits (&object, ours, properties);
  iso_tiled_import_check_object (node, &object);
  if (self->object_seen[id])
    iso_draft_add_object (self->import->draft, &object);
  else
    iso_draft_set_object (self->import->draft, id, &object);
  self->object_seen[id] = TRUE;
  return TRUE;
}

void
iso_tiled_restore_finish (IsoTiledRestore *self)
{
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->original, ISO_TABLE_OBJECTS); id++)
    if (!self->object_seen[id] && iso_map_get_object (self->original, id))
      iso_draft_remove_record (self->import->draft, ISO_TABLE_OBJECTS, id);
}

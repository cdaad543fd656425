/* Tiled's JSON files, put into the vocabulary of TMX. */
#include "iso-tiled-parse.h"

#include "iso-json-parse.h"
#include <glib/gi18n-lib.h>

#define MAX_MEMBERS 256

/* What a member becomes: what @convert makes of it or, without that, an @element for each of its items. */
typedef struct
{
  const char *key;
  void (*convert) (IsoTiledNode *node, const char *key, json_object *value);
  const char *element;
  const char *holder; /* The child that it goes into, or NULL for the node itself. */
} Conversion;

static void convert_members (IsoTiledNode *node, json_object *object);

/* The data of a layer or of one of its chunks, in any number of groups. */
static gboolean
is_cell_data (const char *const *path, guint depth)
{
  guint i = 0;

  while (i + 2 < depth && !path[i + 1]
         && (g_strcmp0 (path[i], "layers") == 0 || (i > 0 && g_strcmp0 (path[i], "chunks") == 0)))
    i += 2;
  return i > 0 && i + 1 == depth && g_str_equal (path[i], "data");
}

static gboolean
expect (const IsoTiledNode *node, const char *key, json_object *value, json_type type)
{
  return json_object_is_type (value, type)
         || iso_tiled_node_fail (
             node, ISO_ERROR_INVALID,
             type == json_type_array ? _ ("“%s” must be an array.") : _ ("“%s” must be an object."), key);
}

/* Tiled reads a number in quotes as the number, so nothing is lost by making every value text. */
static void
add_value (IsoTiledNode *node, const char *attribute, json_object *value)
{
  if (value)
    iso_tiled_node_add_attribute (node, attribute, json_object_get_string (value), -1);
}

static void
add_word (IsoTiledNode *node, const char *attribute, const char *word)
{
  iso_tiled_node_add_attribute (node, attribute, word, -1);
}

/* @index is -1 for a member that is not in an array. */
static IsoTiledNode *
add_child (IsoTiledNode *parent, const char *name, const char *key, gssize index)
{
  IsoTiledNode *child = iso_tiled_node_new (parent->reading, parent->source, parent, name);
  g_autofree char *step =
      index < 0 ? g_strdup (key) : g_strdup_printf ("%s[%" G_GSSIZE_FORMAT "]", key, index);

  child->key = step ? g_string_chunk_insert (parent->reading->strings, step) : NULL;
  return child;
}

/* For the elements that gather what JSON spreads over several members. */
static IsoTiledNode *
ensure_child (IsoTiledNode *parent, const char *name)
{
  IsoTiledNode *child = (IsoTiledNode *) iso_tiled_node_get_child (parent, name);

  return child ? child : add_child (parent, name, NULL, -1);
}

static const char *
get_layer_element (const IsoTiledNode *parent, json_object *layer, gsize index)
{
  static const char *const elements[] = { "objectgroup", "imagelayer", "group" };
  const char *type = json_object_get_string (json_object_object_get (layer, "type"));

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    if (g_strcmp0 (type, elements[i]) == 0)
      return elements[i];
  if (g_strcmp0 (type, "tilelayer") != 0)
    iso_tiled_node_fail (parent, ISO_ERROR_INVALID,
                         _ ("The “type” of layers[%u] must be tilelayer, objectgroup, imagelayer or group."),
                         (guint) index);
  return "layer";
}

/* With no @element, the items are layers. */
static void
convert_array (IsoTiledNode *node, const char *element, const char *key, json_object *array)
{
  if (!expect (node, key, array, json_type_array))
    return;
  for (gsize i = 0; i < json_object_array_length (array) && !node->reading->error; i++)
    {
      json_object *item = json_object_array_get_idx (array, i);

      convert_members (add_child (node, element ? element : get_layer_element (node, item, i), key, i), item);
    }
}

static void
convert_child (IsoTiledNode *node, const char *key, json_object *value)
{
  convert_members (add_child (node, g_string_chunk_insert (node->reading->strings, key), key, -1), value);
}

static void
add_property (IsoTiledNode *node, const char *name, json_object *type, json_object *value)
{
  add_word (node, "name", name);
  add_value (node, "type", type);
  add_value (node, "value", value);
  if (value && !json_object_is_type (value, json_type_string))
    add_word (node, "json", "1");
}

/* Before Tiled 1.2, properties were an object from names to values. */
static void
convert_properties (IsoTiledNode *node, const char *key, json_object *value)
{
  IsoTiledNode *properties = ensure_child (node, "properties");
  json_object_iter member;

  if (json_object_is_type (value, json_type_object))
    {
      json_object_object_foreachC (value, member) if (!node->reading->error)
          add_property (add_child (properties, "property", key, -1), member.key, NULL, member.val);
      return;
    }
  if (!expect (node, key, value, json_type_array))
    return;
  for (gsize i = 0; i < json_object_array_length (value) && !node->reading->error; i++)
    {
      json_object *item = json_object_array_get_idx (value, i);
      IsoTiledNode *property = add_child (properties, "property", key, i);
      const char *name = json_object_get_string (json_object_object_get (item, "name"));

      if (name)
        add_property (property, name, json_object_object_get (item, "type"),
                      json_object_object_get (item, "value"));
    }
}

/* Before Tiled 1.2, "tiles" and "tileproperties" were objects with the ids as their keys. */
static void
convert_tiles (IsoTiledNode *node, const char *key, json_object *value)
{
  json_object_iter member;

  if (!json_object_is_type (value, json_type_object))
    {
      convert_array (node, "tile", key, value);
      return;
    }
  json_object_object_foreachC (value, member) if (!node->reading->error)
  {
    IsoTiledNode *tile = add_child (node, "tile", key, -1);

    add_word (tile, "id", member.key);
    if (g_str_equal (key, "tiles"))
      convert_members (tile, member.val);
    else
      convert_properties (tile, "properties", member.val);
  }
}

static void
convert_image (IsoTiledNode *node, const char *key, json_object *value)
{
  const char *attribute = g_str_equal (key, "image")        ? "source"
                          : g_str_has_prefix (key, "image") ? key + strlen ("image")
                                                            : "trans";

  add_value (ensure_child (node, "image"), attribute, value);
}

/* The parser has checked the value, and left its offset in place of it. */
static void
convert_data (IsoTiledNode *node, const char *key, json_object *value)
{
  gboolean is_chunk = iso_tiled_node_is (node, "chunk");
  const char *start = g_bytes_get_data (node->source->bytes, NULL);
  g_autofree char *quoted = NULL;
  g_autofree char *text = NULL;

  if (!is_chunk && !iso_tiled_node_is (node, "layer"))
    return;
  start += json_object_get_int64 (value);
  if (!is_chunk)
    node = ensure_child (node, "data");
  if (*start == '[')
    iso_tiled_node_add_text (node, start + 1, strcspn (start + 1, "]"));
  else if (*start == '"')
    {
      /* The escapes that base64 can need, of slashes and line breaks, are those of C. */
      quoted = g_strndup (start + 1, strcspn (start + 1, "\""));
      text = g_str_has_suffix (quoted, "\\") ? g_strdup (quoted) : g_strcompress (quoted);
      iso_tiled_node_add_text (node, text, strlen (text));
    }
  else
    iso_tiled_node_fail (node, ISO_ERROR_INVALID, _ ("“%s” must be an array."), key);
}

static void
convert_shape (IsoTiledNode *node, const char *key, json_object *value)
{
  if (json_object_get_boolean (value))
    add_child (node, g_string_chunk_insert (node->reading->strings, key), key, -1);
}

static void
convert_points (IsoTiledNode *node, const char *key, json_object *value)
{
  g_autoptr (GString) points = g_string_new (NULL);

  if (!expect (node, key, value, json_type_array))
    return;
  for (gsize i = 0; i < json_object_array_length (value); i++)
    {
      json_object *point = json_object_array_get_idx (value, i);

      g_string_append_printf (points, "%s,%s ",
                              json_object_to_json_string (json_object_object_get (point, "x")),
                              json_object_to_json_string (json_object_object_get (point, "y")));
    }
  add_word (add_child (node, g_string_chunk_insert (node->reading->strings, key), key, -1), "points",
            points->str);
}

static void
convert_text (IsoTiledNode *node, const char *key, json_object *value)
{
  const char *text = json_object_get_string (json_object_object_get (value, "text"));

  iso_tiled_node_add_text (add_child (node, "text", key, -1), text ? text : "", text ? strlen (text) : 0);
}

/* Only their presence matters. */
static void
convert_terrains (IsoTiledNode *node, const char *key, json_object *value)
{
  if (json_object_is_type (value, json_type_array) && json_object_array_length (value) > 0)
    ensure_child (node, "wangsets");
}

/* On anything else, "type" is what the element's name already says. */
static void
convert_type (IsoTiledNode *node, const char *key, json_object *value)
{
  if (iso_tiled_node_is (node, "object") || iso_tiled_node_is (node, "tile"))
    add_value (node, key, value);
}

static void
convert_member (IsoTiledNode *node, const char *key, json_object *value)
{
  static const Conversion conversions[] = {
    { "animation", NULL, "frame", "animation" },
    { "capsule", convert_shape },
    { "chunks", NULL, "chunk", "data" },
    { "compression", add_value, NULL, "data" },
    { "data", convert_data },
    { "ellipse", convert_shape },
    { "encoding", add_value, NULL, "data" },
    { "image", convert_image },
    { "imageheight", convert_image },
    { "imagewidth", convert_image },
    { "layers" },
    { "object", convert_child },
    { "objectgroup", convert_child },
    { "objects", NULL, "object" },
    { "point", convert_shape },
    { "polygon", convert_points },
    { "polyline", convert_points },
    { "properties", convert_properties },
    { "terrains", convert_terrains },
    { "text", convert_text },
    { "tileoffset", convert_child },
    { "tileproperties", convert_tiles },
    { "tiles", convert_tiles },
    { "tileset", convert_child },
    { "tilesets", NULL, "tileset" },
    { "transparentcolor", convert_image },
    { "type", convert_type },
    { "wangsets", convert_terrains },
    { NULL, add_value },
  };
  const Conversion *how = conversions;

  while (how->key && (*key != *how->key || !g_str_equal (key, how->key)))
    how++;
  if (how->holder)
    node = ensure_child (node, how->holder);
  if (how->convert)
    how->convert (node, key, value);
  else
    convert_array (node, how->element, key, value);
}

static void
convert_members (IsoTiledNode *node, json_object *object)
{
  json_object_iter member;

  if (!expect (node, node->name, object, json_type_object))
    return;
  if (json_object_object_length (object) > MAX_MEMBERS)
    iso_tiled_node_fail (node, ISO_ERROR_LIMIT, _ ("An element has hundreds of attributes."));
  json_object_object_foreachC (object, member) if (member.val && !node->reading->error)
      convert_member (node, member.key, member.val);
}

/* Old files do not say what they are. */
static const char *
get_root_element (json_object *root)
{
  if (json_object_object_get (root, "layers") || json_object_object_get (root, "orientation"))
    return "map";
  return json_object_object_get (root, "object") ? "template" : "tileset";
}

const IsoTiledNode *
iso_tiled_parse_json (IsoTiledReading *reading, const IsoSource *source)
{
  g_autoptr (json_object) root = NULL;
  IsoTiledNode *node;

  if (!iso_json_parse (source, is_cell_data, &root, &reading->error))
    return NULL;
  node = iso_tiled_node_new (reading, source, NULL, get_root_element (root));
  convert_members (node, root);
  if (iso_tiled_node_is (node, "map") && !json_object_object_get (root, "layers"))
    iso_tiled_node_require (node, "layers");
  return reading->error ? NULL : node;
}

#include "iso-tiled-describe.h"

#include "iso-fields.h"
#include "iso-tiled-properties.h"

static void
add_int (json_object *properties, const char *name, int value)
{
  json_object_object_add (properties, name, json_object_new_int (value));
}

static void
add_double (json_object *properties, const char *name, double value)
{
  json_object_object_add (properties, name, json_object_new_double (value));
}

static void
add_boolean (json_object *properties, const char *name, gboolean value)
{
  json_object_object_add (properties, name, json_object_new_boolean (value));
}

/* The first text for a name is the one that stays. */
static void
add_text (json_object *properties, const char *name, const char *text)
{
  g_autofree char *clean = text ? iso_tiled_dup_xml_text (text) : NULL;

  if (clean)
    iso_tiled_properties_offer (properties, name, json_object_new_string (clean));
}

static void
add_look (json_object *properties, const IsoMap *map, IsoMaterialId material, IsoSpriteId sprite)
{
  add_text (properties, "material", iso_map_get_record_name (map, ISO_TABLE_MATERIALS, material));
  add_text (properties, "sprite", iso_map_get_record_name (map, ISO_TABLE_SPRITES, sprite));
}

json_object *
iso_tiled_describe_map (IsoCell origin, int level_height)
{
  json_object *properties = json_object_new_object ();

  add_int (properties, "origin_x", origin.x);
  add_int (properties, "origin_y", origin.y);
  add_int (properties, "level_height", level_height);
  return properties;
}

json_object *
iso_tiled_describe_level (int level)
{
  json_object *properties = json_object_new_object ();

  add_int (properties, "level", level);
  return properties;
}

json_object *
iso_tiled_describe_tiles (const IsoMap *map, const IsoTiledPart *parts, guint n_parts)
{
  json_object *properties = json_object_new_object ();
  IsoFaces faces = 0, walls = 0;
  gboolean blocked = FALSE;
  int area = 0;

  for (guint i = n_parts; i-- > 0;)
    {
      const IsoTile *tile = iso_map_get_tile (map, parts[i].number);
      const IsoTile *type = iso_map_get_tile (map, tile->type);

      faces |= tile->faces;
      walls |= iso_map_get_solid_faces (map, tile) & ISO_FACES_WALLS;
      blocked |= tile->blocked;
      area = area ? area : tile->area;
      add_text (properties, "name", type ? type->name : tile->name);
      add_look (properties, map, tile->material, tile->sprite);
    }
  add_int (properties, "faces", faces);
  add_int (properties, "solid_walls", walls);
  add_boolean (properties, "blocked", blocked);
  add_boolean (properties, "walkable", !blocked && (faces & ~ISO_FACES_WALLS));
  add_int (properties, "area", area);
  return properties;
}

static void
describe_action (json_object *properties, const IsoObject *object)
{
  add_text (properties, "trigger", iso_triggers[object->trigger].name);
  add_text (properties, "effect", iso_effects[object->effect].name);
  add_text (properties, "text", object->text ? object->text : "");
  if (object->effect != ISO_EFFECT_TELEPORT)
    return;
  add_double (properties, "target_x", object->target.x);
  add_double (properties, "target_y", object->target.y);
  add_double (properties, "target_z", object->target.z);
}

json_object *
iso_tiled_describe_object (const IsoMap *map, const IsoObject *object)
{
  json_object *properties = json_object_new_object ();
  int layer = iso_map_find_layer (map, object->layer);

  add_text (properties, "kind", iso_object_kinds[object->kind].name);
  add_double (properties, "z", object->position.z);
  add_look (properties, map, object->material, object->sprite);
  add_text (properties, "facing", object->has_facing ? iso_sides[object->facing].name : NULL);
  add_text (properties, "layer", layer < 0 ? NULL : iso_map_get_layer (map, layer)->name);
  if (object->kind == ISO_OBJECT_ACTION)
    describe_action (properties, object);
  if (object->kind == ISO_OBJECT_BOX)
    {
      add_double (properties, "size_z", object->size.z);
      add_boolean (properties, "pushable", object->pushable);
    }
  return properties;
}

void
iso_tiled_get_footprint (const IsoObject *object, IsoGrid grid, gboolean as_tile, IsoPoint *position,
                         IsoPoint *size)
{
  double lift = as_tile ? object->position.z * grid.level_height / grid.tile_height : 0;
  gboolean sized = object->kind == ISO_OBJECT_BOX
                   || (object->kind == ISO_OBJECT_MARKER
                       && (object->shape == ISO_SHAPE_RECTANGLE || object->shape == ISO_SHAPE_ELLIPSE));
  IsoPoint min = object->position, max = object->position;

  if (sized)
    iso_object_get_extent (object, &min, &max);
  *position = (IsoPoint){ min.x - lift, min.y - lift, 0 };
  *size = (IsoPoint){ max.x - min.x, max.y - min.y, 0 };
}

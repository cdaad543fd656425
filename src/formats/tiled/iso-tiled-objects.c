/* Imports objects: shapes become markers, and tile objects and image layers become sprites. */
#include "iso-tiled-import.h"

#include "iso-tiled-parse.h"
#include "iso-tiled-properties.h"
#include "iso-tiled-restore.h"
#include "iso-tiled-tilesets.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define ELLIPSE_CORNERS 32

/* An <object>, and that of its template, which gives whatever it does not say itself. */
typedef struct
{
  const IsoTiledNode *node, *template;
  const IsoTiledTileset *stand_in; /* For a template that cannot be read. */
  double y;
} Source;

/* An object being put together. */
typedef struct
{
  IsoTiledImport *import;
  Source source;
  IsoObject object;
  GArray *points;
  json_object *properties;
  double rotation; /* Clockwise on screen, about the position, in degrees. */
} Builder;

static const IsoTiledNode *
pick (Source source, const char *attribute)
{
  return source.template && !iso_tiled_node_get_string (source.node, attribute, NULL) ? source.template
                                                                                      : source.node;
}

static double
get_number (Source source, const char *attribute)
{
  return iso_tiled_node_get_number (pick (source, attribute), attribute, 0, -ISO_TILED_MAX_POSITION,
                                    ISO_TILED_MAX_POSITION);
}

static const IsoTiledNode *
find_shape (const IsoTiledNode *object)
{
  static const char *const shapes[] = { "point", "ellipse", "capsule", "polygon", "polyline", "text", NULL };

  ISO_TILED_FOREACH_CHILD (child, object)
    if (iso_tiled_node_spend (child, 16) && g_strv_contains (shapes, child->name))
      return child;
  return NULL;
}

/* Both of Tiled's coordinates run along the ground, in units of the tile's height. */
static IsoPoint
to_cells (const IsoTiledImport *import, double x, double y)
{
  return (IsoPoint){ x / import->camera.grid.tile_height, y / import->camera.grid.tile_height, 0 };
}

static IsoPoint
unproject (const IsoTiledImport *import, IsoScreenPoint point)
{
  return iso_camera_get_ray (import->camera, point).origin;
}

static void
read_points (Builder *self, const IsoTiledNode *shape)
{
  const char *at = iso_tiled_node_get_string (shape, "points", "");

  while (*(at += strspn (at, " \t\r\n")) && iso_tiled_node_spend (shape, ISO_TILED_POINT_BYTES))
    {
      char *comma, *end;
      double x = g_ascii_strtod (at, &comma);
      double y = g_ascii_strtod (comma + (*comma == ','), &end);
      IsoPoint point = to_cells (self->import, x, y);

      if (comma == at || *comma != ',' || end == comma + 1 || !(fabs (x) + fabs (y) < ISO_TILED_MAX_POSITION))
        {
          iso_tiled_node_fail (shape, ISO_ERROR_INVALID,
                               _ ("Point %u is not a pair of numbers within the map."),
                               self->points->len + 1);
          return;
        }
      g_array_append_val (self->points, point);
      at = end;
    }
}

/* Markers cannot be turned, so a turned rectangle or ellipse becomes the polygon that Tiled shows. */
static void
trace_outline (Builder *self)
{
  IsoPoint size = self->object.size;
  IsoPoint corners[] = { { 0, 0 }, { size.x, 0 }, { size.x, size.y }, { 0, size.y } };

  if (self->object.shape == ISO_SHAPE_RECTANGLE)
    g_array_append_vals (self->points, corners, G_N_ELEMENTS (corners));
  else
    for (int i = 0; i < ELLIPSE_CORNERS; i++)
      {
        double angle = 2 * G_PI * i / ELLIPSE_CORNERS;
        IsoPoint point = { size.x * (1 + cos (angle)) / 2, size.y * (1 + sin (angle)) / 2 };

        g_array_append_val (self->points, point);
      }
  self->object.shape = ISO_SHAPE_POLYGON;
  self->object.size = (IsoPoint){ 0 };
}

static void
rotate_shape (Builder *self)
{
  double c = cos (self->rotation * G_PI / 180), s = sin (self->rotation * G_PI / 180);

  if (self->object.shape == ISO_SHAPE_RECTANGLE || self->object.shape == ISO_SHAPE_ELLIPSE)
    trace_outline (self);
  for (guint i = 0; i < self->points->len; i++)
    {
      IsoPoint *point = &g_array_index (self->points, IsoPoint, i);
      IsoScreenPoint at = iso_camera_project (self->import->camera, *point);

      *point = unproject (self->import, (IsoScreenPoint){ c * at.x - s * at.y, s * at.x + c * at.y });
    }
}

static void
read_text (Builder *self, const IsoTiledNode *shape)
{
  const char *text = iso_tiled_node_get_text (shape);

  if (iso_tiled_node_spend (shape, strlen (text)))
    iso_tiled_properties_offer (self->properties, "text", json_object_new_string (text));
  iso_job_warn (shape->reading->job,
                _ ("Text objects are not drawn: each is a marker with a “text” property."));
}

static void
read_shape (Builder *self)
{
  const IsoTiledNode *own = find_shape (self->source.node);
  const IsoTiledNode *shape = own ? own : find_shape (self->source.template);
  const char *name = shape ? shape->name : "rectangle";
  IsoPoint size =
      to_cells (self->import, get_number (self->source, "width"), get_number (self->source, "height"));

  if (shape && g_str_equal (name, "text"))
    read_text (self, shape);
  else if (g_str_has_prefix (name, "poly"))
    {
      self->object.shape = g_str_equal (name, "polygon") ? ISO_SHAPE_POLYGON : ISO_SHAPE_POLYLINE;
      read_points (self, shape);
    }
  else if (!g_str_equal (name, "point") && (size.x != 0 || size.y != 0))
    {
      self->object.shape = g_str_equal (name, "rectangle") ? ISO_SHAPE_RECTANGLE : ISO_SHAPE_ELLIPSE;
      self->object.size = size;
    }
  if (g_str_equal (name, "capsule"))
    iso_job_warn (self->import->reading->job, _ ("Capsules become ellipses."));
  if (fmod (self->rotation, 360) != 0)
    rotate_shape (self);
}

/* The point of a tile object that stands at its position, as fractions of its size. */
static IsoScreenPoint
get_alignment (const IsoTiledTileset *tileset)
{
  const char *name = iso_tiled_node_get_string (tileset->node, "objectalignment", "bottom");

  if (g_str_equal (name, "unspecified"))
    name = "bottom";
  return (IsoScreenPoint){ (1 - g_str_has_suffix (name, "left") + g_str_has_suffix (name, "right")) / 2.0,
                           (1 - g_str_has_prefix (name, "top") + g_str_has_prefix (name, "bottom")) / 2.0 };
}

/* A quarter turn clockwise about the anchor is a transposition and then a horizontal flip. */
static void
turn_picture (IsoPicture *picture, IsoObject *object)
{
  IsoPicture before = *picture;
  double width = object->picture_width;

  picture->flips = (~before.flips & ISO_FLIP_DIAGONAL)
                   | (before.flips & ISO_FLIP_VERTICAL ? 0 : ISO_FLIP_HORIZONTAL)
                   | (before.flips & ISO_FLIP_HORIZONTAL ? ISO_FLIP_VERTICAL : 0);
  picture->anchor_x = iso_picture_get_size (&before).height - before.anchor_y;
  picture->anchor_y = before.anchor_x;
  object->picture_width = object->picture_height;
  object->picture_height = width;
}

static void
read_sprite (Builder *self, IsoTiledTile tile)
{
  IsoPicture picture = iso_tiled_tilesets_get_picture (self->import->tilesets, tile);
  IsoScreenPoint alignment = get_alignment (tile.tileset);
  double own_width = iso_picture_get_size (&picture).width,
         own_height = iso_picture_get_size (&picture).height;
  double width =
      iso_tiled_node_get_number (pick (self->source, "width"), "width", 0, 0, ISO_TILED_MAX_PIXELS);
  double height =
      iso_tiled_node_get_number (pick (self->source, "height"), "height", 0, 0, ISO_TILED_MAX_PIXELS);
  double turns = fmod (self->rotation, 360) / 90;

  self->object.kind = ISO_OBJECT_SPRITE;
  picture.anchor_x = alignment.x * own_width - tile.tileset->offset.x;
  picture.anchor_y = alignment.y * own_height - tile.tileset->offset.y;
  if (width > 0 && height > 0 && (width != own_width || height != own_height))
    {
      self->object.picture_width = width / self->import->scale;
      self->object.picture_height = height / self->import->scale;
    }
  if (turns != round (turns))
    {
      iso_tiled_properties_offer (self->properties, "rotation", json_object_new_double (self->rotation));
      iso_job_warn (
          self->import->reading->job,
          _ ("Tile objects turn only by quarters. Other angles are kept as a “rotation” property."));
    }
  for (int i = (int) round (turns) & 3; i > 0; i--)
    turn_picture (&picture, &self->object);
  self->object.sprite = iso_tiled_tilesets_get_object_sprite (self->import->tilesets, tile, &picture);
}

/* Gives no tileset for a shape. */
static IsoTiledTile
find_tile (IsoTiledImport *import, Source source)
{
  const IsoTiledNode *node = pick (source, "gid");
  IsoTiledGid gid = iso_tiled_node_get_integer (node, "gid", 0, 0, G_MAXUINT32);
  IsoTiledTile tile;

  if ((gid & ISO_TILED_GID_MASK) && iso_tiled_tilesets_find (import->tilesets, node, gid, &tile))
    return tile;
  /* Only the lost template knew what this looked like. */
  return (IsoTiledTile){ source.stand_in && !find_shape (source.node) ? source.stand_in : NULL };
}

static void
read_properties (Builder *self, IsoTiledTile tile)
{
  const char *id = iso_tiled_node_get_string (self->source.node, "id", "");
  double number;

  if (tile.tileset && !tile.tileset->generated)
    iso_tiled_properties_add_all (self->properties, iso_tiled_tile_get_node (tile));
  iso_tiled_properties_add_all (self->properties, self->source.template);
  iso_tiled_properties_add_all (self->properties, self->source.node);
  if (self->source.stand_in)
    iso_tiled_properties_offer (
        self->properties, "template",
        json_object_new_string (iso_tiled_node_get_string (self->source.node, "template", "")));
  if (g_hash_table_contains (self->import->linked_ids, id) && iso_tiled_parse_number (id, &number))
    iso_tiled_properties_offer (self->properties, "id", json_object_new_int (CLAMP (number, 0, G_MAXINT)));
}

static void
read_look (Builder *self, IsoTiledTile tile)
{
  gboolean visible = iso_tiled_node_get_boolean (pick (self->source, "visible"), "visible", TRUE);

  if (!visible)
    iso_tiled_properties_offer (self->properties, "visible", json_object_new_boolean (FALSE));
  if (!tile.tileset)
    read_shape (self);
  else if (tile.tileset->generated)
    self->object.kind = ISO_OBJECT_SPRITE;
  else if (visible)
    read_sprite (self, tile);
  else
    iso_job_warn (self->import->reading->job,
                  _ ("Hidden tile objects become markers, without their pictures."));
}

static void
place (Builder *self, IsoScreenPoint offset)
{
  const IsoTiledImport *import = self->import;
  IsoPoint point = to_cells (import, get_number (self->source, "x"), get_number (self->source, "y"));
  /* A sprite moves with its layer's offset when it is drawn. A marker does not. */
  IsoPoint shift = self->object.kind == ISO_OBJECT_MARKER ? unproject (import, offset) : (IsoPoint){ 0 };

  self->object.position =
      (IsoPoint){ import->origin.x + point.x + shift.x, import->origin.y + point.y + shift.y, 0 };
}

static gboolean
is_within_limits (IsoPoint point)
{
  return MAX (fabs (point.x), fabs (point.y)) <= ISO_MAX_FILE_NUMBER;
}

void
iso_tiled_import_check_object (const IsoTiledNode *node, const IsoObject *object)
{
  gboolean is_within = is_within_limits (object->position) && is_within_limits (object->size);

  for (guint i = 0; i < object->n_points; i++)
    is_within &= is_within_limits (object->points[i]);
  if (!is_within)
    iso_tiled_node_fail (node, ISO_ERROR_LIMIT, _ ("The object is outside the limits of %d to %d."),
                         -ISO_MAX_FILE_NUMBER, ISO_MAX_FILE_NUMBER);
}

static void
read_object (IsoTiledImport *import, Source source, IsoLayerId layer, IsoScreenPoint offset)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (IsoPoint));
  g_autoptr (json_object) properties = json_object_new_object ();
  g_autofree char *text = NULL;
  const char *name = iso_tiled_node_get_string (pick (source, "name"), "name", "");
  Builder self = {
    import, source,     { .name = *name ? name : NULL, .kind = ISO_OBJECT_MARKER, .layer = layer },
    points, properties, get_number (source, "rotation")
  };
  IsoTiledTile tile = find_tile (import, source);

  read_properties (&self, tile);
  read_look (&self, tile);
  place (&self, offset);
  self.object.points = (const IsoPoint *) points->data;
  self.object.n_points = points->len;
  if (!iso_tiled_node_spend (source.node, strlen (name)))
    return;
  if (!import->restore
      || !iso_tiled_restore_object (import->restore, source.node, &self.object, properties, tile.tileset))
    {
      iso_tiled_import_check_object (source.node, &self.object);
      self.object.properties = text = iso_tiled_properties_to_text (properties);
      iso_draft_add_object (import->draft, &self.object);
    }
  iso_tiled_import_check_draft (import, source.node);
}

static Source
find_source (IsoTiledImport *import, const IsoTiledNode *object)
{
  Source source = { .node = object, .y = -INFINITY };
  const IsoTiledNode *root;

  if (!*iso_tiled_node_get_string (object, "template", ""))
    return source;
  root = iso_tiled_parse_reference (object, "template", "template");
  source.template = iso_tiled_node_get_child (root, "object");
  if (!source.template)
    source.stand_in = iso_tiled_tilesets_get_stand_in (import->tilesets, object, "template");
  else if (iso_tiled_node_get_string (source.template, "template", NULL))
    iso_tiled_node_fail (source.template, ISO_ERROR_INVALID,
                         _ ("A template cannot refer to itself or to another template."));
  return source;
}

static int
compare_by_y (gconstpointer a, gconstpointer b)
{
  double y_a = ((const Source *) a)->y, y_b = ((const Source *) b)->y;

  return (y_a > y_b) - (y_a < y_b);
}

void
iso_tiled_import_objects (IsoTiledImport *self, const IsoTiledNode *group, const IsoLayer *layer,
                          IsoScreenPoint offset)
{
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (Source));
  gboolean by_index = g_str_equal (iso_tiled_node_get_string (group, "draworder", "topdown"), "index");
  IsoLayerId id = layer ? layer->id : 0;

  /* Sprites are drawn in the order of the objects. Shapes have no reason to leave that of the file. */
  ISO_TILED_FOREACH_CHILD (node, group)
    if (iso_tiled_node_is (node, "object"))
      {
        Source source = find_source (self, node);

        if (!by_index && iso_tiled_node_get_string (pick (source, "gid"), "gid", NULL))
          source.y = get_number (source, "y");
        g_array_append_val (sources, source);
      }
  g_array_sort (sources, compare_by_y);
  for (guint i = 0; i < sources->len && !self->reading->error; i++)
    read_object (self, g_array_index (sources, Source, i), id, offset);
}

void
iso_tiled_import_image_layer (IsoTiledImport *self, const IsoTiledNode *node, const IsoLayer *layer)
{
  IsoSprite sprite = {
    .pictures = { iso_tiled_tilesets_get_whole_image (self->tilesets,
                                                      iso_tiled_node_get_child (node, "image"), NULL) },
    .flat = TRUE,
    .tile_width = MIN (self->camera.grid.tile_width, ISO_MAX_GRID_SIZE),
    .n_frames = 1,
  };
  /* The image starts at the top left corner of the map's bounding box. */
  IsoObject object = {
    .kind = ISO_OBJECT_SPRITE,
    .position = { self->origin.x - self->height / 2.0, self->origin.y + self->height / 2.0, 0 },
    .layer = layer->id,
  };

  if (!sprite.pictures[0].sheet)
    return;
  if (iso_tiled_node_get_boolean (node, "repeatx", FALSE)
      || iso_tiled_node_get_boolean (node, "repeaty", FALSE))
    iso_job_warn (self->reading->job, _ ("The image of the layer “%s” is drawn once, and not repeated."),
                  layer->name);
  sprite.name = iso_map_get_sheet (iso_draft_get_map (self->draft), sprite.pictures[0].sheet)->name;
  object.sprite = iso_draft_add_sprite (self->draft, &sprite);
  iso_draft_add_object (self->draft, &object);
  iso_tiled_import_check_draft (self, node);
}

/* The scene: a node for each layer, then one for each object. */
#include "iso-gltf.h"

#include "iso-draft.h"
#include "iso-fields.h"
#include "iso-geometry.h"
#include "iso-glb.h"
#include "iso-map-text.h"
#include "iso-mesh-cells.h"
#include "iso-mesh-shapes.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  const IsoMap *map;
  IsoCoatings *coatings;
  IsoGlb *glb;
  GPtrArray *meshes;  /* Those of the layers, then those of objects. */
  GHashTable *cubes;  /* The index of a unit cube's mesh, by material. */
  json_object *roots; /* The scene's nodes. */
} Scene;

/* The map's file, without its cells: where the extras come from, so that their keys are the format's. */
static json_object *
describe_map (const IsoMap *map)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (map);
  g_autoptr (IsoMap) outline = NULL;
  g_autofree char *text = NULL;

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    iso_draft_fill (draft, layer, ISO_CELL_BOX_WORLD, 0);
  outline = iso_draft_commit (draft, NULL);
  text = iso_map_to_text (outline);
  return iso_json_from_text (text);
}

/* The user's properties stand at the top, where engines show them, and our own settings under "isofacet". */
static json_object *
new_extras (json_object *described)
{
  json_object *properties = json_object_object_get (described, "properties");
  json_object *extras;

  if (json_object_is_type (properties, json_type_object)
      && !json_object_object_get_ex (properties, "isofacet", NULL))
    {
      extras = json_object_get (properties);
      json_object_object_del (described, "properties");
    }
  else
    extras = json_object_new_object ();
  json_object_object_add (extras, "isofacet", json_object_get (described));
  return extras;
}

static json_object *
add_root (Scene *self, const char *name, json_object *described)
{
  json_object *node =
      iso_glb_new_object ("name", json_object_new_string (name), "extras", new_extras (described), NULL);

  json_object_array_add (self->roots, iso_glb_add (self->glb, "nodes", node));
  return node;
}

static IsoMesh *
new_mesh (Scene *self)
{
  IsoMesh *mesh = iso_mesh_new ();

  g_ptr_array_add (self->meshes, mesh);
  return mesh;
}

/* What one mesh cannot hold goes to children. Their names end as @name does, since Godot reads its suffix. */
static void
attach_mesh (Scene *self, json_object *node, const IsoMesh *mesh, const char *name)
{
  g_autoptr (json_object) meshes = iso_glb_add_meshes (self->glb, mesh, name);
  g_autoptr (json_object) children = json_object_new_array ();

  if (json_object_array_length (meshes) > 0)
    json_object_object_add (node, "mesh", json_object_get (json_object_array_get_idx (meshes, 0)));
  for (guint i = 1; i < json_object_array_length (meshes); i++)
    {
      g_autofree char *part = g_strdup_printf ("part %u of %s", i + 1, name);
      json_object *child = iso_glb_new_object ("name", json_object_new_string (part), "mesh",
                                               json_object_get (json_object_array_get_idx (meshes, i)), NULL);

      json_object_array_add (children, iso_glb_add (self->glb, "nodes", child));
    }
  if (json_object_array_length (children) > 0)
    json_object_object_add (node, "children", json_object_get (children));
}

static json_object *
get_cube (Scene *self, IsoMaterialId material)
{
  const IsoCoating *coating = iso_coatings_get_material (self->coatings, material);

  if (!g_hash_table_contains (self->cubes, coating))
    {
      IsoMesh *mesh = new_mesh (self);
      const IsoEnclosure *cube = iso_tile_get_geometry (&(IsoTile){ .faces = ISO_FACES_CUBE })->enclosures;
      g_autoptr (json_object) meshes = NULL;

      for (IsoCubeSide side = 0; side < ISO_N_CUBE_SIDES; side++)
        iso_mesh_add (mesh, &(IsoFinish){ coating, ISO_OUTLINE_WHOLE, TRUE },
                      iso_mesh_shape_from_polygon (cube->contacts[side]->polygon).facet);
      meshes = iso_glb_add_meshes (self->glb, mesh, coating->name);
      g_hash_table_insert (self->cubes, (gpointer) coating,
                           json_object_get (json_object_array_get_idx (meshes, 0)));
    }
  return json_object_get (g_hash_table_lookup (self->cubes, coating));
}

/* A box swells a little, so that it shows over faces, and over the boxes just before it. */
static json_object *
new_box_children (Scene *self, const IsoObject *box, guint index)
{
  double swell = ISO_MESH_GAP * (1 + index % 8 / 4.0);
  IsoPoint size = box->size;
  IsoPoint corner = { MIN (size.x, 0) - swell, MIN (size.y, 0) - swell, MIN (size.z, 0) - swell };
  IsoPoint scale = { ABS (size.x) + 2 * swell, ABS (size.y) + 2 * swell, ABS (size.z) + 2 * swell };
  json_object *shape =
      iso_glb_new_object ("mesh", get_cube (self, box->material), "translation", iso_glb_new_vector (corner),
                          "scale", iso_glb_new_vector (scale), NULL);
  json_object *children = json_object_new_array_ext (1);

  json_object_array_add (children, iso_glb_add (self->glb, "nodes", shape));
  return children;
}

static void
add_object (Scene *self, const IsoObject *object, guint index, json_object *described)
{
  g_autofree char *name = object->name && *object->name
                              ? g_strdup (object->name)
                              : g_strdup_printf ("%s %u", iso_object_kinds[object->kind].name, index + 1);
  json_object *node = add_root (self, name, described);
  int layer = iso_map_find_layer (self->map, object->layer);

  json_object_object_add (node, "translation", iso_glb_new_vector (object->position));
  if (object->kind == ISO_OBJECT_BOX && !object->wireframe)
    json_object_object_add (node, "children", new_box_children (self, object, index));
  if (object->kind == ISO_OBJECT_SPRITE && (layer < 0 || iso_map_get_layer (self->map, layer)->visible))
    {
      IsoMesh *mesh = new_mesh (self);

      iso_mesh_add_sprite (mesh, self->map, self->coatings,
                           (IsoStandingSprite){ object->sprite,
                                                object->sprite_orientation,
                                                { 0 },
                                                4 * ISO_MESH_GAP,
                                                object->picture_width,
                                                object->picture_height });
      attach_mesh (self, node, mesh, name);
    }
}

static void
add_scene (Scene *self)
{
  g_autoptr (json_object) description = describe_map (self->map);
  json_object *layers = json_object_object_get (description, "layers");
  json_object *objects = json_object_object_get (description, "objects");
  g_autoptr (json_object) settings = iso_glb_new_object (
      "grid", json_object_get (json_object_object_get (description, "grid")), "properties",
      json_object_get (json_object_object_get (description, "properties")), NULL);
  json_object *scene = iso_glb_new_object ("extras", new_extras (settings), NULL);
  guint n_objects = 0;

  for (guint layer = 0; layer < iso_map_get_n_layers (self->map); layer++)
    {
      const char *name = iso_map_get_layer (self->map, layer)->name;
      json_object *described = json_object_array_get_idx (layers, layer);

      json_object_object_del (described, "blocks");
      attach_mesh (self, add_root (self, name, described), self->meshes->pdata[layer], name);
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id++)
    if (iso_map_get_object (self->map, id))
      {
        add_object (self, iso_map_get_object (self->map, id), n_objects,
                    json_object_array_get_idx (objects, n_objects));
        n_objects++;
      }
  if (json_object_array_length (self->roots) > 0)
    json_object_object_add (scene, "nodes", json_object_get (self->roots));
  json_object_put (iso_glb_add (self->glb, "scenes", scene));
}

static gboolean
write_gltf (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job, GError **error)
{
  g_autoptr (IsoCoatings) coatings = iso_coatings_new (map);
  g_autoptr (GPtrArray) meshes = iso_mesh_layers (map, coatings, job, error);
  g_autoptr (IsoGlb) glb = iso_glb_new ();
  g_autoptr (GHashTable) cubes = iso_glb_new_index_table ();
  g_autoptr (json_object) roots = json_object_new_array ();
  GOutputStream *stream = meshes ? iso_output_open (output, error) : NULL;

  if (!stream)
    return FALSE;
  add_scene (&(Scene){ map, coatings, glb, meshes, cubes, roots });
  return iso_glb_write (glb, stream, job, error);
}

static void
list_layer_losses (const IsoLayer *layer, IsoJob *job)
{
  if (!layer->visible)
    iso_job_warn (job, _ ("Hidden layers, and their sprites, become empty nodes."));
  else if (layer->lowered)
    iso_job_warn (job, _ ("Lowered layers are exported at their full height."));
  if (layer->over || layer->opacity < 1 || layer->tint != ISO_COLOR_WHITE || layer->offset_x != 0
      || layer->offset_y != 0)
    iso_job_warn (job, _ ("A layer’s draw order, opacity, tint and offset are kept only as data."));
}

static void
list_losses (const IsoMap *map, IsoJob *job)
{
  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    list_layer_losses (iso_map_get_layer (map, layer), job);
  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, (IsoTileNumber) number);

      if (tile && tile->sprite)
        iso_job_warn (job, _ ("Sprites become flat pictures that face the unturned view."));
      if (tile && (tile->name || tile->blocked || tile->area || tile->properties))
        iso_job_warn (job, _ ("The names, areas, blocking and properties of tiles are left out."));
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    if (iso_map_get_object (map, id) && iso_map_get_object (map, id)->wireframe)
      iso_job_warn (job, _ ("Wireframe boxes become empty nodes."));
}

const IsoFormat iso_format_gltf = {
  .id = "gltf",
  .title = N_ ("glTF model"),
  .extensions = { "glb" },
  .write = write_gltf,
  .list_losses = list_losses,
};

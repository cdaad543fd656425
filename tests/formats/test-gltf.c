#include "iso-gltf.h"
#include "iso-json-parse.h"
#include "iso-polygon.h"
#include "iso-test-save.h"
#include "iso-test.h"

#include <math.h>
#include <string.h>

/* In glTF's axes. */
typedef struct
{
  IsoPoint corners[3];
  float uv[3][2];
  IsoPoint area; /* Along the normal that the winding gives. */
  const char *material;
  gboolean double_sided;
} Triangle;

typedef struct
{
  char *bytes;
  json_object *root;
  const char *buffer;
  GArray *triangles; /* Of every mesh. */
} Model;

static void
model_clear (Model *self)
{
  g_free (self->bytes);
  json_object_put (self->root);
  g_array_unref (self->triangles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Model, model_clear)

#define FIND(model, ...)                                                                                     \
  ({                                                                                                         \
    json_object *found_ = NULL;                                                                              \
    json_pointer_getf ((model)->root, &found_, __VA_ARGS__);                                                 \
    found_;                                                                                                  \
  })
#define INT(model, ...) json_object_get_int (FIND (model, __VA_ARGS__))
#define TEXT(model, ...) json_object_get_string (FIND (model, __VA_ARGS__))

static const void *
locate (const Model *self, int accessor, int index)
{
  int view = INT (self, "/accessors/%d/bufferView", accessor);
  int stride = INT (self, "/bufferViews/%d/byteStride", view);

  return self->buffer + INT (self, "/bufferViews/%d/byteOffset", view)
         + INT (self, "/accessors/%d/byteOffset", accessor) + (gsize) index * (stride ? stride : 2);
}

static IsoPoint
measure_area (const IsoPoint at[3])
{
  return iso_point_scale (
      iso_point_cross (iso_point_step (at[1], at[0], -1), iso_point_step (at[2], at[0], -1)), 0.5);
}

static void
read_primitive (Model *self, json_object *primitive)
{
  json_object *attributes = json_object_object_get (primitive, "attributes");
  json_object *indices = json_object_object_get (primitive, "indices");
  json_object *uv = json_object_object_get (attributes, "TEXCOORD_0");
  int positions = json_object_get_int (json_object_object_get (attributes, "POSITION"));
  int material = json_object_get_int (json_object_object_get (primitive, "material"));
  Triangle triangle = { .material = TEXT (self, "/materials/%d/name", material),
                        .double_sided = INT (self, "/materials/%d/doubleSided", material) };

  for (int i = 0; i < INT (self, "/accessors/%d/count", indices ? json_object_get_int (indices) : positions);
       i++)
    {
      int vertex = indices ? *(const guint16 *) locate (self, json_object_get_int (indices), i) : i;
      const float *at = locate (self, positions, vertex);

      triangle.corners[i % 3] = (IsoPoint){ at[0], at[1], at[2] };
      if (uv)
        memcpy (triangle.uv[i % 3], locate (self, json_object_get_int (uv), vertex), sizeof triangle.uv[0]);
      triangle.area = measure_area (triangle.corners);
      if (i % 3 == 2)
        g_array_append_val (self->triangles, triangle);
    }
}

static Model
export_draft (IsoDraft *draft)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "map.glb", NULL);
  g_autofree char *json = NULL;
  Model self = { .triangles = g_array_new (FALSE, FALSE, sizeof (Triangle)) };
  guint32 json_length;

  g_assert_true (iso_test_save (&iso_format_gltf, map, path, NULL, NULL));
  g_assert_true (g_file_get_contents (path, &self.bytes, NULL, NULL));
  memcpy (&json_length, self.bytes + 12, sizeof json_length);
  json = g_strndup (self.bytes + 20, json_length);
  self.root = json_tokener_parse (json);
  self.buffer = self.bytes + 28 + json_length;
  for (int mesh = 0; FIND (&self, "/meshes/%d", mesh); mesh++)
    for (int i = 0; FIND (&self, "/meshes/%d/primitives/%d", mesh, i); i++)
      read_primitive (&self, FIND (&self, "/meshes/%d/primitives/%d", mesh, i));
  return self;
}

#define FOREACH_TRIANGLE(triangle, model)                                                                    \
  for (const Triangle *(triangle) = (Triangle *) (model).triangles->data;                                    \
       (triangle) < (Triangle *) (model).triangles->data + (model).triangles->len; (triangle)++)

static void
test_solids_keep_only_their_skin (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_auto (Model) model = { 0 };
  double area = 0, volume = 0;

  iso_test_fill (draft, (IsoCellBox){ { -10, 1, 2 }, { 9, 3, 3 } }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  iso_test_fill (draft, (IsoCellBox){ { -10, 1, 4 }, { 9, 1, 4 } }, iso_face_bit (ISO_FACE_RAMP_NE),
                 ISO_TEST_SLATE);
  model = export_draft (draft);
  FOREACH_TRIANGLE (triangle, model)
    {
      area += sqrt (iso_point_dot (triangle->area, triangle->area));
      volume += iso_point_dot (triangle->area, triangle->corners[0]) / 3;
      /* The ramp is high toward -y, which is glTF's -z. */
      for (int i = 0; i < 3; i++)
        g_assert_true (triangle->corners[i].y < 5 || triangle->corners[i].z == 1);
    }
  g_assert_cmpfloat_with_epsilon (area, 2 * (60 + 40 + 6) + 20 * G_SQRT2 + 1, 1e-6);
  /* Only a closed skin that faces outward has this volume. */
  g_assert_cmpfloat_with_epsilon (volume, 120 + 10, 1e-6);
}

static void
test_a_floor_is_one_sheet (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_auto (Model) model = { 0 };

  iso_test_fill (draft, (IsoCellBox){ { 0, 0, 3 }, { 9, 0, 3 } }, ISO_FACES_BOTTOM, ISO_TEST_GRASS);
  model = export_draft (draft);
  g_assert_cmpuint (model.triangles->len, ==, 2);
  FOREACH_TRIANGLE (triangle, model)
    g_assert_true (triangle->double_sided && triangle->area.y == 5 && triangle->corners[0].y == 3);
}

static void
test_rooms_show_their_own_side (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_auto (Model) model = { 0 };

  iso_test_put (draft, (IsoCell){ 0, 0, 0 }, iso_face_bit (ISO_FACE_WALL_SE), ISO_TEST_BRICK);
  iso_test_put (draft, (IsoCell){ 1, 0, 0 }, iso_face_bit (ISO_FACE_WALL_NW), ISO_TEST_ROCK);
  iso_draft_put_tile (draft, iso_draft_add_layer (draft, &ISO_LAYER_INIT ("Later")), (IsoCell){ 1, 0, 0 },
                      &(IsoTile){ .faces = iso_face_bit (ISO_FACE_WALL_NW), .material = ISO_TEST_PLASTER });
  model = export_draft (draft);
  g_assert_cmpuint (model.triangles->len, ==, 4);
  FOREACH_TRIANGLE (triangle, model)
    {
      g_assert_cmpstr (triangle->material, ==, triangle->area.x > 0 ? "plaster" : "brick");
      g_assert_cmpfloat ((triangle->corners[0].x - 1) * triangle->area.x, >, 0);
    }
}

static void
test_textures_read_left_to_right (void)
{
  g_autoptr (IsoMap) textured = iso_test_generate (ISO_TEST_MAP_FLAT, 0, 1, TRUE);
  g_autoptr (IsoDraft) draft = iso_draft_new (textured);
  g_auto (Model) model = { 0 };

  iso_test_put (draft, (IsoCell){ 0, 0, 0 }, iso_face_bit (ISO_FACE_WALL_SW) | ISO_FACES_BOTTOM,
                ISO_TEST_BRICK);
  model = export_draft (draft);
  g_assert_cmpint (INT (&model, "/samplers/0/magFilter"), ==, 9728);
  g_assert_cmpint (INT (&model, "/samplers/0/wrapS"), ==, 10497);
  g_assert_cmpint (INT (&model, "/samplers/0/wrapT"), ==, 10497);
  g_assert_cmpuint (model.triangles->len, ==, 6);
  FOREACH_TRIANGLE (triangle, model)
    for (int i = 0; i < 3; i++)
      {
        IsoPoint at = triangle->corners[i];

        g_assert_cmpfloat (triangle->uv[i][0], ==, triangle->area.z < 0 ? 1 - at.x : at.x);
        g_assert_cmpfloat (triangle->uv[i][1], ==, triangle->area.z != 0 ? 1 - at.y : at.z);
      }
}

static void
test_objects_are_named_nodes (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_auto (Model) model = { 0 };

  iso_draft_add_object (
      draft, &(IsoObject){ "<b>&\"%s", ISO_OBJECT_MARKER, { 1, 2, 3 }, .properties = "{\"gold\":7}" });
  model = export_draft (draft);
  g_assert_cmpstr (TEXT (&model, "/nodes/0/name"), ==, "Ground");
  g_assert_cmpstr (TEXT (&model, "/nodes/1/name"), ==, "<b>&\"%s");
  g_assert_cmpint (INT (&model, "/nodes/1/translation/1"), ==, 3);
  g_assert_cmpint (INT (&model, "/nodes/1/extras/gold"), ==, 7);
  g_assert_cmpstr (TEXT (&model, "/nodes/1/extras/isofacet/kind"), ==, "marker");
}

/* A row of 600 floors, each of its own material, of which the first is passable. */
static IsoDraft *
new_patchwork (void)
{
  IsoDraft *draft = iso_test_draft_new ();

  for (int x = 0; x < 600; x++)
    iso_test_put (
        draft, (IsoCell){ x, 0, 0 }, ISO_FACES_BOTTOM,
        iso_draft_add_material (draft, &(IsoMaterial){ "patch", 0xff000000 | x, .passable = x == 0 }));
  return draft;
}

static void
test_a_mesh_has_at_most_256_primitives (void)
{
  g_autoptr (IsoDraft) draft = new_patchwork ();
  g_auto (Model) model = export_draft (draft);

  g_assert_cmpuint (model.triangles->len, ==, 1200);
  g_assert_null (FIND (&model, "/scenes/0/nodes/1"));
  g_assert_null (FIND (&model, "/meshes/3"));
  for (int mesh = 0; mesh < 3; mesh++)
    {
      int node = mesh ? INT (&model, "/nodes/0/children/%d", mesh - 1) : 0;

      g_assert_cmpint (INT (&model, "/nodes/%d/mesh", node), ==, mesh);
      g_assert_true (g_str_has_suffix (TEXT (&model, "/nodes/%d/name", node), "Ground"));
      g_assert_null (FIND (&model, "/meshes/%d/primitives/256", mesh));
    }
}

static void
test_passable_materials_say_so (void)
{
  g_autoptr (IsoDraft) draft = new_patchwork ();
  g_auto (Model) model = export_draft (draft);

  for (int i = 0; i < 600; i++)
    g_assert_cmpint (INT (&model, "/materials/%d/extras/isofacet/passable", i), ==,
                     g_str_equal (TEXT (&model, "/materials/%d/name", i), "patch"));
}

static void
test_sprites_hide_with_their_layer (void)
{
  g_autoptr (IsoImage) image = iso_image_new (2, 2);

  image->pixels[0] = ISO_COLOR_WHITE;
  for (int visible = FALSE; visible <= TRUE; visible++)
    {
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      IsoLayer layer = *iso_map_get_layer (iso_draft_get_map (draft), 0);
      IsoPicture picture = { iso_test_add_sheet (draft, "art", image, 2, 2), { 0, 0, 2, 2 }, 0, 1, 2 };
      IsoSpriteId sprite = iso_draft_add_sprite (draft, &(IsoSprite){ "ghost", { picture } });
      g_auto (Model) model = { 0 };

      layer.visible = visible;
      iso_draft_set_layer (draft, 0, &layer);
      iso_draft_add_object (draft,
                            &(IsoObject){ "ghost", ISO_OBJECT_SPRITE, .layer = layer.id, .sprite = sprite });
      model = export_draft (draft);
      g_assert_cmpstr (TEXT (&model, "/nodes/1/name"), ==, "ghost");
      g_assert_cmpint (model.triangles->len > 0, ==, visible);
    }
}

static void
save_for_validator (GStrvBuilder *command, const char *folder, const char *name, IsoMap *map)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.glb", folder, name);

  g_assert_true (iso_test_save (&iso_format_gltf, map, path, NULL, NULL));
  g_strv_builder_add (command, path);
  iso_map_unref (map);
}

static void
test_khronos_validator_agrees (void)
{
  static const char *const samples[] = { "inn.json", "castle.json", "village.json", "puzzles.json" };
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autoptr (IsoDraft) patchwork = new_patchwork ();
  g_auto (GStrv) argv = NULL;

  if (!g_file_test (g_test_get_filename (G_TEST_DIST, ".cache/node_modules/gltf-validator", NULL),
                    G_FILE_TEST_EXISTS))
    {
      g_test_skip ("run build-aux/install-gltf-validator first");
      return;
    }
  g_strv_builder_add_many (command, "node",
                           g_test_get_filename (G_TEST_DIST, "tests/formats/validate-gltf.js", NULL), NULL);
  save_for_validator (command, folder, "empty", iso_map_new (ISO_GRID_DEFAULT));
  save_for_validator (command, folder, "patchwork", iso_test_commit (patchwork));
  for (IsoTestMap kind = 0; kind < ISO_TEST_N_MAPS; kind++)
    save_for_validator (command, folder, iso_test_map_get_name (kind),
                        iso_test_generate (kind, 48, 1, kind % 2));
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    save_for_validator (command, folder, samples[i],
                        iso_format_load (g_test_get_filename (G_TEST_DIST, "data/samples", samples[i], NULL),
                                         NULL, NULL, NULL));
  argv = g_strv_builder_end (command);
  iso_test_run_well (NULL, (const char *const *) argv);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gltf/solids-keep-only-their-skin", test_solids_keep_only_their_skin);
  g_test_add_func ("/gltf/a-floor-is-one-sheet", test_a_floor_is_one_sheet);
  g_test_add_func ("/gltf/rooms-show-their-own-side", test_rooms_show_their_own_side);
  g_test_add_func ("/gltf/textures-read-left-to-right", test_textures_read_left_to_right);
  g_test_add_func ("/gltf/objects-are-named-nodes", test_objects_are_named_nodes);
  g_test_add_func ("/gltf/a-mesh-has-at-most-256-primitives", test_a_mesh_has_at_most_256_primitives);
  g_test_add_func ("/gltf/passable-materials-say-so", test_passable_materials_say_so);
  g_test_add_func ("/gltf/sprites-hide-with-their-layer", test_sprites_hide_with_their_layer);
  g_test_add_func ("/gltf/khronos-validator-agrees", test_khronos_validator_agrees);
  return g_test_run ();
}

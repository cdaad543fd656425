#include "iso-tiled-plan-private.h"

#include "iso-tiled-node.h"
#include "iso-tiled-slices.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_BOX_SLICES 16384
/* Of all the different sprites and boxes. Their tiles take about twice as many. */
#define MAX_CUT_MEGAPIXELS 500

typedef struct
{
  IsoTiledIngredient ingredient;
  guint64 parent; /* As wide as a pointer, which leaves no padding. */
} Recipe;

G_STATIC_ASSERT (sizeof (IsoTiledIngredient) == sizeof (void *) + 10 * sizeof (int));

int
iso_tiled_get_export_scale (IsoGrid grid)
{
  return (grid.tile_width | grid.tile_height) & 1 ? 2 : 1;
}

gboolean
iso_tiled_box_is_too_large (const IsoObject *object)
{
  double x = fabs (object->size.x) + 1, y = fabs (object->size.y) + 1, z = fabs (object->size.z) + 1;

  return object->kind == ISO_OBJECT_BOX && x * y + y * z + z * x > MAX_BOX_SLICES;
}

static guint
hash_recipe (gconstpointer recipe)
{
  guint32 words[sizeof (Recipe) / sizeof (guint32)];
  guint hash = 0;

  memcpy (words, recipe, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    hash = (hash + words[i]) * 0x9e3779b1U;
  return hash ^ (hash >> 15);
}

static gboolean
recipes_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Recipe)) == 0;
}

static void
refuse_tiles (IsoTiledPlanner *self)
{
  g_set_error (&self->error, ISO_ERROR, ISO_ERROR_LIMIT,
               _ ("The map’s layers, sprites and boxes meet in more than %d different ways, each of which "
                  "would need its own tile in Tiled."),
               G_MAXUINT16);
}

IsoTiledRecipeId
iso_tiled_planner_extend (IsoTiledPlanner *self, IsoTiledRecipeId parent,
                          const IsoTiledIngredient *ingredient)
{
  IsoTiledPlan *plan = self->plan;
  Recipe recipe = { *ingredient, parent };
  guint id = GPOINTER_TO_UINT (g_hash_table_lookup (plan->recipe_ids, &recipe));

  if (id || self->error)
    return id;
  if (plan->recipes->len == G_MAXUINT16)
    {
      refuse_tiles (self);
      return 0;
    }
  g_ptr_array_add (plan->recipes, g_memdup2 (&recipe, sizeof recipe));
  g_hash_table_insert (plan->recipe_ids, plan->recipes->pdata[plan->recipes->len - 1],
                       GUINT_TO_POINTER (plan->recipes->len));
  return plan->recipes->len;
}

GArray *
iso_tiled_plan_dup_ingredients (const IsoTiledPlan *self, IsoTiledRecipeId id)
{
  GArray *ingredients = g_array_new (FALSE, FALSE, sizeof (IsoTiledIngredient));
  guint count = 0;

  for (IsoTiledRecipeId step = id; step; step = ((const Recipe *) self->recipes->pdata[step - 1])->parent)
    count++;
  g_array_set_size (ingredients, count);
  while (id)
    {
      const Recipe *recipe = self->recipes->pdata[id - 1];

      g_array_index (ingredients, IsoTiledIngredient, --count) = recipe->ingredient;
      id = recipe->parent;
    }
  return ingredients;
}

IsoTiledLook
iso_tiled_planner_get_look (IsoTiledPlanner *self, const IsoTiledPass *pass, int layer)
{
  const IsoLayer *settings = layer < 0 ? NULL : iso_map_get_layer (self->plan->scene.map, layer);

  return (IsoTiledLook){ pass->solo || !settings ? ISO_TILED_OWN_LAYER : layer, settings && settings->lowered,
                         settings && settings->over };
}

static void
free_guest (gpointer data)
{
  IsoTiledGuest *guest = data;

  g_clear_pointer (&guest->cells, g_array_unref);
  g_free (guest);
}

static GBytes *
make_guest_key (const IsoTiledGuest *guest)
{
  const IsoObject *object = &guest->object;
  double key[] = { guest->look.layer,
                   guest->look.lowered,
                   guest->look.over,
                   guest->of_tile,
                   object->kind,
                   object->position.x,
                   object->position.y,
                   object->position.z,
                   object->size.x,
                   object->size.y,
                   object->size.z,
                   object->material,
                   object->wireframe,
                   object->sprite,
                   object->picture_width,
                   object->picture_height,
                   object->sprite_orientation.turn,
                   object->sprite_orientation.mirrored };

  return g_bytes_new (key, sizeof key);
}

IsoTiledGuest *
iso_tiled_planner_get_guest (IsoTiledPlanner *self, const IsoTiledGuest *model)
{
  g_autoptr (GBytes) key = make_guest_key (model);
  IsoTiledGuest *guest = g_hash_table_lookup (self->plan->guests, key);

  if (guest)
    return guest;
  guest = g_memdup2 (model, sizeof *model);
  g_hash_table_insert (self->plan->guests, g_steal_pointer (&key), guest);
  guest->bounds = iso_tiled_scene_measure (&self->plan->scene, &(IsoTiledIngredient){ guest }, 1);
  if (!guest->look.over)
    self->n_cut_pixels += iso_tiled_slices_count_pixels (&self->plan->scene, guest);
  if (!self->error && self->n_cut_pixels > MAX_CUT_MEGAPIXELS * 1e6)
    g_set_error (&self->error, ISO_ERROR, ISO_ERROR_LIMIT,
                 _ ("The sprites and boxes are too large to cut into tiles. The limit is %d million pixels."),
                 MAX_CUT_MEGAPIXELS);
  return guest;
}

void
iso_tiled_planner_add_guest (IsoTiledPlanner *self, IsoTiledPass *pass, IsoTiledGuest *guest, IsoCell home)
{
  guint64 n_bytes = iso_cells_estimate_bytes (pass->cells);

  if (self->error
      || (!guest->cells && !iso_tiled_slices_find (&self->plan->scene, guest, self->job, &self->error)))
    return;
  for (guint i = 0; i < guest->cells->len && !self->error; i++)
    {
      IsoCell offset = g_array_index (guest->cells, IsoCell, i);
      IsoCell cell = iso_cell_offset (home, offset.x, offset.y, offset.z);
      IsoTiledIngredient slice = { guest, iso_tiled_slices_find_twin (guest, offset) };

      iso_cells_set (pass->cells, cell,
                     iso_tiled_planner_extend (self, iso_cells_get (pass->cells, cell), &slice));
    }
  self->n_slice_bytes += iso_cells_estimate_bytes (pass->cells) - n_bytes;
  if (!self->error && self->n_slice_bytes > ISO_TILED_MAX_BYTES)
    g_set_error (&self->error, ISO_ERROR, ISO_ERROR_LIMIT, _ ("The sprites and boxes cover too many cells."));
}

static IsoTiledPass *
add_pass (IsoTiledPlan *self)
{
  IsoTiledPass *pass = g_new (IsoTiledPass, 1);

  *pass = (IsoTiledPass){ g_array_new (FALSE, FALSE, sizeof (guint)), FALSE, iso_cells_new (),
                          g_array_new (FALSE, FALSE, sizeof (IsoTiledTileObject)) };
  g_ptr_array_add (self->passes, pass);
  return pass;
}

static void
free_pass (gpointer data)
{
  IsoTiledPass *pass = data;

  g_array_unref (pass->layers);
  iso_cells_free (pass->cells);
  g_array_unref (pass->tile_objects);
  g_free (pass);
}

/* A Tiled layer has one offset, and shows or hides as a whole. */
static gboolean
can_join (const IsoMap *map, const IsoTiledPass *pass, const IsoLayer *layer)
{
  const IsoLayer *first = pass ? iso_map_get_layer (map, g_array_index (pass->layers, guint, 0)) : NULL;

  return first && layer->visible && !layer->over && layer->offset_x == first->offset_x
         && layer->offset_y == first->offset_y;
}

static gboolean
is_drawn (const IsoObject *object)
{
  return object && !iso_tiled_box_is_too_large (object)
         && (object->kind == ISO_OBJECT_BOX || object->kind == ISO_OBJECT_SPRITE);
}

/* The layer that @object is drawn with, or -1. */
static int
find_layer (const IsoMap *map, const IsoObject *object)
{
  return object->kind == ISO_OBJECT_SPRITE ? iso_map_find_layer (map, object->layer) : -1;
}

/* Fills @by_layer, which has a place for each layer and, at -1, one for the objects that have none. */
static void
gather_passes (IsoTiledPlan *self, IsoTiledPass **by_layer)
{
  const IsoMap *map = self->scene.map;
  const IsoLayer *last = NULL;
  IsoTiledPass *open = NULL;

  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    {
      const IsoLayer *layer = iso_map_get_layer (map, i);

      by_layer[i] = can_join (map, open, layer) ? open : add_pass (self);
      g_array_append_val (by_layer[i]->layers, i);
      by_layer[i]->solo = by_layer[i]->layers->len == 1;
      if (layer->visible)
        {
          open = by_layer[i];
          last = layer;
        }
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS) && !by_layer[-1]; id++)
    if (is_drawn (iso_map_get_object (map, id)) && find_layer (map, iso_map_get_object (map, id)) < 0)
      by_layer[-1] = can_join (map, open, &ISO_LAYER_INIT (NULL)) ? open : add_pass (self);
  if (by_layer[-1] && last && (last->opacity < 1 || last->tint != ISO_COLOR_WHITE))
    by_layer[-1]->solo = FALSE;
}

/* Tiled rounds a tile object's position to a pixel, while a picture with its anchor between pixels moves on
 * half a pixel later. Such a picture is drawn once for each half. */
static IsoPoint
get_phase (const IsoTiledScene *scene, const IsoObject *object, const IsoLayer *layer)
{
  const IsoSprite *sprite = iso_map_get_sprite (scene->map, object->sprite);
  IsoScreenPoint at = iso_camera_project (scene->camera, object->position);
  const IsoPicture *picture =
      sprite ? iso_sprite_get_picture (sprite, object->sprite_orientation.turn) : NULL;

  if (picture && object->picture_width == 0 && picture->anchor_x == round (picture->anchor_x)
      && picture->anchor_y == round (picture->anchor_y))
    return (IsoPoint){ 0 };
  at.x += layer->offset_x * scene->camera.scale;
  at.y += layer->offset_y * scene->camera.scale;
  at = (IsoScreenPoint){ at.x < floor (at.x + 0.5) ? -0.25 : 0.25, at.y < floor (at.y + 0.5) ? -0.25 : 0.25 };
  return iso_camera_get_ray (scene->camera, at).origin;
}

/* An object that is drawn. */
typedef struct
{
  IsoObjectId id;
  IsoTiledPass *pass;
  IsoTiledGuest *guest;
  IsoCell home;
} Visit;

static Visit
plan_visit (IsoTiledPlanner *self, IsoTiledPass *const *by_layer, IsoObjectId id)
{
  const IsoTiledScene *scene = &self->plan->scene;
  const IsoObject *object = iso_map_get_object (scene->map, id);
  int layer = find_layer (scene->map, object);
  IsoTiledGuest model = { iso_tiled_planner_get_look (self, by_layer[layer], layer), FALSE, *object };
  IsoCell home = iso_point_get_cell (object->position);

  model.object.position = model.look.over
                              ? get_phase (scene, object, iso_map_get_layer (scene->map, layer))
                              : (IsoPoint){ object->position.x - home.x, object->position.y - home.y,
                                            object->position.z - home.z };
  return (Visit){ id, by_layer[layer], iso_tiled_planner_get_guest (self, &model), home };
}

static void
add_visit (IsoTiledPlanner *self, Visit visit)
{
  IsoTiledTileObject tile_object = { visit.id };

  if (!visit.guest->look.over)
    {
      iso_tiled_planner_add_guest (self, visit.pass, visit.guest, visit.home);
      return;
    }
  tile_object.recipe =
      iso_tiled_planner_extend (self, 0, &(IsoTiledIngredient){ .guest = visit.guest, .whole = TRUE });
  g_array_append_val (visit.pass->tile_objects, tile_object);
}

static void
check_slice_count (IsoTiledPlanner *self)
{
  guint64 count = self->plan->recipes->len;
  const IsoTiledGuest *guest;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, self->plan->guests);
  while (count <= G_MAXUINT16 && g_hash_table_iter_next (&iter, NULL, (gpointer *) &guest))
    count += guest->look.over ? 0 : iso_tiled_slices_count_least (&self->plan->scene, guest);
  if (count > G_MAXUINT16)
    refuse_tiles (self);
}

/* Every guest is measured before any is sliced, so that too much is refused at once. */
static void
fill_passes (IsoTiledPlanner *self, IsoTiledPass *const *by_layer)
{
  const IsoMap *map = self->plan->scene.map;
  const GPtrArray *passes = self->plan->passes;
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));

  for (guint i = 0; i < passes->len; i++)
    iso_tiled_planner_add_tiles (self, passes->pdata[i]);
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS) && !self->error; id++)
    if (is_drawn (iso_map_get_object (map, id)))
      {
        Visit visit = plan_visit (self, by_layer, id);

        g_array_append_val (visits, visit);
      }
  if (!self->error)
    check_slice_count (self);
  for (guint i = 0; i < passes->len; i++)
    iso_tiled_planner_add_tile_sprites (self, passes->pdata[i]);
  for (guint i = 0; i < visits->len && !self->error; i++)
    add_visit (self, g_array_index (visits, Visit, i));
}

IsoTiledPlan *
iso_tiled_plan_new (const IsoMap *map, IsoJob *job, GError **error)
{
  g_autoptr (IsoTiledPlan) self = g_new (IsoTiledPlan, 1);
  g_autofree IsoTiledPass **passes = g_new0 (IsoTiledPass *, iso_map_get_n_layers (map) + 1);
  IsoTiledPass **by_layer = passes + 1;
  g_autoptr (GHashTable) translucency = g_hash_table_new (NULL, NULL);
  g_autofree IsoTiledTileFacts *facts =
      g_new0 (IsoTiledTileFacts, iso_map_get_last_id (map, ISO_TABLE_TILES) + 1);
  IsoTiledPlanner planner = { self, job, .translucency = translucency, .facts = facts };
  IsoGrid grid = iso_map_get_grid (map);

  *self = (IsoTiledPlan){
    .scene = { map, { grid, 0, iso_tiled_get_export_scale (grid) }, iso_renderer_new () },
    .passes = g_ptr_array_new_with_free_func (free_pass),
    .recipes = g_ptr_array_new_with_free_func (g_free),
    .recipe_ids = g_hash_table_new (hash_recipe, recipes_equal),
    .guests = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, free_guest),
  };
  gather_passes (self, by_layer);
  fill_passes (&planner, by_layer);
  if (!planner.error)
    return g_steal_pointer (&self);
  g_propagate_error (error, planner.error);
  return NULL;
}

void
iso_tiled_plan_free (IsoTiledPlan *self)
{
  iso_tiled_scene_release (&self->scene);
  g_ptr_array_unref (self->passes);
  g_hash_table_unref (self->recipe_ids);
  g_ptr_array_unref (self->recipes);
  g_hash_table_unref (self->guests);
  g_free (self);
}

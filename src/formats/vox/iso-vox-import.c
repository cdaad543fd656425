/* Walks a .vox scene graph into a list of placed models, and then turns those into cubes. */
#include "iso-vox.h"

#include "iso-draft.h"
#include "iso-vox-scene.h"
#include <glib/gi18n-lib.h>

#define MAX_DEPTH 256
#define MAX_VISITS 2000000
/* A small file can scatter voxels so thinly that each takes a chunk, so memory is weighed on the way. */
#define MAX_BYTES ((gsize) 1 << 30)
#define VOXELS_BETWEEN_CHECKS 200000

typedef struct
{
  const IsoVoxNode *node;
  IsoVoxTransform transform;
  int layer;
  gboolean hidden;
} Placement;

typedef struct
{
  const IsoVoxScene *scene;
  GArray *placements;
  guint n_visits;
  guint64 n_voxels;
  IsoDraft *draft;
  GHashTable *layers; /* The map's layer, by the file's layer and whether it is hidden. */
  IsoTileNumber cubes[ISO_VOX_N_COLORS];
} Import;

static IsoVoxTransform
compose (const IsoVoxTransform *parent, const IsoVoxTransform *child)
{
  IsoVoxTransform both;

  for (int i = 0; i < 3; i++)
    {
      both.axes[i] = child->axes[parent->axes[i]];
      both.signs[i] = parent->signs[i] * child->signs[parent->axes[i]];
      both.offset[i] = parent->signs[i] * child->offset[parent->axes[i]] + parent->offset[i];
    }
  return both;
}

static const IsoVoxModel *
get_model (const Import *self, const IsoVoxNode *node)
{
  return &g_array_index (self->scene->models, IsoVoxModel, node->model);
}

static const IsoVoxLayer *
find_layer (const Import *self, int id)
{
  return g_hash_table_lookup (self->scene->layers, GINT_TO_POINTER (id));
}

static gboolean
add_placement (Import *self, const Placement *placement, GError **error)
{
  const IsoVoxNode *node = placement->node;

  if (node->model >= self->scene->models->len)
    return iso_vox_scene_fail (self->scene, node->offset, error, ISO_ERROR_INVALID,
                               _ ("a shape names a model that is not there"));
  self->n_voxels += get_model (self, node)->n_voxels;
  if (self->n_voxels > ISO_MAX_CELLS)
    return iso_vox_scene_fail (self->scene, node->offset, error, ISO_ERROR_LIMIT,
                               _ ("the scene has more than 100 million voxels"));
  g_array_append_vals (self->placements, placement, 1);
  return TRUE;
}

static gboolean
visit (Import *self, Placement parent, gint32 id, int depth, GError **error)
{
  const IsoVoxNode *node = g_hash_table_lookup (self->scene->nodes, GINT_TO_POINTER (id));
  gsize offset = parent.node ? parent.node->offset : 0;
  const IsoVoxLayer *layer;
  Placement here;

  if (!node)
    return iso_vox_scene_fail (self->scene, offset, error, ISO_ERROR_INVALID,
                               _ ("the scene graph names a node that is not there"));
  if (depth > MAX_DEPTH || ++self->n_visits > MAX_VISITS)
    return iso_vox_scene_fail (
        self->scene, offset, error, ISO_ERROR_LIMIT,
        _ ("the scene graph refers to itself, is nested too deeply or places too many nodes"));
  layer = find_layer (self, node->layer);
  here = (Placement){ node, compose (&parent.transform, &node->transform),
                      node->layer < 0 ? parent.layer : node->layer,
                      parent.hidden || node->hidden || (node->layer >= 0 && layer && layer->hidden) };
  for (guint i = 0; i < node->children->len; i++)
    if (!visit (self, here, g_array_index (node->children, gint32, i), depth + 1, error))
      return FALSE;
  return node->model < 0 || add_placement (self, &here, error);
}

/* With no scene graph, the first model stands with its corner at the origin. */
static gboolean
place_first_model (Import *self, GError **error)
{
  static const IsoVoxNode shape = { .model = 0 };
  const int *size = get_model (self, &shape)->size;
  Placement placement = { &shape, ISO_VOX_IDENTITY, -1 };

  for (int i = 0; i < 3; i++)
    placement.transform.offset[i] = size[i] / 2;
  placement.transform.offset[1] -= size[1];
  return add_placement (self, &placement, error);
}

static int
add_layer (Import *self, const Placement *placement)
{
  const IsoVoxLayer *layer = find_layer (self, placement->layer);
  const char *name = layer && layer->name && *layer->name ? layer->name : _ ("Voxels");
  /* Translators: the name of a layer for the hidden parts of another. */
  g_autofree char *name_if_split = g_strdup_printf (_ ("%s (hidden)"), name);
  IsoLayer settings = ISO_LAYER_INIT (placement->hidden && !(layer && layer->hidden) ? name_if_split : name);

  settings.visible = !placement->hidden;
  return iso_draft_add_layer (self->draft, &settings);
}

static int
get_layer (Import *self, const Placement *placement)
{
  gpointer key = GUINT_TO_POINTER ((guint) placement->layer * 2 + placement->hidden);

  if (!g_hash_table_contains (self->layers, key))
    g_hash_table_insert (self->layers, key, GINT_TO_POINTER (add_layer (self, placement)));
  return GPOINTER_TO_INT (g_hash_table_lookup (self->layers, key));
}

static IsoTileNumber
get_cube (Import *self, guint8 color)
{
  if (!self->cubes[color])
    {
      g_autofree char *name = g_strdup_printf (_ ("Colour %d"), color);
      IsoMaterialId material =
          iso_draft_add_material (self->draft, &(IsoMaterial){ name, self->scene->colors[color] });

      self->cubes[color] =
          iso_draft_add_tile (self->draft, &(IsoTile){ .faces = ISO_FACES_CUBE, .material = material });
    }
  return self->cubes[color];
}

/* A model turns about the corner of its voxel at half its size. */
static IsoCell
locate (const IsoVoxTransform *transform, const IsoVoxModel *model, IsoVoxel voxel)
{
  const int local[3] = { voxel.x - model->size[0] / 2, voxel.y - model->size[1] / 2,
                         voxel.z - model->size[2] / 2 };
  int world[3];

  for (int i = 0; i < 3; i++)
    {
      int along = local[transform->axes[i]];
      gint64 exact = (transform->signs[i] > 0 ? along : -1 - along) + transform->offset[i];

      world[i] = (int) CLAMP (exact, G_MININT, G_MAXINT);
    }
  return (IsoCell){ world[0], -1 - world[1], world[2] };
}

static void
place_voxels (Import *self, const Placement *placement)
{
  const IsoVoxModel *model = get_model (self, placement->node);
  int layer = get_layer (self, placement);

  for (guint32 i = 0; i < model->n_voxels && !iso_draft_get_error (self->draft); i++)
    {
      IsoTileNumber cube = get_cube (self, model->voxels[i].color);

      iso_draft_put_tile (self->draft, layer, locate (&placement->transform, model, model->voxels[i]),
                          iso_map_get_tile (iso_draft_get_map (self->draft), cube));
    }
}

static gboolean
place_all (Import *self, const IsoMap *empty, IsoJob *job, GError **error)
{
  guint64 n_placed = 0, next_check = 0;

  for (guint i = 0; i < self->placements->len && !iso_draft_get_error (self->draft); i++)
    {
      const Placement *placement = &g_array_index (self->placements, Placement, i);

      place_voxels (self, placement);
      n_placed += get_model (self, placement->node)->n_voxels;
      if (n_placed <= next_check)
        continue;
      next_check = n_placed + VOXELS_BETWEEN_CHECKS;
      if (iso_map_count_own_bytes (iso_draft_get_map (self->draft), empty) > MAX_BYTES)
        return iso_vox_scene_fail (self->scene, placement->node->offset, error, ISO_ERROR_LIMIT,
                                   _ ("the scene would take more than 1 GiB of memory"));
      if (!iso_job_advance (job, (double) n_placed / (double) self->n_voxels, error))
        return FALSE;
    }
  return TRUE;
}

IsoMap *
iso_vox_import (const IsoSource *source, IsoJob *job, GError **error)
{
  g_autoptr (IsoVoxScene) scene = iso_vox_scene_parse (source, error);
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (Placement));
  g_autoptr (GHashTable) layers = g_hash_table_new (NULL, NULL);
  Import self = { .scene = scene, .placements = placements, .draft = draft, .layers = layers };
  Placement world = { NULL, ISO_VOX_IDENTITY, -1 };
  gboolean has_graph = scene && g_hash_table_size (scene->nodes) > 0;
  IsoMap *map;

  if (!scene || !(has_graph ? visit (&self, world, 0, 0, error) : place_first_model (&self, error))
      || !place_all (&self, empty, job, error))
    return NULL;
  if (placements->len == 0)
    get_layer (&self, &world);
  if (scene->is_animated || (!has_graph && scene->models->len > 1))
    iso_job_warn (job, _ ("Only the first frame of the animation is kept."));
  if (scene->has_finishes)
    iso_job_warn (job, _ ("Metal, cloudy and glowing materials become plain colours."));
  map = iso_draft_commit (draft, error);
  if (!map)
    g_prefix_error (error, "%s: ", source->name);
  return map;
}

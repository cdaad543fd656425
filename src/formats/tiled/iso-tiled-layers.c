/* Imports layers of every kind, and the cells of tile layers. Groups are folded into their members. */
#include "iso-tiled-import.h"

#include "iso-json-cursor.h"
#include "iso-tiled-describe.h"
#include "iso-tiled-properties.h"
#include "iso-tiled-restore.h"
#include "iso-tiled-tilesets.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define WORLD_SIDE (ISO_MAX_XY - ISO_MIN_XY + 1)
#define N_RECENT 1024

/* What a gid puts in a cell. */
typedef struct
{
  IsoTiledGid gid;
  guint n_parts;
  IsoTiledPart parts[];
} Stack;

typedef struct
{
  IsoTiledImport *import;
  const IsoTiledNode *map;
  GHashTable *stacks;            /* By gid. */
  const Stack *recent[N_RECENT]; /* In front of those, by the gid's remainder. */
  guint n_done, n_layers;
} Walk;

/* A rectangle of a tile layer on its way into the map. */
typedef struct
{
  Walk *walk;
  const IsoTiledNode *node;
  IsoTiledPlace place;
  IsoCell corner;
  IsoTileNumber *row;
} Block;

static Stack *
make_stack (IsoTiledImport *import, const IsoTiledNode *place, IsoTiledGid gid)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (IsoTiledPart));
  IsoTiledTile tile;
  Stack *stack;

  if ((gid & ISO_TILED_GID_MASK) && iso_tiled_tilesets_find (import->tilesets, place, gid, &tile))
    {
      if (tile.tileset->generated)
        iso_tiled_restore_tile (import->restore, tile, parts);
      else
        g_array_append_val (parts, ((IsoTiledPart){ ISO_TILED_OWN_LAYER, iso_tiled_tilesets_get_cell_tile (
                                                                             import->tilesets, tile) }));
    }
  iso_tiled_node_spend (place, 200 + parts->len * sizeof (IsoTiledPart));
  stack = g_malloc (sizeof *stack + parts->len * sizeof (IsoTiledPart));
  stack->gid = gid;
  stack->n_parts = parts->len;
  for (guint i = 0; i < parts->len; i++)
    stack->parts[i] = g_array_index (parts, IsoTiledPart, i);
  return stack;
}

static const Stack *
get_stack (Walk *self, const IsoTiledNode *place, IsoTiledGid gid)
{
  const Stack **recent = &self->recent[gid % N_RECENT];

  if (*recent && (*recent)->gid == gid)
    return *recent;
  *recent = g_hash_table_lookup (self->stacks, GUINT_TO_POINTER (gid));
  if (!*recent)
    {
      *recent = make_stack (self->import, place, gid);
      g_hash_table_insert (self->stacks, GUINT_TO_POINTER (gid), (gpointer) *recent);
    }
  return *recent;
}

/* A cell that goes to another layer than its neighbours may be alone in its chunk, and is priced so. */
static void
put_stack (Block *self, const Stack *stack, IsoCell start, int x)
{
  IsoTiledImport *import = self->walk->import;

  for (guint i = 0; i < stack->n_parts; i++)
    {
      IsoTiledPart part = stack->parts[i];
      IsoCell cell = iso_cell_offset (start, x, 0, 0);
      IsoCells *cells;

      if (part.layer == ISO_TILED_OWN_LAYER || part.layer == self->place.layer
          || (self->place.is_new && stack->n_parts == 1))
        {
          self->row[x] = part.number;
          continue;
        }
      cells = iso_draft_edit_cells (import->draft, part.layer);
      if (!iso_cells_get_chunk (cells, cell))
        iso_tiled_node_spend (self->node, sizeof (IsoChunk));
      iso_cells_set (cells, cell, part.number);
    }
  import->n_cells += stack->n_parts;
}

static void
put_row (int y, const IsoTiledGid *gids, int width, gpointer data)
{
  Block *self = data;
  IsoTiledImport *import = self->walk->import;
  IsoCell start = iso_cell_offset (self->corner, 0, y, 0);
  int first = 0, end = width;

  if (y % 256 == 255)
    iso_job_advance (import->reading->job, (double) self->walk->n_done / self->walk->n_layers,
                     &import->reading->error);
  while (end > 0 && !gids[end - 1])
    end--;
  while (first < end && !gids[first])
    first++;
  if (first == end)
    return;
  if (!iso_cell_is_in_world (iso_cell_offset (start, first, 0, 0))
      || !iso_cell_is_in_world (iso_cell_offset (start, end - 1, 0, 0)))
    iso_tiled_node_fail (self->node, ISO_ERROR_LIMIT, _ ("There are tiles outside the limits of %d to %d."),
                         ISO_MIN_XY, ISO_MAX_XY);
  memset (self->row + first, 0, (end - first) * sizeof *self->row);
  for (int x = first; x < end && !import->reading->error; x++)
    if (gids[x])
      put_stack (self, get_stack (self->walk, self->node, gids[x]), start, x);
  iso_cells_set_row (iso_draft_edit_cells (import->draft, self->place.layer),
                     iso_cell_offset (start, first, 0, 0), self->row + first, end - first);
  if (import->n_cells > ISO_MAX_CELLS)
    iso_tiled_node_fail (self->node, ISO_ERROR_LIMIT, _ ("The map has more than %d filled cells."),
                         ISO_MAX_CELLS);
}

static IsoCell
shift_corner (IsoCell corner, const IsoTiledNode *node)
{
  return iso_cell_offset (corner, iso_tiled_node_get_integer (node, "x", 0, -WORLD_SIDE, WORLD_SIDE),
                          iso_tiled_node_get_integer (node, "y", 0, -WORLD_SIDE, WORLD_SIDE), 0);
}

static guint64
round_to_chunks (int length)
{
  return (length + ISO_CHUNK_SIZE - 1) & -ISO_CHUNK_SIZE;
}

/* @area is the layer or the chunk. */
static void
read_block (Walk *self, const IsoTiledNode *data, const IsoTiledNode *area, IsoTiledPlace place,
            IsoCell corner)
{
  gboolean sized = iso_tiled_node_require (area, "width") && iso_tiled_node_require (area, "height");
  int width = iso_tiled_node_get_integer (area, "width", 0, 0, WORLD_SIDE);
  int height = iso_tiled_node_get_integer (area, "height", 0, 0, WORLD_SIDE);
  g_autofree IsoTileNumber *row = g_new (IsoTileNumber, width);
  Block block = { self, area == data->parent ? data : area, place, corner, row };

  self->import->n_slots += round_to_chunks (width) * round_to_chunks (height);
  if (self->import->n_slots > ISO_TILED_MAX_SLOTS)
    iso_tiled_node_fail (area, ISO_ERROR_LIMIT,
                         _ ("The layers cover more than %d cells, empty ones included."),
                         ISO_TILED_MAX_SLOTS);
  else if (sized)
    iso_tiled_data_read (data, block.node, width, height, put_row, &block);
}

static void
read_cells (Walk *self, const IsoTiledNode *node, IsoTiledPlace place)
{
  const IsoTiledNode *data = iso_tiled_node_get_child (node, "data");
  IsoCell corner = shift_corner (iso_cell_offset (self->import->origin, 0, 0, place.level), node);

  if (iso_tiled_node_get_child (data, "chunk"))
    {
      ISO_TILED_FOREACH_CHILD (chunk, data)
        if (iso_tiled_node_is (chunk, "chunk"))
          read_block (self, data, chunk, place, shift_corner (corner, chunk));
    }
  /* Only an infinite map may leave a layer without data. */
  else if (*iso_json_skip_space (iso_tiled_node_get_text (data))
           || !iso_tiled_node_get_boolean (self->map, "infinite", FALSE))
    {
      if (data)
        read_block (self, data, node, place, corner);
      else
        iso_tiled_node_require (node, "data");
    }
}

static double
add_offset (const IsoTiledNode *node, double sum, const char *attribute, const char *old_attribute)
{
  const char *name =
      iso_tiled_node_is (node, "imagelayer") && !iso_tiled_node_get_string (node, attribute, NULL)
          ? old_attribute
          : attribute;

  return sum + iso_tiled_node_get_number (node, name, 0, -ISO_TILED_MAX_POSITION, ISO_TILED_MAX_POSITION);
}

/* The settings of @node within its groups, @outer. The offset is in Tiled's pixels. */
static IsoLayer
read_settings (const IsoTiledNode *node, IsoLayer outer)
{
  IsoColor tint = iso_tiled_node_get_color (node, "tintcolor", ISO_COLOR_WHITE);
  double opacity = iso_tiled_node_get_number (node, "opacity", 1, -1e9, 1e9);
  IsoJob *job = node->reading->job;
  IsoLayer layer = outer;

  layer.name = iso_tiled_node_get_string (node, "name", "");
  layer.visible &= iso_tiled_node_get_boolean (node, "visible", TRUE);
  layer.locked |= iso_tiled_node_get_boolean (node, "locked", FALSE);
  layer.opacity *= CLAMP (opacity, 0, 1) * (iso_color_get_alpha (tint) / 255.0);
  layer.tint = iso_color_multiply (outer.tint, tint | 0xff000000U);
  layer.offset_x = add_offset (node, outer.offset_x, "offsetx", "x");
  layer.offset_y = add_offset (node, outer.offset_y, "offsety", "y");
  if (iso_tiled_node_get_number (node, "parallaxx", 1, -1e9, 1e9) != 1
      || iso_tiled_node_get_number (node, "parallaxy", 1, -1e9, 1e9) != 1)
    iso_job_warn (job, _ ("The parallax of the layer “%s” is not kept."), layer.name);
  if (!g_str_equal (iso_tiled_node_get_string (node, "mode", "normal"), "normal"))
    iso_job_warn (job, _ ("The blend mode of the layer “%s” is not kept."), layer.name);
  return layer;
}

static void
add_inherited_properties (json_object *properties, const IsoTiledNode *node)
{
  if (iso_tiled_node_is (node->parent, "group"))
    add_inherited_properties (properties, node->parent);
  iso_tiled_properties_add_all (properties, node);
}

static int
add_layer (IsoTiledImport *import, const IsoTiledNode *node, IsoLayer settings)
{
  g_autoptr (json_object) properties = json_object_new_object ();
  g_autofree char *text = NULL;
  int layer;

  add_inherited_properties (properties, node);
  settings.properties = text = iso_tiled_properties_to_text (properties);
  settings.offset_x /= import->scale;
  settings.offset_y /= import->scale;
  if (MAX (fabs (settings.offset_x), fabs (settings.offset_y)) > ISO_TILED_MAX_PIXELS)
    iso_tiled_node_fail (node, ISO_ERROR_LIMIT, _ ("The layer’s offset is more than %d pixels."),
                         ISO_TILED_MAX_PIXELS);
  layer = iso_draft_add_layer (import->draft, &settings);
  iso_tiled_import_check_draft (import, node);
  return layer;
}

static void
read_layer (Walk *self, const IsoTiledNode *node, IsoLayer settings)
{
  IsoTiledImport *import = self->import;
  IsoScreenPoint offset = { settings.offset_x, settings.offset_y };
  IsoTiledPlace place = { .layer = -1, .is_new = TRUE };
  const IsoLayer *layer;

  if (import->restore)
    place = iso_tiled_restore_layer (import->restore, node, &settings);
  if (place.is_new)
    place.layer = add_layer (import, node, settings);
  layer = place.layer < 0 ? NULL : iso_map_get_layer (iso_draft_get_map (import->draft), place.layer);
  if (iso_tiled_node_is (node, "objectgroup"))
    iso_tiled_import_objects (import, node, layer, offset);
  else if (layer && iso_tiled_node_is (node, "layer"))
    read_cells (self, node, place);
  else if (layer)
    iso_tiled_import_image_layer (import, node, layer);
  if (!import->reading->error)
    iso_job_advance (import->reading->job, (double) ++self->n_done / self->n_layers, &import->reading->error);
}

static gboolean
is_layer (const IsoTiledNode *node)
{
  return iso_tiled_node_is (node, "layer") || iso_tiled_node_is (node, "objectgroup")
         || iso_tiled_node_is (node, "imagelayer");
}

static guint
count_layers (const IsoTiledNode *parent)
{
  guint count = 0;

  ISO_TILED_FOREACH_CHILD (node, parent)
    count += iso_tiled_node_is (node, "group") ? count_layers (node) : (guint) is_layer (node);
  return count;
}

static void
read_group (Walk *self, const IsoTiledNode *parent, IsoLayer outer)
{
  ISO_TILED_FOREACH_CHILD (node, parent)
    if (is_layer (node))
      read_layer (self, node, read_settings (node, outer));
    else if (iso_tiled_node_is (node, "group"))
      {
        IsoLayer group = read_settings (node, outer);

        iso_job_warn (node->reading->job,
                      _ ("The group “%s” is not kept: its layers take over its settings and properties."),
                      group.name);
        read_group (self, node, group);
      }
}

void
iso_tiled_import_layers (IsoTiledImport *self, const IsoTiledNode *map)
{
  g_autoptr (GHashTable) stacks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Walk walk = { .import = self, .map = map, .stacks = stacks, .n_layers = count_layers (map) };
  IsoLayer outer = ISO_LAYER_INIT (NULL);

  outer.over = TRUE;
  read_group (&walk, map, outer);
}

#include "iso-damage.h"

#include <string.h>

typedef struct
{
  const IsoScene *before, *after;
  IsoScreenRect within;
  IsoDamageFunc func;
  gpointer data;
  guint layer;
  guint8 *changed_tiles; /* By number, or NULL if none that both versions have has changed. */
} Finder;

static void
report (const Finder *self, IsoScreenRect rect)
{
  if (iso_screen_rect_meets (rect, self->within))
    self->func (rect, self->data);
}

static void
report_cells (const Finder *self, IsoCellBox box)
{
  const IsoSceneLayer *layer = &self->after->layers[self->layer];

  if (iso_cell_box_is_empty (box))
    return;
  /* These show a cell according to its neighbours. */
  if (self->after->view.drop_near_walls)
    box = (IsoCellBox){ iso_cell_offset (box.min, -1, -1, 0), iso_cell_offset (box.max, 1, 1, 1) };
  if (layer->lowered)
    box.max.z = MAX (box.max.z, iso_cells_get_bounds (layer->cells).max.z);
  report (self, iso_screen_rect_union (iso_scene_bound_cells (self->before, self->layer, box),
                                       iso_scene_bound_cells (self->after, self->layer, box)));
}

static void
compare_chunks (const IsoChunk *before, const IsoChunk *after, gpointer data)
{
  IsoCellBox changed = before && after ? ISO_CELL_BOX_EMPTY : (before ? before : after)->bounds;

  for (int y = 0; before && after && y < ISO_CHUNK_SIZE; y++)
    {
      int first = 0, last = ISO_CHUNK_SIZE - 1;

      if (memcmp (before->values[y], after->values[y], sizeof after->values[y]) == 0)
        continue;
      while (before->values[y][first] == after->values[y][first])
        first++;
      while (before->values[y][last] == after->values[y][last])
        last--;
      changed = iso_cell_box_union (changed, (IsoCellBox){ iso_cell_offset (after->origin, first, y, 0),
                                                           iso_cell_offset (after->origin, last, y, 0) });
    }
  report_cells (data, changed);
}

static gboolean
is_within (IsoCellBox bounds, gpointer data)
{
  const Finder *self = data;

  return iso_screen_rect_meets (iso_scene_bound_cells (self->before, self->layer, bounds), self->within)
         || iso_screen_rect_meets (iso_scene_bound_cells (self->after, self->layer, bounds), self->within);
}

static void
look_for_changed_tiles (const IsoChunk *chunk, gpointer data)
{
  const Finder *self = data;
  guint8 found = 0;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      found |= self->changed_tiles[chunk->values[y][x]];
  if (found)
    report_cells (self, chunk->bounds);
}

static void
compare_cells (Finder *self)
{
  const IsoMap *before = self->before->map, *after = self->after->map;
  g_autofree guint8 *changed_tiles = NULL;

  for (guint32 number = 0; (number = iso_map_next_change (before, after, ISO_TABLE_TILES, number));)
    if (iso_map_get_tile (before, number) && iso_map_get_tile (after, number))
      {
        changed_tiles = changed_tiles ? changed_tiles : g_malloc0 (ISO_MAX_TILES + 1);
        changed_tiles[number] = TRUE;
      }
  self->changed_tiles = changed_tiles;
  for (self->layer = 0; self->layer < self->after->n_layers; self->layer++)
    {
      const IsoCells *cells = self->after->layers[self->layer].cells;

      iso_cells_diff (self->before->layers[self->layer].cells, cells, compare_chunks, self);
      if (cells && changed_tiles)
        iso_cells_visit (cells, is_within, look_for_changed_tiles, self);
    }
}

static void
report_object (const Finder *self, IsoObjectId id, guint next[2])
{
  report (self, iso_scene_place_object (self->before, id, &next[0]).rect);
  report (self, iso_scene_place_object (self->after, id, &next[1]).rect);
}

static void
compare_objects (const Finder *self)
{
  const IsoView *a = &self->before->view, *b = &self->after->view;
  guint next[2] = { 0, 0 };

  for (IsoObjectId id = 0;
       (id = iso_map_next_change (self->before->map, self->after->map, ISO_TABLE_OBJECTS, id));)
    report_object (self, id, next);
  next[0] = next[1] = 0;
  for (guint i = 0, j = 0; i < a->n_moved || j < b->n_moved;)
    {
      IsoObjectId old = i < a->n_moved ? a->moved[i].id : G_MAXUINT32,
                  new = j < b->n_moved ? b->moved[j].id : G_MAXUINT32;

      if (old != new || !iso_point_equal (a->moved[i].position, b->moved[j].position))
        report_object (self, MIN (old, new), next);
      i += old <= new;
      j += new <= old;
    }
}

static void
compare_figures (const Finder *self)
{
  const IsoFigure *a = self->before->view.figure, *b = self->after->view.figure;

  if (a && b && a->sprite == b->sprite && a->facing == b->facing && a->frame == b->frame
      && iso_point_equal (a->position, b->position))
    return;
  if (a)
    report (self, iso_scene_bound_figure (self->before, a));
  if (b)
    report (self, iso_scene_bound_figure (self->after, b));
}

static gboolean
views_match (const IsoView *a, const IsoView *b)
{
  return a->background == b->background && a->min_level == b->min_level && a->max_level == b->max_level
         && a->fade_above == b->fade_above && a->drop_near_walls == b->drop_near_walls && !a->mask == !b->mask
         && (!a->mask || iso_cells_equal (a->mask, b->mask));
}

static gboolean
layers_match (const IsoScene *before, const IsoScene *after)
{
  for (guint i = 0; before->n_layers == after->n_layers && i < after->n_layers; i++)
    {
      const IsoSceneLayer *a = &before->layers[i], *b = &after->layers[i];

      if (!a->cells != !b->cells || a->offset.x != b->offset.x || a->offset.y != b->offset.y
          || a->tint != b->tint || a->lowered != b->lowered || a->over != b->over
          || iso_map_get_layer (before->map, i)->id != iso_map_get_layer (after->map, i)->id)
        return FALSE;
    }
  return before->n_layers == after->n_layers;
}

gboolean
iso_damage_find (const IsoScene *before, const IsoScene *after, IsoScreenRect within, IsoDamageFunc func,
                 gpointer data)
{
  Finder finder = { before, after, within, func, data };

  if (!iso_scene_has_same_art (before, after) || !views_match (&before->view, &after->view)
      || !layers_match (before, after))
    return FALSE;
  compare_cells (&finder);
  compare_objects (&finder);
  compare_figures (&finder);
  return TRUE;
}

#include "iso-world.h"

#include "iso-actions.h"
#include "iso-draft.h"
#include "iso-route.h"
#include <math.h>

/* A box that spans more cells than this is too heavy to push. */
#define MAX_PUSHABLE_CELLS 4096

struct IsoWorld
{
  IsoMap *source, *map;         /* As it was given, and as actions and areas have made it. */
  GHashTable *lowered, *opened; /* By IsoLayerId: TRUE or FALSE, once an action has set it. */
  IsoGround *ground;
  GHashTable *actions;
  IsoSpace *space;
  GPtrArray *pushables; /* Of IsoBody, in the order of their ids. */
  IsoWalker walker;
  IsoCell cell;       /* The last one that the walker stood in. */
  IsoCell safe_place; /* The last place, to which a walker that is lost goes back. */
  int area, cut_level;
  GString *message;
};

static gboolean
lowers_in (const IsoLayer *layer, int area)
{
  for (guint i = 0; area && i < layer->n_lower_in_areas; i++)
    if (layer->lower_in_areas[i] == area)
      return TRUE;
  return FALSE;
}

static gboolean
get_switch (GHashTable *set_by_actions, const IsoLayer *layer, gboolean saved)
{
  gpointer value;

  return g_hash_table_lookup_extended (set_by_actions, GUINT_TO_POINTER (layer->id), NULL, &value)
             ? value != NULL
             : saved;
}

static void
update_layers (IsoWorld *self)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (self->source);

  for (guint i = 0; i < iso_map_get_n_layers (self->source); i++)
    {
      IsoLayer layer = *iso_map_get_layer (self->source, i);

      layer.lowered = get_switch (self->lowered, &layer, layer.lowered) || lowers_in (&layer, self->area);
      layer.open = get_switch (self->opened, &layer, layer.open);
      layer.visible = layer.visible && !layer.open;
      iso_draft_set_layer (draft, i, &layer);
    }
  g_clear_pointer (&self->map, iso_map_unref);
  self->map = iso_draft_commit (draft, NULL);
}

static void
update_ground (IsoWorld *self)
{
  update_layers (self);
  g_clear_pointer (&self->ground, iso_ground_free);
  self->ground = iso_ground_new (self->map);
  iso_space_set_ground (self->space, self->ground);
}

static IsoBody
make_body (const IsoObject *box, IsoObjectId id)
{
  IsoPoint min, max;

  iso_object_get_extent (box, &min, &max);
  return (IsoBody){
    { { min.x, min.y, min.z }, { max.x, max.y, max.z } },
    id,
    box->pushable && (max.x - min.x + 1) * (max.y - min.y + 1) * (max.z - min.z + 1) <= MAX_PUSHABLE_CELLS
  };
}

/* A box that is as it was in @old_map stays where it has been pushed. */
static void
add_boxes (IsoWorld *self, const IsoMap *old_map, GPtrArray *old_pushables)
{
  guint next_old = 0;

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->source, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (self->source, id);
      const IsoBody *old =
          old_pushables && next_old < old_pushables->len ? old_pushables->pdata[next_old] : NULL;
      gboolean was_there = old && old->id == id;
      IsoBody body, *added;

      next_old += was_there;
      if (!object || object->kind != ISO_OBJECT_BOX)
        continue;
      body = was_there && object == iso_map_get_object (old_map, id) ? *old : make_body (object, id);
      added = iso_space_add (self->space, &body);
      if (added->is_pushable)
        g_ptr_array_add (self->pushables, added);
    }
}

static void
rebuild (IsoWorld *self, const IsoMap *map)
{
  g_autoptr (IsoMap) old_map = self->source;
  G_GNUC_UNUSED g_autoptr (IsoSpace) old_space = self->space;
  g_autoptr (GPtrArray) old_pushables = self->pushables;

  self->source = iso_map_ref (map);
  self->space = iso_space_new ();
  self->pushables = g_ptr_array_new ();
  self->walker.body = iso_space_add (self->space, self->walker.body ? self->walker.body : &(IsoBody){ 0 });
  add_boxes (self, old_map, old_pushables);
  update_ground (self);
  g_clear_pointer (&self->actions, g_hash_table_unref);
  self->actions = iso_actions_new (self->source, self->ground);
}

/* Follows the walker into a new cell. */
static void
look_around (IsoWorld *self)
{
  int area = iso_ground_get_area (self->ground, self->cell);
  gboolean is_indoors = iso_ground_get_footing (self->ground, self->cell) & ISO_FACES_TOP;

  for (IsoCell above = iso_cell_offset (self->cell, 0, 0, 1);
       !is_indoors && above.z <= iso_ground_get_bounds (self->ground).max.z; above.z++)
    is_indoors = iso_ground_get_footing (self->ground, above) & ~ISO_FACES_WALLS;
  self->cut_level = is_indoors ? self->cell.z : ISO_MAX_Z;
  if (iso_ground_is_place (self->ground, self->cell))
    self->safe_place = self->cell;
  if (area != self->area)
    {
      self->area = area;
      update_layers (self);
    }
}

double
iso_world_get_floor_height (const IsoWorld *self, IsoCell place)
{
  return place.z
         + (double) iso_footing_get_height (iso_ground_get_footing (self->ground, place), 0, 0)
               / ISO_HEIGHTS_PER_LEVEL;
}

/* Puts the walker at @point, but clear of that cell's walls and of a slope of up to one in one. */
static void
put_walker (IsoWorld *self, IsoPoint point)
{
  double margin = ISO_WALKER_WIDTH / 2;
  IsoCell cell = iso_ground_find_cell (self->ground, point);

  if (iso_ground_get_footing (self->ground, cell) & ISO_FOOTING_RELIEF)
    point = (IsoPoint){ cell.x + 0.5, cell.y + 0.5, iso_world_get_floor_height (self, cell) + margin };
  else
    point = (IsoPoint){ CLAMP (point.x, cell.x + margin, cell.x + 1 - margin),
                        CLAMP (point.y, cell.y + margin, cell.y + 1 - margin),
                        MIN (point.z, cell.z + 1 - ISO_WALKER_HEIGHT) };
  iso_walker_set_route (&self->walker, NULL);
  iso_space_put (self->space, self->walker.body, iso_walker_measure (point));
  iso_space_launch (self->space, self->walker.body, 0);
  self->cell = cell;
  iso_ground_drop (self->ground, &self->cell);
  look_around (self);
}

typedef struct
{
  IsoCell goal, best;
  double best_distance;
} Nearest;

/* Height counts against a place, so that the ground is chosen over a roof. */
static void
consider_place (IsoCell place, gpointer data)
{
  Nearest *nearest = data;
  double distance =
      fabs ((double) place.x - nearest->goal.x) + fabs ((double) place.y - nearest->goal.y) + 0.5 * place.z;

  if (distance < nearest->best_distance)
    *nearest = (Nearest){ nearest->goal, place, distance };
}

static gboolean
find_nearest_place (IsoGround *ground, IsoPoint point, IsoCell *place)
{
  Nearest nearest = { iso_point_get_cell (point), .best_distance = INFINITY };

  nearest.goal = (IsoCell){ CLAMP (nearest.goal.x, ISO_MIN_XY, ISO_MAX_XY),
                            CLAMP (nearest.goal.y, ISO_MIN_XY, ISO_MAX_XY), 0 };
  for (int radius = 8; isinf (nearest.best_distance) && radius <= 4 * (ISO_MAX_XY - ISO_MIN_XY); radius *= 4)
    iso_ground_foreach_place (ground,
                              (IsoCellBox){ iso_cell_offset (nearest.goal, -radius, -radius, ISO_MIN_Z),
                                            iso_cell_offset (nearest.goal, radius, radius, ISO_MAX_Z) },
                              consider_place, &nearest);
  *place = nearest.best;
  return !isinf (nearest.best_distance);
}

/* Puts the walker at @point or, if it could not stand there, at the nearest place. */
static gboolean
put_walker_safely (IsoWorld *self, IsoPoint point, gboolean is_exact)
{
  IsoCell cell = iso_ground_find_cell (self->ground, point);

  if (is_exact && iso_ground_land (self->ground, &cell))
    put_walker (
        self, (IsoPoint){ point.x, point.y, MIN (point.z, iso_ground_get_bounds (self->ground).max.z + 8) });
  else if (find_nearest_place (self->ground, point, &cell))
    put_walker (self, iso_cell_get_foot (cell));
  else
    return FALSE;
  return TRUE;
}

IsoWorld *
iso_world_new (const IsoMap *map, IsoPoint hint)
{
  const IsoObject *start = iso_map_get_object (map, iso_map_find_start (map));
  g_autoptr (IsoWorld) self = g_new0 (IsoWorld, 1);

  self->lowered = g_hash_table_new (NULL, NULL);
  self->opened = g_hash_table_new (NULL, NULL);
  self->message = g_string_new (NULL);
  self->walker.facing = start && start->has_facing ? start->facing : ISO_SIDE_SE;
  rebuild (self, map);
  return put_walker_safely (self, start ? start->position : hint, start != NULL) ? g_steal_pointer (&self)
                                                                                 : NULL;
}

void
iso_world_free (IsoWorld *self)
{
  iso_walker_set_route (&self->walker, NULL);
  g_hash_table_unref (self->actions);
  iso_space_free (self->space);
  iso_ground_free (self->ground);
  iso_map_unref (self->map);
  iso_map_unref (self->source);
  g_ptr_array_unref (self->pushables);
  g_hash_table_unref (self->lowered);
  g_hash_table_unref (self->opened);
  g_string_free (self->message, TRUE);
  g_free (self);
}

void
iso_world_set_map (IsoWorld *self, const IsoMap *map)
{
  gboolean was_on_place = iso_ground_is_place (self->ground, self->cell);
  IsoFooting old_heights = iso_ground_get_footing (self->ground, self->cell) & ISO_FOOTING_HEIGHTS;
  IsoCell landing = self->cell;

  if (map == self->source)
    return;
  rebuild (self, map);
  /* The edit may have built something where the walker stands. */
  if (old_heights != (iso_ground_get_footing (self->ground, self->cell) & ISO_FOOTING_HEIGHTS)
      || (was_on_place && !iso_ground_land (self->ground, &landing)))
    put_walker_safely (self, iso_walker_get_feet (&self->walker), TRUE);
  look_around (self);
}

static void
fire (IsoWorld *self, const IsoObject *action)
{
  gpointer layer = GUINT_TO_POINTER (action->layer);

  if (action->text && *action->text)
    g_string_append_printf (self->message, "%s%s", self->message->len ? "\n" : "", action->text);
  if (action->effect == ISO_EFFECT_TELEPORT)
    put_walker_safely (self, action->target, TRUE);
  else if (action->effect == ISO_EFFECT_LOWER || action->effect == ISO_EFFECT_RAISE)
    {
      g_hash_table_insert (self->lowered, layer, GINT_TO_POINTER (action->effect == ISO_EFFECT_LOWER));
      update_layers (self);
    }
  else if (action->effect == ISO_EFFECT_OPEN || action->effect == ISO_EFFECT_SHUT)
    {
      g_hash_table_insert (self->opened, layer, GINT_TO_POINTER (action->effect == ISO_EFFECT_OPEN));
      update_ground (self);
    }
}

static void
fire_all (IsoWorld *self, IsoTrigger trigger)
{
  const GPtrArray *actions = iso_actions_get (self->actions, self->cell);

  for (guint i = 0; actions && i < actions->len; i++)
    if (iso_action_is_ready (actions->pdata[i], trigger, self->walker.facing))
      fire (self, actions->pdata[i]);
}

gboolean
iso_world_can_act (const IsoWorld *self)
{
  const GPtrArray *actions = iso_actions_get (self->actions, self->cell);

  for (guint i = 0; actions && i < actions->len; i++)
    if (iso_action_is_ready (actions->pdata[i], ISO_TRIGGER_KEY, self->walker.facing))
      return TRUE;
  return FALSE;
}

/* A jump does not leave the cell, but it does not miss one that it passes over either. */
static IsoCell
find_walker_cell (IsoWorld *self)
{
  IsoCell cell = iso_ground_find_cell (self->ground, iso_walker_get_feet (&self->walker)), landing = cell;

  return iso_ground_drop (self->ground, &landing) == ISO_LANDING_FIRM && landing.z == self->cell.z ? landing
                                                                                                   : cell;
}

void
iso_world_step (IsoWorld *self, const IsoControls *controls)
{
  IsoCell cell;

  iso_walker_step (&self->walker, self->space, controls);
  iso_space_apply_gravity (self->space);
  if (iso_walker_get_feet (&self->walker).z
      < MIN (ISO_MAX_Z, iso_ground_get_bounds (self->ground).min.z) - ISO_LOST_DEPTH)
    put_walker_safely (self, iso_cell_get_foot (self->safe_place), TRUE);
  cell = find_walker_cell (self);
  if (!iso_cell_equal (cell, self->cell))
    {
      self->cell = cell;
      look_around (self);
      fire_all (self, ISO_TRIGGER_ENTER);
    }
  if (controls->acts)
    fire_all (self, ISO_TRIGGER_KEY);
}

gboolean
iso_world_is_at_rest (const IsoWorld *self)
{
  return !self->walker.route && self->walker.stride == 0 && iso_space_is_at_rest (self->space);
}

gboolean
iso_world_walk_to (IsoWorld *self, IsoPoint point)
{
  IsoCell from = self->cell, to = iso_ground_find_cell (self->ground, point);
  GArray *route;

  iso_ground_drop (self->ground, &from);
  iso_ground_drop (self->ground, &to);
  route = iso_route_find (self->ground, from, to);
  if (route)
    iso_walker_set_route (&self->walker, route);
  return route != NULL;
}

const IsoMap *
iso_world_get_map (const IsoWorld *self)
{
  return self->map;
}

const IsoWalker *
iso_world_get_walker (const IsoWorld *self)
{
  return &self->walker;
}

GArray *
iso_world_list_pushed_boxes (const IsoWorld *self)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (IsoMovedObject));

  for (guint i = 0; i < self->pushables->len; i++)
    {
      const IsoBody *body = self->pushables->pdata[i];
      const IsoObject *box = iso_map_get_object (self->source, body->id);
      const double *min = body->extent.min;
      IsoMovedObject pushed = { body->id,
                                { min[0] - MIN (0, box->size.x), min[1] - MIN (0, box->size.y),
                                  min[2] - MIN (0, box->size.z) } };

      if (!iso_point_equal (pushed.position, box->position))
        g_array_append_val (boxes, pushed);
    }
  return boxes;
}

int
iso_world_get_cut_level (const IsoWorld *self)
{
  return self->cut_level;
}

char *
iso_world_take_message (IsoWorld *self)
{
  char *message = self->message->len ? g_strdup (self->message->str) : NULL;

  g_string_truncate (self->message, 0);
  return message;
}

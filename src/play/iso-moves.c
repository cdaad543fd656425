/* A move is tried with no gate known. If the ground asks about one, it is tried again with that gate each
 * way, and so on. The rules of walking thus stay in iso-ground.c alone. */
#include "iso-moves.h"

#include "iso-actions.h"

#define NO_LAYER (-1)
/* A move may take this many tries before they count toward the limit. */
#define N_FREE_TRIES 16
/* Up to this many gates that one cell works together are numbered together. More are a master switch, which
 * says little about which of them depend on each other. */
#define MAX_COMPANIONS 4

typedef struct
{
  gboolean is_gate;
  int number;                   /* In the sets, or -1 until it has one. */
  IsoGateWays assumed, changed; /* Before the move that is being tried, and by it. 0 for neither. */
  int companion;                /* The next layer in a ring of those that are worked together. */
  int ring;                     /* The same for all of that ring. */
} Layer;

struct IsoMoves
{
  const IsoMap *map;
  IsoGround *ground;
  GHashTable *actions;
  IsoGateSets *sets;
  Layer *layers;
  GArray *gates; /* The index of the layer of each, by number. */
  gboolean has_entering_actions;

  gboolean is_trying; /* Otherwise gates are as the map has them. */
  int asked;          /* The first layer that the try needed and did not know. */
  guint n_tries;
  GArray *changed; /* The indices of the layers that the try has changed. */
  GArray *endings;
};

static gboolean
is_open (guint index, gpointer data)
{
  IsoMoves *self = data;
  const Layer *layer = &self->layers[index];
  IsoGateWays way = layer->changed ? layer->changed : layer->assumed;

  if (!self->is_trying)
    return iso_map_get_layer (self->map, index)->open;
  if (!way && self->asked == NO_LAYER)
    self->asked = (int) index;
  return way == ISO_GATE_OPEN;
}

/* The index of the layer that @object opens or shuts, or NO_LAYER. */
static int
find_worked_layer (const IsoMap *map, const IsoObject *object)
{
  return object && object->kind == ISO_OBJECT_ACTION
                 && (object->effect == ISO_EFFECT_OPEN || object->effect == ISO_EFFECT_SHUT)
             ? iso_map_find_layer (map, object->layer)
             : NO_LAYER;
}

static int
find_worked_gate (const IsoMoves *self, const IsoObject *action)
{
  int index = find_worked_layer (self->map, action);

  return index != NO_LAYER && self->layers[index].is_gate ? index : NO_LAYER;
}

static void
join_rings (IsoMoves *self, int a, int b)
{
  Layer *layers = self->layers;
  int after_a = layers[a].companion;

  if (layers[a].ring == layers[b].ring)
    return;
  for (int i = b; layers[i].ring != layers[a].ring; i = layers[i].companion)
    layers[i].ring = layers[a].ring;
  layers[a].companion = layers[b].companion;
  layers[b].companion = after_a;
}

/* Joins the gates that one cell's actions work. */
static void
group_gates (IsoMoves *self)
{
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (self->map, id);
      int gate = find_worked_gate (self, object);
      const GPtrArray *together =
          gate == NO_LAYER
              ? NULL
              : iso_actions_get (self->actions, iso_ground_find_cell (self->ground, object->position));

      for (guint i = 0; together && together->len <= MAX_COMPANIONS && i < together->len; i++)
        if (find_worked_gate (self, together->pdata[i]) != NO_LAYER)
          join_rings (self, find_worked_gate (self, together->pdata[i]), gate);
    }
}

IsoMoves *
iso_moves_new (const IsoMap *map)
{
  IsoMoves *self = g_new (IsoMoves, 1);
  guint n_layers = iso_map_get_n_layers (map);
  g_autofree gboolean *are_gates = g_new0 (gboolean, n_layers);

  *self = (IsoMoves){ .map = map,
                      .sets = iso_gate_sets_new (n_layers),
                      .layers = g_new (Layer, n_layers),
                      .gates = g_array_new (FALSE, FALSE, sizeof (int)),
                      .changed = g_array_new (FALSE, FALSE, sizeof (int)),
                      .endings = g_array_new (FALSE, FALSE, sizeof (IsoEnding)) };
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);
      int index = find_worked_layer (map, object);

      self->has_entering_actions |=
          object && object->kind == ISO_OBJECT_ACTION && object->trigger == ISO_TRIGGER_ENTER;
      /* A layer that actions only ever set as it already is stays so. */
      if (index != NO_LAYER && (object->effect == ISO_EFFECT_OPEN) == !iso_map_get_layer (map, index)->open)
        are_gates[index] = TRUE;
    }
  for (int i = 0; i < (int) n_layers; i++)
    self->layers[i] = (Layer){ are_gates[i], -1, .companion = i, .ring = i };
  self->ground = iso_ground_new_with_gates (map, are_gates, is_open, self);
  self->actions = iso_actions_new (map, self->ground);
  group_gates (self);
  return self;
}

void
iso_moves_free (IsoMoves *self)
{
  g_hash_table_unref (self->actions);
  iso_ground_free (self->ground);
  iso_gate_sets_free (self->sets);
  g_array_unref (self->gates);
  g_array_unref (self->changed);
  g_array_unref (self->endings);
  g_free (self->layers);
  g_free (self);
}

IsoGround *
iso_moves_get_ground (IsoMoves *self)
{
  return self->ground;
}

IsoGateSets *
iso_moves_get_sets (IsoMoves *self)
{
  return self->sets;
}

IsoGateSet
iso_moves_get_first_setting (IsoMoves *self)
{
  IsoGateSet setting = ISO_GATE_SET_FULL;

  for (guint gate = self->gates->len; gate-- > 0;)
    setting = iso_gate_sets_require (
        self->sets, setting, gate,
        iso_map_get_layer (self->map, g_array_index (self->gates, int, gate))->open ? ISO_GATE_OPEN
                                                                                    : ISO_GATE_SHUT);
  return setting;
}

static guint
number_gate (IsoMoves *self, int index)
{
  for (int i = index; self->layers[i].number < 0; i = self->layers[i].companion)
    {
      self->layers[i].number = (int) self->gates->len;
      g_array_append_val (self->gates, i);
    }
  return self->layers[index].number;
}

/* With @must_change, only those that teleport or work a gate count. */
static gboolean
has_actions (IsoMoves *self, IsoCell cell, IsoTrigger trigger, gboolean must_change)
{
  const GPtrArray *actions = iso_actions_get (self->actions, cell);

  for (guint i = 0; actions && i < actions->len; i++)
    {
      const IsoObject *action = actions->pdata[i];

      if (action->trigger == trigger
          && (!must_change || action->effect == ISO_EFFECT_TELEPORT
              || find_worked_gate (self, action) != NO_LAYER))
        return TRUE;
    }
  return FALSE;
}

/* Whether entering @cell teleports or works a gate. */
static gboolean
is_trap (IsoMoves *self, IsoCell cell)
{
  return self->has_entering_actions && has_actions (self, cell, ISO_TRIGGER_ENTER, TRUE);
}

gboolean
iso_moves_can_act (IsoMoves *self, IsoCell cell)
{
  return has_actions (self, cell, ISO_TRIGGER_KEY, TRUE);
}

static void
begin_try (IsoMoves *self)
{
  self->is_trying = TRUE;
  self->asked = NO_LAYER;
}

/* Returns whether the try needed no gate that it did not know. */
static gboolean
end_try (IsoMoves *self)
{
  for (guint i = 0; i < self->changed->len; i++)
    self->layers[g_array_index (self->changed, int, i)].changed = 0;
  if (self->changed->len > 0)
    g_array_set_size (self->changed, 0);
  self->is_trying = FALSE;
  return self->asked == NO_LAYER;
}

gboolean
iso_moves_is_plain (IsoMoves *self, IsoCell cell)
{
  gboolean is_place;

  begin_try (self);
  is_place = iso_ground_is_place (self->ground, cell);
  return end_try (self) && is_place && !is_trap (self, cell);
}

IsoExit
iso_moves_find_exit (IsoMoves *self, IsoCell from, IsoSide side, IsoCell *to)
{
  IsoExit kind = ISO_EXIT_NONE;

  begin_try (self);
  if (iso_ground_step (self->ground, from, side, to))
    kind = is_trap (self, *to) ? ISO_EXIT_OTHER : ISO_EXIT_PLAIN;
  else if (iso_ground_fall (self->ground, from, side, to))
    kind = ISO_EXIT_OTHER;
  return end_try (self) ? kind : ISO_EXIT_OTHER;
}

/* Where a walker next stops that enters each cell from level @top down to @landing. */
static IsoStop
descend (IsoMoves *self, int top, IsoCell landing, IsoSide facing)
{
  for (IsoCell air = { landing.x, landing.y, top }; self->has_entering_actions && air.z > landing.z; air.z--)
    if (has_actions (self, air, ISO_TRIGGER_ENTER, FALSE))
      return (IsoStop){ air, facing };
  return (IsoStop){ landing, top >= landing.z && is_trap (self, landing) ? facing : ISO_STANDING };
}

static gboolean
try_walking (IsoMoves *self, IsoMove move, IsoStop *end)
{
  IsoCell to;
  int top;

  if (iso_ground_step (self->ground, move.cell, move.side, &to))
    top = to.z;
  else if (iso_ground_fall (self->ground, move.cell, move.side, &to))
    top = move.cell.z + iso_footing_is_high_at (iso_ground_get_footing (self->ground, move.cell), move.side);
  else
    return FALSE;
  *end = descend (self, top, to, move.side);
  return TRUE;
}

static gboolean
try_firing (IsoMoves *self, IsoMove move, IsoStop *end)
{
  const GPtrArray *actions = iso_actions_get (self->actions, move.cell);
  IsoTrigger trigger = move.kind == ISO_MOVE_ENTER ? ISO_TRIGGER_ENTER : ISO_TRIGGER_KEY;
  IsoCell feet = move.cell, landing;
  IsoCell entered = move.cell; /* A teleport skips the entering actions, down to where it expects to land. */
  gboolean is_lost = FALSE, is_over_void;

  for (guint i = 0; i < actions->len; i++)
    {
      const IsoObject *action = actions->pdata[i];
      int gate = find_worked_gate (self, action);

      if (!iso_action_is_ready (action, trigger, move.side))
        continue;
      if (action->effect == ISO_EFFECT_TELEPORT)
        {
          entered = feet = iso_ground_find_cell (self->ground, action->target);
          is_lost = !iso_ground_land (self->ground, &entered);
        }
      if (gate == NO_LAYER)
        continue;
      if (!self->layers[gate].changed)
        g_array_append_val (self->changed, gate);
      self->layers[gate].changed = action->effect == ISO_EFFECT_OPEN ? ISO_GATE_OPEN : ISO_GATE_SHUT;
    }
  if (is_lost)
    return FALSE;
  landing = feet;
  is_over_void = iso_ground_drop (self->ground, &landing) == ISO_LANDING_VOID;
  if (is_over_void)
    landing.z = iso_ground_get_bounds (self->ground).min.z - ISO_LOST_DEPTH;
  *end =
      descend (self, landing.z == entered.z ? landing.z - 1 : MIN (feet.z - (feet.z == entered.z), ISO_MAX_Z),
               landing, move.side);
  return !is_over_void || end->stance != ISO_STANDING;
}

static int
compare_gates (gconstpointer a, gconstpointer b, gpointer data)
{
  const Layer *layers = data;

  return layers[*(const int *) b].number - layers[*(const int *) a].number;
}

static IsoGateSet
gather_changes (IsoMoves *self)
{
  IsoGateSet setting = ISO_GATE_SET_FULL;

  for (guint i = 0; i < self->changed->len; i++)
    number_gate (self, g_array_index (self->changed, int, i));
  g_array_sort_with_data (self->changed, compare_gates, self->layers);
  for (guint i = 0; i < self->changed->len; i++)
    {
      const Layer *layer = &self->layers[g_array_index (self->changed, int, i)];

      setting = iso_gate_sets_require (self->sets, setting, layer->number, layer->changed);
    }
  return setting;
}

/* Endings that differ only in their conditions become one, so a gate that made no difference drops out. */
static void
add_ending (IsoMoves *self, IsoEnding ending)
{
  for (guint i = 0; i < self->endings->len; i++)
    {
      IsoEnding *other = &g_array_index (self->endings, IsoEnding, i);

      if (iso_cell_equal (other->stop.cell, ending.stop.cell) && other->stop.stance == ending.stop.stance
          && other->setting == ending.setting)
        {
          other->condition = iso_gate_sets_unite (self->sets, other->condition, ending.condition);
          return;
        }
    }
  g_array_append_val (self->endings, ending);
}

/* @condition holds what is assumed so far. */
static void
try_move (IsoMoves *self, IsoMove move, IsoGateSet condition)
{
  IsoEnding ending = { .condition = condition };
  gboolean ends;
  int asked;

  if (++self->n_tries > N_FREE_TRIES)
    iso_gate_sets_count_step (self->sets);
  begin_try (self);
  ends = (move.kind == ISO_MOVE_WALK ? try_walking : try_firing) (self, move, &ending.stop);
  asked = self->asked;
  if (ends && asked == NO_LAYER)
    {
      ending.setting = gather_changes (self);
      add_ending (self, ending);
    }
  if (end_try (self) || iso_gate_sets_is_exhausted (self->sets))
    return;
  for (IsoGateWays way = ISO_GATE_SHUT; way <= ISO_GATE_OPEN; way++)
    {
      self->layers[asked].assumed = way;
      try_move (self, move, iso_gate_sets_require (self->sets, condition, number_gate (self, asked), way));
    }
  self->layers[asked].assumed = 0;
}

const GArray *
iso_moves_list_endings (IsoMoves *self, IsoMove move)
{
  self->n_tries = 0;
  g_array_set_size (self->endings, 0);
  try_move (self, move, ISO_GATE_SET_FULL);
  return self->endings;
}

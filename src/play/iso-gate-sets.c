#include "iso-gate-sets.h"

#define FIRST_CAPACITY 1024
#define MAX_MEMOS (1U << 20)
#define NO_GATE G_MAXUINT32

/* A set: what it holds of the later gates, for each way of its first. */
typedef struct
{
  guint32 gate;
  IsoGateSet shut, open;
} Node;

typedef enum
{
  OPERATION_INTERSECT = 1,
  OPERATION_UNITE,
  OPERATION_FORGET, /* Lets the gates of a setting be either way. */
  OPERATION_WIDEN,
  OPERATION_NOTE,
} Operation;

typedef struct
{
  Operation operation;
  IsoGateSet a, b, result;
} Memo;

struct IsoGateSets
{
  GArray *nodes;     /* By IsoGateSet. */
  IsoGateSet *slots; /* An open hash table of the nodes, which keeps them distinct. 0 is a free slot. */
  Memo *memos;       /* Recent results. */
  guint n_slots, n_memos;
  guint8 *helpful; /* For each gate, the IsoGateWays that meet some condition which the other way does not. */
  guint64 n_steps;
};

static inline Node
get_node (const IsoGateSets *self, IsoGateSet set)
{
  return g_array_index (self->nodes, Node, set);
}

static inline guint
hash_three (guint32 a, guint32 b, guint32 c)
{
  return (((guint64) a * 0xc2b2ae3d27d4eb4fU + b) * 0x9e3779b97f4a7c15U + c) * 0xc2b2ae3d27d4eb4fU >> 32;
}

static IsoGateSet *
find_slot (const IsoGateSets *self, Node node)
{
  for (guint i = hash_three (node.gate, node.shut, node.open);; i++)
    {
      IsoGateSet *slot = &self->slots[i & (self->n_slots - 1)];
      Node other = get_node (self, *slot);

      if (!*slot || (other.gate == node.gate && other.shut == node.shut && other.open == node.open))
        return slot;
    }
}

static void
resize (IsoGateSets *self, guint n_slots)
{
  g_free (self->slots);
  self->slots = g_new0 (IsoGateSet, self->n_slots = n_slots);
  for (IsoGateSet set = ISO_GATE_SET_FULL + 1; set < self->nodes->len; set++)
    *find_slot (self, get_node (self, set)) = set;
  if (n_slots > MAX_MEMOS)
    return;
  g_free (self->memos);
  self->memos = g_new0 (Memo, self->n_memos = n_slots);
}

IsoGateSets *
iso_gate_sets_new (guint n_gates)
{
  static const Node ends[] = { { NO_GATE, ISO_GATE_SET_EMPTY, ISO_GATE_SET_EMPTY },
                               { NO_GATE, ISO_GATE_SET_FULL, ISO_GATE_SET_FULL } };
  IsoGateSets *self = g_new0 (IsoGateSets, 1);

  self->nodes = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Node)), ends, G_N_ELEMENTS (ends));
  self->helpful = g_new0 (guint8, n_gates);
  resize (self, FIRST_CAPACITY);
  return self;
}

void
iso_gate_sets_free (IsoGateSets *self)
{
  g_array_unref (self->nodes);
  g_free (self->slots);
  g_free (self->memos);
  g_free (self->helpful);
  g_free (self);
}

void
iso_gate_sets_count_step (IsoGateSets *self)
{
  self->n_steps++;
}

gboolean
iso_gate_sets_is_exhausted (const IsoGateSets *self)
{
  return self->n_steps > ISO_MAX_GATE_STEPS;
}

static IsoGateSet
make_set (IsoGateSets *self, Node node)
{
  IsoGateSet *slot;

  if (node.shut == node.open)
    return node.shut;
  if (self->nodes->len > self->n_slots / 2)
    resize (self, 2 * self->n_slots);
  slot = find_slot (self, node);
  if (!*slot)
    {
      *slot = self->nodes->len;
      g_array_append_val (self->nodes, node);
    }
  return *slot;
}

/* @set by the ways of @gate, which is no later than its first. */
static inline Node
split (const IsoGateSets *self, IsoGateSet set, guint32 gate)
{
  Node node = get_node (self, set);

  return node.gate == gate ? node : (Node){ gate, set, set };
}

/* The rest of a setting. One of its two branches is empty. */
static inline IsoGateSet
get_rest (Node setting)
{
  return MAX (setting.shut, setting.open);
}

static IsoGateSet recall (IsoGateSets *self, Operation operation, IsoGateSet a, IsoGateSet b);

IsoGateSet
iso_gate_sets_intersect (IsoGateSets *self, IsoGateSet a, IsoGateSet b)
{
  if (a == b || MIN (a, b) == ISO_GATE_SET_EMPTY)
    return MIN (a, b);
  return MIN (a, b) == ISO_GATE_SET_FULL ? MAX (a, b)
                                         : recall (self, OPERATION_INTERSECT, MIN (a, b), MAX (a, b));
}

IsoGateSet
iso_gate_sets_unite (IsoGateSets *self, IsoGateSet a, IsoGateSet b)
{
  if (a == b || MIN (a, b) == ISO_GATE_SET_EMPTY)
    return MAX (a, b);
  return MIN (a, b) == ISO_GATE_SET_FULL ? ISO_GATE_SET_FULL
                                         : recall (self, OPERATION_UNITE, MIN (a, b), MAX (a, b));
}

static IsoGateSet
forget (IsoGateSets *self, IsoGateSet set, IsoGateSet setting)
{
  return MIN (set, setting) <= ISO_GATE_SET_FULL ? set : recall (self, OPERATION_FORGET, set, setting);
}

IsoGateSet
iso_gate_sets_widen (IsoGateSets *self, IsoGateSet set)
{
  return set <= ISO_GATE_SET_FULL ? set : recall (self, OPERATION_WIDEN, set, set);
}

void
iso_gate_sets_note_condition (IsoGateSets *self, IsoGateSet condition)
{
  if (condition > ISO_GATE_SET_FULL)
    recall (self, OPERATION_NOTE, condition, condition);
}

static IsoGateSet
widen_node (IsoGateSets *self, Node node)
{
  IsoGateWays helpful = self->helpful[node.gate];
  IsoGateSet shut = iso_gate_sets_widen (self, node.shut), open = iso_gate_sets_widen (self, node.open),
             either;

  if (helpful == (ISO_GATE_SHUT | ISO_GATE_OPEN))
    return make_set (self, (Node){ node.gate, shut, open });
  either = iso_gate_sets_unite (self, shut, open);
  return make_set (self, (Node){ node.gate, helpful & ISO_GATE_SHUT ? shut : either,
                                 helpful & ISO_GATE_OPEN ? open : either });
}

static void
note_node (IsoGateSets *self, Node node)
{
  IsoGateSet either = iso_gate_sets_unite (self, node.shut, node.open);

  self->helpful[node.gate] |=
      (either != node.open ? ISO_GATE_SHUT : 0) | (either != node.shut ? ISO_GATE_OPEN : 0);
  iso_gate_sets_note_condition (self, node.shut);
  iso_gate_sets_note_condition (self, node.open);
}

static IsoGateSet
work_out (IsoGateSets *self, Operation operation, IsoGateSet a, IsoGateSet b)
{
  guint32 gate = MIN (get_node (self, a).gate, get_node (self, b).gate);
  Node first = split (self, a, gate), second = split (self, b, gate), result = { gate };

  switch (operation)
    {
    case OPERATION_INTERSECT:
      result.shut = iso_gate_sets_intersect (self, first.shut, second.shut);
      result.open = iso_gate_sets_intersect (self, first.open, second.open);
      break;
    case OPERATION_UNITE:
      result.shut = iso_gate_sets_unite (self, first.shut, second.shut);
      result.open = iso_gate_sets_unite (self, first.open, second.open);
      break;
    case OPERATION_FORGET:
      if (second.shut != second.open)
        return forget (self, iso_gate_sets_unite (self, first.shut, first.open), get_rest (second));
      result.shut = forget (self, first.shut, b);
      result.open = forget (self, first.open, b);
      break;
    case OPERATION_WIDEN:
      return widen_node (self, first);
    case OPERATION_NOTE:
      note_node (self, first);
      break;
    }
  return make_set (self, result);
}

static IsoGateSet
recall (IsoGateSets *self, Operation operation, IsoGateSet a, IsoGateSet b)
{
  guint hash = hash_three (operation, a, b);
  Memo memo = self->memos[hash & (self->n_memos - 1)];

  if (memo.operation == operation && memo.a == a && memo.b == b)
    return memo.result;
  if (++self->n_steps > ISO_MAX_GATE_STEPS)
    return ISO_GATE_SET_EMPTY;
  memo = (Memo){ operation, a, b, work_out (self, operation, a, b) };
  self->memos[hash & (self->n_memos - 1)] = memo;
  return memo.result;
}

IsoGateSet
iso_gate_sets_require (IsoGateSets *self, IsoGateSet set, guint gate, IsoGateWays way)
{
  return iso_gate_sets_intersect (
      self, set,
      make_set (self, (Node){ gate, way == ISO_GATE_SHUT ? ISO_GATE_SET_FULL : ISO_GATE_SET_EMPTY,
                              way == ISO_GATE_OPEN ? ISO_GATE_SET_FULL : ISO_GATE_SET_EMPTY }));
}

IsoGateSet
iso_gate_sets_change (IsoGateSets *self, IsoGateSet set, IsoGateSet setting)
{
  return iso_gate_sets_intersect (self, forget (self, set, setting), setting);
}

gboolean
iso_gate_sets_meets_ways (const IsoGateSets *self, IsoGateSet set, const guint8 *ways)
{
  Node node = get_node (self, set);

  if (node.gate == NO_GATE)
    return set == ISO_GATE_SET_FULL;
  return (ways[node.gate] & ISO_GATE_SHUT && iso_gate_sets_meets_ways (self, node.shut, ways))
         || (ways[node.gate] & ISO_GATE_OPEN && iso_gate_sets_meets_ways (self, node.open, ways));
}

gboolean
iso_gate_sets_add_ways (const IsoGateSets *self, IsoGateSet setting, guint8 *ways)
{
  gboolean is_new = FALSE;

  for (Node node = get_node (self, setting); node.gate != NO_GATE; node = get_node (self, get_rest (node)))
    {
      IsoGateWays way = node.open == ISO_GATE_SET_EMPTY ? ISO_GATE_SHUT : ISO_GATE_OPEN;

      is_new |= !(ways[node.gate] & way);
      ways[node.gate] |= way;
    }
  return is_new;
}

/* The tree is six levels of 4 x 4 x 4 branches over the chunks, so every cell of the world is equally deep.
 *
 * A write takes its path for itself, copying what is shared, and marks it dirty. Counts, bounds and the
 * removal of empty nodes wait until something asks for them. A copy asks, so a dirty node is never shared. */
#include "iso-cells.h"

#include <string.h>

#define TREE_HEIGHT 6
#define N_CHILDREN 64
/* Past this many cells, erasing a box looks for what is there instead of trying every chunk. */
#define LARGE_BOX 65536

typedef struct
{
  gatomicrefcount refs;
  gboolean dirty;
  guint64 count;
  guint32 n_nodes; /* With itself. */
  IsoCellBox bounds;
} Node;

typedef struct
{
  Node node;
  guint64 present; /* A bit for each child that is not NULL. */
  Node *children[N_CHILDREN];
} Branch;

/* The nodes of height 0. */
typedef struct
{
  Node node;
  IsoChunk chunk;
} Leaf;

struct IsoCells
{
  Node *root;
  Leaf *last_written; /* Only while its path is dirty. */
};

static guint
find_child (IsoCell cell, int height)
{
  int shift = 2 * (height - 1);
  guint x = (guint) (cell.x - ISO_MIN_XY) / ISO_CHUNK_SIZE >> shift & 3;
  guint y = (guint) (cell.y - ISO_MIN_XY) / ISO_CHUNK_SIZE >> shift & 3;
  guint z = (guint) (cell.z - ISO_MIN_Z) >> shift & 3;

  return z * 16 + y * 4 + x;
}

static gsize
get_node_size (int height)
{
  return height ? sizeof (Branch) : sizeof (Leaf);
}

static guint64
get_present (const Node *node)
{
  return node ? ((const Branch *) node)->present : 0;
}

static Node *
get_child (const Node *node, guint64 index)
{
  return node ? ((const Branch *) node)->children[index] : NULL;
}

static const IsoChunk *
get_chunk (const Node *node)
{
  return node ? &((const Leaf *) node)->chunk : NULL;
}

static void
release_node (Node *node, int height)
{
  if (!node || !g_atomic_ref_count_dec (&node->refs))
    return;
  if (height)
    ISO_FOREACH_BIT (i, get_present (node))
      release_node (get_child (node, i), height - 1);
  g_free (node);
}

/* Makes *@slot a node that may be written to. */
static Node *
own_node (Node **slot, int height)
{
  Node *old = *slot;
  gsize size = get_node_size (height);

  if (!old || !(old->dirty || g_atomic_ref_count_compare (&old->refs, 1)))
    {
      *slot = g_malloc0 (size);
      g_atomic_ref_count_init (&(*slot)->refs);
      if (old)
        memcpy (*slot + 1, old + 1, size - sizeof (Node));
      if (height)
        ISO_FOREACH_BIT (i, get_present (old))
          g_atomic_ref_count_inc (&get_child (old, i)->refs);
      release_node (old, height);
    }
  (*slot)->dirty = TRUE;
  return *slot;
}

static void
settle_leaf (Leaf *leaf)
{
  IsoChunk *chunk = &leaf->chunk;
  guint columns = 0, rows = 0, count = 0;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    {
      static const guint16 bits[ISO_CHUNK_SIZE] = { 1,   2,   4,    8,    16,   32,   64,    128,
                                                    256, 512, 1024, 2048, 4096, 8192, 16384, 32768 };
      guint16 filled = 0, in_row = 0;

      /* Kept as a loop of masks, so that it becomes vector code. */
#pragma GCC unroll 1
      for (int x = 0; x < ISO_CHUNK_SIZE; x++)
        {
          guint16 mask = chunk->values[y][x] ? G_MAXUINT16 : 0;

          filled |= bits[x] & mask;
          in_row += mask & 1;
        }
      chunk->filled[y] = filled;
      columns |= filled;
      rows |= (guint) (filled != 0) << y;
      count += in_row;
    }
  if (count)
    chunk->bounds = (IsoCellBox){
      iso_cell_offset (chunk->origin, __builtin_ctz (columns), __builtin_ctz (rows), 0),
      iso_cell_offset (chunk->origin, 31 - __builtin_clz (columns), 31 - __builtin_clz (rows), 0),
    };
  leaf->node.count = count;
  leaf->node.n_nodes = 1;
  leaf->node.bounds = chunk->bounds;
}

static void settle_node (Node **slot, int height);

static void
settle_branch (Branch *branch, int height)
{
  IsoCellBox bounds = ISO_CELL_BOX_EMPTY;
  guint64 count = 0;
  guint32 n_nodes = 1;

  ISO_FOREACH_BIT (i, branch->present)
    {
      if (branch->children[i]->dirty)
        settle_node (&branch->children[i], height - 1);
      if (branch->children[i])
        {
          count += branch->children[i]->count;
          n_nodes += branch->children[i]->n_nodes;
          bounds = iso_cell_box_union (bounds, branch->children[i]->bounds);
        }
      else
        branch->present &= ~(G_GUINT64_CONSTANT (1) << i);
    }
  branch->node.count = count;
  branch->node.n_nodes = n_nodes;
  branch->node.bounds = bounds;
}

static void
settle_node (Node **slot, int height)
{
  if (height)
    settle_branch ((Branch *) *slot, height);
  else
    settle_leaf ((Leaf *) *slot);
  (*slot)->dirty = FALSE;
  if ((*slot)->count == 0)
    g_clear_pointer (slot, g_free);
}

/* Settling changes no value, and writes nothing to a grid that other threads may read. */
static Node *
get_settled_root (const IsoCells *self)
{
  if (self && self->root && self->root->dirty)
    {
      IsoCells *writable = (IsoCells *) self;

      writable->last_written = NULL;
      settle_node (&writable->root, TREE_HEIGHT);
    }
  return self ? self->root : NULL;
}

IsoCells *
iso_cells_new (void)
{
  return g_new0 (IsoCells, 1);
}

IsoCells *
iso_cells_copy (const IsoCells *self)
{
  IsoCells *copy = iso_cells_new ();

  copy->root = get_settled_root (self);
  if (copy->root)
    g_atomic_ref_count_inc (&copy->root->refs);
  return copy;
}

void
iso_cells_free (IsoCells *self)
{
  if (self)
    release_node (self->root, TREE_HEIGHT);
  g_free (self);
}

static gboolean
was_last_written (const IsoCells *self, IsoCell cell)
{
  return self->last_written
         && iso_cell_equal (self->last_written->chunk.origin, iso_cell_get_chunk_origin (cell));
}

/* Only its values are sure to be up to date. */
static const IsoChunk *
find_chunk (const IsoCells *self, IsoCell cell)
{
  const Node *node = iso_cell_is_in_world (cell) ? self->root : NULL;

  if (was_last_written (self, cell))
    return &self->last_written->chunk;
  for (int height = TREE_HEIGHT; node && height > 0; height--)
    node = get_child (node, find_child (cell, height));
  return get_chunk (node);
}

const IsoChunk *
iso_cells_get_chunk (const IsoCells *self, IsoCell cell)
{
  return get_settled_root (self) ? find_chunk (self, cell) : NULL;
}

guint16
iso_cells_get (const IsoCells *self, IsoCell cell)
{
  const IsoChunk *chunk = find_chunk (self, cell);

  return chunk ? chunk->values[cell.y - chunk->origin.y][cell.x - chunk->origin.x] : 0;
}

guint16 (*iso_cells_edit_chunk (IsoCells *self, IsoCell cell))[ISO_CHUNK_SIZE]
{
  if (!was_last_written (self, cell))
    {
      Node **slot = &self->root;

      for (int height = TREE_HEIGHT; height > 0; height--)
        {
          Branch *branch = (Branch *) own_node (slot, height);
          guint index = find_child (cell, height);

          branch->present |= G_GUINT64_CONSTANT (1) << index;
          slot = &branch->children[index];
        }
      self->last_written = (Leaf *) own_node (slot, 0);
      self->last_written->chunk.origin = iso_cell_get_chunk_origin (cell);
    }
  return self->last_written->chunk.values;
}

void
iso_cells_set (IsoCells *self, IsoCell cell, guint16 value)
{
  if (iso_cell_is_in_world (cell) && iso_cells_get (self, cell) != value)
    iso_cells_edit_chunk (self, cell)[cell.y & (ISO_CHUNK_SIZE - 1)][cell.x & (ISO_CHUNK_SIZE - 1)] = value;
}

static void
fill_chunk (IsoCells *self, IsoCell origin, IsoCellBox box, guint16 value)
{
  IsoCellBox whole = iso_chunk_box (origin);
  IsoCellBox part = iso_cell_box_intersect (whole, box);
  guint16 (*values)[ISO_CHUNK_SIZE] = iso_cells_edit_chunk (self, origin);

  for (int y = part.min.y - origin.y; y <= part.max.y - origin.y; y++)
    for (int x = part.min.x - origin.x; x <= part.max.x - origin.x; x++)
      values[y][x] = value;
}

typedef struct
{
  IsoCells *cells;
  IsoCellBox box;
} Erasure;

static void
erase_in_chunk (const IsoChunk *chunk, gpointer data)
{
  const Erasure *erasure = data;

  fill_chunk (erasure->cells, chunk->origin, erasure->box, 0);
}

void
iso_cells_fill (IsoCells *self, IsoCellBox box, guint16 value)
{
  box = iso_cell_box_intersect (box, ISO_CELL_BOX_WORLD);
  if (value == 0 && iso_cell_box_count (box) > LARGE_BOX)
    {
      g_autoptr (IsoCells) before = iso_cells_copy (self);

      iso_cells_foreach_chunk (before, box, erase_in_chunk, &(Erasure){ self, box });
      return;
    }
  for (int z = box.min.z; z <= box.max.z; z++)
    for (int y = box.min.y & -ISO_CHUNK_SIZE; y <= box.max.y; y += ISO_CHUNK_SIZE)
      for (int x = box.min.x & -ISO_CHUNK_SIZE; x <= box.max.x; x += ISO_CHUNK_SIZE)
        if (value || find_chunk (self, (IsoCell){ x, y, z }))
          fill_chunk (self, (IsoCell){ x, y, z }, box, value);
}

void
iso_cells_set_row (IsoCells *self, IsoCell start, const guint16 *values, gsize length)
{
  gint64 end = MIN ((gint64) start.x + (gint64) length, ISO_MAX_XY + 1);

  if (!iso_cell_is_in_world ((IsoCell){ 0, start.y, start.z }))
    return;
  for (int x = MAX (start.x, ISO_MIN_XY), n; x < end; x += n)
    {
      const guint16 *from = values + ((gint64) x - start.x);
      int column = x & (ISO_CHUNK_SIZE - 1);
      guint16 any = 0;
      guint16 *to;

      n = (int) MIN (ISO_CHUNK_SIZE - column, end - x);
      for (int i = 0; i < n; i++)
        any |= from[i];
      if (!any)
        continue;
      to = iso_cells_edit_chunk (self, (IsoCell){ x, start.y, start.z })[start.y & (ISO_CHUNK_SIZE - 1)]
           + column;
      for (int i = 0; i < n; i++)
        to[i] = from[i] ? from[i] : to[i];
    }
}

guint64
iso_cells_estimate_bytes (const IsoCells *self)
{
  const Node *root = get_settled_root (self);

  return root ? (guint64) root->n_nodes * sizeof (Leaf) : 0;
}

guint64
iso_cells_count (const IsoCells *self)
{
  const Node *root = get_settled_root (self);

  return root ? root->count : 0;
}

IsoCellBox
iso_cells_get_bounds (const IsoCells *self)
{
  const Node *root = get_settled_root (self);

  return root ? root->bounds : ISO_CELL_BOX_EMPTY;
}

typedef struct
{
  IsoBoxFilter filter;
  gpointer filter_data;
  IsoChunkFunc func;
  gpointer func_data;
} Visitor;

static void
visit_node (const Node *node, int height, const Visitor *visitor)
{
  if (!node || (visitor->filter && !visitor->filter (node->bounds, visitor->filter_data)))
    return;
  if (height == 0)
    visitor->func (get_chunk (node), visitor->func_data);
  else
    ISO_FOREACH_BIT (i, get_present (node))
      visit_node (get_child (node, i), height - 1, visitor);
}

void
iso_cells_visit (const IsoCells *self, IsoBoxFilter filter, IsoChunkFunc func, gpointer data)
{
  visit_node (get_settled_root (self), TREE_HEIGHT, &(Visitor){ filter, data, func, data });
}

static gboolean
meets_box (IsoCellBox bounds, gpointer box)
{
  return !iso_cell_box_is_empty (iso_cell_box_intersect (bounds, *(IsoCellBox *) box));
}

void
iso_cells_foreach_chunk (const IsoCells *self, IsoCellBox within, IsoChunkFunc func, gpointer data)
{
  visit_node (get_settled_root (self), TREE_HEIGHT, &(Visitor){ meets_box, &within, func, data });
}

typedef struct
{
  IsoCellBox within;
  IsoCellFunc func;
  gpointer data;
} CellVisitor;

static void
visit_cells (const IsoChunk *chunk, gpointer data)
{
  const CellVisitor *visitor = data;
  IsoCellBox part = iso_cell_box_intersect (chunk->bounds, visitor->within);
  IsoCell origin = chunk->origin;
  guint columns = (2U << (part.max.x - origin.x)) - (1U << (part.min.x - origin.x));

  for (int y = part.min.y - origin.y; y <= part.max.y - origin.y; y++)
    ISO_FOREACH_BIT (x, chunk->filled[y] & columns)
      visitor->func (iso_cell_offset (origin, (int) x, y, 0), chunk->values[y][x], visitor->data);
}

void
iso_cells_foreach (const IsoCells *self, IsoCellBox within, IsoCellFunc func, gpointer data)
{
  iso_cells_foreach_chunk (self, within, visit_cells, &(CellVisitor){ within, func, data });
}

static void
diff_nodes (const Node *before, const Node *after, int height, IsoChunkDiffFunc func, gpointer data)
{
  if (before == after)
    return;
  if (height == 0)
    func (get_chunk (before), get_chunk (after), data);
  else
    ISO_FOREACH_BIT (i, get_present (before) | get_present (after))
      diff_nodes (get_child (before, i), get_child (after, i), height - 1, func, data);
}

void
iso_cells_diff (const IsoCells *before, const IsoCells *after, IsoChunkDiffFunc func, gpointer data)
{
  diff_nodes (get_settled_root (before), get_settled_root (after), TREE_HEIGHT, func, data);
}

static gboolean
nodes_equal (const Node *a, const Node *b, int height)
{
  if (a == b)
    return TRUE;
  if (!a || !b || a->count != b->count)
    return FALSE;
  if (height == 0)
    return memcmp (get_chunk (a)->values, get_chunk (b)->values, sizeof get_chunk (a)->values) == 0;
  ISO_FOREACH_BIT (i, get_present (a))
    if (!nodes_equal (get_child (a, i), get_child (b, i), height - 1))
      return FALSE;
  return TRUE;
}

gboolean
iso_cells_equal (const IsoCells *a, const IsoCells *b)
{
  return nodes_equal (get_settled_root (a), get_settled_root (b), TREE_HEIGHT);
}

static gsize
count_own_bytes (const Node *node, const Node *other, int height)
{
  gsize bytes = get_node_size (height);

  if (!node || node == other)
    return 0;
  if (height)
    ISO_FOREACH_BIT (i, get_present (node))
      bytes += count_own_bytes (get_child (node, i), get_child (other, i), height - 1);
  return bytes;
}

gsize
iso_cells_count_own_bytes (const IsoCells *self, const IsoCells *other)
{
  return count_own_bytes (get_settled_root (self), get_settled_root (other), TREE_HEIGHT);
}

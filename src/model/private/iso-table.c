#include "iso-table.h"

#include <string.h>

#define PAGE_LENGTH 256

typedef struct
{
  gatomicrefcount refs;
  gconstpointer records[PAGE_LENGTH];
} Page;

/* An open hash table of ids. Nothing is ever taken out: each lookup checks the record itself. */
typedef struct
{
  gatomicrefcount refs;
  guint32 n_slots, n_used;
  guint32 slots[];
} Index;

struct IsoTable
{
  gatomicrefcount refs;
  IsoTableKind kind;
  guint32 last_id, count, n_pages;
  Page **pages;
  Index *index; /* NULL until there is something to find. */
};

static void
release_page (Page *page)
{
  if (!g_atomic_ref_count_dec (&page->refs))
    return;
  for (int i = 0; i < PAGE_LENGTH; i++)
    if (page->records[i])
      iso_record_unref (page->records[i]);
  g_free (page);
}

static void
release_index (Index *index)
{
  if (index && g_atomic_ref_count_dec (&index->refs))
    g_free (index);
}

IsoTable *
iso_table_new (IsoTableKind kind)
{
  IsoTable *self = g_new0 (IsoTable, 1);

  g_atomic_ref_count_init (&self->refs);
  self->kind = kind;
  return self;
}

IsoTable *
iso_table_ref (IsoTable *self)
{
  g_atomic_ref_count_inc (&self->refs);
  return self;
}

void
iso_table_unref (IsoTable *self)
{
  if (!g_atomic_ref_count_dec (&self->refs))
    return;
  for (guint32 i = 0; i < self->n_pages; i++)
    release_page (self->pages[i]);
  release_index (self->index);
  g_free (self->pages);
  g_free (self);
}

guint32
iso_table_get_last_id (const IsoTable *self)
{
  return self->last_id;
}

guint32
iso_table_count (const IsoTable *self)
{
  return self->count;
}

static const Page *
get_page (const IsoTable *self, guint32 id)
{
  return id / PAGE_LENGTH < self->n_pages ? self->pages[id / PAGE_LENGTH] : NULL;
}

gconstpointer
iso_table_get (const IsoTable *self, guint32 id)
{
  const Page *page = get_page (self, id);

  return page ? page->records[id % PAGE_LENGTH] : NULL;
}

static gboolean
matches (const IsoTable *self, gconstpointer record, gconstpointer key)
{
  if (self->kind == ISO_TABLE_TILES)
    return record && iso_tile_equal (record, key);
  return record && g_str_equal (iso_record_get_name (record), iso_record_get_name (key));
}

/* The slot of the record that matches @key, or else the free slot where it belongs. */
static guint32 *
probe (const IsoTable *self, gconstpointer key)
{
  Index *index = self->index;
  guint64 hash = self->kind == ISO_TABLE_TILES ? iso_tile_hash (key) : g_str_hash (iso_record_get_name (key));
  guint32 at = (guint32) (hash * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32) % index->n_slots;

  while (index->slots[at] && !matches (self, iso_table_get (self, index->slots[at]), key))
    at = (at + 1) % index->n_slots;
  return &index->slots[at];
}

guint32
iso_table_find (const IsoTable *self, gconstpointer key)
{
  return self->index ? *probe (self, key) : 0;
}

static void
insert (IsoTable *self, guint32 id)
{
  gconstpointer record = iso_table_get (self, id);
  guint32 *slot = record ? probe (self, record) : NULL;

  if (slot && !*slot)
    {
      *slot = id;
      self->index->n_used++;
    }
}

/* Gives the table an index of its own, with the old one's entries or none. */
static void
replace_index (IsoTable *self, guint32 n_slots, const Index *entries)
{
  Index *index = g_malloc0 (sizeof (Index) + n_slots * sizeof (guint32));

  g_atomic_ref_count_init (&index->refs);
  index->n_slots = n_slots;
  if (entries)
    {
      index->n_used = entries->n_used;
      memcpy (index->slots, entries->slots, n_slots * sizeof (guint32));
    }
  release_index (self->index);
  self->index = index;
}

static void
add_to_index (IsoTable *self, guint32 id)
{
  if (!self->index || self->index->n_used >= self->index->n_slots / 2)
    {
      replace_index (self, self->count * 4 + 16, NULL);
      for (guint32 each = 1; each <= self->last_id; each++)
        insert (self, each);
    }
  else if (!iso_table_find (self, iso_table_get (self, id)))
    {
      if (!g_atomic_ref_count_compare (&self->index->refs, 1))
        replace_index (self, self->index->n_slots, self->index);
      insert (self, id);
    }
}

static IsoTable *
own_table (IsoTable **table)
{
  IsoTable *shared = *table;
  IsoTable *self;

  if (g_atomic_ref_count_compare (&shared->refs, 1))
    return shared;
  self = *table = iso_table_new (shared->kind);
  self->last_id = shared->last_id;
  self->count = shared->count;
  self->n_pages = shared->n_pages;
  self->pages = g_memdup2 (shared->pages, shared->n_pages * sizeof (Page *));
  self->index = shared->index;
  for (guint32 i = 0; i < self->n_pages; i++)
    g_atomic_ref_count_inc (&self->pages[i]->refs);
  if (self->index)
    g_atomic_ref_count_inc (&self->index->refs);
  iso_table_unref (shared);
  return self;
}

static Page *
own_page (IsoTable *self, guint32 number)
{
  Page *shared = number < self->n_pages ? self->pages[number] : NULL;
  Page *page;

  if (shared && g_atomic_ref_count_compare (&shared->refs, 1))
    return shared;
  page = g_new0 (Page, 1);
  g_atomic_ref_count_init (&page->refs);
  if (shared)
    {
      for (int i = 0; i < PAGE_LENGTH; i++)
        page->records[i] = shared->records[i] ? iso_record_ref (shared->records[i]) : NULL;
      release_page (shared);
    }
  else
    self->pages = g_realloc_n (self->pages, ++self->n_pages, sizeof (Page *));
  self->pages[number] = page;
  return page;
}

void
iso_table_set (IsoTable **table, guint32 id, gconstpointer record)
{
  /* Copied first, as it may point into the record that it replaces. */
  gconstpointer copy = record ? iso_record_copy (&iso_record_types[(*table)->kind], record) : NULL;
  IsoTable *self = own_table (table);
  gconstpointer *slot = &own_page (self, id / PAGE_LENGTH)->records[id % PAGE_LENGTH];

  self->count += (copy != NULL) - (*slot != NULL);
  self->last_id = MAX (self->last_id, id);
  iso_record_unref (*slot);
  *slot = copy;
  if (copy && self->kind != ISO_TABLE_OBJECTS)
    add_to_index (self, id);
}

guint32
iso_table_next_change (const IsoTable *a, const IsoTable *b, guint32 after)
{
  guint32 last = a == b ? 0 : MAX (a->last_id, b->last_id);

  for (guint32 id = after + 1; id <= last; id++)
    if (get_page (a, id) == get_page (b, id))
      id |= PAGE_LENGTH - 1;
    else if (iso_table_get (a, id) != iso_table_get (b, id))
      return id;
  return 0;
}

gsize
iso_table_count_own_bytes (const IsoTable *self, const IsoTable *other)
{
  gsize bytes = 0;

  if (self == other)
    return 0;
  for (guint32 id = 0; id <= self->last_id; id += PAGE_LENGTH)
    bytes += sizeof (Page *) + (get_page (self, id) == get_page (other, id) ? 0 : sizeof (Page));
  for (guint32 id = 0; (id = iso_table_next_change (self, other, id));)
    bytes += iso_table_get (self, id) ? sizeof (IsoObject) : 0; /* The largest kind, for names and all. */
  if (self->index && self->index != other->index)
    bytes += self->index->n_slots * sizeof (guint32);
  return bytes;
}

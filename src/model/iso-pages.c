#include "iso-pages.h"

#include <string.h>

static guint
hash_cell (gconstpointer key)
{
  const IsoCell *cell = key;
  guint64 packed = (guint64) cell->z << 40 ^ (guint64) (guint32) cell->y << 20 ^ (guint32) cell->x;

  return packed * 0x9e3779b97f4a7c15U >> 32; /* Fibonacci hashing. */
}

static gboolean
cells_equal (gconstpointer a, gconstpointer b)
{
  return iso_cell_equal (*(const IsoCell *) a, *(const IsoCell *) b);
}

GHashTable *
iso_cell_hash_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_cell, cells_equal, g_free, free_value);
}

IsoPages *
iso_pages_new (IsoPageFunc fill, gpointer data)
{
  IsoPages *self = g_new0 (IsoPages, 1);

  self->pages = iso_cell_hash_table_new (NULL);
  self->fill = fill;
  self->data = data;
  return self;
}

void
iso_pages_free (IsoPages *self)
{
  g_hash_table_unref (self->pages);
  g_free (self);
}

gpointer
iso_pages_fetch (IsoPages *self, IsoCell origin, gsize n_bytes)
{
  gpointer page = g_hash_table_lookup (self->pages, &origin);

  if (page || n_bytes == 0)
    return page;
  if (self->max_pages > 0 && g_hash_table_size (self->pages) >= self->max_pages)
    {
      g_hash_table_remove_all (self->pages);
      memset (self->recent, 0, sizeof self->recent);
    }
  page = g_malloc0 (n_bytes);
  *(IsoCell *) page = origin;
  if (self->fill)
    self->fill (page, origin, self->data);
  g_hash_table_add (self->pages, page);
  return page;
}

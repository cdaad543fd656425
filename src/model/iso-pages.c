#include "iso-pages.h"

static guint
hash_key (gconstpointer key)
{
  return *(const guint64 *) key * 0x9e3779b97f4a7c15U >> 32;
}

IsoPages *
iso_pages_new (IsoPageFunc fill, gpointer data)
{
  IsoPages *self = g_new0 (IsoPages, 1);

  self->pages = g_hash_table_new_full (hash_key, g_int64_equal, g_free, NULL);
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

IsoPage *
iso_pages_fetch (IsoPages *self, IsoCell cell, gint64 key)
{
  IsoPage *page = g_hash_table_lookup (self->pages, &key);

  if (page)
    return page;
  page = g_new0 (IsoPage, 1);
  page->key = key;
  page->origin = iso_cell_get_chunk_origin (cell);
  if (self->fill)
    self->fill (page, page->origin, self->data);
  g_hash_table_add (self->pages, page);
  return page;
}

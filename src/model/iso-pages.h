/* A sparse grid that is quicker to read at scattered places than IsoCells. Each is used in one of two ways:
 * through iso_pages_at(), or through iso_pages_get_number() and iso_pages_set_number(). */
#pragma once

#include "iso-cells.h"

#define ISO_N_RECENT_PAGES 256
#define ISO_NUMBER_PAGE_SIZE 4

/* Both kinds of page begin with their origin, so that a page is its own key. */
typedef struct
{
  IsoCell origin;
  guint16 values[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE];
} IsoGridPage;

typedef struct
{
  IsoCell origin;
  guint32 numbers[ISO_NUMBER_PAGE_SIZE][ISO_NUMBER_PAGE_SIZE];
} IsoNumberPage;

/* Fills in a new page, which starts as zeros. */
typedef void (*IsoPageFunc) (IsoGridPage *page, IsoCell origin, gpointer data);

typedef struct
{
  GHashTable *pages;
  IsoCell *recent[ISO_N_RECENT_PAGES];
  IsoPageFunc fill; /* Or NULL, as it must be for numbers. */
  gpointer data;
  guint max_pages; /* Unless it is 0, all are dropped to make room for one more than this. */
} IsoPages;

/* A hash table whose keys point to an IsoCell, and are freed with g_free(). */
GHashTable *iso_cell_hash_table_new (GDestroyNotify free_value);

IsoPages *iso_pages_new (IsoPageFunc fill, gpointer data);
void iso_pages_free (IsoPages *self);
gpointer iso_pages_fetch (IsoPages *self, IsoCell origin, gsize n_bytes);

/* The page, @size cells square, that holds @cell. If there is none it adds one of @n_bytes,
 * unless that is 0. */
static inline gpointer
iso_pages_find (IsoPages *self, IsoCell cell, int size, gsize n_bytes)
{
  IsoCell origin = { cell.x & -size, cell.y & -size, cell.z };
  guint slot = (guint) cell.x / size + 11 * ((guint) cell.y / size) + 67 * (guint) cell.z;
  IsoCell **recent = &self->recent[slot % ISO_N_RECENT_PAGES];

  if (G_UNLIKELY (!*recent || !iso_cell_equal (**recent, origin)))
    *recent = iso_pages_fetch (self, origin, n_bytes);
  return *recent;
}

/* A 16-bit value, which is filled in with all of its chunk when one of them is first asked for. */
static inline guint16 *
iso_pages_at (IsoPages *self, IsoCell cell)
{
  IsoGridPage *page = iso_pages_find (self, cell, ISO_CHUNK_SIZE, sizeof *page);

  return &page->values[cell.y & (ISO_CHUNK_SIZE - 1)][cell.x & (ISO_CHUNK_SIZE - 1)];
}

/* 0 unless it is set. Reading takes no memory, and a lone cell about a hundred bytes, which is what suits a
 * search of a map whose cells may be scattered. */
static inline guint32
iso_pages_get_number (IsoPages *self, IsoCell cell)
{
  const IsoNumberPage *page = iso_pages_find (self, cell, ISO_NUMBER_PAGE_SIZE, 0);

  return page ? page->numbers[cell.y - page->origin.y][cell.x - page->origin.x] : 0;
}

static inline void
iso_pages_set_number (IsoPages *self, IsoCell cell, guint32 number)
{
  IsoNumberPage *page = iso_pages_find (self, cell, ISO_NUMBER_PAGE_SIZE, sizeof *page);

  page->numbers[cell.y - page->origin.y][cell.x - page->origin.x] = number;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoPages, iso_pages_free)

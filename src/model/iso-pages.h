/* A sparse grid of 16-bit values, quicker to read at scattered places than IsoCells, and filled in as it is
 * read. */
#pragma once

#include "iso-cells.h"

#define ISO_N_RECENT_PAGES 256

typedef struct
{
  gint64 key;
  IsoCell origin;
  guint16 values[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE];
} IsoPage;

/* Fills in a new page, which starts as zeros. */
typedef void (*IsoPageFunc) (IsoPage *page, IsoCell origin, gpointer data);

typedef struct
{
  GHashTable *pages;
  IsoPage *recent[ISO_N_RECENT_PAGES];
  IsoPageFunc fill; /* Or NULL. */
  gpointer data;
} IsoPages;

IsoPages *iso_pages_new (IsoPageFunc fill, gpointer data);
void iso_pages_free (IsoPages *self);
IsoPage *iso_pages_fetch (IsoPages *self, IsoCell cell, gint64 key);

static inline guint16 *
iso_pages_at (IsoPages *self, IsoCell cell)
{
  guint64 x = (guint32) cell.x / ISO_CHUNK_SIZE & 0xfffff, y = (guint32) cell.y / ISO_CHUNK_SIZE & 0xfffff,
          z = (guint32) cell.z & 0xfffff;
  gint64 key = (gint64) (z << 40 | y << 20 | x);
  IsoPage **recent = &self->recent[(x + 11 * y + 67 * z) % ISO_N_RECENT_PAGES];

  if (G_UNLIKELY (!*recent || (*recent)->key != key))
    *recent = iso_pages_fetch (self, cell, key);
  return &(*recent)->values[cell.y & (ISO_CHUNK_SIZE - 1)][cell.x & (ISO_CHUNK_SIZE - 1)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoPages, iso_pages_free)

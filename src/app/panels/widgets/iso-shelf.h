/* A scrolling, searchable list or grid of the sidebar. Each thing on it has an id.
 *
 * Signals: "chosen" (guint id) for a click or an arrow key, "opened" (guint id) for a double click or Enter,
 * "menu" (guint id, GtkWidget *cell) for a right click, and "changed" () after the ids were set. */
#pragma once

#include "iso-swatch.h"
#include "iso-workspace.h"

#define ISO_TYPE_SHELF (iso_shelf_get_type ())
G_DECLARE_FINAL_TYPE (IsoShelf, iso_shelf, ISO, SHELF, AdwBin)

typedef struct
{
  GtkWidget *(*create_cell) (IsoShelf *self);
  void (*show_cell) (IsoShelf *self, GtkWidget *cell, guint32 id);
  /* Catches up with the map. It runs only while the shelf is in sight. @seen is the map of the last run, or
   * NULL if nothing from that run can be trusted. */
  void (*update) (IsoShelf *self, const IsoMap *seen);
} IsoShelfKind;

/* It takes @data, which may be NULL, and ends by passing it to g_free(). */
IsoShelf *iso_shelf_new (const IsoShelfKind *kind, IsoWorkspace *workspace, gboolean as_rows, gpointer data);

/* For the functions of a kind. */
gpointer iso_shelf_get_data (IsoShelf *self);
IsoWorkspace *iso_shelf_get_workspace (IsoShelf *self);
const GtkBitset *iso_shelf_get_ids (IsoShelf *self);
void iso_shelf_set_ids (IsoShelf *self, const GtkBitset *ids);
/* Shows the cells of @ids afresh, or all if that is NULL. */
void iso_shelf_refresh (IsoShelf *self, const GtkBitset *ids);
/* Whether the search lets @name through. */
gboolean iso_shelf_matches (IsoShelf *self, const char *name);
/* The id that @cell shows. */
guint32 iso_shelf_get_cell_id (IsoShelf *self, GtkWidget *cell);
/* A cell with a name beneath a thumbnail. The second returns the thumbnail, for the caller to fill. */
GtkWidget *iso_shelf_create_card (IsoShelf *self);
IsoSwatch *iso_shelf_name_card (GtkWidget *card, const char *name);

/* @title is for screen readers, and @empty_hint shows while there is nothing to list. */
void iso_shelf_describe (IsoShelf *self, const char *title, const char *empty_hint);
/* What is typed in @entry narrows the shelf, and Enter there chooses the first thing that was found. */
void iso_shelf_attach_search (IsoShelf *self, GtkSearchEntry *entry);
/* 0 if the current one is not listed. */
guint32 iso_shelf_get_current (IsoShelf *self);
/* It scrolls into view. */
void iso_shelf_set_current (IsoShelf *self, guint32 id);

/* A page of the sidebar, built from a table row: a shelf under a bar with its search and commands. */
#pragma once

#include "iso-inspector.h"
#include "iso-shelf.h"

#define ISO_TYPE_PAGE (iso_page_get_type ())
G_DECLARE_FINAL_TYPE (IsoPage, iso_page, ISO, PAGE, GtkBox)

/* It becomes the action "page.NAME". @id is the page's current thing, or 0. */
typedef struct
{
  const char *name;
  const char *label;     /* Marked with N_(). */
  const char *icon_name; /* It has a button on the bar. NULL leaves it to the menu. */
  void (*run) (IsoPage *page, guint32 id);
  enum
  {
    ISO_FOR_PAGE,
    ISO_FOR_CURRENT, /* It needs a current thing, and is in that thing's own menu too. */
  } scope;
  gboolean (*is_enabled) (IsoWorkspace *workspace, guint32 id); /* NULL for always. */
} IsoPageCommand;

/* Its strings are marked with N_(). */
typedef struct
{
  const char *title, *icon_name;
  /* They end at one with no name. A double click runs "edit", and the Delete key "delete". */
  const IsoPageCommand *commands;
  const char *search_hint, *empty_hint; /* With no search hint it has no search. */
  /* Either may be NULL. Without the first, the current thing is the one that was last clicked. */
  guint32 (*get_current) (IsoWorkspace *workspace);
  void (*choose) (IsoPage *page, guint32 id);
  const IsoFormSpec *form;

  /* Without this, it lists the records of @table, after a thing called @none_label if there is one. */
  IsoShelf *(*create_shelf) (IsoWorkspace *workspace);
  IsoTableKind table;
  const char *none_label, *delete_label;
} IsoPageSpec;

GtkWidget *iso_page_new (IsoWorkspace *workspace, IsoInspector *inspector, const IsoPageSpec *spec);

IsoWorkspace *iso_page_get_workspace (IsoPage *self);
const IsoMap *iso_page_get_map (IsoPage *self);
IsoToolbox *iso_page_get_toolbox (IsoPage *self);
IsoShelf *iso_page_get_shelf (IsoPage *self);

/* Commits @draft and, if that succeeds, opens the new thing @id to be named. */
void iso_page_commit_new (IsoPage *self, IsoDraft *draft, const char *label, guint32 id);

/* Commands for any page: the first opens its form, and the second deletes from its table and says so. */
void iso_page_inspect (IsoPage *self, guint32 id);
void iso_page_delete_record (IsoPage *self, guint32 id);

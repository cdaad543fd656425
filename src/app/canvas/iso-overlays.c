#include "iso-overlays.h"

#include "iso-reach.h"
#include "iso-wash.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoMap *map; /* NULL while there is nothing to show. */
  IsoRenderer *renderer;
} Wash;

struct _IsoOverlays
{
  GObject parent_instance;
  IsoWorkspace *workspace;
  IsoViewSwitches shown;
  Wash rules, places;
  GHashTable *stranded;
  GCancellable *search;
  gboolean must_report; /* The first result after switching on is put in words. */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (IsoOverlays, iso_overlays, G_TYPE_OBJECT)

/* Takes @map, which may be NULL. */
static void
wash_set (Wash *wash, IsoMap *map)
{
  g_clear_pointer (&wash->map, iso_map_unref);
  wash->map = map;
  if (!map)
    g_clear_pointer (&wash->renderer, iso_renderer_free);
  else if (!wash->renderer)
    wash->renderer = iso_renderer_new ();
}

static void
stop_search (IsoOverlays *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
report (IsoOverlays *self, const IsoReach *reach)
{
  guint count = (guint) reach->n_unreachable;

  if (!reach->has_start)
    iso_workspace_toast (self->workspace,
                         _ ("Place a start with the object tool to see what can be reached from it."));
  else if (!reach->start_is_placed)
    iso_workspace_toast (self->workspace, _ ("The start has no floor to stand on."));
  else if (!reach->is_complete)
    iso_workspace_toast (
        self->workspace,
        _ ("The gates have too many combinations to try them all, so some marked places may be in reach."));
  else if (count == 0)
    iso_workspace_toast (self->workspace, _ ("Every place can be reached from the start."));
  else
    iso_workspace_toast (self->workspace,
                         g_dngettext (GETTEXT_PACKAGE, "%u place cannot be reached from the start.",
                                      "%u places cannot be reached from the start.", count),
                         count);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (IsoReach) reach = iso_reach_compute_finish (result, NULL);
  IsoOverlays *self = data;

  /* A cancelled search gives nothing, and may have outlived @self. */
  if (!reach)
    return;
  g_clear_object (&self->search);
  wash_set (&self->places, reach->unreachable ? iso_wash_map_new_for_places (reach->unreachable) : NULL);
  g_hash_table_remove_all (self->stranded);
  for (guint i = 0; i < reach->stranded->len; i++)
    g_hash_table_add (self->stranded, GUINT_TO_POINTER (g_array_index (reach->stranded, IsoObjectId, i)));
  if (self->must_report)
    report (self, reach);
  self->must_report = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
refresh (IsoOverlays *self)
{
  const IsoMap *map = iso_workspace_get_map (self->workspace);

  wash_set (&self->rules, self->shown & ISO_SWITCH_RULES ? iso_wash_map_new_for_rules (map) : NULL);
  stop_search (self);
  if (self->shown & ISO_SWITCH_REACH)
    {
      self->search = g_cancellable_new ();
      iso_reach_compute_async (map, self->search, on_searched, self);
    }
  else
    {
      wash_set (&self->places, NULL);
      g_hash_table_remove_all (self->stranded);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_map_changed (IsoOverlays *self)
{
  if (self->shown)
    refresh (self);
}

static void
on_view_changed (IsoOverlays *self)
{
  IsoViewSwitches shown =
      iso_workspace_get_switches (self->workspace) & (ISO_SWITCH_RULES | ISO_SWITCH_REACH);

  if (shown == self->shown)
    return;
  self->must_report = (shown & ~self->shown & ISO_SWITCH_REACH) != 0;
  self->shown = shown;
  refresh (self);
}

static void
iso_overlays_finalize (GObject *object)
{
  IsoOverlays *self = ISO_OVERLAYS (object);

  stop_search (self);
  wash_set (&self->rules, NULL);
  wash_set (&self->places, NULL);
  g_hash_table_unref (self->stranded);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (iso_overlays_parent_class)->finalize (object);
}

static void
iso_overlays_class_init (IsoOverlaysClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_overlays_finalize;
  changed_signal =
      g_signal_new ("changed", ISO_TYPE_OVERLAYS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
iso_overlays_init (IsoOverlays *self)
{
  self->stranded = g_hash_table_new (NULL, NULL);
}

IsoOverlays *
iso_overlays_new (IsoWorkspace *workspace)
{
  IsoOverlays *self = g_object_new (ISO_TYPE_OVERLAYS, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (iso_workspace_get_document (workspace), "changed", G_CALLBACK (on_map_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "images-changed", G_CALLBACK (on_map_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  on_view_changed (self);
  self->must_report = FALSE;
  return self;
}

void
iso_overlays_draw (IsoOverlays *self, const IsoView *view, IsoScreenRect rect, guint32 *pixels)
{
  if (self->rules.map)
    iso_wash_map (self->rules.renderer, self->rules.map, view, rect, pixels);
  if (self->places.map)
    iso_wash_map (self->places.renderer, self->places.map, view, rect, pixels);
}

gboolean
iso_overlays_is_stranded (IsoOverlays *self, IsoObjectId object)
{
  return g_hash_table_contains (self->stranded, GUINT_TO_POINTER (object));
}

gboolean
iso_overlays_is_busy (IsoOverlays *self)
{
  return self->search != NULL;
}

#include "iso-document.h"
#include "iso-layers.h"
#include "iso-selection-private.h"
#include <glib/gi18n-lib.h>

#define DEFAULT_BUDGET ((gsize) 512 << 20)

typedef struct
{
  IsoMap *map;
  char *label;
  IsoSelection *before, *after; /* What was selected on either side of the edit. */
  gsize bytes;                  /* What it costs to keep the way back from this step. */
} Step;

struct _IsoDocument
{
  GObject parent_instance;

  GPtrArray *steps;
  guint current;
  gsize bytes, budget;
  char *merge_key; /* Of the current step, while another edit may still join it. */
  IsoSelection *selection;
  IsoMap *saved;
  gboolean file_differs;
};

G_DEFINE_FINAL_TYPE (IsoDocument, iso_document, G_TYPE_OBJECT)

enum
{
  PROP_MODIFIED = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

enum
{
  CHANGED,
  REPLACED,
  SELECTION_CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
free_step (gpointer data)
{
  Step *step = data;

  iso_map_unref (step->map);
  g_free (step->label);
  iso_selection_unref (step->before);
  iso_selection_unref (step->after);
  g_free (step);
}

static Step *
get_step (IsoDocument *self, guint index)
{
  return g_ptr_array_index (self->steps, index);
}

static void
add_step (IsoDocument *self, const IsoMap *map, const char *label, const IsoSelection *before,
          const IsoSelection *after)
{
  Step *step = g_new (Step, 1);

  *step =
      (Step){ iso_map_ref (map), g_strdup (label), iso_selection_ref (before), iso_selection_ref (after) };
  if (self->steps->len > 0)
    {
      const Step *last = get_step (self, self->steps->len - 1);
      gsize added = iso_map_count_own_bytes (map, last->map),
            removed = iso_map_count_own_bytes (last->map, map);

      step->bytes = sizeof *step + MAX (added, removed);
      if (after != last->after)
        step->bytes += iso_cells_count (iso_selection_get_cells (after)) * sizeof (guint16);
    }
  self->bytes += step->bytes;
  self->current = self->steps->len;
  g_ptr_array_add (self->steps, step);
}

static void
drop_steps_after (IsoDocument *self, guint last)
{
  for (guint i = last + 1; i < self->steps->len; i++)
    self->bytes -= get_step (self, i)->bytes;
  g_ptr_array_set_size (self->steps, last + 1);
  self->current = last;
}

static void
trim_history (IsoDocument *self)
{
  guint n_dropped = 0;

  while (self->bytes > self->budget && n_dropped + 1 < self->current)
    {
      Step *oldest = get_step (self, ++n_dropped);

      self->bytes -= oldest->bytes;
      oldest->bytes = 0;
    }
  g_ptr_array_remove_range (self->steps, 0, n_dropped);
  self->current -= n_dropped;
}

static gboolean
store_selection (IsoDocument *self, const IsoSelection *selection)
{
  g_autoptr (IsoSelection) before = self->selection;

  self->selection = iso_selection_ref (selection);
  return selection != before;
}

static void
announce_change (IsoDocument *self, gboolean selection_changed)
{
  g_signal_emit (self, signals[CHANGED], 0);
  if (selection_changed)
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
  for (guint i = PROP_MODIFIED; i < N_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

static void
end_merging (IsoDocument *self)
{
  g_clear_pointer (&self->merge_key, g_free);
}

static IsoMap *
dup_with_a_layer (const IsoMap *map)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (map);

  if (iso_map_get_n_layers (map) == 0)
    iso_draft_insert_layer (draft, 0);
  return iso_draft_commit (draft, NULL);
}

static void
start (IsoDocument *self, const IsoMap *map)
{
  g_autoptr (IsoMap) first = dup_with_a_layer (map);
  g_autoptr (IsoSelection) nothing = iso_selection_new_empty ();

  g_ptr_array_set_size (self->steps, 0);
  self->bytes = 0;
  add_step (self, first, _ ("Start"), nothing, nothing);
  store_selection (self, nothing);
  end_merging (self);
  g_clear_pointer (&self->saved, iso_map_unref);
  self->saved = iso_map_ref (first);
  self->file_differs = FALSE;
}

IsoDocument *
iso_document_new (const IsoMap *map)
{
  IsoDocument *self = g_object_new (ISO_TYPE_DOCUMENT, NULL);

  start (self, map);
  return self;
}

void
iso_document_replace (IsoDocument *self, const IsoMap *map)
{
  start (self, map);
  g_signal_emit (self, signals[REPLACED], 0);
  announce_change (self, TRUE);
}

const IsoMap *
iso_document_get_map (IsoDocument *self)
{
  return get_step (self, self->current)->map;
}

const IsoSelection *
iso_document_get_selection (IsoDocument *self)
{
  return self->selection;
}

static IsoSelection *
dup_fitting (const IsoSelection *selection, const IsoMap *map)
{
  return iso_selection_fits (selection, map) ? iso_selection_ref (selection)
                                             : iso_selection_filter (selection, map, ISO_KEEP_EXISTING);
}

void
iso_document_set_selection (IsoDocument *self, const IsoSelection *selection)
{
  g_autoptr (IsoSelection) fitting =
      selection ? dup_fitting (selection, iso_document_get_map (self)) : iso_selection_new_empty ();

  if (iso_selection_is_empty (fitting) && iso_selection_is_empty (self->selection))
    return;
  if (store_selection (self, fitting))
    {
      end_merging (self);
      g_signal_emit (self, signals[SELECTION_CHANGED], 0);
    }
}

static gboolean
joins_run (IsoDocument *self, const char *merge_key)
{
  return merge_key && g_strcmp0 (merge_key, self->merge_key) == 0;
}

const IsoMap *
iso_document_get_map_before_run (IsoDocument *self, const char *merge_key)
{
  return get_step (self, self->current - joins_run (self, merge_key))->map;
}

void
iso_document_push (IsoDocument *self, const IsoMap *map, const IsoSelection *selection, const char *label,
                   const char *merge_key)
{
  gboolean merges = joins_run (self, merge_key);
  g_autoptr (IsoMap) next = iso_map_ref (map);
  g_autoptr (IsoSelection) after = dup_fitting (selection ? selection : self->selection, map);
  g_autoptr (IsoSelection) before =
      iso_selection_ref (merges ? get_step (self, self->current)->before : self->selection);

  if (next == iso_document_get_map (self))
    {
      iso_document_set_selection (self, after);
      return;
    }

  drop_steps_after (self, self->current - merges);
  end_merging (self);
  /* A run of edits that has come back to where it began leaves no step. */
  if (next != iso_document_get_map (self))
    {
      add_step (self, next, label, before, after);
      self->merge_key = g_strdup (merge_key);
      trim_history (self);
    }
  announce_change (self, store_selection (self, after));
}

gboolean
iso_document_commit_merged (IsoDocument *self, IsoDraft *draft, const char *label, const char *merge_key,
                            GError **error)
{
  g_autoptr (IsoMap) map = iso_draft_commit (draft, error);

  if (map)
    iso_document_push (self, map, NULL, label, merge_key);
  return map != NULL;
}

gboolean
iso_document_commit (IsoDocument *self, IsoDraft *draft, const char *label, GError **error)
{
  return iso_document_commit_merged (self, draft, label, NULL, error);
}

guint
iso_document_get_n_steps (IsoDocument *self)
{
  return self->steps->len;
}

guint
iso_document_get_current_step (IsoDocument *self)
{
  return self->current;
}

const char *
iso_document_get_step_label (IsoDocument *self, guint step)
{
  g_return_val_if_fail (step < self->steps->len, NULL);

  return get_step (self, step)->label;
}

void
iso_document_go_to_step (IsoDocument *self, guint step)
{
  const IsoSelection *selection;

  if (step == self->current || step >= self->steps->len)
    return;
  selection = step < self->current ? get_step (self, step + 1)->before : get_step (self, step)->after;
  self->current = step;
  end_merging (self);
  announce_change (self, store_selection (self, selection));
}

gboolean
iso_document_can_undo (IsoDocument *self)
{
  return self->current > 0;
}

gboolean
iso_document_can_redo (IsoDocument *self)
{
  return self->current + 1 < self->steps->len;
}

void
iso_document_undo (IsoDocument *self)
{
  if (iso_document_can_undo (self))
    iso_document_go_to_step (self, self->current - 1);
}

void
iso_document_redo (IsoDocument *self)
{
  iso_document_go_to_step (self, self->current + 1);
}

void
iso_document_set_history_budget (IsoDocument *self, gsize bytes)
{
  self->budget = bytes;
}

gboolean
iso_document_is_modified (IsoDocument *self)
{
  return self->file_differs || self->saved != iso_document_get_map (self);
}

void
iso_document_mark_saved (IsoDocument *self, const IsoMap *map)
{
  G_GNUC_UNUSED g_autoptr (IsoMap) before = self->saved;

  self->saved = map ? iso_map_ref (map) : NULL;
  end_merging (self);
  self->file_differs = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

const IsoMap *
iso_document_get_saved_map (IsoDocument *self)
{
  return self->saved;
}

void
iso_document_set_file_differs (IsoDocument *self, gboolean differs)
{
  if (differs == self->file_differs)
    return;
  self->file_differs = differs;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

static void
iso_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  IsoDocument *self = ISO_DOCUMENT (object);

  if (id == PROP_MODIFIED)
    g_value_set_boolean (value, iso_document_is_modified (self));
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, iso_document_can_undo (self));
  else
    g_value_set_boolean (value, iso_document_can_redo (self));
}

static void
iso_document_finalize (GObject *object)
{
  IsoDocument *self = ISO_DOCUMENT (object);

  g_ptr_array_unref (self->steps);
  g_free (self->merge_key);
  g_clear_pointer (&self->selection, iso_selection_unref);
  g_clear_pointer (&self->saved, iso_map_unref);
  G_OBJECT_CLASS (iso_document_parent_class)->finalize (object);
}

static void
iso_document_class_init (IsoDocumentClass *klass)
{
  static const char *const property_names[N_PROPS] = { NULL, "modified", "can-undo", "can-redo" };
  static const char *const signal_names[N_SIGNALS] = { "changed", "replaced", "selection-changed" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = iso_document_get_property;
  object_class->finalize = iso_document_finalize;

  for (guint i = PROP_MODIFIED; i < N_PROPS; i++)
    properties[i] = g_param_spec_boolean (property_names[i], NULL, NULL, FALSE,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (signal_names[i], ISO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
iso_document_init (IsoDocument *self)
{
  self->steps = g_ptr_array_new_with_free_func (free_step);
  self->budget = DEFAULT_BUDGET;
}

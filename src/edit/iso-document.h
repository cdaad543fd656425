/* An open map: its current version, its selection and its undo history.
 *
 * Signals, none with arguments:
 *   "changed"            the map is another one: after an edit, an undo, a redo or a replacement
 *   "replaced"           iso_document_replace() ran, so ids mean other things; it comes before "changed"
 *   "selection-changed"  it comes after "changed"
 * Properties, read-only: "modified", "can-undo", "can-redo". */
#pragma once

#include "iso-draft.h"
#include "iso-selection.h"
#include <glib-object.h>

#define ISO_TYPE_DOCUMENT (iso_document_get_type ())
G_DECLARE_FINAL_TYPE (IsoDocument, iso_document, ISO, DOCUMENT, GObject)

/* It starts unmodified. A map with no layer is given one. */
IsoDocument *iso_document_new (const IsoMap *map);
/* Starts again from @map, as after a reload: unmodified, with no history and no selection. */
void iso_document_replace (IsoDocument *self, const IsoMap *map);

/* Both are valid until the document next changes, and never NULL. */
const IsoMap *iso_document_get_map (IsoDocument *self);
const IsoSelection *iso_document_get_selection (IsoDocument *self);
/* It is no step of its own, but undoing an edit brings back the selection from before it. NULL clears it. */
void iso_document_set_selection (IsoDocument *self, const IsoSelection *selection);

/* Commits @draft, which was made from the current map, as one step with the translated @label. A draft
 * that changed nothing succeeds and adds no step. */
gboolean iso_document_commit (IsoDocument *self, IsoDraft *draft, const char *label, GError **error);
/* The same, but if the last step had the same @merge_key, such as "layer-name 3", this one joins it. For
 * sliders, spin buttons and typing. Undoing, saving or changing the selection ends the run. */
gboolean iso_document_commit_merged (IsoDocument *self, IsoDraft *draft, const char *label,
                                     const char *merge_key, GError **error);
/* The map from before the run of @merge_key, or the current one if no such run is going on. Typing starts
 * again from it at each key, so that the 5 of 527 leaves no trace. */
const IsoMap *iso_document_get_map_before_run (IsoDocument *self, const char *merge_key);
/* Makes @map the next step. @selection is NULL to keep it, and @merge_key may be NULL. */
void iso_document_push (IsoDocument *self, const IsoMap *map, const IsoSelection *selection,
                        const char *label, const char *merge_key);

/* Step 0 is the oldest map that is kept, and each later step is the result of an edit. */
guint iso_document_get_n_steps (IsoDocument *self);
guint iso_document_get_current_step (IsoDocument *self);
const char *iso_document_get_step_label (IsoDocument *self, guint step);
void iso_document_go_to_step (IsoDocument *self, guint step);
gboolean iso_document_can_undo (IsoDocument *self);
gboolean iso_document_can_redo (IsoDocument *self);
/* These do nothing where there is no such step. */
void iso_document_undo (IsoDocument *self);
void iso_document_redo (IsoDocument *self);
/* The oldest steps are dropped when the history holds more than this: 512 MiB at first. The last edit can
 * always be undone. */
void iso_document_set_history_budget (IsoDocument *self, gsize bytes);

gboolean iso_document_is_modified (IsoDocument *self);
/* Notes that the file holds @map, which was the current one when the save began. NULL says that no version
 * is on disk, as for recovered work. */
void iso_document_mark_saved (IsoDocument *self, const IsoMap *map);
/* The version that was last marked so, or NULL. */
const IsoMap *iso_document_get_saved_map (IsoDocument *self);
/* While the file @differs from that version, the document is modified whatever it holds. A save or a
 * replacement ends this. */
void iso_document_set_file_differs (IsoDocument *self, gboolean differs);

/* All that one window works on, as its parts share it. Listen to the document for the map and the selection,
 * and to the toolbox for the tool, brush, level and layer.
 *
 * Signals:
 *   "view-changed" ()      how the map is shown has changed
 *   "images-changed" ()    a sheet's pixels were reloaded, which is no change to the map
 *
 * and these, by which a part asks something of one that it may not call:
 *   "toast" (AdwToast *)
 *   "show-point" (const IsoPoint *)
 *   "show-all" ()
 *   "focus-canvas" ()
 *   "export-picture" (GtkWindow *parent, const IsoView *) */
#pragma once

#include "iso-commands.h"
#include "iso-driver.h"
#include "iso-view.h"
#include <adwaita.h>

/* The switches that say how the map is shown. None of them changes it. */
typedef enum
{
  ISO_SWITCH_GRID = 1 << 0,
  ISO_SWITCH_AXES = 1 << 1,
  ISO_SWITCH_FADE_ABOVE = 1 << 2, /* This and the next switch each other off. */
  ISO_SWITCH_HIDE_ABOVE = 1 << 3,
  ISO_SWITCH_DROP_WALLS = 1 << 4,
  ISO_SWITCH_RULES = 1 << 5, /* Blocked cells and areas. */
  ISO_SWITCH_REACH = 1 << 6,
  ISO_SWITCH_MINIMAP = 1 << 7,
  ISO_SWITCH_SIDEBAR = 1 << 8,
} IsoViewSwitches;

/* The switches that carry over to other maps. The rest would be a surprise on the next one. */
#define ISO_SWITCH_PREFERENCES (ISO_SWITCH_GRID | ISO_SWITCH_AXES | ISO_SWITCH_MINIMAP | ISO_SWITCH_SIDEBAR)

#define ISO_TYPE_WORKSPACE (iso_workspace_get_type ())
G_DECLARE_FINAL_TYPE (IsoWorkspace, iso_workspace, ISO, WORKSPACE, GObject)

/* It starts on an empty map with the starter art. @window owns it, and @settings outlast both. */
IsoWorkspace *iso_workspace_new (GtkApplicationWindow *window, GSettings *settings);

/* Only for commands, which never run after the window is gone. */
GtkWindow *iso_workspace_get_window (IsoWorkspace *self);
/* Those of data/app/org.isofacet.Isofacet.gschema.xml. */
GSettings *iso_workspace_get_settings (IsoWorkspace *self);
IsoDocument *iso_workspace_get_document (IsoWorkspace *self);
IsoToolbox *iso_workspace_get_toolbox (IsoWorkspace *self);
IsoDriver *iso_workspace_get_driver (IsoWorkspace *self);
/* It keeps them up to date. */
IsoCommands *iso_workspace_get_commands (IsoWorkspace *self);
/* The document's. */
const IsoMap *iso_workspace_get_map (IsoWorkspace *self);

/* Commits @draft as one undo step with the translated @label, or says in a toast why it cannot. @merge_key
 * may be NULL: see iso_document_commit_merged(). */
gboolean iso_workspace_commit (IsoWorkspace *self, IsoDraft *draft, const char *label, const char *merge_key);

/* The selected object, or 0 unless there is exactly one. It changes with the document's selection. */
IsoObjectId iso_workspace_get_object (IsoWorkspace *self);
/* Selects only the object @id, or nothing if that is 0. */
void iso_workspace_select_object (IsoWorkspace *self, IsoObjectId id);

IsoViewSwitches iso_workspace_get_switches (IsoWorkspace *self);
void iso_workspace_set_switches (IsoWorkspace *self, IsoViewSwitches switches, gboolean on);
int iso_workspace_get_turn (IsoWorkspace *self);
void iso_workspace_set_turn (IsoWorkspace *self, int turn);
/* For another map: unturned, on level 0, and with only the ISO_SWITCH_PREFERENCES. */
void iso_workspace_reset_view (IsoWorkspace *self);
/* The canvas's turn and cut, at 100%. The cut follows the toolbox's level. */
IsoView iso_workspace_get_view (IsoWorkspace *self);

/* What was last in the middle of the canvas. The canvas sets it. */
IsoPoint iso_workspace_get_middle (IsoWorkspace *self);
void iso_workspace_set_middle (IsoWorkspace *self, IsoPoint point);

/* Shows plain text, in place of the last such toast. */
void iso_workspace_toast (IsoWorkspace *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Shows the message of @error, unless that is NULL. */
void iso_workspace_report (IsoWorkspace *self, const GError *error);

/* Brings @point into view on the canvas. */
void iso_workspace_show_point (IsoWorkspace *self, IsoPoint point);
/* Fits the map to the canvas. */
void iso_workspace_show_all (IsoWorkspace *self);
void iso_workspace_focus_canvas (IsoWorkspace *self);
/* Opens the export dialog over @parent, set for a picture with the turn and cut of @view. */
void iso_workspace_export_picture (IsoWorkspace *self, GtkWindow *parent, const IsoView *view);
/* Emits "images-changed". */
void iso_workspace_notify_images (IsoWorkspace *self);

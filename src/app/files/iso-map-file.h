/* Ties a window's document to its file, and watches that. Until the file is known to hold the map, the map
 * counts as modified. Opening, saving and reloading are built on this, each in a file of its own.
 *
 * Signals:
 *   "renamed" ()     the origin or the title has changed
 *   "outdated" ()    another program has changed the file, and it is a good time to read it again */
#pragma once

#include "iso-recovery.h"
#include "iso-sheet-watch.h"

#define ISO_TYPE_MAP_FILE (iso_map_file_get_type ())
G_DECLARE_FINAL_TYPE (IsoMapFile, iso_map_file, ISO, MAP_FILE, GObject)

/* The way to the editor's other windows. */
typedef struct
{
  GList *(*list_files) (void);                  /* One IsoMapFile for each window. */
  IsoMapFile *(*add_window) (IsoMapFile *from); /* It is blank, and not yet presented. */
} IsoEditors;

struct _IsoMapFile
{
  GObject parent_instance;
  const IsoEditors *editors;
  GtkWindow *window; /* NULL once it is closed. */
  IsoWorkspace *workspace;
  IsoDocument *document;
  IsoOrigin origin;
  char *title; /* Of a map that has no file, or NULL. */
  IsoRecovery *recovery;
  IsoSheetWatch *sheets;
  char *target; /* The origin's path, with links followed. */
  char *folder; /* Where the file was last seen, which the images' paths agree with. */
  GList *monitors;
  guint check_source, inhibition;
  IsoFileVersion declined; /* The version on disk that the user chose not to reload. */
  gboolean is_loading, is_saving, is_asking;
  gboolean saves_again, closes_after_save;
};

IsoMapFile *iso_map_file_new (IsoWorkspace *workspace, const IsoEditors *editors);

/* The map's name as plain text, with and without its extension: "Untitled" if it has none. */
char *iso_map_file_dup_name (IsoMapFile *self);
char *iso_map_file_dup_stem (IsoMapFile *self);
/* Whether the window holds nothing that opening a map in it would lose. */
gboolean iso_map_file_is_blank (IsoMapFile *self);
/* Copies @origin, and watches its file. */
void iso_map_file_set_origin (IsoMapFile *self, const IsoOrigin *origin, const char *title);
/* From now on unsaved work goes to @recovery. */
void iso_map_file_take_recovery (IsoMapFile *self, IsoRecovery *recovery);

/* Brings the modified state and the images' paths up to date with the disk, at once and without reading. */
void iso_map_file_note_disk (IsoMapFile *self);
/* Does that once the disk has settled, and then emits "outdated" if the file has changed. */
void iso_map_file_check_soon (IsoMapFile *self);

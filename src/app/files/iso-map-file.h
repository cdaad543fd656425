/* Ties a window's document to its file: loading, saving, changes from outside, and asking before closing. */
#pragma once

#include "iso-recovery.h"
#include "iso-window.h"

#define ISO_TYPE_MAP_FILE (iso_map_file_get_type ())
G_DECLARE_FINAL_TYPE (IsoMapFile, iso_map_file, ISO, MAP_FILE, GObject)

struct _IsoMapFile
{
  GObject parent_instance;
  IsoWindow *window;
  IsoWorkspace *workspace;
  IsoDocument *document;
  IsoOrigin origin;
  char *title; /* Of a map that has no file, or NULL. */
  IsoRecovery *recovery;
  char *target; /* The origin's path, with links followed. */
  char *folder; /* Where the file was last seen, which the images' paths agree with. */
  GList *monitors;
  guint check_source, inhibition;
  IsoFileVersion declined; /* The version on disk that the user chose not to reload. */
  gboolean is_loading, is_saving, is_asking;
  gboolean saves_again, closes_after_save;
};

/* It lasts until @window is closed. */
IsoMapFile *iso_map_file_attach (IsoWindow *window);
IsoMapFile *iso_map_file_of (IsoWindow *window);

/* iso-map-file.c */
char *iso_map_file_dup_name (IsoMapFile *self);
/* Whether the window holds nothing that opening a map in it would lose. */
gboolean iso_map_file_is_blank (IsoMapFile *self);
/* Copies @origin, and watches its file. */
void iso_map_file_set_origin (IsoMapFile *self, const IsoOrigin *origin, const char *title);

/* From now on unsaved work goes to @recovery. */
void iso_map_file_take_recovery (IsoMapFile *self, IsoRecovery *recovery);

/* iso-map-file-open.c. These put the map in this window if it is blank, and else in a new one. */
void iso_map_file_open (IsoMapFile *self, const char *path);
void iso_map_file_open_sample (IsoMapFile *self, const char *name, const char *title);
void iso_map_file_open_new (IsoMapFile *self, IsoGrid grid);
void iso_map_file_recover (IsoMapFile *self, IsoRecovery *recovery);

/* iso-map-file-watch.c */
void iso_map_file_watch (IsoMapFile *self);
void iso_map_file_stop_watching (IsoMapFile *self);
/* Brings the modified state and the images' paths up to date with the disk, at once and without reading. */
void iso_map_file_note_disk (IsoMapFile *self);
/* Does that once the disk has settled, and then reloads a changed file or asks. */
void iso_map_file_check_soon (IsoMapFile *self);

/* iso-map-file-save.c */
void iso_map_file_save (IsoMapFile *self);
void iso_map_file_save_as (IsoMapFile *self);
/* Returns whether the window must stay open for now. */
gboolean iso_map_file_guard_close (IsoMapFile *self);

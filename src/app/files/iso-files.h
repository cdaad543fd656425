/* The editor's handling of files: New, Open, Save, recent files, samples, drops, recovery, and asking before
 * a modified map is left. */
#pragma once

#include "iso-window.h"

/* Call it once, at startup. It has unsaved work copied aside when the program is told to stop. */
void iso_files_start (IsoApplication *application);
/* Answers "activate": presents a new window, and offers back any work that a crash left. */
void iso_files_activate (IsoApplication *application);
/* Answers "open". */
void iso_files_open (IsoApplication *application, GFile **files, int n_files);

/* Call it once for each new window. It adds the file commands, takes drops, names the map in the title bar,
 * and handles "close-request". */
void iso_files_attach (IsoWindow *window);

/* The absolute path of the file that the window's map was last read from or saved to, in any format, or NULL.
 */
const char *iso_files_get_path (IsoWindow *window);
/* The map's name with no extension, for suggesting names of exports: "Untitled" if it has none. */
char *iso_files_dup_stem (IsoWindow *window);

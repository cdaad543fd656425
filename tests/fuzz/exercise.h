#pragma once

#include <glib.h>

/* Reads @data as a map in any format. If that works, it checks that the map can be drawn, walked, saved and
 * read back the same. Returns whether it was read. */
gboolean exercise_reader (const void *data, gsize size);

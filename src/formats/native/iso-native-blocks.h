/* A layer's cells in a map file. They are read in place and written as they go, with no JSON tree between. */
#pragma once

#include "iso-native-fields.h"

/* Reads the array of blocks that starts at @at in the reader's source. */
gboolean iso_native_read_blocks (IsoNativeReader *reader, guint layer, const char *at);

/* Hands on what the writer holds, if that is much. FALSE stops the writing. */
typedef gboolean (*IsoFlushFunc) (double fraction_done, gpointer data);
void iso_native_write_blocks (IsoNativeWriter *writer, const IsoCells *cells, const char *block_extras,
                              IsoFlushFunc flush, gpointer data);

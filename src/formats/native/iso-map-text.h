/* A map as JSON text that can be read from anywhere: for the clipboard, stamps and recovery copies. It is the
 * map format, except that images are named by absolute paths and built-in ones are held in the text. */
#pragma once

#include "iso-map.h"
#include "iso-output.h"

/* It prunes @map first. */
char *iso_map_to_text (const IsoMap *map);
/* @name is what messages call the text. */
IsoMap *iso_map_from_text (const char *text, const char *name, GError **error);

/* The map format without the cells, for a file of another format to carry. Images are named as from @output's
 * main file. */
char *iso_map_records_to_text (const IsoMap *map, IsoOutput *output, GError **error);

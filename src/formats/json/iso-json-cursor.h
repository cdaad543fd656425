/* Steps through JSON text in place: for cells, which are too bulky to build, and to find the line of a value,
 * of which json-c keeps no record. The text should have passed iso_json_check(); if it has not, the results
 * mean nothing, but no step goes past its closing NUL. */
#pragma once

#include <glib.h>

static inline const char *
iso_json_skip_space (const char *at)
{
  while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')
    at++;
  return at;
}

/* From the start of a file's text to its one value, past any BOM. */
const char *iso_json_find_root (const char *text);
/* From the start of a value to just after it. */
const char *iso_json_skip_value (const char *at);

/* Moves @cursor from an opening bracket, or from just after an item, to the next item or key. At the end it
 * moves past the closing bracket and returns FALSE. */
gboolean iso_json_next (const char **cursor);
/* Moves @cursor from a key to its value, and returns the key. */
char *iso_json_read_key (const char **cursor);
/* The start of the member @key, or the item @index, of the value at @at. NULL if there is none. */
const char *iso_json_find_member (const char *at, const char *key);
const char *iso_json_find_item (const char *at, gsize index);

/* The string that starts at @at, with its escapes undone, or as it is written if one of them is invalid. */
char *iso_json_dup_string (const char *at);
/* Reads a number that is whole, such as 527 or 527.0, and moves @cursor past it. Otherwise
 * it does not move. */
gboolean iso_json_read_integer (const char **cursor, gint64 *value);
/* The start of the value at @at as it is written, cut short for a message. */
char *iso_json_dup_excerpt (const char *at);

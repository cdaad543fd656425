/* Strict JSON, on top of json-c, for every reader of JSON. */
#pragma once

#include "iso-json.h"
#include "iso-source.h"

/* Says whether the value at @path is too bulky to build. @path holds the @depth keys that lead to it from the
 * root, with NULL for each step into an array. It must match all of them: users' own data
 * may hold any keys. */
typedef gboolean (*IsoJsonBulkFunc) (const char *const *path, guint depth);

/* Takes a BOM, and refuses what json-c would misread (NaN, repeated keys, numbers out of range, bad UTF-8,
 * text after the end) or could not hold in memory. A message gives the file, the line and the cause, and
 * names comments, trailing commas, UTF-16 and merge conflicts. Sets @root, which is NULL for `null`.
 *
 * Each value that @is_bulk picks, unless that is NULL, is checked but not built: the tree holds its offset in
 * the source's bytes instead, as an integer. Read it with iso-json-cursor.h. */
gboolean iso_json_parse (const IsoSource *source, IsoJsonBulkFunc is_bulk, json_object **root,
                         GError **error);

/* Whether @source starts as a JSON object with the member @key. It is quick, and copes with any bytes. */
gboolean iso_json_has_key (const IsoSource *source, const char *key);

/* Whether @source seems meant as JSON, however damaged it is. */
gboolean iso_json_is_likely (const IsoSource *source);

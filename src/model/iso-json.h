/* The JSON text that records hold: the user's properties, and the keys that the reader did not know. */
#pragma once

#include <glib.h>
#include <json.h>

#define ISO_JSON_MAX_DEPTH 64

/* @value on one line, as records hold it. */
char *iso_json_to_text (json_object *value);
/* The same text, which belongs to @value. */
const char *iso_json_peek_text (json_object *value);
/* The other way round. It trusts @text: iso-json-parse.h reads what users write. */
json_object *iso_json_from_text (const char *text);

/* Whether two texts, which may be NULL, hold the same data, in any order. */
gboolean iso_json_texts_equal (const char *a, const char *b);

/* The members of both @base and @over, either of which may be NULL. Where they disagree, @over wins, and
 * @clash, unless that is NULL, is set to the member's name: to "" if they are not both objects. */
char *iso_json_merge (const char *base, const char *over, char **clash);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* What must be done to JSON text before json-c can be trusted with it. */
#pragma once

#include "iso-json-parse.h"

/* A stretch of a source's text. */
typedef struct
{
  const char *start, *end;
} IsoJsonSpan;

/* See iso_json_parse(). It adds to @bulk the IsoJsonSpan of each value that @is_bulk picks. With a NULL @bulk
 * the whole text counts as bulk, which has no limit on its size. */
gboolean iso_json_check (const IsoSource *source, IsoJsonBulkFunc is_bulk, GArray *bulk, GError **error);

/* Sets an error for the line of @at. It names the usual slips, and otherwise says what was @expected. */
gboolean iso_json_fail_at (const IsoSource *source, const char *at, const char *expected, GError **error);

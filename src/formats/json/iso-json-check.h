/* Holds JSON text to the standard, and names the usual slips. json-c does neither, even in its strict mode.
 */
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

/* The table of formats. File filters, options, help, loss warnings and tests all come from it. */
#pragma once

#include "iso-format-option.h"
#include "iso-job.h"
#include "iso-map.h"
#include "iso-output.h"
#include "iso-source.h"

typedef struct IsoExportPlan IsoExportPlan; /* See iso-export-plan.h. */

/* Its functions may run on any thread. */
typedef struct
{
  const char *id;            /* For scripts: "isofacet", "tmx". */
  const char *title;         /* Marked with N_(): "Tiled map". */
  const char *extensions[3]; /* In lower case, with no dot, ending in NULL. The first is the one to write. */

  /* Both are NULL for a format that is only written. The first only looks at the bytes, and quickly. The
   * second names the file, the place and the cause in an error (see iso_source_fail()), and warns about
   * whatever it cannot keep. */
  gboolean (*recognise) (const IsoSource *source);
  IsoMap *(*read) (const IsoSource *source, IsoJob *job, GError **error);

  /* NULL for a format that is only read. It gets a pruned map, unless it draws, and does not commit. */
  gboolean (*write) (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job,
                     GError **error);
  /* Warns about each thing in the pruned @map that the format cannot hold. NULL if it holds everything. */
  void (*list_losses) (const IsoMap *map, IsoJob *job);
  /* Ending in { NULL }, or NULL. The plan has their values. */
  const IsoFormatOption *options;

  /* Both are NULL unless the format draws the map. The dialog shows the view, and states the frame's size. */
  IsoView (*get_view) (const IsoMap *map, const IsoExportPlan *plan);
  gboolean (*find_frame) (const IsoMap *map, const IsoView *view, IsoScreenRect *frame, GError **error);
} IsoFormat;

/* Isofacet's own JSON, the only format that a map is saved in. */
extern const IsoFormat iso_format_native;

/* It ends in NULL. The first row that recognises a file reads it. */
const IsoFormat *const *iso_format_list (void);
/* The format that writes files with @path's extension, in any letter case, or NULL. */
const IsoFormat *iso_format_for_output (const char *path);
/* NULL if it has none of that @name. */
const IsoFormatOption *iso_format_find_option (const IsoFormat *self, const char *name);

/* Reads a map in any format. @format, unless NULL, is set to the one that it was in. The map has no spare
 * records: see iso-starter.h. */
IsoMap *iso_format_read (const IsoSource *source, const IsoFormat **format, IsoJob *job, GError **error);
/* iso_source_open(), then iso_format_read(). */
IsoMap *iso_format_load (const char *path, const IsoFormat **format, IsoJob *job, GError **error);

/* It prunes @map first. */
void iso_format_list_losses (const IsoFormat *self, const IsoMap *map, IsoJob *job);

/* The work that the editor does for an export, with its own copy of what it needs, so that it can go to
 * another thread. To export, aim it, write, ask about the edited files, commit, and note what was written. */
#pragma once

#include "iso-export-plan.h"

/* Others only read it. */
typedef struct
{
  IsoExportPlan plan;
  IsoMap *map;
  IsoCells *selection;

  IsoOutput *output;
  gboolean is_first;
  GHashTable *written;
  /* Like @written, but the worker's own: of the files that are in the way, and later of the new ones. */
  GHashTable *checksums;

  IsoScreenRect frame;
  GBytes *pixels;
} IsoExportJob;

IsoExportJob *iso_export_job_new (const IsoExportPlan *plan, const IsoMap *map);
void iso_export_job_free (IsoExportJob *self);

/* @written has, by its path, the checksum of each file as this export last left it, and frees both. If it
 * @is_first and no repeat, the user has agreed to replace the file at @path. */
void iso_export_job_aim (IsoExportJob *self, const char *path, gboolean is_first, GHashTable *written);
gboolean iso_export_job_write (IsoExportJob *self, IsoJob *job, GError **error);
gboolean iso_export_job_commit (IsoExportJob *self, GError **error);
/* These two use @written, so they belong on its thread. The first gives the sorted names of the files in the
 * way that are not as it has them. */
GPtrArray *iso_export_job_list_edited (const IsoExportJob *self);
void iso_export_job_note_written (const IsoExportJob *self);

/* For formats that draw. The first sets the frame of the file, unless it is past the limit. The second sets
 * the frame and the pixels, as the renderer gives them, for the clipboard. */
gboolean iso_export_job_measure (IsoExportJob *self);
gboolean iso_export_job_draw (IsoExportJob *self, IsoJob *job, GError **error);

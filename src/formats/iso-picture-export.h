/* Exports pictures of a map, for the command line and the window alike. */
#pragma once

#include "iso-job.h"
#include "iso-map.h"
#include "iso-output.h"
#include "iso-view.h"

/* The grid lines that a picture gets unless the user picks a colour. */
#define ISO_PICTURE_GRID_COLOR 0x90000000U

typedef struct
{
  IsoView view;       /* Scale, turn, background, grid lines, levels and selection. */
  IsoScreenRect rect; /* Empty to crop to what is drawn. */
  /* One picture for each level that holds something, showing it and what is beneath. They all have the same
   * frame, and go beside the output's main file, which is not written: "inn.png" gives "inn-level-0.png". */
  gboolean each_level;
} IsoPictureExport;

/* It does not commit. With @each_level, see iso_output_list_clashes(). */
gboolean iso_picture_export_write (const IsoPictureExport *self, const IsoMap *map, IsoOutput *output,
                                   IsoJob *job, GError **error);

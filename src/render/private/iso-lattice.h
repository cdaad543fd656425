/* A projection in whole numbers, so that every cell starts at one of a few phases within a pixel, and cells
 * at the same phase can share a picture. A scale that has no lattice is drawn on the next larger one, and
 * resampled. */
#pragma once

#include "iso-camera.h"

typedef struct
{
  IsoCamera camera;                             /* With the scale that is really drawn. */
  IsoCamera unturned;                           /* The same, for what has been turned already. */
  int shift;                                    /* A pixel is 1 << shift units long. */
  gint64 half_width, half_height, level_height; /* Of a cell, in units. */
  /* The point that a pixel shows: its centre, nudged off any edge that runs through it. */
  IsoScreenPoint sample;
} IsoLattice;

IsoLattice iso_lattice_for_camera (IsoCamera camera);
/* The nearest scale, no larger than @scale, that has a lattice. */
double iso_lattice_round_scale_down (IsoGrid grid, double scale);

/* Where the far, low corner of @cell lands in the turned view, in units. */
static inline IsoPixel
iso_lattice_place_cell (const IsoLattice *self, IsoCell cell)
{
  IsoCell turned = iso_cell_orient (cell, iso_orientation_from_turns (self->camera.turn));

  return (IsoPixel){ (turned.x - turned.y) * self->half_width,
                     (turned.x + turned.y) * self->half_height - turned.z * self->level_height };
}

#pragma once

#include "iso-painter.h"
#include "iso-parallel.h"
#include "iso-renderer.h"

struct IsoRenderer
{
  IsoScene scene;
  guint n_workers;
  IsoPainter *painters[ISO_MAX_WORKERS]; /* Each is made when it is first needed. */
};

/* The pixels of the scene's lattice that @rect of the picture is sampled from, and the other way round. */
IsoScreenRect iso_renderer_rect_to_lattice (const IsoRenderer *self, IsoScreenRect rect);
IsoScreenRect iso_renderer_rect_from_lattice (const IsoRenderer *self, IsoScreenRect rect);
/* Draws @rect of the scene as it is set, on the calling thread, which is @worker. */
void iso_renderer_draw_part (IsoRenderer *self, guint worker, IsoScreenRect rect, guint32 *pixels,
                             gsize stride);

/* Keeps the renderer's patches as render nodes, so that GTK repaints only those that have changed. */
#pragma once

#include "iso-renderer.h"
#include <gtk/gtk.h>

typedef struct IsoPatchPainter IsoPatchPainter;

/* Draws into @patch, an ARGB32 surface that holds the map's pixels of @rect. */
typedef void (*IsoDecorateFunc) (cairo_surface_t *patch, IsoScreenRect rect, gpointer data);

IsoPatchPainter *iso_patch_painter_new (void);
void iso_patch_painter_free (IsoPatchPainter *self);
IsoRenderer *iso_patch_painter_get_renderer (IsoPatchPainter *self);

/* Marks that are large and seldom change, such as a grid, go into the patches, where they cost nothing from
 * frame to frame. */
void iso_patch_painter_set_decorator (IsoPatchPainter *self, IsoDecorateFunc decorate, gpointer data);
/* Has the decorator draw @area again at the next frame, or everything if that is NULL. */
void iso_patch_painter_redecorate (IsoPatchPainter *self, const IsoScreenRect *area);

/* Appends @viewport at 0,0, one unit to a pixel. Returns FALSE if it needs another frame to finish. */
gboolean iso_patch_painter_snapshot (IsoPatchPainter *self, GskRenderer *renderer, GtkSnapshot *snapshot,
                                     const IsoMap *map, const IsoView *view, IsoScreenRect viewport);

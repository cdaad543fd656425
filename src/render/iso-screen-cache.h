/* The pixels behind a scrolling view of a map, kept as square patches. Each update redraws only what has
 * changed since the last one: cells, records, reloaded images, moved objects, the view. The ghost of a tool
 * is just another version of the map. Memory follows the size of the viewport. Use it from one thread. */
#pragma once

#include "iso-renderer.h"

#define ISO_PATCH_SIZE 128

typedef struct
{
  IsoScreenRect rect; /* ISO_PATCH_SIZE square, at a multiple of that. */
  /* Premultiplied 0xAARRGGBB with no padding (GDK_MEMORY_DEFAULT), which never change, so the caller may keep
   * a reference. NULL where the patch is wholly transparent. */
  GBytes *pixels;
  /* The caller's own, such as a texture of @pixels. The cache frees it, and sets it to NULL, whenever it
   * replaces @pixels: so a patch is new exactly when this is NULL. */
  gpointer upload;
} IsoPatch;

typedef struct IsoScreenCache IsoScreenCache;

/* @free_upload may be NULL. */
IsoScreenCache *iso_screen_cache_new (GDestroyNotify free_upload);
void iso_screen_cache_free (IsoScreenCache *self);
/* Its renderer, for picking and bounds. */
IsoRenderer *iso_screen_cache_get_renderer (IsoScreenCache *self);

/* Brings the patches that meet @viewport up to date, from its middle outward, for about @budget microseconds
 * at most (0 for no limit). Returns whether all are done; if not, show them as they are and call it again at
 * the next frame. It costs very little when nothing has changed. */
gboolean iso_screen_cache_update (IsoScreenCache *self, const IsoMap *map, const IsoView *view,
                                  IsoScreenRect viewport, gint64 budget);
/* The patches that cover the last update's viewport. They are valid until the next update. */
IsoPatch *const *iso_screen_cache_get_patches (IsoScreenCache *self, guint *n_patches);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoScreenCache, iso_screen_cache_free)

#include "iso-patch-painter.h"

#include "iso-screen-cache.h"

/* Rendering and decorating each get this long in a frame, so that the window keeps answering. */
#define STAGE_BUDGET (35 * G_TIME_SPAN_MILLISECOND)
#define PATCH_STRIDE (ISO_PATCH_SIZE * 4)
#define PATCH_BYTES ((gsize) PATCH_STRIDE * ISO_PATCH_SIZE)

struct IsoPatchPainter
{
  IsoScreenCache *cache;
  GQueue uploads; /* Those of all the cache's patches, on show or not. */
  IsoCamera camera;
  IsoDecorateFunc decorate;
  gpointer decorate_data;
};

typedef struct
{
  GList link;
  IsoPatchPainter *painter;
  IsoScreenRect rect;
  GdkTexture *texture; /* NULL where there is nothing to show. */
  gboolean is_current;
} Upload;

static Upload *
upload_new (IsoPatchPainter *painter)
{
  Upload *upload = g_new0 (Upload, 1);

  upload->link.data = upload;
  upload->painter = painter;
  g_queue_push_tail_link (&painter->uploads, &upload->link);
  return upload;
}

static void
upload_free (gpointer data)
{
  Upload *upload = data;

  g_queue_unlink (&upload->painter->uploads, &upload->link);
  g_clear_object (&upload->texture);
  g_free (upload);
}

IsoPatchPainter *
iso_patch_painter_new (void)
{
  IsoPatchPainter *self = g_new0 (IsoPatchPainter, 1);

  self->cache = iso_screen_cache_new (upload_free);
  return self;
}

void
iso_patch_painter_free (IsoPatchPainter *self)
{
  iso_screen_cache_free (self->cache);
  g_free (self);
}

IsoRenderer *
iso_patch_painter_get_renderer (IsoPatchPainter *self)
{
  return iso_screen_cache_get_renderer (self->cache);
}

void
iso_patch_painter_set_decorator (IsoPatchPainter *self, IsoDecorateFunc decorate, gpointer data)
{
  self->decorate = decorate;
  self->decorate_data = data;
  iso_patch_painter_redecorate (self, NULL);
}

void
iso_patch_painter_redecorate (IsoPatchPainter *self, const IsoScreenRect *area)
{
  for (GList *link = self->uploads.head; link; link = link->next)
    {
      Upload *upload = link->data;

      if (!area || !iso_screen_rect_is_empty (iso_screen_rect_intersect (*area, upload->rect)))
        upload->is_current = FALSE;
    }
}

static GBytes *
dup_decorated_pixels (IsoPatchPainter *self, const IsoPatch *patch)
{
  guchar *pixels;
  cairo_surface_t *surface;

  if (!self->decorate)
    return patch->pixels ? g_bytes_ref (patch->pixels) : NULL;

  pixels = patch->pixels ? g_memdup2 (g_bytes_get_data (patch->pixels, NULL), PATCH_BYTES)
                         : g_malloc0 (PATCH_BYTES);
  surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, ISO_PATCH_SIZE, ISO_PATCH_SIZE,
                                                 PATCH_STRIDE);
  self->decorate (surface, patch->rect, self->decorate_data);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (pixels, PATCH_BYTES);
}

static void
upload_refresh (Upload *upload, const IsoPatch *patch)
{
  g_autoptr (GBytes) pixels = dup_decorated_pixels (upload->painter, patch);

  g_clear_object (&upload->texture);
  if (pixels)
    upload->texture =
        gdk_memory_texture_new (ISO_PATCH_SIZE, ISO_PATCH_SIZE, GDK_MEMORY_DEFAULT, pixels, PATCH_STRIDE);
  upload->rect = patch->rect;
  upload->is_current = TRUE;
}

gboolean
iso_patch_painter_snapshot (IsoPatchPainter *self, GtkSnapshot *snapshot, const IsoMap *map,
                            const IsoView *view, IsoScreenRect viewport)
{
  gboolean is_done = iso_screen_cache_update (self->cache, map, view, viewport, STAGE_BUDGET);
  gint64 deadline = g_get_monotonic_time () + STAGE_BUDGET;
  guint n_patches;
  IsoPatch *const *patches = iso_screen_cache_get_patches (self->cache, &n_patches);

  /* An empty patch stays as it is under a new camera, but what is drawn on it does not. */
  if (!iso_camera_equal (self->camera, view->camera))
    iso_patch_painter_redecorate (self, NULL);
  self->camera = view->camera;

  for (guint i = 0; i < n_patches; i++)
    {
      IsoPatch *patch = patches[i];
      gboolean is_new = patch->upload == NULL;
      Upload *upload = is_new ? (patch->upload = upload_new (self)) : patch->upload;

      if (is_new || !iso_screen_rect_equal (upload->rect, patch->rect)
          || (!upload->is_current && g_get_monotonic_time () < deadline))
        upload_refresh (upload, patch);
      is_done &= upload->is_current;
      if (upload->texture)
        gtk_snapshot_append_texture (snapshot, upload->texture,
                                     &GRAPHENE_RECT_INIT (patch->rect.x - viewport.x,
                                                          patch->rect.y - viewport.y, ISO_PATCH_SIZE,
                                                          ISO_PATCH_SIZE));
    }
  return is_done;
}

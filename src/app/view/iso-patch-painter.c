#include "iso-patch-painter.h"

#include "iso-screen-cache.h"

/* Rendering and decorating each get this long in a frame, so that the window keeps answering. */
#define STAGE_BUDGET (35 * G_TIME_SPAN_MILLISECOND)
#define PATCH_STRIDE (ISO_PATCH_SIZE * 4)
#define PATCH_BOUNDS GRAPHENE_RECT_INIT (0, 0, ISO_PATCH_SIZE, ISO_PATCH_SIZE)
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
  GskRenderNode *node; /* At the origin. NULL where there is nothing to show. */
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
  g_clear_pointer (&upload->node, gsk_render_node_unref);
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

      if (!area || iso_screen_rect_meets (*area, upload->rect))
        upload->is_current = FALSE;
    }
}

/* These two take @surface. */
static GskRenderNode *
make_texture_node (cairo_surface_t *surface)
{
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), PATCH_BYTES,
                                                          (GDestroyNotify) cairo_surface_destroy, surface);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (ISO_PATCH_SIZE, ISO_PATCH_SIZE, GDK_MEMORY_DEFAULT, pixels, PATCH_STRIDE);

  return gsk_texture_node_new (texture, &PATCH_BOUNDS);
}

static GskRenderNode *
make_cairo_node (cairo_surface_t *surface)
{
  GskRenderNode *node = gsk_cairo_node_new (&PATCH_BOUNDS);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

/* GTK's software renderer converts a texture anew in every frame, which takes longer than all the rest. */
static void
upload_refresh (Upload *upload, const IsoPatch *patch, GskRenderer *renderer)
{
  IsoPatchPainter *painter = upload->painter;
  cairo_surface_t *surface;

  g_clear_pointer (&upload->node, gsk_render_node_unref);
  upload->rect = patch->rect;
  upload->is_current = TRUE;
  if (!patch->pixels && !painter->decorate)
    return;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ISO_PATCH_SIZE, ISO_PATCH_SIZE);
  if (patch->pixels)
    memcpy (cairo_image_surface_get_data (surface), g_bytes_get_data (patch->pixels, NULL), PATCH_BYTES);
  cairo_surface_mark_dirty (surface);
  if (painter->decorate)
    painter->decorate (surface, patch->rect, painter->decorate_data);
  cairo_surface_flush (surface);
  upload->node = GSK_IS_CAIRO_RENDERER (renderer) ? make_cairo_node (surface) : make_texture_node (surface);
}

gboolean
iso_patch_painter_snapshot (IsoPatchPainter *self, GskRenderer *renderer, GtkSnapshot *snapshot,
                            const IsoMap *map, const IsoView *view, IsoScreenRect viewport)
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
        upload_refresh (upload, patch, renderer);
      is_done &= upload->is_current;
      if (!upload->node)
        continue;
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (patch->rect.x - viewport.x, patch->rect.y - viewport.y));
      gtk_snapshot_append_node (snapshot, upload->node);
      gtk_snapshot_restore (snapshot);
    }
  return is_done;
}

#include "iso-screen-cache.h"

#include "private/iso-damage.h"
#include "private/iso-renderer-private.h"

#define PATCH_PIXELS (ISO_PATCH_SIZE * ISO_PATCH_SIZE)

typedef struct
{
  IsoPatch patch;
  IsoScreenRect stale; /* The part that must be drawn again. */
  gboolean was_drawn;  /* In the latest update, into @drawn. */
  GBytes *drawn;
} Slot;

struct IsoScreenCache
{
  IsoRenderer *renderer;
  GDestroyNotify free_upload;
  IsoScene shown; /* What the patches are pictures of, but for their stale parts. */
  IsoView *shown_view;
  /* That of the slots, which go row by row. It is one patch larger than the viewport all round. */
  IsoScreenRect area;
  Slot **slots;
  GPtrArray *visible; /* Of Slot, which starts with its IsoPatch. */
  GPtrArray *queue;
  gint64 deadline;
};

IsoScreenCache *
iso_screen_cache_new (GDestroyNotify free_upload)
{
  IsoScreenCache *self = g_new0 (IsoScreenCache, 1);

  self->renderer = iso_renderer_new ();
  self->free_upload = free_upload;
  self->visible = g_ptr_array_new ();
  self->queue = g_ptr_array_new ();
  return self;
}

static void
replace_pixels (IsoScreenCache *self, IsoPatch *patch, GBytes *pixels)
{
  g_clear_pointer (&patch->pixels, g_bytes_unref);
  if (patch->upload && self->free_upload)
    self->free_upload (patch->upload);
  patch->pixels = pixels;
  patch->upload = NULL;
}

static gsize
count_slots (IsoScreenRect area)
{
  return area.width / ISO_PATCH_SIZE * (area.height / ISO_PATCH_SIZE);
}

static Slot **
find_slot (Slot **slots, IsoScreenRect area, gint64 x, gint64 y)
{
  return &slots[(y - area.y) / ISO_PATCH_SIZE * (area.width / ISO_PATCH_SIZE)
                + (x - area.x) / ISO_PATCH_SIZE];
}

/* Keeps the slots that @area has too, and frees the rest. */
static void
move_area (IsoScreenCache *self, IsoScreenRect area)
{
  Slot **slots = g_new0 (Slot *, count_slots (area));

  for (gsize i = 0; i < count_slots (self->area); i++)
    {
      Slot *slot = self->slots[i];

      if (slot && iso_screen_rect_meets (slot->patch.rect, area))
        *find_slot (slots, area, slot->patch.rect.x, slot->patch.rect.y) = slot;
      else if (slot)
        {
          replace_pixels (self, &slot->patch, NULL);
          g_free (slot);
        }
    }
  g_free (self->slots);
  self->slots = slots;
  self->area = area;
}

void
iso_screen_cache_free (IsoScreenCache *self)
{
  move_area (self, (IsoScreenRect){ 0 });
  iso_renderer_free (self->renderer);
  iso_scene_release (&self->shown);
  g_clear_pointer (&self->shown_view, iso_view_free);
  g_ptr_array_unref (self->visible);
  g_ptr_array_unref (self->queue);
  g_free (self);
}

IsoRenderer *
iso_screen_cache_get_renderer (IsoScreenCache *self)
{
  return self->renderer;
}

/* The patches that @rect meets, and @margin more all round. */
static IsoScreenRect
round_out (IsoScreenRect rect, int margin)
{
  gint64 x = (rect.x & -ISO_PATCH_SIZE) - margin * ISO_PATCH_SIZE,
         y = (rect.y & -ISO_PATCH_SIZE) - margin * ISO_PATCH_SIZE;
  gint64 past = (margin + 1) * ISO_PATCH_SIZE;

  return (IsoScreenRect){ x, y, ((rect.x + rect.width - 1) & -ISO_PATCH_SIZE) + past - x,
                          ((rect.y + rect.height - 1) & -ISO_PATCH_SIZE) + past - y };
}

static void
mark_stale (IsoScreenCache *self, IsoScreenRect rect)
{
  IsoScreenRect inside = iso_screen_rect_intersect (rect, self->area), patches = round_out (inside, 0);

  for (gint64 y = patches.y; !iso_screen_rect_is_empty (inside) && y < patches.y + patches.height;
       y += ISO_PATCH_SIZE)
    for (gint64 x = patches.x; x < patches.x + patches.width; x += ISO_PATCH_SIZE)
      {
        Slot *slot = *find_slot (self->slots, self->area, x, y);

        if (slot)
          slot->stale =
              iso_screen_rect_union (slot->stale, iso_screen_rect_intersect (inside, slot->patch.rect));
      }
}

static void
take_damage (IsoScreenRect rect, gpointer data)
{
  IsoScreenCache *self = data;

  mark_stale (self, iso_renderer_rect_from_lattice (self->renderer, rect));
}

static void
follow_changes (IsoScreenCache *self, const IsoMap *map, const IsoView *view)
{
  g_autoptr (IsoView) old_view = self->shown_view;

  self->shown_view = iso_view_copy (view);
  iso_scene_set (&self->renderer->scene, map, view);
  if (old_view && !iso_camera_equal (old_view->camera, view->camera))
    move_area (self, (IsoScreenRect){ 0 });
  else if (old_view
           && !iso_damage_find (&self->shown, &self->renderer->scene,
                                iso_renderer_rect_to_lattice (self->renderer, self->area), take_damage, self))
    mark_stale (self, self->area);
  iso_scene_set (&self->shown, map, self->shown_view);
}

static void
list_visible (IsoScreenCache *self, IsoScreenRect viewport)
{
  IsoScreenRect patches = round_out (viewport, 0);

  for (gint64 y = patches.y; y < patches.y + patches.height; y += ISO_PATCH_SIZE)
    for (gint64 x = patches.x; x < patches.x + patches.width; x += ISO_PATCH_SIZE)
      {
        Slot **slot = find_slot (self->slots, self->area, x, y);

        if (!*slot)
          {
            *slot = g_new0 (Slot, 1);
            (*slot)->stale = (*slot)->patch.rect = (IsoScreenRect){ x, y, ISO_PATCH_SIZE, ISO_PATCH_SIZE };
          }
        g_ptr_array_add (self->visible, *slot);
        if (!iso_screen_rect_is_empty ((*slot)->stale))
          g_ptr_array_add (self->queue, *slot);
      }
}

static gint64
measure_distance (IsoScreenRect a, IsoScreenRect b)
{
  return ABS (2 * (a.x - b.x) + a.width - b.width) + ABS (2 * (a.y - b.y) + a.height - b.height);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer viewport)
{
  return (int) (measure_distance ((*(Slot *const *) a)->patch.rect, *(IsoScreenRect *) viewport)
                - measure_distance ((*(Slot *const *) b)->patch.rect, *(IsoScreenRect *) viewport));
}

static gboolean
is_blank (const IsoScreenCache *self, IsoScreenRect rect)
{
  const IsoScene *scene = &self->renderer->scene;

  return !scene->view.background && !scene->view.figure
         && iso_screen_rect_is_empty (
             iso_scene_bound_all (scene, iso_renderer_rect_to_lattice (self->renderer, rect)));
}

static gboolean
draw_slot (guint job, guint worker, gpointer data)
{
  IsoScreenCache *self = data;
  Slot *slot = g_ptr_array_index (self->queue, job);
  IsoScreenRect rect = slot->patch.rect, stale = slot->stale;

  if (!is_blank (self, rect))
    {
      guint32 *pixels = iso_screen_rect_equal (stale, rect) ? g_new (guint32, PATCH_PIXELS)
                        : slot->patch.pixels ? g_memdup2 (g_bytes_get_data (slot->patch.pixels, NULL),
                                                          PATCH_PIXELS * sizeof *pixels)
                                             : g_new0 (guint32, PATCH_PIXELS);

      iso_renderer_draw_part (self->renderer, worker, stale,
                              pixels + (stale.y - rect.y) * ISO_PATCH_SIZE + (stale.x - rect.x),
                              ISO_PATCH_SIZE);
      slot->drawn = g_bytes_new_take (pixels, PATCH_PIXELS * sizeof *pixels);
    }
  slot->was_drawn = TRUE;
  return g_get_monotonic_time () < self->deadline;
}

gboolean
iso_screen_cache_update (IsoScreenCache *self, const IsoMap *map, const IsoView *view, IsoScreenRect viewport,
                         gint64 budget)
{
  IsoScreenRect stale = { 0 };
  gboolean is_done = TRUE;

  g_ptr_array_set_size (self->visible, 0);
  g_ptr_array_set_size (self->queue, 0);
  if (iso_screen_rect_is_empty (viewport))
    return TRUE;
  self->deadline = budget > 0 ? g_get_monotonic_time () + budget : G_MAXINT64;
  follow_changes (self, map, view);
  if (!iso_screen_rect_equal (self->area, round_out (viewport, 1)))
    move_area (self, round_out (viewport, 1));
  list_visible (self, viewport);
  if (self->queue->len == 0)
    return TRUE;

  g_ptr_array_sort_with_data (self->queue, compare_distances, &viewport);
  for (guint i = 0; i < self->queue->len; i++)
    stale = iso_screen_rect_union (stale, ((Slot *) g_ptr_array_index (self->queue, i))->patch.rect);
  iso_scene_gather_objects (&self->renderer->scene, iso_renderer_rect_to_lattice (self->renderer, stale));
  iso_parallel_run (self->queue->len, self->renderer->n_workers, draw_slot, self);
  for (guint i = 0; i < self->queue->len; i++)
    {
      Slot *slot = g_ptr_array_index (self->queue, i);

      is_done &= slot->was_drawn;
      if (slot->was_drawn)
        {
          replace_pixels (self, &slot->patch, slot->drawn);
          *slot = (Slot){ slot->patch };
        }
    }
  return is_done;
}

IsoPatch *const *
iso_screen_cache_get_patches (IsoScreenCache *self, guint *n_patches)
{
  *n_patches = self->visible->len;
  return (IsoPatch *const *) self->visible->pdata;
}

#include "iso-image.h"

#include <string.h>

struct IsoImageFile
{
  char *first_path;
  gpointer later_path; /* Atomic. An interned string, since another thread may still hold the one before. */
  GBytes *built_in_bytes;
  GMutex lock; /* Guards what follows. */
  IsoImage *image;
  char *problem;
};

static gsize
count_pixel_bytes (int width, int height)
{
  return (gsize) width * height * sizeof (IsoColor);
}

IsoImage *
iso_image_new (int width, int height)
{
  IsoImage *self = g_atomic_rc_box_alloc0 (sizeof (IsoImage) + count_pixel_bytes (width, height));

  self->width = width;
  self->height = height;
  return self;
}

IsoImage *
iso_image_ref (IsoImage *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
iso_image_unref (IsoImage *self)
{
  if (self)
    g_atomic_rc_box_release (self);
}

gboolean
iso_image_equal (const IsoImage *a, const IsoImage *b)
{
  return a == b
         || (a->width == b->width && a->height == b->height
             && memcmp (a->pixels, b->pixels, count_pixel_bytes (a->width, a->height)) == 0);
}

static gboolean
holds_rect (const IsoImage *self, IsoImageRect rect)
{
  return rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0 && rect.width <= self->width - rect.x
         && rect.height <= self->height - rect.y;
}

IsoImage *
iso_image_cut (const IsoImage *self, IsoImageRect rect, IsoFlips flips)
{
  gboolean transposed = flips & ISO_FLIP_DIAGONAL;
  gsize step_x = transposed ? self->width : 1;
  gsize step_y = transposed ? 1 : self->width;
  const IsoColor *source;
  IsoImage *cut;
  IsoColor *out;

  if (!holds_rect (self, rect))
    return NULL;
  source = self->pixels + (gsize) rect.y * self->width + rect.x;
  cut = transposed ? iso_image_new (rect.height, rect.width) : iso_image_new (rect.width, rect.height);
  out = cut->pixels;
  for (int y = 0; y < cut->height; y++)
    {
      const IsoColor *row = source + (flips & ISO_FLIP_VERTICAL ? cut->height - 1 - y : y) * step_y;

      for (int x = 0; x < cut->width; x++)
        *out++ = row[(flips & ISO_FLIP_HORIZONTAL ? cut->width - 1 - x : x) * step_x];
    }
  return cut;
}

IsoImageFile *
iso_image_file_new (const char *path)
{
  IsoImageFile *self = g_atomic_rc_box_new0 (IsoImageFile);

  self->first_path = g_strdup (path);
  g_mutex_init (&self->lock);
  return self;
}

IsoImageFile *
iso_image_file_new_built_in (const char *name, GBytes *bytes)
{
  IsoImageFile *self = iso_image_file_new (name);

  self->built_in_bytes = g_bytes_ref (bytes);
  return self;
}

IsoImageFile *
iso_image_file_ref (IsoImageFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_file (gpointer data)
{
  IsoImageFile *self = data;

  g_free (self->first_path);
  g_free (self->problem);
  g_clear_pointer (&self->built_in_bytes, g_bytes_unref);
  g_clear_pointer (&self->image, iso_image_unref);
  g_mutex_clear (&self->lock);
}

void
iso_image_file_unref (IsoImageFile *self)
{
  g_atomic_rc_box_release_full (self, clear_file);
}

/* Under clang, GLib's atomic load takes no pointer to const. */
static const char *
get_later_path (const IsoImageFile *self)
{
  return g_atomic_pointer_get ((gpointer *) &self->later_path);
}

const char *
iso_image_file_get_path (const IsoImageFile *self)
{
  const char *later_path = get_later_path (self);

  return later_path ? later_path : self->first_path;
}

void
iso_image_file_move (IsoImageFile *self, const char *path)
{
  g_atomic_pointer_set (&self->later_path, (gpointer) g_intern_string (path));
}

GBytes *
iso_image_file_get_built_in_bytes (const IsoImageFile *self)
{
  return get_later_path (self) ? NULL : self->built_in_bytes;
}

IsoImage *
iso_image_file_dup_image (IsoImageFile *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->image ? iso_image_ref (self->image) : NULL;
}

void
iso_image_file_set_image (IsoImageFile *self, IsoImage *image)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  G_GNUC_UNUSED g_autoptr (IsoImage) old = self->image;

  self->image = iso_image_ref (image);
  g_clear_pointer (&self->problem, g_free);
}

char *
iso_image_file_dup_problem (IsoImageFile *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_strdup (self->problem);
}

void
iso_image_file_set_problem (IsoImageFile *self, const char *message)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_free (self->problem);
  self->problem = g_strdup (message);
}

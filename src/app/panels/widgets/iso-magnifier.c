#include "iso-magnifier.h"

#include <adwaita.h>
#include <math.h>

#define CHEQUER_SIZE 8
#define MAX_FITTED_ZOOM 8

double
iso_magnifier_fit (double width, double height, int room_width, int room_height)
{
  double zoom = MIN (MAX (room_width, 1) / width, MAX (room_height, 1) / height);

  return zoom < 1 ? zoom : MIN (floor (zoom), MAX_FITTED_ZOOM);
}

static IsoColor
blend_over_grey (IsoColor color, guint grey)
{
  guint alpha = iso_color_get_alpha (color);
  IsoColor result = 0xff000000;

  for (int shift = 0; shift < 24; shift += 8)
    result |= (((color >> shift) & 0xff) * alpha + grey * (255 - alpha)) / 255 << shift;
  return result;
}

static GdkTexture *
sample (IsoMagnifier self, const IsoImage *image, IsoColor color_key, int width, int height)
{
  guint grey = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0x48 : 0xdc;
  IsoColor *pixels = g_new (IsoColor, (gsize) width * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, sizeof (IsoColor) * width * height);

  for (int y = 0; y < height; y++)
    {
      int row = MIN ((int) ((y + 0.5 - self.y) / self.zoom), image->height - 1);
      const IsoColor *line = image->pixels + (gsize) row * image->width;

      for (int x = 0; x < width; x++)
        {
          IsoColor color = line[MIN ((int) ((x + 0.5 - self.x) / self.zoom), image->width - 1)];

          *pixels++ = blend_over_grey (color == color_key ? 0 : color,
                                       grey + 0x14 * ((x / CHEQUER_SIZE + y / CHEQUER_SIZE) & 1));
        }
    }
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, sizeof (IsoColor) * width);
}

void
iso_magnifier_snapshot (IsoMagnifier self, GtkWidget *widget, GtkSnapshot *snapshot, const IsoImage *image,
                        IsoColor color_key)
{
  int scale = gtk_widget_get_scale_factor (widget);
  int left = ceil (MAX (self.x, 0)), top = ceil (MAX (self.y, 0));
  int width = ceil (MIN (self.x + image->width * self.zoom, gtk_widget_get_width (widget))) - left;
  int height = ceil (MIN (self.y + image->height * self.zoom, gtk_widget_get_height (widget))) - top;

  if (width <= 0 || height <= 0)
    return;

  IsoMagnifier visible = { self.zoom * scale, (self.x - left) * scale, (self.y - top) * scale };
  g_autoptr (GdkTexture) texture = sample (visible, image, color_key, width * scale, height * scale);

  gtk_snapshot_append_texture (snapshot, texture, &GRAPHENE_RECT_INIT (left, top, width, height));
}

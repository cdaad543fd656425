/* Decoding the images that sheets are made of. */
#include "iso-image-loader.h"
#include "iso-test.h"

static void
put (GByteArray *file, gboolean is_big_endian, guint32 number, guint n_bytes)
{
  for (guint i = 0; i < n_bytes; i++)
    g_byte_array_append (file, &(guint8){ number >> 8 * (is_big_endian ? n_bytes - 1 - i : i) }, 1);
}

/* One pixel, with the given kind of alpha. */
static GBytes *
make_tiff (gboolean is_big_endian, guint16 alpha_kind, const guint8 rgba[4])
{
  const guint16 tags[][2] = { { 256, 1 }, { 257, 1 }, { 258, 8 }, { 262, 2 },
                              { 273, 8 }, { 277, 4 }, { 279, 4 }, { 338, alpha_kind } };
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) (is_big_endian ? "MM\0*" : "II*\0"), 4);
  put (file, is_big_endian, 12, 4);
  g_byte_array_append (file, rgba, 4);
  put (file, is_big_endian, G_N_ELEMENTS (tags), 2);
  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    {
      put (file, is_big_endian, tags[i][0], 2);
      put (file, is_big_endian, 3, 2); /* One short. */
      put (file, is_big_endian, 1, 4);
      put (file, is_big_endian, tags[i][1], 2);
      put (file, is_big_endian, 0, 2);
    }
  put (file, is_big_endian, 0, 4);
  return g_byte_array_free_to_bytes (file);
}

static void
expect_color (GBytes *file, IsoColor color)
{
  g_autoptr (IsoImage) image = iso_image_decode (file, "test", NULL);

  g_assert_nonnull (image);
  g_assert_cmphex (image->pixels[0], ==, color);
  g_bytes_unref (file);
}

static void
test_tiff_alpha (void)
{
  for (int is_big_endian = FALSE; is_big_endian <= TRUE; is_big_endian++)
    {
      expect_color (make_tiff (is_big_endian, 2, (guint8[]){ 200, 100, 50, 128 }), 0x80c86432);
      expect_color (make_tiff (is_big_endian, 2, (guint8[]){ 200, 100, 50, 1 }), 0x01c86432);
      expect_color (make_tiff (is_big_endian, 1, (guint8[]){ 51, 20, 0, 51 }), 0x33ff6400);
      expect_color (make_tiff (is_big_endian, 1, (guint8[]){ 200, 20, 0, 51 }), 0x33ff6400);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/images/tiff-alpha", test_tiff_alpha);
  return g_test_run ();
}

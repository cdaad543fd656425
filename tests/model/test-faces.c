#include "iso-geometry.h"
#include "iso-test.h"
#include <math.h>

static IsoOrientation
nth_orientation (int n)
{
  return (IsoOrientation){ n & 3, n >> 2 };
}

static const IsoGeometry *
get_geometry (IsoFaces faces)
{
  return iso_tile_get_geometry (&(IsoTile){ .faces = faces });
}

static double
get_surface_height (IsoFace face, IsoPoint point)
{
  switch (face)
    {
    case ISO_FACE_RAMP_NW:
      return 1 - point.x;
    case ISO_FACE_RAMP_NE:
      return 1 - point.y;
    case ISO_FACE_RAMP_SW:
      return point.y;
    default:
      return point.x;
    }
}

static void
test_slopes (void)
{
  for (IsoFace face = ISO_FACE_RAMP_NW; face <= ISO_FACE_RAMP_SE; face++)
    {
      const IsoGeometry *ramp = get_geometry (iso_face_bit (face));
      const IsoPoint *slope = ramp->pieces[0]->polygon.corners;

      g_assert_cmpint (ramp->n_pieces, ==, 4);
      for (int i = 0; i < 4; i++)
        g_assert_cmpfloat (slope[i].z, ==, get_surface_height (face, slope[i]));
    }
}

static void
test_corners_run_round_the_normal (void)
{
  const IsoGeometry *all = get_geometry (ISO_FACES_ALL);

  g_assert_cmpint (all->n_pieces, ==, 22);
  for (int i = 0; i < all->n_pieces; i++)
    {
      const IsoPoint *at = all->pieces[i]->polygon.corners;
      IsoPoint normal =
          iso_point_cross (iso_point_step (at[1], at[0], -1), iso_point_step (at[2], at[0], -1));

      g_assert_cmpfloat_with_epsilon (iso_point_dot (normal, all->pieces[i]->polygon.normal),
                                      sqrt (iso_point_dot (normal, normal)), 1e-12);
      g_assert_cmpint (all->pieces[i]->fills_side, ==,
                       all->pieces[i]->side != ISO_CUBE_INSIDE && all->pieces[i]->polygon.n_corners == 4);
    }
}

static void
test_faces_follow_their_shapes (void)
{
  for (int n = 0; n < 8; n++)
    for (IsoFace face = 0; face < ISO_N_FACES; face++)
      {
        IsoPoint before = get_geometry (iso_face_bit (face))->pieces[0]->polygon.normal;
        IsoFaces oriented = iso_faces_orient (iso_face_bit (face), nth_orientation (n));
        IsoPoint after = get_geometry (oriented)->pieces[0]->polygon.normal;
        IsoPoint normal = iso_point_orient (before, nth_orientation (n));

        g_assert_true (normal.x == after.x && normal.y == after.y && normal.z == after.z);
      }
}

static void
test_orientations_compose (void)
{
  IsoCell cell = { 3, -8, 2 };

  g_assert_true (iso_cell_equal (iso_cell_orient (cell, ISO_ORIENTATION_MIRROR_X), (IsoCell){ -4, -8, 2 }));
  g_assert_true (iso_cell_equal (iso_cell_orient (cell, ISO_ORIENTATION_MIRROR_Y), (IsoCell){ 3, 7, 2 }));
  for (int n = 0; n < 64; n++)
    {
      IsoOrientation first = nth_orientation (n % 8), second = nth_orientation (n / 8);
      IsoCell in_two_steps = iso_cell_orient (iso_cell_orient (cell, first), second);
      IsoPoint foot = iso_point_orient (iso_cell_get_foot (cell), iso_orientation_then (first, second));

      g_assert_true (iso_cell_equal (in_two_steps, iso_point_get_cell (foot)));
    }
}

static void
test_colors (void)
{
  const char *wrong[] = { "", "#", "6aa84f", "#6aa84", "#6aa84f0", "#6aa84g", "#6aa84f ", "#0x6aa8" };
  IsoColor color;

  g_assert_true (iso_color_parse ("#6AA84f", &color));
  g_assert_cmphex (color, ==, 0xff6aa84f);
  g_assert_true (iso_color_parse ("#01020380", &color));
  g_assert_cmphex (color, ==, 0x80010203);
  g_assert_true (g_str_equal (iso_color_format (0x80010203).text, "#01020380"));
  g_assert_true (g_str_equal (iso_color_format (0xff0a0b0c).text, "#0a0b0c"));
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (iso_color_parse (wrong[i], &color));
}

static void
test_image_flips (void)
{
  g_autoptr (IsoImage) image = iso_image_new (4, 2);
  g_autoptr (IsoImage) turned = NULL;
  const IsoColor expected[] = { 5, 1, 6, 2, 7, 3 };

  for (int i = 0; i < 8; i++)
    image->pixels[i] = i;
  turned = iso_image_cut (image, (IsoImageRect){ 1, 0, 3, 2 }, ISO_FLIP_DIAGONAL | ISO_FLIP_HORIZONTAL);
  g_assert_cmpmem (turned->pixels, sizeof (IsoColor) * turned->width * turned->height, expected,
                   sizeof expected);
  g_assert_cmpint (turned->width, ==, 2);
  g_assert_null (iso_image_cut (image, (IsoImageRect){ 2, 0, 3, 2 }, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/faces/slopes", test_slopes);
  g_test_add_func ("/faces/corners-run-round-the-normal", test_corners_run_round_the_normal);
  g_test_add_func ("/faces/follow-their-shapes", test_faces_follow_their_shapes);
  g_test_add_func ("/faces/orientations-compose", test_orientations_compose);
  g_test_add_func ("/faces/colors", test_colors);
  g_test_add_func ("/faces/image-flips", test_image_flips);
  return g_test_run ();
}

/* The rasteriser, on polygons that no tile has. */
#include "private/iso-raster.h"
#include <math.h>

#define SIZE 160
#define TEXELS 8

static const IsoPose pose = { { { 128, 64, 70 }, 0, 1 }, { 80.25, 90.5 }, ISO_COLOR_WHITE };

static IsoPoint
choose_direction (GRand *rand)
{
  IsoPoint point = { g_rand_double (rand) - 0.5, g_rand_double (rand) - 0.5, g_rand_double (rand) - 0.5 };

  return iso_point_scale (point, 1 / sqrt (iso_point_dot (point, point)));
}

/* Checks each pixel against a ray, and adds one to @counts for those that are drawn. */
static void
check_polygon (IsoPolygon polygon, const IsoImage *texture, guint8 counts[SIZE][SIZE])
{
  IsoTarget target = { 0 };

  iso_target_begin (&target, SIZE, SIZE, 0);
  iso_raster_draw_surface (&target, &pose, &(IsoSurface){ polygon, { 1, 1, 1 }, .texture = texture });
  for (int i = 0; i < SIZE * SIZE; i++)
    {
      int x = i % SIZE, y = i / SIZE, index = y * target.stride + x;
      IsoRay ray = iso_camera_get_ray (pose.camera, (IsoScreenPoint){ x - pose.origin.x, y - pose.origin.y });
      double z = iso_point_dot (polygon.normal, iso_point_step (polygon.corners[0], ray.origin, -1))
                 / iso_point_dot (polygon.normal, ray.direction);
      IsoPolygon point = { 1, { iso_ray_at_height (ray, z) } };
      IsoPoint offset = iso_point_step (point.corners[0], polygon.top_left, -1);
      double u = iso_point_dot (offset, polygon.across) * TEXELS;
      double v = iso_point_dot (offset, polygon.down) / iso_point_dot (polygon.down, polygon.down) * TEXELS;

      g_assert_cmpint (target.colors[index] != 0, ==, iso_polygon_covers (&polygon, &point));
      if (!target.colors[index])
        continue;
      counts[y][x]++;
      g_assert_cmpfloat_with_epsilon ((double) target.depths[index] / ISO_DEPTH_PER_LEVEL, z, 1e-4);
      g_assert_cmphex (target.colors[index], ==, texture->pixels[(int) v * TEXELS + (int) u]);
    }
  iso_target_release (&target);
}

/* Polygons of five to seven corners, which lie any way, are drawn whole and as the two halves of a cut. */
static void
test_polygons (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (IsoImage) texture = iso_image_new (TEXELS, TEXELS);
  const IsoPoint middle = { 0.5, 0.5, 0.5 };
  guint n_drawn = 0;

  for (int i = 0; i < TEXELS * TEXELS; i++)
    texture->pixels[i] = 0xff000000 | i;
  for (int run = 0; run < 60; run++)
    {
      IsoPoint a = choose_direction (rand), b = choose_direction (rand), cut = choose_direction (rand);
      IsoPoint corners[ISO_MAX_CORNERS];
      guint8 whole[SIZE][SIZE] = { 0 }, halves[SIZE][SIZE] = { 0 };
      int n = 5 + run % 3;
      IsoPolygon polygon;

      for (int i = 0; i < n; i++)
        corners[i] = iso_point_step (iso_point_step (middle, a, 0.35 * cos (2 * G_PI * i / n)), b,
                                     0.35 * sin (2 * G_PI * i / n));
      polygon = iso_polygon_from_corners (corners, n);
      check_polygon (polygon, texture, whole);
      for (int sign = -1; sign <= 1; sign += 2)
        check_polygon (
            iso_polygon_clip (polygon, iso_point_scale (cut, sign), sign * iso_point_dot (cut, middle)),
            texture, halves);
      g_assert_cmpmem (halves, sizeof halves, whole, sizeof whole);
      for (int i = 0; i < SIZE * SIZE; i++)
        n_drawn += whole[i / SIZE][i % SIZE];
    }
  g_assert_cmpuint (n_drawn, >, 60 * 500);
}

/* A fan round a pixel's centre, with edges that run through whole rows, columns and diagonals of centres. */
static void
test_shared_edges (void)
{
  static const IsoPoint rim[] = { { 0, 0 }, { 0.5, 0 }, { 1, 0 }, { 1, 0.5 },
                                  { 1, 1 }, { 0.5, 1 }, { 0, 1 }, { 0, 0.5 } };
  IsoTarget target = { 0 };
  guint8 counts[SIZE][SIZE] = { 0 };

  for (int i = 0; i < 8; i++)
    {
      IsoPolygon slice = iso_polygon_from_corners ((IsoPoint[]){ { 0.5, 0.5 }, rim[i], rim[(i + 1) % 8] }, 3);

      iso_target_begin (&target, SIZE, SIZE, 0);
      iso_raster_draw_surface (&target, &(IsoPose){ pose.camera, { 80, 48 }, ISO_COLOR_WHITE },
                               &(IsoSurface){ slice, { 1, 1, 1 }, .color = ISO_COLOR_WHITE });
      for (int j = 0; j < SIZE * SIZE; j++)
        counts[j / SIZE][j % SIZE] += target.colors[j / SIZE * target.stride + j % SIZE] != 0;
    }
  for (int j = 0; j < SIZE * SIZE; j++)
    if (ABS (j % SIZE - 80) + 2 * ABS (j / SIZE - 80) < 64)
      g_assert_cmpuint (counts[j / SIZE][j % SIZE], ==, 1);
  iso_target_release (&target);
}

static void
test_shading_is_smooth (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 10000; i++)
    {
      IsoPoint normal = choose_direction (rand), near;
      int brightness;

      normal.z = fabs (normal.z);
      near = iso_point_step (normal, choose_direction (rand), 0.02);
      near = iso_point_scale (near, 1 / sqrt (iso_point_dot (near, near)));
      brightness = (int) iso_raster_find_brightness (normal);
      g_assert_true (brightness >= 172 && brightness <= 255);
      g_assert_cmpint (ABS (brightness - (int) iso_raster_find_brightness (near)), <=, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/raster/polygons", test_polygons);
  g_test_add_func ("/raster/shared-edges", test_shared_edges);
  g_test_add_func ("/raster/shading-is-smooth", test_shading_is_smooth);
  return g_test_run ();
}

#include "iso-placeholder.h"

#include "iso-pixels.h"
#include "iso-tile-parts.h"
#include <math.h>

/* Of a block, against its plate's width. It is small so that it hides little, since many sheets give their
 * floors tall pictures too. */
#define BLOCK_WIDTH 0.56
#define BLOCK_HEIGHT 0.25
/* Plates that are narrower than this, in pixels, are left plain. */
#define MIN_MARKED_WIDTH 24
#define GOLDEN_RATIO 0.6180339887

/* Brightnesses, of 255. */
enum
{
  SHADE_NONE = 0,
  SHADE_MARK = 110,
  SHADE_RIGHT = 172,
  SHADE_RIM = 190,
  SHADE_LEFT = 212,
  SHADE_STRIPE = 238,
  SHADE_FULL = 255,
};

/* In pixels, from the picture's anchor. */
typedef struct
{
  IsoScreenPoint middle, radius;
} Diamond;

typedef struct
{
  Diamond plate;
  double block_height; /* 0 for no block. */
} Shape;

/* It is the same in every run, and unlike those of the pictures beside it in the sheet. */
static IsoColor
choose_color (const IsoSheet *sheet, IsoImageRect rect)
{
  guint place = (guint) (rect.x / MAX (rect.width, 1)) + 23U * (guint) (rect.y / MAX (rect.height, 1))
                + (sheet && sheet->name ? g_str_hash (sheet->name) % 997 : 0);
  /* Steps of the golden ratio keep any run of hues far apart. */
  double hue = place * GOLDEN_RATIO, lightness = 178 + 12 * (place % 3);
  IsoColor color = 0xff000000;

  for (int channel = 0; channel < 3; channel++)
    color |= (IsoColor) lround (lightness + 46 * cos (2 * G_PI * (hue + channel / 3.0))) << 8 * channel;
  return color;
}

/* 0 in the middle of @diamond, and 1 on its edge. */
static double
measure_outward (Diamond diamond, IsoScreenPoint at)
{
  return fabs (at.x - diamond.middle.x) / diamond.radius.x
         + fabs (at.y - diamond.middle.y) / diamond.radius.y;
}

static gboolean
is_in_question_mark (IsoScreenPoint middle, double dot, IsoScreenPoint at)
{
  static const char rows[7][6] = { " ### ", "#   #", "    #", "   # ", "  #  ", "     ", "  #  " };
  double x = floor ((at.x - middle.x) / dot + 2.5), y = floor ((at.y - middle.y) / dot + 3.5);

  return x >= 0 && x < 5 && y >= 0 && y < 7 && rows[(int) y][(int) x] == '#';
}

static guint
shade_diamond (Diamond diamond, double cell_radius, gboolean has_mark, IsoScreenPoint at)
{
  double outward = measure_outward (diamond, at), dot = MAX (1, floor (cell_radius / 32));
  double along = (at.x - diamond.middle.x) / diamond.radius.x + (at.y - diamond.middle.y) / diamond.radius.y;

  if (outward > 1)
    return SHADE_NONE;
  if (2 * cell_radius < MIN_MARKED_WIDTH)
    return SHADE_FULL;
  if (outward > 1 - dot / diamond.radius.x * 2)
    return SHADE_RIM;
  if (has_mark && diamond.radius.y >= 6 * dot && is_in_question_mark (diamond.middle, dot, at))
    return SHADE_MARK;
  return (int) ((along + 1) * 3.5) % 2 ? SHADE_STRIPE : SHADE_FULL;
}

static guint
shade_block (Diamond plate, double height, IsoScreenPoint at)
{
  Diamond top = { { plate.middle.x, plate.middle.y - height },
                  { plate.radius.x * BLOCK_WIDTH, plate.radius.y * BLOCK_WIDTH } };
  guint shade = shade_diamond (top, plate.radius.x, TRUE, at);
  IsoScreenPoint raised = { at.x, MAX (at.y - height, top.middle.y) };

  if (shade != SHADE_NONE || at.y < top.middle.y || measure_outward (top, raised) > 1)
    return shade;
  return at.x < plate.middle.x ? SHADE_LEFT : SHADE_RIGHT;
}

/* The cell's own floor, made smaller and moved as far as it must be to lie between @min and @max. */
static Diamond
fit_plate (IsoCamera camera, IsoScreenPoint min, IsoScreenPoint max)
{
  double width = MIN (max.x - min.x, camera.grid.tile_width * camera.scale);
  IsoScreenPoint radius = {
    width / 2, MIN (max.y - min.y, width * camera.grid.tile_height / camera.grid.tile_width) / 2
  };

  return (Diamond){
    { CLAMP (0, min.x + radius.x, max.x - radius.x), CLAMP (0, min.y + radius.y, max.y - radius.y) }, radius
  };
}

static Shape
find_shape (IsoCamera camera, const IsoShownSprite *shown)
{
  IsoScreenPoint min, max;
  Diamond plate;
  double headroom, height;

  iso_shown_sprite_locate (shown, shown->texels, &min, &max);
  plate = fit_plate (camera, min, max);
  headroom = plate.middle.y - plate.radius.y - min.y;
  height = MIN (headroom, 2 * plate.radius.x * BLOCK_HEIGHT);
  if (shown->cropped)
    height = MIN (height, ISO_CROP_HEIGHT * camera.grid.level_height * camera.scale);
  return (Shape){ plate, !shown->flat && headroom > plate.radius.y / 2 ? height : 0 };
}

IsoScreenRect
iso_placeholder_bound (IsoCamera camera, const IsoShownSprite *shown)
{
  Shape shape = find_shape (camera, shown);
  IsoScreenPoint middle = shape.plate.middle, radius = shape.plate.radius;

  return iso_screen_rect_round_out (
      (IsoScreenPoint){ middle.x - radius.x,
                        middle.y - MAX (radius.y, shape.block_height + radius.y * BLOCK_WIDTH) },
      (IsoScreenPoint){ middle.x + radius.x, middle.y + radius.y });
}

void
iso_placeholder_draw (IsoTarget *target, const IsoPose *pose, const IsoShownSprite *shown,
                      const IsoSheet *sheet)
{
  double level_height = pose->camera.grid.level_height * pose->camera.scale;
  IsoColor color = iso_color_multiply (choose_color (sheet, shown->picture->rect), pose->tint);
  Shape shape = find_shape (pose->camera, shown);
  Diamond plate = shape.plate;
  gboolean has_block = shape.block_height > 0;

  if (!(plate.radius.x > 0 && plate.radius.y > 0))
    return;
  for (int y = 0; y < target->height; y++)
    for (int x = 0; x < target->width; x++)
      {
        IsoScreenPoint at = { x - pose->origin.x, y - pose->origin.y };
        guint shade = has_block ? shade_block (plate, shape.block_height, at) : SHADE_NONE;
        double height = shade == SHADE_NONE ? 0 : MAX (0, (plate.middle.y - at.y) / level_height);

        if (shade == SHADE_NONE)
          shade = shade_diamond (plate, plate.radius.x, !has_block, at);
        if (shade != SHADE_NONE)
          iso_target_plot (target, (gsize) y * target->stride + x,
                           iso_pixel_from_color (iso_color_multiply (color, 0xff000000 | shade * 0x010101)),
                           iso_depth_from_height (height, ISO_RANK_SPRITE));
      }
}

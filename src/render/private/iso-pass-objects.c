/* Draws what is not a face: sprites, boxes and the walker. */
#include "iso-pass.h"

#include <math.h>

#define SILHOUETTE 0x90608490U
/* Sprites lie one step of depth higher for each layer, up to this many. */
#define MAX_LIFTED_LAYERS 64

typedef struct
{
  guint64 order; /* Tiled's: by layer, cells before objects, then level, x + y and x. */
  const IsoTile *tile;
  const IsoSceneObject *placed;
  int layer;
  IsoCell cell;
  IsoScreenPoint anchor; /* From the corner of the pass's rectangle. */
} Sprite;

GArray *
iso_pass_new_sprite_list (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Sprite));
}

static IsoFraming
make_framing (const IsoPass *self, IsoScreenPoint origin)
{
  IsoPixel pixel = iso_screen_point_get_pixel (origin);

  return (IsoFraming){ { origin.x - pixel.x, origin.y - pixel.y },
                       { -pixel.x, -pixel.y, self->rect.width, self->rect.height } };
}

/* Where @position is, from the corner of the rectangle. */
static IsoScreenPoint
locate (const IsoPass *self, IsoPoint position, int layer)
{
  IsoScreenPoint at = iso_camera_project (self->scene->lattice.camera, position);
  IsoPixel offset = layer >= 0 ? self->scene->layers[layer].offset : (IsoPixel){ 0 };

  return (IsoScreenPoint){ at.x + (offset.x - self->rect.x), at.y + (offset.y - self->rect.y) };
}

static gboolean
can_touch (const IsoPass *self, const IsoShownSprite *shown, IsoFraming framing)
{
  IsoScreenRect extent = { shown->extent.x, shown->extent.y, shown->extent.width + 1,
                           shown->extent.height + 1 };

  return shown->picture && iso_screen_rect_meets (extent, framing.wanted);
}

void
iso_pass_add_tile_sprite (IsoPass *self, guint layer, IsoCell cell, const IsoTile *tile, IsoPixel corner)
{
  const IsoLattice *lattice = &self->scene->lattice;
  IsoCell turned = iso_cell_orient (cell, iso_orientation_from_turns (lattice->camera.turn));
  double unit = (double) ((gint64) 1 << lattice->shift);
  /* Each key of the order has its own bits, the first key the highest. Bit 47 is set for objects. */
  Sprite sprite = { (guint64) layer << 48 | (guint64) (turned.z - ISO_MIN_Z) << 34
                        | (guint64) (turned.x + turned.y - 2 * ISO_MIN_XY) << 16
                        | (guint64) (turned.x - ISO_MIN_XY),
                    tile,
                    NULL,
                    (int) layer,
                    cell,
                    { corner.x / unit, (corner.y + lattice->half_height) / unit } };

  g_array_append_val (self->sprites, sprite);
}

static gboolean
is_in_pass (const IsoPass *self, const IsoSceneObject *placed, IsoObjectKind kind)
{
  return iso_screen_rect_meets (placed->rect, self->rect) && placed->object->kind == kind
         && placed->level >= self->min_level && placed->level <= self->max_level;
}

/* Adds the sprite objects whose layers' indices run from @first to before @end. */
static void
add_sprite_objects (IsoPass *self, int first, int end)
{
  for (guint i = 0; i < self->scene->objects->len; i++)
    {
      const IsoSceneObject *placed = &g_array_index (self->scene->objects, IsoSceneObject, i);
      int layer = placed->layer;

      if (layer >= first && layer < end && is_in_pass (self, placed, ISO_OBJECT_SPRITE))
        g_array_append_vals (self->sprites,
                             &(Sprite){ (guint64) MAX (layer, 0) << 48 | (guint64) 1 << 47 | placed->id, NULL,
                                        placed, layer, iso_point_get_cell (placed->position),
                                        locate (self, placed->position, layer) },
                             1);
    }
}

void
iso_pass_gather_sprites (IsoPass *self)
{
  g_array_set_size (self->sprites, 0);
  iso_pass_gather_tile_sprites (self);
  add_sprite_objects (self, (int) self->first_layer, (int) self->end_layer);
  g_array_sort (self->sprites, iso_pass_compare_orders);
}

/* Bases lie over rugs, and a later layer over an earlier one. */
static IsoDepth
lift_sprite (const IsoShownSprite *shown, double height, int layer)
{
  int steps = 1 + (layer < 0 ? MAX_LIFTED_LAYERS : MIN (layer, MAX_LIFTED_LAYERS))
              + (shown->flat ? 0 : MAX_LIFTED_LAYERS + 1);

  return iso_depth_from_height (height, 0) + steps * ISO_DEPTH_STEP;
}

static void
draw_sprite (IsoPass *self, const Sprite *sprite, gboolean over)
{
  IsoShownSprite shown = sprite->placed
                             ? iso_scene_show_object (self->scene, sprite->placed->object)
                             : iso_scene_show_sprite (self->scene, sprite->tile->sprite,
                                                      sprite->tile->sprite_orientation, sprite->layer);
  IsoSubject subject = { sprite->placed ? ISO_HIT_OBJECT : ISO_HIT_SPRITE, MAX (sprite->layer, 0),
                         sprite->cell, sprite->placed ? sprite->placed->id : 0,
                         .framing = make_framing (self, sprite->anchor) };

  if (can_touch (self, &shown, subject.framing))
    iso_pass_put (
        self, iso_cutout_cache_get_sprite (self->cutouts, &shown, subject.framing),
        lift_sprite (&shown, sprite->placed ? sprite->placed->position.z : sprite->cell.z, sprite->layer),
        over, &subject);
}

void
iso_pass_draw_sprites (IsoPass *self, gboolean over)
{
  /* The depth test gives a tie to the first that is drawn, and covering to the last. */
  for (guint i = 0; i < self->sprites->len && !iso_pass_has_overflowed (self); i++)
    {
      const Sprite *sprite = &g_array_index (self->sprites, Sprite, over ? i : self->sprites->len - 1 - i);

      if (over == (sprite->layer >= 0 && self->scene->layers[sprite->layer].over))
        draw_sprite (self, sprite, over);
    }
}

/* Sets the framing of @subject, and the depth that the cutout is drawn at. */
static const IsoCutout *
get_box (IsoPass *self, const IsoObject *box, IsoPoint position, IsoSubject *subject, IsoDepth *base)
{
  IsoOrientation turn = iso_orientation_from_turns (self->scene->view.camera.turn);
  IsoObject turned = { .position = iso_point_orient (position, turn),
                       .size = iso_point_orient (box->size, turn) };
  IsoPoint corner, opposite;
  double level;

  iso_object_get_extent (&turned, &corner, &opposite);
  level = CLAMP (floor (corner.z), ISO_MIN_Z, ISO_MAX_Z);
  subject->framing = make_framing (
      self, locate (self, iso_point_orient (corner, iso_orientation_from_turns (-turn.turn)), -1));
  /* A cutout's own depths are limited, so a box that is far from every level keeps them whole. */
  if (corner.z - level > 1 || opposite.z - level > ISO_MAX_Z)
    level = 0;
  *base = iso_depth_from_height (level, 0);
  return iso_cutout_cache_get_box (self->cutouts, box, corner.z - level, subject->framing);
}

void
iso_pass_draw_objects (IsoPass *self)
{
  g_array_set_size (self->sprites, 0);
  add_sprite_objects (self, -1, 0);
  iso_pass_draw_sprites (self, FALSE);
  for (guint i = self->scene->objects->len; i-- > 0 && !iso_pass_has_overflowed (self);)
    {
      const IsoSceneObject *placed = &g_array_index (self->scene->objects, IsoSceneObject, i);

      if (is_in_pass (self, placed, ISO_OBJECT_BOX))
        {
          IsoSubject subject = { ISO_HIT_OBJECT, .cell = iso_point_get_cell (placed->position),
                                 .object = placed->id };
          IsoDepth base;
          const IsoCutout *cutout = get_box (self, placed->object, placed->position, &subject, &base);

          iso_pass_put (self, cutout, base, FALSE, &subject);
        }
    }
}

void
iso_pass_draw_figure (IsoPass *self, gboolean silhouette)
{
  const IsoFigure *figure = self->scene->view.figure;
  IsoSubject subject = { ISO_HIT_NOTHING };
  const IsoCutout *cutout;
  IsoShownSprite shown;
  IsoDepth base;

  if (!figure || !self->target
      || !iso_screen_rect_meets (iso_scene_bound_figure (self->scene, figure), self->rect))
    return;
  shown = iso_scene_show_figure (self->scene, figure);
  subject.framing = make_framing (self, locate (self, figure->position, -1));
  subject.framing.phase = (IsoScreenPoint){ 0 };
  base = lift_sprite (&shown, figure->position.z, -1);
  if (shown.picture)
    cutout = iso_cutout_cache_get_sprite (self->cutouts, &shown, subject.framing);
  else
    {
      IsoObject stand_in = iso_figure_get_stand_in (figure);

      cutout = get_box (self, &stand_in, stand_in.position, &subject, &base);
    }
  if (silhouette)
    iso_target_mark_hidden (self->target, cutout, -subject.framing.wanted.x, -subject.framing.wanted.y, base,
                            SILHOUETTE);
  else
    iso_pass_put (self, cutout, base, FALSE, &subject);
}

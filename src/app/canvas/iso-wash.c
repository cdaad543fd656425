#include "iso-wash.h"

#include "iso-blend.h"
#include "iso-draft.h"
#include "iso-sketch.h"
#include "iso-stencils.h"

#define MAP_OPACITY 130
#define CELLS_OPACITY 96
/* Faces of this colour hide what is behind them, and leave no wash. */
#define UNWASHED 0xff000000U
#define UNREACHABLE 0xffe0218aU

static const IsoColor area_colors[] = { 0xff3584e4, 0xff33d17a, 0xfff6d32d, 0xff9141ac,
                                        0xff00c8d7, 0xffff7800, 0xffdc8add, 0xff26734d };

static IsoMaterialId
add_color (IsoDraft *draft, IsoColor color)
{
  return iso_draft_add_material (draft, &(IsoMaterial){ .name = "wash", .color = color });
}

IsoMap *
iso_wash_map_new_for_rules (const IsoMap *map)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (map);
  IsoMaterialId plain = add_color (draft, UNWASHED), blocked = add_color (draft, ISO_INK_WARNING);
  g_autoptr (IsoStencils) stencils = iso_stencils_new (draft);
  IsoMaterialId areas[G_N_ELEMENTS (area_colors)];

  for (gsize i = 0; i < G_N_ELEMENTS (areas); i++)
    areas[i] = add_color (draft, area_colors[i]);
  for (guint32 number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, number);
      IsoTile wash = { .material = plain };

      if (!tile)
        continue;
      wash.faces = tile->faces;
      if (tile->blocked || tile->area)
        {
          wash.faces = tile->faces ? tile->faces : ISO_FACES_BOTTOM;
          wash.material = tile->blocked ? blocked : areas[(guint) tile->area % G_N_ELEMENTS (areas)];
        }
      iso_stencils_cut (stencils, &wash, tile);
      iso_draft_set_tile (draft, number, &wash);
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    if (iso_map_get_object (map, id))
      iso_draft_remove_record (draft, ISO_TABLE_OBJECTS, id);
  return iso_draft_commit (draft, NULL);
}

IsoMap *
iso_wash_map_new_for_places (const IsoMap *places)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (places);
  IsoMaterialId color = add_color (draft, UNREACHABLE);

  for (guint32 number = 1; number <= iso_map_get_last_id (places, ISO_TABLE_TILES); number++)
    {
      IsoTile tile = *iso_map_get_tile (places, number);

      tile.material = color;
      iso_draft_set_tile (draft, number, &tile);
    }
  return iso_draft_commit (draft, NULL);
}

static guint32 *
render (IsoRenderer *renderer, const IsoMap *map, const IsoView *view, IsoScreenRect rect)
{
  guint32 *pixels = g_new (guint32, rect.width * rect.height);

  iso_renderer_draw (renderer, map, view, rect, pixels, rect.width);
  return pixels;
}

void
iso_wash_map (IsoRenderer *renderer, const IsoMap *wash, const IsoView *view, IsoScreenRect rect,
              guint32 *pixels)
{
  IsoView flat = *view;
  g_autofree guint32 *colors = NULL;

  flat.flat = TRUE;
  flat.fade_above = FALSE;
  colors = render (renderer, wash, &flat, rect);
  for (gint64 i = 0; i < rect.width * rect.height; i++)
    if (colors[i] & ~UNWASHED)
      pixels[i] = iso_blend (pixels[i], colors[i] | UNWASHED, MAP_OPACITY);
}

void
iso_wash_cells (IsoRenderer *renderer, const IsoMap *map, const IsoView *view, const IsoCells *cells,
                IsoColor color, IsoScreenRect rect, guint32 *pixels)
{
  IsoView masked = *view;
  g_autofree guint32 *shapes = NULL;

  masked.mask = cells;
  shapes = render (renderer, map, &masked, rect);
  for (gint64 i = 0; i < rect.width * rect.height; i++)
    pixels[i] = iso_blend (pixels[i], color, iso_color_get_alpha (shapes[i]) * CELLS_OPACITY / 255);
}

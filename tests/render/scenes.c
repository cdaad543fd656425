#include "scenes.h"

static IsoImage *
make_noise (GRand *rand, int width, int height, gboolean has_holes, gboolean has_glass)
{
  IsoImage *image = iso_image_new (width, height);

  for (int i = 0; i < width * height; i++)
    {
      int kind = g_rand_int_range (rand, 0, 4);

      image->pixels[i] = (g_rand_int (rand) & 0xffffff)
                         | (kind == 0 && has_holes   ? 0
                            : kind == 1 && has_glass ? 0x70000000
                                                     : 0xff000000);
    }
  return image;
}

static void
add_art (IsoDraft *draft, GRand *rand, SceneParts parts)
{
  g_autoptr (IsoImage) textures = make_noise (rand, 15, 7, parts & SCENE_GLASS, parts & SCENE_GLASS);
  g_autoptr (IsoImage) figures = make_noise (rand, 40, 30, TRUE, FALSE);
  IsoSheetId sheet = iso_test_add_sheet (draft, "textures", textures, 5, 7);

  for (int i = 0; i < 3 && parts & SCENE_TEXTURES; i++)
    iso_draft_add_material (draft, &(IsoMaterial){ "texture", ISO_COLOR_WHITE, sheet, i });
  for (int i = 0; i < 4 && parts & SCENE_GLASS; i++)
    iso_draft_add_material (draft, &(IsoMaterial){ "glass", (g_rand_int (rand) & 0xffffff) | 0x60000000 });
  sheet = iso_test_add_sheet (draft, "figures", figures, 1, 1);
  iso_draft_add_sprite (draft, &(IsoSprite){ "tree",
                                             { { sheet, { 0, 0, 21, 30 }, 0, 10, 24 },
                                               { sheet, { 20, 0, 13, 28 }, 0, 6, 25 } } });
  iso_draft_add_sprite (draft,
                        &(IsoSprite){ "rug", { { sheet, { 0, 0, 30, 14 }, 0, 15, 7 } }, .flat = TRUE });
}

static IsoMaterialId
choose_material (GRand *rand, const IsoMap *map)
{
  return g_rand_int_range (rand, 1, (int) iso_map_get_last_id (map, ISO_TABLE_MATERIALS) + 1);
}

IsoTile
scene_make_tile (GRand *rand, const IsoMap *map, IsoFaces faces)
{
  IsoTile tile = { .faces = faces, .material = choose_material (rand, map) };

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    tile.face_materials[face] = choose_material (rand, map);
  tile.ramp_sides = g_rand_boolean (rand) ? choose_material (rand, map) : 0;
  return tile;
}

/* On quarters of a cell, so that its sides often coincide with faces and with other boxes. */
static void
add_box (IsoDraft *draft, GRand *rand, IsoCellBox box)
{
  double position[3] = { box.min.x, box.min.y, box.min.z }, size[3];

  for (int i = 0; i < 3; i++)
    {
      position[i] += g_rand_int_range (rand, 0, 12) / 4.0;
      size[i] = g_rand_int_range (rand, -3, 6) / 4.0;
    }
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_BOX,
                                             .position = { position[0], position[1], position[2] },
                                             .size = { size[0], size[1], size[2] },
                                             .material = choose_material (rand, iso_draft_get_map (draft)) });
}

IsoDraft *
scene_new (guint32 seed, IsoGrid grid, IsoCellBox box, SceneParts parts)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  IsoDraft *draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);

  iso_draft_set_settings (draft, &(IsoMapSettings){ grid });
  add_art (draft, rand, parts);
  for (int i = 0; i < 3 && parts & (SCENE_LAYERS | SCENE_LOWERED); i++)
    iso_draft_add_layer (draft,
                         &(IsoLayer){ "more", .visible = i != 1, .lowered = i == 0 && parts & SCENE_LOWERED,
                                      .opacity = 1, .tint = ISO_COLOR_WHITE });
  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    ISO_FOREACH_CELL (cell, box)
      {
        guint32 bits = g_rand_int (rand);
        IsoTile tile = scene_make_tile (
            rand, map,
            parts & SCENE_CUBES && bits % 7 ? ISO_FACES_CUBE : bits >> 8 & bits >> 20 & ISO_FACES_ALL);

        tile.sprite = parts & SCENE_SPRITES ? (bits % 6 < 3) * (bits % 6) : 0;
        if (parts & SCENE_CUBES || g_rand_boolean (rand))
          iso_draft_put_tile (draft, layer, cell, &tile);
      }
  for (int i = 0; i < 6 && parts & SCENE_BOXES; i++)
    add_box (draft, rand, box);
  return draft;
}

IsoView
scene_get_flat_view (const IsoMap *map, int turn, double scale)
{
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));

  view.camera.turn = turn;
  view.camera.scale = scale;
  view.flat = TRUE;
  return view;
}

guint32 *
scene_draw (const IsoMap *map, const IsoView *view, IsoScreenRect rect)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  guint32 *pixels = g_new (guint32, rect.width * rect.height);

  iso_renderer_draw (renderer, map, view, rect, pixels, rect.width);
  return pixels;
}

#include "iso-test.h"

#include <cairo.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

IsoDraft *
iso_test_draft_new (void)
{
  static const IsoMaterial materials[ISO_TEST_N_MATERIALS] = {
    { "grass", 0xff6aa84f },   { "road", 0xff8a8f98 },  { "sand", 0xffd9c58b }, { "brick", 0xffb5533c },
    { "plaster", 0xffe8dcc4 }, { "slate", 0xff4a5a78 }, { "rock", 0xff7d7468 },
  };
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  IsoDraft *draft = iso_draft_new (empty);

  iso_draft_add_layer (draft, &ISO_LAYER_INIT ("Ground"));
  for (gsize i = 0; i < G_N_ELEMENTS (materials); i++)
    iso_draft_add_material (draft, &materials[i]);
  return draft;
}

IsoMap *
iso_test_commit (IsoDraft *draft)
{
  g_autoptr (GError) error = NULL;
  IsoMap *map = iso_draft_commit (draft, &error);

  g_assert_no_error (error);
  return map;
}

void
iso_test_put (IsoDraft *draft, IsoCell cell, IsoFaces faces, IsoMaterialId material)
{
  iso_draft_put_tile (draft, 0, cell, &(IsoTile){ .faces = faces, .material = material });
}

void
iso_test_fill (IsoDraft *draft, IsoCellBox box, IsoFaces faces, IsoMaterialId material)
{
  iso_draft_fill (draft, 0, box,
                  iso_draft_intern_tile (draft, &(IsoTile){ .faces = faces, .material = material }));
}

IsoFaces
iso_test_get_faces (const IsoMap *map, IsoCell cell)
{
  const IsoTile *tile = iso_map_get_tile_at (map, 0, cell);

  return tile ? tile->faces : 0;
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Cairo's pixels are premultiplied, so a translucent colour may come back a shade off. */
static GBytes *
encode_png (const IsoImage *image)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, image->width, image->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  GByteArray *png = g_byte_array_new ();

  for (int i = 0; i < image->width * image->height; i++)
    {
      guint alpha = iso_color_get_alpha (image->pixels[i]);

      pixels[i] = alpha << 24;
      for (int shift = 0; shift < 24; shift += 8)
        pixels[i] |= ((image->pixels[i] >> shift & 0xff) * alpha + 127) / 255 << shift;
    }
  cairo_surface_mark_dirty (surface);
  cairo_surface_write_to_png_stream (surface, append_bytes, png);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (png);
}

IsoSheetId
iso_test_add_sheet (IsoDraft *draft, const char *name, IsoImage *image, int cell_width, int cell_height)
{
  g_autofree char *file_name = g_strconcat (name, ".png", NULL);
  g_autoptr (GBytes) png = encode_png (image);
  g_autoptr (IsoImageFile) file = iso_image_file_new_built_in (file_name, png);

  iso_image_file_set_image (file, image);
  return iso_draft_add_sheet (draft, &(IsoSheet){ name, file, cell_width, cell_height });
}

typedef struct
{
  const IsoMap *a, *b;
  guint layer;
} Comparison;

static const char *
name_material (const IsoMap *map, IsoMaterialId id)
{
  return id ? iso_map_get_material (map, id)->name : NULL;
}

static void
compare_cell (IsoCell cell, guint16 number, gpointer data)
{
  const Comparison *maps = data;
  const IsoTile *a = iso_map_get_tile (maps->a, number);
  const IsoTile *b = iso_map_get_tile_at (maps->b, maps->layer, cell);

  g_assert_nonnull (b);
  g_assert_cmpuint (a->faces, ==, b->faces);
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (a->faces, face))
      g_assert_cmpstr (name_material (maps->a, iso_tile_get_material (a, face)), ==,
                       name_material (maps->b, iso_tile_get_material (b, face)));
}

void
iso_test_assert_same_cells (const IsoMap *a, const IsoMap *b)
{
  g_assert_cmpuint (iso_map_get_n_layers (a), ==, iso_map_get_n_layers (b));
  g_assert_cmpuint (iso_map_count_cells (a), ==, iso_map_count_cells (b));
  for (guint layer = 0; layer < iso_map_get_n_layers (a); layer++)
    iso_cells_foreach (iso_map_get_cells (a, layer), ISO_CELL_BOX_WORLD, compare_cell,
                       &(Comparison){ a, b, layer });
}

char *
iso_test_find_shared (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "shared", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_canonicalize_filename (path, NULL);
  g_test_skip_printf ("%s is absent", path);
  return NULL;
}

IsoTestFolder *
iso_test_folder_new (void)
{
  g_autoptr (GError) error = NULL;
  char *folder = g_dir_make_tmp ("isofacet-test-XXXXXX", &error);

  g_assert_no_error (error);
  return folder;
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  return remove (path);
}

void
iso_test_folder_free (IsoTestFolder *folder)
{
  g_assert_no_errno (nftw (folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS));
  g_free (folder);
}

/* Tiled maps that name tilesets, templates, images and tiles which are not there. */
#include "iso-png.h"
#include "iso-test-save.h"
#include "iso-test.h"

#define TMX(tilesets, gid, layers)                                                                           \
  "<map orientation='isometric' width='2' height='1' tilewidth='8' tileheight='4'>" tilesets                 \
  "<layer width='2' height='1'><data encoding='csv'>0," gid "</data></layer>" layers "</map>"
#define TMJ(tilesets, gid, layers)                                                                           \
  "{'orientation': 'isometric', 'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 4, 'tilesets': "      \
  "[" tilesets "], 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [0, " gid "]}" layers   \
  "]}"
#define EXTERNAL(name) "<tileset firstgid='1' source='" name "'/>"
#define OWN(rest) "<tileset firstgid='5' name='own' tilewidth='8' tileheight='6' " rest "</tileset>"
#define OBJECT(rest) "<objectgroup><object x='4' y='4' " rest "</object></objectgroup>"

typedef struct
{
  const char *text;
  const char *warning, *image; /* Parts of a warning, and of the path that the placeholder's sheet keeps. */
  int height;                  /* Of the placeholder. */
} Fault;

static const Fault faults[] = {
  { TMX (EXTERNAL ("gone.tsx"), "7", ""), "gone.tsx", "gone.tsx", 4 },
  { TMX (EXTERNAL (":/automap-tiles.tsx"), "2147483655", ""), "automap-tiles.tsx", "automap-tiles.tsx", 4 },
  { TMX (EXTERNAL ("cut.tsx"), "7", ""), "cut.tsx:1", "cut.tsx", 4 },
  { TMX (EXTERNAL ("wrong.tsx"), "7", ""), "tilewidth", "wrong.tsx", 4 },
  { TMX (EXTERNAL ("empty.tsx"), "7", ""), "empty.tsx", "empty.tsx", 4 },
  { TMX (EXTERNAL ("orphan.tx"), "7", ""), "not a Tiled “tileset”", "orphan.tx", 4 },
  { TMX (EXTERNAL ("gone.tsx"), "0", OBJECT ("gid='200000'>")), "gone.tsx", "gone.tsx", 4 },
  { TMX (OWN ("><image source='gone.png' width='16' height='6'/>"), "6", ""), "gone.png", "gone.png", 6 },
  { TMX (OWN ("><image source='gone.png'/>"), "90000", ""), "gone.png", "gone.png", 6 },
  { TMX (OWN ("><image source='t.png'/>"), "7", ""), "“own” is too small", "t.png", 6 },
  { TMX (OWN ("><image source='t.png'/>"), "268435455", ""), "“own” is too small", "t.png", 6 },
  { TMX (OWN ("><image source='t.png'/>"), "2", ""), "Tile 2 ", "missing", 4 },
  { TMX (OWN ("><tile id='0'><image source='gone.png'/></tile>"), "5", ""), "gone.png", "gone.png", 6 },
  { TMX (OWN ("><tile id='0'><image source='t.png'/></tile>"), "6", ""), "tile 1", "own 1", 6 },
  { TMX (OWN ("><tile id='2'><image source='t.png'/></tile>"), "6", ""), "tile 1", "own 1", 6 },
  { TMX (OWN ("><tile id='0'><image source=''/></tile>"), "5", ""), "tile 0", "own 0", 6 },
  { TMX ("", "3", ""), "Tile 3 ", "missing", 4 },
  { TMX ("", "0", "<imagelayer><image source='gone.png'/></imagelayer>"), "gone.png", "gone.png", 4 },
  { TMX ("", "0", OBJECT ("template='gone.tx'>")), "gone.tx", "gone.tx", 4 },
  { TMX ("", "0", OBJECT ("template='cut.tsx'>")), "cut.tsx:1", "cut.tsx", 4 },
  { TMX ("", "0", OBJECT ("template='orphan.tx'>")), "gone.tsx", "gone.tsx", 4 },
  { TMJ ("{'firstgid': 1, 'source': 'gone.tsj'}", "7", ""), "gone.tsj", "gone.tsj", 4 },
  { TMJ ("{'firstgid': 1, 'source': 'cut.tsj'}", "7", ""), "cut.tsj:1", "cut.tsj", 4 },
  { TMJ ("{'firstgid': 1, 'name': 'own', 'tiles': [{'id': 0, 'image': 't.png'}]}", "2", ""), "tile 1",
    "own 1", 4 },
  { TMJ ("", "0", ", {'type': 'objectgroup', 'objects': [{'template': 'gone.tj'}]}"), "gone.tj", "gone.tj",
    4 },
};

static void
write_image (const char *folder, const char *name)
{
  g_autoptr (IsoImage) image = iso_image_new (16, 6);
  g_autoptr (GBytes) png = iso_png_encode_image (image);

  g_assert_true (g_file_set_contents (iso_test_path (folder, name), g_bytes_get_data (png, NULL),
                                      g_bytes_get_size (png), NULL));
}

/* @text has apostrophes for its quotes. */
static IsoMap *
open_text (const char *folder, const char *text, const char *warning)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  IsoMap *map = iso_format_load (iso_test_write (folder, "map", quoted), NULL,
                                 &(IsoJob){ .warnings = warnings }, &error);
  g_autofree char *said = NULL;

  g_assert_no_error (error);
  g_ptr_array_add (warnings, NULL);
  said = g_strjoinv ("\n", (char **) warnings->pdata);
  iso_assert_contains (said, warning);
  return map;
}

static IsoMap *
save_and_open (const char *folder, const IsoMap *map, const char *name)
{
  const char *path = iso_test_path (folder, name);
  g_autoptr (GError) error = NULL;
  IsoMap *opened = iso_test_save (iso_format_for_output (path), map, path, NULL, &error)
                       ? iso_format_load (path, NULL, NULL, &error)
                       : NULL;

  g_assert_no_error (error);
  return opened;
}

/* That of the map's one cell or one object. */
static const IsoPicture *
get_picture (const IsoMap *map)
{
  const IsoTile *tile = iso_map_get_tile_at (map, 0, (IsoCell){ 1, 0, 0 });
  const IsoObject *object = iso_map_get_object (map, 1);

  g_assert_true (tile || object);
  return iso_map_get_sprite (map, tile ? tile->sprite : object->sprite)->pictures;
}

static void
assert_is_placeholder (const IsoMap *map, const Fault *fault)
{
  const IsoPicture *picture = get_picture (map);

  g_assert_null (iso_map_cut_picture (map, picture, 0));
  iso_assert_contains (iso_image_file_get_path (iso_map_get_sheet (map, picture->sheet)->file), fault->image);
  g_assert_cmpint (picture->rect.width, ==, 8);
  g_assert_cmpint (picture->rect.height, ==, fault->height);
  if (iso_map_count_cells (map) > 0)
    g_assert_true (picture->anchor_x == 4 && picture->anchor_y == fault->height - 2);
}

static void
test_what_is_missing_keeps_its_place (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();

  write_image (folder, "t.png");
  iso_test_write (folder, "cut.tsx", "<tileset name='cut'><image");
  iso_test_write (folder, "cut.tsj", "{\"name\": ");
  iso_test_write (folder, "empty.tsx", "");
  iso_test_write (folder, "wrong.tsx",
                  "<tileset tilewidth='wide' tileheight='4'><image source='t.png'/></tileset>");
  iso_test_write (folder, "orphan.tx", "<template>" EXTERNAL ("gone.tsx") "<object gid='3'/></template>");
  for (const Fault *fault = faults; fault < faults + G_N_ELEMENTS (faults); fault++)
    {
      g_autoptr (IsoMap) map = open_text (folder, fault->text, fault->warning);
      g_autoptr (IsoMap) saved = save_and_open (folder, map, "saved.json");
      g_autoptr (IsoMap) exported = save_and_open (folder, map, "exported.tmx");

      g_test_message ("%s", fault->text);
      assert_is_placeholder (map, fault);
      assert_is_placeholder (saved, fault);
      assert_is_placeholder (exported, fault);
    }
}

static void
test_a_restored_image_brings_the_art_back (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = open_text (folder, TMX (OWN ("><image source='gone.png'/>"), "6", ""), "gone.png");
  g_autoptr (IsoMap) saved = NULL;
  g_autoptr (IsoImage) art = NULL;

  write_image (folder, "gone.png");
  saved = save_and_open (folder, map, "saved.json");
  art = iso_map_cut_picture (saved, get_picture (saved), 0);
  g_assert_nonnull (art);
  g_assert_cmpint (get_picture (saved)->rect.x, ==, 8);
}

static void
test_an_object_outlives_its_template (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = open_text (
      folder, TMX ("", "0", OBJECT ("name='zone' template='sets/gone.tx'><polygon points='0,0 4,0 0,4'/>")),
      "sets/gone.tx");
  const IsoObject *object = iso_map_get_object (map, 1);

  g_assert_cmpstr (object->name, ==, "zone");
  g_assert_true (object->kind == ISO_OBJECT_MARKER && object->n_points == 3 && object->position.x == 1);
  iso_assert_contains (object->properties, "\"template\": \"sets/gone.tx\"");
  /* This is what fails a check. */
  g_assert_null (iso_image_file_dup_image (iso_map_get_sheet (map, 1)->file));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled-missing/what-is-missing-keeps-its-place", test_what_is_missing_keeps_its_place);
  g_test_add_func ("/tiled-missing/a-restored-image-brings-the-art-back",
                   test_a_restored_image_brings_the_art_back);
  g_test_add_func ("/tiled-missing/an-object-outlives-its-template", test_an_object_outlives_its_template);
  return g_test_run ();
}

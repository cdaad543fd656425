#include "iso-run.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static const struct
{
  const char *key, *label;
  IsoTableKind table;
} counts[] = {
  { "tiles", N_ ("Tiles"), ISO_TABLE_TILES },    { "materials", N_ ("Materials"), ISO_TABLE_MATERIALS },
  { "sheets", N_ ("Sheets"), ISO_TABLE_SHEETS }, { "sprites", N_ ("Sprites"), ISO_TABLE_SPRITES },
  { "styles", N_ ("Styles"), ISO_TABLE_STYLES }, { "objects", N_ ("Objects"), ISO_TABLE_OBJECTS },
};

static void
print_json (const IsoMap *map, const IsoFormat *format)
{
  IsoGrid grid = iso_map_get_grid (map);
  IsoCellBox box = iso_map_get_bounds (map);

  printf ("{\n  \"format\": \"%s\",\n  \"grid\": { \"tile_width\": %d, \"tile_height\": %d, "
          "\"level_height\": %d },\n",
          format->id, grid.tile_width, grid.tile_height, grid.level_height);
  if (iso_cell_box_is_empty (box))
    printf ("  \"bounds\": null,\n");
  else
    printf ("  \"bounds\": { \"min\": [%d, %d, %d], \"max\": [%d, %d, %d] },\n", box.min.x, box.min.y,
            box.min.z, box.max.x, box.max.y, box.max.z);
  printf ("  \"cells\": %" G_GUINT64_FORMAT ",\n  \"layers\": %u", iso_map_count_cells (map),
          iso_map_get_n_layers (map));
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    printf (",\n  \"%s\": %u", counts[i].key, iso_map_count_records (map, counts[i].table));
  printf ("\n}\n");
}

static void
print_text (const IsoMap *map, const IsoFormat *format)
{
  IsoGrid grid = iso_map_get_grid (map);
  IsoCellBox box = iso_map_get_bounds (map);

  printf ("%s: %s\n", _ ("Format"), _ (format->title));
  printf (_ ("Grid: tiles of %d × %d pixels, levels of %d\n"), grid.tile_width, grid.tile_height,
          grid.level_height);
  if (!iso_cell_box_is_empty (box))
    printf (_ ("Bounds: %d,%d,%d to %d,%d,%d\n"), box.min.x, box.min.y, box.min.z, box.max.x, box.max.y,
            box.max.z);
  printf ("%s: %" G_GUINT64_FORMAT "\n%s: %u\n", _ ("Cells"), iso_map_count_cells (map), _ ("Layers"),
          iso_map_get_n_layers (map));
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    printf ("%s: %u\n", _ (counts[i].label), iso_map_count_records (map, counts[i].table));
}

static IsoExit
info (IsoRun *run)
{
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = { { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print it as JSON") },
                                   { NULL } };
  g_autoptr (IsoMap) map = NULL;
  const IsoFormat *format;

  if (!iso_run_parse (run, entries, 1))
    return ISO_EXIT_USAGE;
  map = iso_run_load (run, iso_run_get_operand (run, 0), &format);
  if (!map)
    return ISO_EXIT_FAILURE;
  (as_json ? print_json : print_text) (map, format);
  return ISO_EXIT_SUCCESS;
}

const IsoSubcommand iso_subcommand_info = { "info", "MAP", N_ ("Print a map’s bounds and counts"), info };

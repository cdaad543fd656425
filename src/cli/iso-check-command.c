#include "iso-gate-sets.h"
#include "iso-reach.h"
#include "iso-run.h"

#include "iso-fields.h"
#include <glib/gi18n-lib.h>
#include <stdio.h>

static gboolean
has_image (const IsoMap *map, IsoSheetId id)
{
  const IsoSheet *sheet = iso_map_get_sheet (map, id);
  g_autoptr (IsoImage) image = sheet ? iso_image_file_dup_image (sheet->file) : NULL;

  return image != NULL;
}

static gboolean
is_outside_image (const IsoMap *map, const IsoPicture *picture)
{
  g_autoptr (IsoImage) image = iso_map_cut_picture (map, picture, 0);

  return !image && has_image (map, picture->sheet);
}

/* Each of these returns the number of faults that it reported. */
static guint
check_images (IsoRun *run, const IsoMap *map, const char *path)
{
  guint n_faults = 0;

  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    if (!has_image (map, id))
      n_faults += iso_run_fail (run, _ ("%s: The image of the sheet “%s” is missing or unreadable."), path,
                                iso_map_get_sheet (map, id)->name);
  for (IsoMaterialId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_MATERIALS); id++)
    {
      const IsoMaterial *material = iso_map_get_material (map, id);
      g_autoptr (IsoImage) texture = iso_map_cut_texture (map, id);

      if (!texture && has_image (map, material->sheet))
        n_faults += iso_run_fail (run, _ ("%s: The cell of the material “%s” is outside its image."), path,
                                  material->name);
    }
  for (IsoSpriteId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SPRITES); id++)
    {
      const IsoSprite *sprite = iso_map_get_sprite (map, id);
      gboolean is_outside = is_outside_image (map, &sprite->low);

      for (gsize turn = 0; turn < G_N_ELEMENTS (sprite->pictures); turn++)
        is_outside |= is_outside_image (map, &sprite->pictures[turn]);
      if (is_outside)
        n_faults += iso_run_fail (run, _ ("%s: A picture of the sprite “%s” is outside its image."), path,
                                  sprite->name);
    }
  return n_faults;
}

static void
warn_of_idle_actions (IsoRun *run, const IsoMap *map, const char *path)
{
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && object->kind == ISO_OBJECT_ACTION && object->effect != ISO_EFFECT_MESSAGE
          && object->effect != ISO_EFFECT_TELEPORT && !object->layer)
        iso_run_fail (run, _ ("%s: warning: objects[%u]: The action names no layer to act on."), path,
                      id - 1);
    }
}

static guint
check_reach (IsoRun *run, const IsoMap *map, const char *path)
{
  g_autoptr (IsoReach) reach = iso_reach_count (map);

  if (!reach->has_start)
    {
      puts (_ ("The map has no start, so reachability was not checked."));
      return 0;
    }
  if (!reach->start_is_placed)
    iso_run_fail (run, _ ("%s: warning: The start is not on or above a place where a walker can stand."),
                  path);
  if (reach->is_complete)
    printf (_ ("Places: %lu, of which %lu cannot be reached from the start.\n"), (gulong) reach->n_places,
            (gulong) reach->n_unreachable);
  else
    iso_run_fail (run,
                  _ ("%s: warning: The gates have too many combinations to try them all. The search stopped "
                     "at its limit of %d million steps."),
                  path, ISO_MAX_GATE_STEPS / 1000000);
  for (guint i = 0; i < reach->stranded->len; i++)
    {
      IsoObjectId id = g_array_index (reach->stranded, IsoObjectId, i);
      const IsoObject *object = iso_map_get_object (map, id);
      IsoCell cell = iso_point_get_cell (object->position);
      g_autofree char *title = g_strdup_printf (object->name ? "%s “%s”" : "%s",
                                                iso_object_kinds[object->kind].name, object->name);

      iso_run_fail (run,
                    reach->is_complete
                        ? _ ("%s: objects[%u]: The %s at %d,%d,%d cannot be reached from the start.")
                        : _ ("%s: objects[%u]: No way to the %s at %d,%d,%d was found within the limit."),
                    path, id - 1, title, cell.x, cell.y, cell.z);
    }
  return reach->stranded->len;
}

static IsoExit
check (IsoRun *run)
{
  g_autoptr (IsoMap) map = NULL;
  const char *path;

  if (!iso_run_parse (run, NULL, 1))
    return ISO_EXIT_USAGE;
  path = iso_run_get_operand (run, 0);
  map = iso_run_load (run, path, NULL);
  if (map)
    warn_of_idle_actions (run, map, path);
  if (!map || check_images (run, map, path) + check_reach (run, map, path) > 0)
    return ISO_EXIT_FAILURE;
  puts (_ ("No faults were found."));
  return ISO_EXIT_SUCCESS;
}

const IsoSubcommand iso_subcommand_check = {
  "check", "MAP", N_ ("Look for invalid data, missing images and unreachable actions or markers"), check
};

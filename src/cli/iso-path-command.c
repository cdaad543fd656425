#include "iso-route.h"
#include "iso-run.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static gboolean
parse_cell (IsoRun *run, const char *option, const char *text, IsoCell *cell)
{
  gint64 parts[3];

  if (!iso_run_parse_integers (run, option, text, "X,Y,Z", parts))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    parts[i] = CLAMP (parts[i], G_MININT / 4, G_MAXINT / 4);
  *cell = (IsoCell){ (int) parts[0], (int) parts[1], (int) parts[2] };
  return TRUE;
}

static IsoExit
print_route (IsoRun *run, const IsoMap *map, const IsoCell ends[2])
{
  const char *path = iso_run_get_operand (run, 0);
  g_autoptr (IsoGround) ground = iso_ground_new (map);
  g_autoptr (GArray) route = NULL;

  for (int i = 0; i < 2; i++)
    if (!iso_ground_is_place (ground, ends[i]))
      return iso_run_fail (run, _ ("%s: There is no path: a walker cannot stand at %d,%d,%d."), path,
                           ends[i].x, ends[i].y, ends[i].z);
  route = iso_route_find (ground, ends[0], ends[1]);
  if (!route)
    return iso_run_fail (run, _ ("%s: There is no path between those places."), path);
  for (guint i = 0; i < route->len; i++)
    {
      IsoCell place = g_array_index (route, IsoCell, i);

      printf ("%d,%d,%d\n", place.x, place.y, place.z);
    }
  return ISO_EXIT_SUCCESS;
}

static IsoExit
find_path (IsoRun *run)
{
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &from, N_ ("The cell to start in"), "X,Y,Z" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("The cell to end in"), "X,Y,Z" },
    { NULL },
  };
  g_autoptr (IsoMap) map = NULL;
  IsoCell ends[2];

  if (!iso_run_parse (run, entries, 1) || !parse_cell (run, "--from", from, &ends[0])
      || !parse_cell (run, "--to", to, &ends[1]))
    return ISO_EXIT_USAGE;
  map = iso_run_load (run, iso_run_get_operand (run, 0), NULL);
  return map ? print_route (run, map, ends) : ISO_EXIT_FAILURE;
}

const IsoSubcommand iso_subcommand_path = { "path", "MAP --from X,Y,Z --to X,Y,Z",
                                            N_ ("Print a shortest walk between two cells"), find_path };

/* Checks arguments, so that neither operations nor drafts have to. */
#include "iso-operation.h"

#include "iso-error.h"
#include "iso-limits.h"
#include "iso-selection-private.h"
#include <glib/gi18n-lib.h>
#include <math.h>

const IsoOperation *
iso_operation_find (const char *name)
{
  const IsoOperation *row = iso_operation_list ();

  while (row->name && (*row->name != *name || strcmp (row->name, name) != 0))
    row++;
  return row->name ? row : NULL;
}

IsoArguments
iso_operation_get_defaults (const IsoOperation *self)
{
  IsoArguments args = { 0 };

  for (const IsoParameter *const *p = self->required; *p; p++)
    if ((*p)->kind == ISO_PARAMETER_POINT)
      *(double *) iso_parameter_get_field (*p, &args) = ISO_MISSING;
    else if ((*p)->kind < ISO_PARAMETER_POINT)
      *(int *) iso_parameter_get_field (*p, &args) = ISO_MISSING;
  for (const IsoParameter *const *p = self->optional; *p; p++)
    if ((*p)->kind < ISO_PARAMETER_CELL)
      *(int *) iso_parameter_get_field (*p, &args) = (*p)->initial;
  return args;
}

static gboolean
is_missing (IsoParameterKind kind, gconstpointer field)
{
  if (kind == ISO_PARAMETER_POINT)
    return *(const double *) field == ISO_MISSING;
  return kind < ISO_PARAMETER_POINT ? *(const int *) field == ISO_MISSING : !*(const gconstpointer *) field;
}

/* Each of these returns what is wrong, or NULL. */

static char *
check_range (int value, int min, int max)
{
  return value < min || value > max ? g_strdup_printf (_ ("%d is not between %d and %d."), value, min, max)
                                    : NULL;
}

static char *
check_id (const IsoMap *map, IsoTableKind table, int id)
{
  gboolean exists = table == ISO_TABLE_OBJECTS ? iso_map_get_object (map, id) != NULL
                                               : !id || iso_map_get_record_name (map, table, id);

  return exists ? NULL : g_strdup_printf (_ ("The map has none with the number %d."), id);
}

static char *
check_in_world (gboolean is_in_world)
{
  return is_in_world ? NULL : g_strdup (_ ("That would reach past the edge of the world."));
}

static char *
check_cells (const IsoCell *cells, guint n_cells, int headroom)
{
  IsoCellBox world = ISO_CELL_BOX_WORLD;
  guint i = 0;

  world.max.z += headroom;
  while (i < n_cells && iso_cell_box_contains (world, cells[i]))
    i++;
  return check_in_world (i == n_cells);
}

/* What is not a number fails every comparison, and so this. */
static char *
check_distance (double x, double y, double z)
{
  return check_in_world (fabs (x) <= ISO_MAX_FILE_NUMBER && fabs (y) <= ISO_MAX_FILE_NUMBER
                         && fabs (z) <= ISO_MAX_FILE_NUMBER);
}

static char *
check_tile (const IsoMap *map, const IsoTile *tile)
{
  char *fault = check_range (tile->faces, 0, ISO_FACES_ALL);

  fault = fault ? fault : check_id (map, ISO_TABLE_SPRITES, tile->sprite);
  fault = fault ? fault : check_id (map, ISO_TABLE_MATERIALS, tile->material);
  fault = fault ? fault : check_id (map, ISO_TABLE_MATERIALS, tile->ramp_sides);
  for (IsoFace face = 0; face < ISO_N_FACES && !fault; face++)
    if (tile->face_materials[face])
      fault = check_id (map, ISO_TABLE_MATERIALS, tile->face_materials[face]);
  return fault;
}

static char *
check (const IsoParameter *parameter, gboolean is_required, const IsoMap *map, gconstpointer field)
{
  const int *number = field;
  const IsoCell *cell = field;
  const IsoPoint *point = field;
  const GArray *const *path = field;

  if (is_missing (parameter->kind, field)
      && (is_required || parameter->initial == ISO_MISSING || parameter->kind > ISO_PARAMETER_POINT))
    return is_required ? g_strdup (_ ("It must be given.")) : NULL;
  switch (parameter->kind)
    {
    case ISO_PARAMETER_LAYER:
      return check_range (*number, 0, (int) iso_map_get_n_layers (map) - 1);
    case ISO_PARAMETER_RECORD:
      return check_id (map, parameter->table, *number);
    case ISO_PARAMETER_CELL:
      return check_cells (cell, 1, parameter->max);
    case ISO_PARAMETER_SHIFT:
      return check_distance (cell->x, cell->y, cell->z);
    case ISO_PARAMETER_POINT:
      return check_distance (point->x, point->y, point->z);
    case ISO_PARAMETER_PATH:
      return check_cells ((gconstpointer) (*path)->data, (*path)->len, 0);
    case ISO_PARAMETER_TILE:
      return check_tile (map, *(const IsoTile *const *) field);
    case ISO_PARAMETER_CLIP:
      return NULL;
    case ISO_PARAMETER_SELECTION:
      return iso_selection_fits (*(const IsoSelection *const *) field, map)
                 ? NULL
                 : g_strdup (_ ("It belongs to another map."));
    default:
      return check_range (*number, parameter->min, parameter->max);
    }
}

/* Copies the arguments of @parameters to @checked. Returns the first parameter at fault, or NULL. */
static const IsoParameter *
admit (IsoEdit *edit, const IsoParameter *const *parameters, gboolean are_required, const IsoArguments *args,
       IsoArguments *checked)
{
  for (const IsoParameter *const *p = parameters; *p; p++)
    {
      char *fault = check (*p, are_required, edit->map, iso_parameter_get_field (*p, args));

      if (fault)
        {
          iso_edit_refuse (edit, fault);
          g_free (fault);
          return *p;
        }
      memcpy (iso_parameter_get_field (*p, checked), iso_parameter_get_field (*p, args), (*p)->size);
    }
  return NULL;
}

gboolean
iso_operation_run (const IsoOperation *self, IsoEdit *edit, const IsoArguments *args, GError **error)
{
  IsoArguments checked = { 0 };
  const IsoParameter *culprit = admit (edit, self->required, TRUE, args, &checked);
  const GError *cause;
  IsoTile plain;

  culprit = culprit ? culprit : admit (edit, self->optional, FALSE, args, &checked);
  /* An operation always gets a tile. */
  plain = (IsoTile){ .faces = checked.faces, .material = checked.material };
  checked.tile = checked.tile ? checked.tile : &plain;
  if (!culprit)
    self->run (edit, &checked);
  cause = iso_draft_get_error (edit->draft);
  if (cause)
    g_set_error (error, ISO_ERROR, cause->code, "%s%s%s: %s", self->name, culprit ? ": " : "",
                 culprit ? culprit->name : "", cause->message);
  return cause == NULL;
}

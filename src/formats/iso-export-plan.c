#include "iso-export-plan.h"

#include "iso-usage.h"

/* The place of @name among the options that are set, or else the first free one. */
static guint
find_slot (const IsoExportPlan *self, const char *name)
{
  guint slot = 0;

  while (self->options[slot].name && !g_str_equal (self->options[slot].name, name))
    slot++;
  g_assert (slot + 1 < ISO_MAX_FORMAT_OPTIONS);
  return slot;
}

IsoFormatValue
iso_export_plan_get (const IsoExportPlan *self, const char *name)
{
  const IsoFormatOption *option = iso_format_find_option (self->format, name);
  guint slot = find_slot (self, name);

  g_assert (option);
  return self->options[slot].name ? self->options[slot].value : option->initial;
}

void
iso_export_plan_set (IsoExportPlan *self, const char *name, IsoFormatValue value)
{
  guint slot = find_slot (self, name);

  self->options[slot].name = name;
  self->options[slot].value = value;
}

const char *
iso_export_plan_get_split_notice (const IsoExportPlan *self)
{
  for (const IsoFormatOption *option = self->format->options; option && option->name; option++)
    if (option->split_notice && iso_export_plan_get (self, option->name).is_on)
      return option->split_notice;
  return NULL;
}

IsoView
iso_export_plan_get_extent (const IsoExportPlan *self, const IsoMap *map)
{
  IsoView view = self->extent == ISO_EXPORT_AS_SHOWN ? self->shown : ISO_VIEW_INIT (iso_map_get_grid (map));

  view.camera.grid = iso_map_get_grid (map);
  view.drop_near_walls = self->extent != ISO_EXPORT_WHOLE_MAP && self->shown.drop_near_walls;
  if (self->extent == ISO_EXPORT_SELECTION && iso_cells_count (self->selection) > 0)
    view.mask = self->selection;
  return view;
}

gboolean
iso_export_plan_write (const IsoExportPlan *self, const IsoMap *map, IsoOutput *output, IsoJob *job,
                       GError **error)
{
  /* Pruning reads every cell, and unused records do not show in a picture anyway. */
  g_autoptr (IsoMap) written = self->format->get_view ? iso_map_ref (map) : iso_map_prune (map);

  return self->format->write (written, self, output, job, error) && iso_job_advance (job, 1, error);
}

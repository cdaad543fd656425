#include "iso-export-plan.h"

IsoPictureExport
iso_export_plan_get_picture (const IsoExportPlan *self, const IsoMap *map, const IsoSelection *selection)
{
  IsoView view = self->extent == ISO_EXPORT_AS_SHOWN ? self->shown : ISO_VIEW_INIT (iso_map_get_grid (map));

  view.camera = (IsoCamera){ iso_map_get_grid (map), self->turn, self->scale };
  view.drop_near_walls = self->extent != ISO_EXPORT_WHOLE_MAP && self->shown.drop_near_walls;
  view.background = self->background;
  view.grid_color = self->grid_lines ? ISO_PICTURE_GRID_COLOR : 0;
  if (self->extent == ISO_EXPORT_SELECTION && iso_cells_count (iso_selection_get_cells (selection)) > 0)
    view.mask = iso_selection_get_cells (selection);
  return (IsoPictureExport){ .view = view, .each_level = self->each_level };
}

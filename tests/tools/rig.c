#include "rig.h"

static void
count_refusal (Rig *self, const char *message)
{
  self->n_refusals++;
  self->refusal = g_intern_string (message);
}

void
rig_set_up (Rig *self, gconstpointer data)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;

  iso_draft_add_material (draft, &(IsoMaterial){ "door", ISO_COLOR_WHITE, .passable = TRUE });
  iso_draft_add_material (draft, &(IsoMaterial){ "window", ISO_COLOR_WHITE });
  iso_draft_add_style (draft, &(IsoStyle){ "house", ISO_TEST_SAND, ISO_TEST_BRICK, ISO_TEST_ROCK,
                                           ISO_TEST_SLATE, RIG_DOOR, RIG_WINDOW });
  iso_draft_add_style (draft, &(IsoStyle){ "shed", ISO_TEST_ROAD, ISO_TEST_PLASTER, ISO_TEST_ROCK,
                                           ISO_TEST_SLATE, RIG_DOOR, RIG_WINDOW });
  iso_draft_add_sprite (draft, &(IsoSprite){ "tree" });
  map = iso_test_commit (draft);
  *self = (Rig){ iso_document_new (map) };
  self->toolbox = iso_toolbox_new (self->document);
  self->driver = iso_driver_new (self->toolbox);
  g_signal_connect_swapped (self->driver, "refused", G_CALLBACK (count_refusal), self);
}

void
rig_tear_down (Rig *self, gconstpointer data)
{
  g_assert_finalize_object (self->driver);
  g_assert_finalize_object (self->toolbox);
  g_assert_finalize_object (self->document);
}

const IsoMap *
rig_get_map (Rig *self)
{
  return iso_document_get_map (self->document);
}

IsoFaces
rig_get_faces (Rig *self, int x, int y, int z)
{
  return iso_test_get_faces (rig_get_map (self), (IsoCell){ x, y, z });
}

IsoMaterialId
rig_get_material (Rig *self, IsoCell cell, IsoFace face)
{
  const IsoTile *tile = iso_map_get_tile_at (rig_get_map (self), 0, cell);

  return tile && iso_faces_has (tile->faces, face) ? iso_tile_get_material (tile, face) : 0;
}

static IsoPointer
look_at (Rig *self, IsoPoint point)
{
  return (IsoPointer){ { { point.x - point.z, point.y - point.z, 0 }, { 1, 1, 1 } },
                       .modifiers = self->modifiers };
}

IsoPointer
rig_aim (Rig *self, double x, double y, int z)
{
  IsoPoint point = { x, y, z };
  IsoPointer pointer = look_at (self, point);
  IsoCell cell = iso_point_get_cell (point);

  if (rig_get_faces (self, cell.x, cell.y, z) & ISO_FACES_BOTTOM)
    pointer.hit = (IsoHit){ ISO_HIT_FACE, 0, cell, ISO_FACE_BOTTOM, .point = point, .normal = { 0, 0, 1 } };
  else if (rig_get_faces (self, cell.x, cell.y, z - 1) & ISO_FACES_TOP)
    pointer.hit =
        (IsoHit){ ISO_HIT_FACE,         0, iso_cell_offset (cell, 0, 0, -1), ISO_FACE_TOP, .point = point,
                  .normal = { 0, 0, 1 } };
  return pointer;
}

IsoPointer
rig_aim_at_wall (Rig *self, IsoCell cell, IsoSide side)
{
  IsoCell out = iso_cell_neighbour ((IsoCell){ 0 }, side);
  IsoPoint point = { cell.x + 0.5 + out.x / 2.0, cell.y + 0.5 + out.y / 2.0, cell.z + 0.4 };
  IsoPointer pointer = look_at (self, point);

  if (iso_faces_has (rig_get_faces (self, cell.x, cell.y, cell.z), iso_side_wall (side)))
    pointer.hit = (IsoHit){ ISO_HIT_FACE,   0,
                            cell,           iso_side_wall (side),
                            .point = point, .normal = { out.x, out.y, 0 } };
  return pointer;
}

void
rig_drag (Rig *self, IsoToolId tool, IsoPointer from, IsoPointer to, IsoButton button)
{
  iso_toolbox_set_tool (self->toolbox, tool);
  iso_driver_press (self->driver, &from, button);
  iso_driver_move (self->driver, &to);
  iso_driver_release (self->driver);
}

void
rig_span (Rig *self, IsoToolId tool, int x0, int y0, int x1, int y1)
{
  rig_drag (self, tool, rig_aim (self, x0 + 0.5, y0 + 0.5, 0), rig_aim (self, x1 + 0.5, y1 + 0.5, 0),
            ISO_BUTTON_USE);
}

void
rig_click (Rig *self, IsoToolId tool, IsoPointer at)
{
  rig_drag (self, tool, at, at, ISO_BUTTON_USE);
}

#include "iso-solids.h"

IsoExtent
iso_solid_get_obstacle (const IsoSolid *self, IsoCell cell, const IsoExtent *mover, IsoAxis axis)
{
  const double origin[] = { cell.x, cell.y, cell.z };
  IsoExtent whole, box;

  for (IsoAxis i = 0; i < ISO_N_AXES; i++)
    {
      whole.min[i] = origin[i] + self->box.min[i];
      whole.max[i] = origin[i] + self->box.max[i];
    }
  box = whole;
  /* Each cut draws in one side of the box, to where its plane passes the corner of @mover that leads into it.
   * That side is across @axis, unless the plane runs along @axis. */
  for (int cut = 0; cut < self->n_cuts; cut++)
    {
      const double *point = self->cuts[cut].point, *normal = self->cuts[cut].normal;
      IsoAxis drawn = normal[axis] != 0 ? axis : normal[ISO_AXIS_X] != 0 ? ISO_AXIS_X : ISO_AXIS_Y;
      double limit = origin[drawn] + point[drawn];

      for (IsoAxis i = 0; i < ISO_N_AXES; i++)
        {
          double corner = CLAMP (normal[i] > 0 ? mover->min[i] : mover->max[i], whole.min[i], whole.max[i]);

          if (i != drawn)
            limit -= normal[i] / normal[drawn] * (corner - (origin[i] + point[i]));
        }
      if (normal[drawn] > 0)
        box.max[drawn] = MIN (box.max[drawn], limit);
      else
        box.min[drawn] = MAX (box.min[drawn], limit);
    }
  return box;
}

/* The footing of a solid that is walked on. */
static IsoFooting
measure_relief (const IsoSolid *solid)
{
  const IsoCellBox points = { { -1, -1 }, { 1, 1 } };
  IsoFooting footing = ISO_FOOTING_RELIEF;

  ISO_FOREACH_CELL (point, points)
    {
      double x = (point.x + 1) / 2.0, y = (point.y + 1) / 2.0;
      IsoExtent under =
          iso_solid_get_obstacle (solid, (IsoCell){ 0 }, &(IsoExtent){ { x, y }, { x, y } }, ISO_AXIS_Z);
      int height = (int) (under.max[ISO_AXIS_Z] * ISO_HEIGHTS_PER_LEVEL);

      footing |= ((1U << height) - 1) << iso_footing_locate_height (point.x, point.y);
    }
  return footing;
}

static IsoSolid
make_solid (IsoFace face)
{
  IsoSide side = iso_face_get_side (face);
  IsoAxis across = side == ISO_N_SIDES ? ISO_AXIS_Z : side & 1 ? ISO_AXIS_Y : ISO_AXIS_X;
  /* Where along that axis the face lies, or the ramp is high. */
  double end = face == ISO_FACE_TOP || side == ISO_SIDE_SE || side == ISO_SIDE_SW ? 1 : 0;
  IsoSolid solid = { .box.max = { 1, 1, 1 }, .face = face, .footing = iso_face_bit (face) };

  if (iso_faces_has (ISO_FACES_RAMPS, face))
    {
      solid.n_cuts = 1;
      solid.cuts[0].point[across] = 1 - end;
      solid.cuts[0].normal[across] = 1 - 2 * end;
      solid.cuts[0].normal[ISO_AXIS_Z] = 1;
      solid.footing = measure_relief (&solid);
    }
  else
    solid.box.min[across] = solid.box.max[across] = end;
  return solid;
}

IsoSolids
iso_solids_compile (IsoFaces faces)
{
  IsoSolids solids = { 0 };

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (faces, face))
      solids.items[solids.length++] = make_solid (face);
  return solids;
}

IsoTile
iso_footing_make_tile (IsoFooting self)
{
  IsoFaces ramps = 0;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    if (iso_footing_is_high_at (self, side))
      ramps |= iso_face_bit (iso_side_ramp (side));
  return (IsoTile){ .faces = ramps ? ramps : ISO_FACES_BOTTOM };
}

#include "iso-skin.h"

IsoWallRole
iso_map_get_wall_role (const IsoMap *self, IsoMaterialId material)
{
  if (iso_map_is_passable (self, material))
    return ISO_ROLE_DOOR;
  for (IsoStyleId id = 1; material && id <= iso_map_get_last_id (self, ISO_TABLE_STYLES); id++)
    {
      const IsoStyle *style = iso_map_get_style (self, id);

      if (style && style->window == material && style->wall != material)
        return ISO_ROLE_WINDOW;
    }
  return ISO_ROLE_PLAIN;
}

IsoWallRole
iso_map_get_role_on_side (const IsoMap *self, const IsoTile *tile, IsoSide side)
{
  return tile && iso_faces_has (tile->faces, iso_side_wall (side))
             ? iso_map_get_wall_role (self, iso_tile_get_material (tile, iso_side_wall (side)))
             : ISO_ROLE_NONE;
}

/* Whether @material is the roof of some style. */
static gboolean
is_roofing (const IsoMap *self, IsoMaterialId material)
{
  for (IsoStyleId id = 1; material && id <= iso_map_get_last_id (self, ISO_TABLE_STYLES); id++)
    {
      const IsoStyle *style = iso_map_get_style (self, id);

      if (style && style->roof == material)
        return TRUE;
    }
  return FALSE;
}

IsoMaterialId
iso_map_restyle_wall (const IsoMap *self, IsoMaterialId material, const IsoStyle *style)
{
  switch (iso_map_get_wall_role (self, material))
    {
    case ISO_ROLE_DOOR:
      return iso_map_is_passable (self, style->door) ? style->door : material;
    case ISO_ROLE_WINDOW:
      return style->window ? style->window : material;
    default:
      return style->wall;
    }
}

IsoMaterialId
iso_tile_guess_material (const IsoTile *self, IsoFace face)
{
  IsoFaces kind = iso_faces_has (ISO_FACES_WALLS, face)   ? ISO_FACES_WALLS
                  : iso_faces_has (ISO_FACES_RAMPS, face) ? ISO_FACES_RAMPS
                                                          : ISO_FACES_BOTTOM | ISO_FACES_TOP;

  for (IsoFace other = 0; other < ISO_N_FACES; other++)
    if (iso_faces_has (self->faces & kind, other))
      return iso_tile_get_material (self, other);
  return iso_tile_get_material (self, face);
}

static IsoMaterialId
restyle_face (const IsoReskin *reskin, const IsoTile *tile, IsoFace face)
{
  IsoMaterialId material = iso_tile_get_material (tile, face);
  gboolean has_floor = (tile->faces & ISO_FACES_BOTTOM) != 0;

  if (iso_faces_has (ISO_FACES_WALLS, face))
    return iso_map_restyle_wall (reskin->map, material, reskin->style);
  if (face == ISO_FACE_TOP)
    return reskin->style->roof;
  if (face == ISO_FACE_BOTTOM)
    return is_roofing (reskin->map, material) && tile->faces == ISO_FACES_BOTTOM ? reskin->style->roof
                                                                                 : reskin->style->floor;
  return !has_floor && is_roofing (reskin->map, material) ? reskin->style->roof : reskin->style->ramp;
}

void
iso_rewrite_reskin (IsoTile *tile, gconstpointer data)
{
  const IsoReskin *reskin = data;
  IsoTile before = *tile;

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      IsoMaterialId material = iso_faces_has (before.faces, face) ? restyle_face (reskin, &before, face) : 0;

      if (material)
        iso_tile_add_faces (tile, iso_face_bit (face), material);
    }
  if ((tile->faces & ISO_FACES_RAMPS) && tile->ramp_sides != reskin->style->wall)
    {
      iso_tile_detach (tile);
      tile->ramp_sides = reskin->style->wall;
    }
}

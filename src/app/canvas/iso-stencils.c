#include "iso-stencils.h"

struct IsoStencils
{
  IsoDraft *draft;
  GHashTable *made; /* From a pair of materials, to the stencil. */
};

IsoStencils *
iso_stencils_new (IsoDraft *draft)
{
  IsoStencils *self = g_new (IsoStencils, 1);

  *self = (IsoStencils){ draft, g_hash_table_new (NULL, NULL) };
  return self;
}

void
iso_stencils_free (IsoStencils *self)
{
  g_hash_table_unref (self->made);
  g_free (self);
}

static IsoColor
with_alpha_of (IsoColor color, IsoColor model)
{
  return (color & 0xffffff) | (model & 0xff000000U);
}

/* Returns whether it has any pixel that is not opaque. */
static gboolean
recolor (IsoImage *image, IsoColor color)
{
  gboolean has_holes = FALSE;

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      has_holes |= iso_color_get_alpha (image->pixels[i]) < 255;
      image->pixels[i] = with_alpha_of (color, image->pixels[i]);
    }
  return has_holes;
}

/* It is @ink itself if @model is opaque. */
static IsoMaterialId
make_stencil (IsoStencils *self, IsoMaterialId ink, IsoMaterialId model)
{
  const IsoMap *map = iso_draft_get_map (self->draft);
  const IsoMaterial *original = iso_map_get_material (map, model);
  const IsoSheet *sheet = original ? iso_map_get_sheet (map, original->sheet) : NULL;
  g_autoptr (IsoImage) texture =
      sheet ? iso_sheet_cut (sheet, iso_sheet_get_cell_rect (sheet, original->column, original->row), 0)
            : NULL;
  IsoMaterial stencil = { .name = "stencil", .color = iso_map_get_material (map, ink)->color };

  if (!original
      || (texture ? !recolor (texture, stencil.color) : iso_color_get_alpha (original->color) == 255))
    return ink;
  stencil.color = with_alpha_of (stencil.color, original->color);
  if (texture)
    {
      g_autoptr (IsoImageFile) file = iso_image_file_new ("/stencil");

      iso_image_file_set_image (file, texture);
      stencil.sheet =
          iso_draft_add_sheet (self->draft, &(IsoSheet){ "stencil", file, texture->width, texture->height });
    }
  return iso_draft_add_material (self->draft, &stencil);
}

static IsoMaterialId
get_stencil (IsoStencils *self, IsoMaterialId ink, IsoMaterialId model)
{
  gpointer key = GUINT_TO_POINTER (ink * (ISO_MAX_RECORDS + 1U) + model);

  if (!g_hash_table_contains (self->made, key))
    g_hash_table_insert (self->made, key, GUINT_TO_POINTER (make_stencil (self, ink, model)));
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->made, key));
}

void
iso_stencils_cut (IsoStencils *self, IsoTile *wash, const IsoTile *model)
{
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (model->faces, face))
      wash->face_materials[face] = get_stencil (self, wash->material, iso_tile_get_material (model, face));
  if (model->faces & ISO_FACES_RAMPS && model->ramp_sides)
    wash->ramp_sides = get_stencil (self, wash->material, model->ramp_sides);
}

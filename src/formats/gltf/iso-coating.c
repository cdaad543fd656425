#include "iso-coating.h"

struct IsoCoatings
{
  const IsoMap *map;
  GPtrArray *materials; /* By id. */
  GHashTable *pictures;
};

static void
note_alpha (IsoCoating *coating, IsoColor color)
{
  coating->has_holes |= iso_color_get_alpha (color) == 0;
  coating->is_translucent |= iso_color_get_alpha (color) % 0xff != 0;
}

static IsoCoating *
new_coating (IsoCoating coating)
{
  if (!coating.texture)
    note_alpha (&coating, coating.color);
  for (gsize i = 0; coating.texture && i < (gsize) coating.texture->width * coating.texture->height; i++)
    note_alpha (&coating, coating.texture->pixels[i]);
  return g_memdup2 (&coating, sizeof coating);
}

static void
free_coating (gpointer data)
{
  IsoCoating *coating = data;

  if (coating && coating->texture)
    iso_image_unref (coating->texture);
  g_free (coating);
}

IsoCoatings *
iso_coatings_new (const IsoMap *map)
{
  IsoCoatings *self = g_new (IsoCoatings, 1);

  *self = (IsoCoatings){ map, g_ptr_array_new_with_free_func (free_coating),
                         g_hash_table_new_full (NULL, NULL, NULL, free_coating) };
  g_ptr_array_set_size (self->materials, (int) iso_map_get_last_id (map, ISO_TABLE_MATERIALS) + 1);
  return self;
}

void
iso_coatings_free (IsoCoatings *self)
{
  g_ptr_array_unref (self->materials);
  g_hash_table_unref (self->pictures);
  g_free (self);
}

const IsoCoating *
iso_coatings_get_material (IsoCoatings *self, IsoMaterialId id)
{
  if (!self->materials->pdata[id])
    {
      const IsoMaterial *material = iso_map_get_material (self->map, id);

      self->materials->pdata[id] = new_coating (
          (IsoCoating){ material ? material->name : "default", iso_map_get_color (self->map, id),
                        iso_map_cut_texture (self->map, id), .is_passable = material && material->passable });
    }
  return self->materials->pdata[id];
}

const IsoCoating *
iso_coatings_get_picture (IsoCoatings *self, const IsoSprite *sprite, const IsoPicture *picture)
{
  if (!g_hash_table_contains (self->pictures, picture))
    g_hash_table_insert (
        self->pictures, (gpointer) picture,
        new_coating ((IsoCoating){ sprite->name, 0, iso_map_cut_picture (self->map, picture, 0), TRUE }));
  return g_hash_table_lookup (self->pictures, picture);
}

#include "iso-look.h"

struct IsoLooks
{
  const IsoMap *map;
  GPtrArray *materials; /* By id. */
  GHashTable *pictures;
};

static void
note_alpha (IsoLook *look, IsoColor color)
{
  look->has_holes |= iso_color_get_alpha (color) == 0;
  look->is_translucent |= iso_color_get_alpha (color) % 0xff != 0;
}

static IsoLook *
new_look (IsoLook look)
{
  if (!look.texture)
    note_alpha (&look, look.color);
  for (gsize i = 0; look.texture && i < (gsize) look.texture->width * look.texture->height; i++)
    note_alpha (&look, look.texture->pixels[i]);
  return g_memdup2 (&look, sizeof look);
}

static void
free_look (gpointer data)
{
  IsoLook *look = data;

  if (look && look->texture)
    iso_image_unref (look->texture);
  g_free (look);
}

IsoLooks *
iso_looks_new (const IsoMap *map)
{
  IsoLooks *self = g_new (IsoLooks, 1);

  *self = (IsoLooks){ map, g_ptr_array_new_with_free_func (free_look),
                      g_hash_table_new_full (NULL, NULL, NULL, free_look) };
  g_ptr_array_set_size (self->materials, (int) iso_map_get_last_id (map, ISO_TABLE_MATERIALS) + 1);
  return self;
}

void
iso_looks_free (IsoLooks *self)
{
  g_ptr_array_unref (self->materials);
  g_hash_table_unref (self->pictures);
  g_free (self);
}

const IsoLook *
iso_looks_get_material (IsoLooks *self, IsoMaterialId id)
{
  if (!self->materials->pdata[id])
    {
      const IsoMaterial *material = iso_map_get_material (self->map, id);

      self->materials->pdata[id] = new_look (
          (IsoLook){ material ? material->name : "default", iso_map_get_color (self->map, id),
                     iso_map_cut_texture (self->map, id), .is_passable = material && material->passable });
    }
  return self->materials->pdata[id];
}

const IsoLook *
iso_looks_get_picture (IsoLooks *self, const IsoSprite *sprite, const IsoPicture *picture)
{
  if (!g_hash_table_contains (self->pictures, picture))
    g_hash_table_insert (
        self->pictures, (gpointer) picture,
        new_look ((IsoLook){ sprite->name, 0, iso_map_cut_picture (self->map, picture, 0), TRUE }));
  return g_hash_table_lookup (self->pictures, picture);
}

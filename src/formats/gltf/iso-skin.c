#include "iso-skin.h"

struct IsoSkins
{
  const IsoMap *map;
  GPtrArray *materials; /* By id. */
  GHashTable *pictures;
};

static void
note_alpha (IsoSkin *skin, IsoColor color)
{
  skin->has_holes |= iso_color_get_alpha (color) == 0;
  skin->is_translucent |= iso_color_get_alpha (color) % 0xff != 0;
}

static IsoSkin *
new_skin (IsoSkin skin)
{
  if (!skin.texture)
    note_alpha (&skin, skin.color);
  for (gsize i = 0; skin.texture && i < (gsize) skin.texture->width * skin.texture->height; i++)
    note_alpha (&skin, skin.texture->pixels[i]);
  return g_memdup2 (&skin, sizeof skin);
}

static void
free_skin (gpointer data)
{
  IsoSkin *skin = data;

  if (skin && skin->texture)
    iso_image_unref (skin->texture);
  g_free (skin);
}

IsoSkins *
iso_skins_new (const IsoMap *map)
{
  IsoSkins *self = g_new (IsoSkins, 1);

  *self = (IsoSkins){ map, g_ptr_array_new_with_free_func (free_skin),
                      g_hash_table_new_full (NULL, NULL, NULL, free_skin) };
  g_ptr_array_set_size (self->materials, (int) iso_map_get_last_id (map, ISO_TABLE_MATERIALS) + 1);
  return self;
}

void
iso_skins_free (IsoSkins *self)
{
  g_ptr_array_unref (self->materials);
  g_hash_table_unref (self->pictures);
  g_free (self);
}

const IsoSkin *
iso_skins_get_material (IsoSkins *self, IsoMaterialId id)
{
  if (!self->materials->pdata[id])
    {
      const IsoMaterial *material = iso_map_get_material (self->map, id);

      self->materials->pdata[id] = new_skin (
          (IsoSkin){ material ? material->name : "default", iso_map_get_color (self->map, id),
                     iso_map_cut_texture (self->map, id), .is_passable = material && material->passable });
    }
  return self->materials->pdata[id];
}

const IsoSkin *
iso_skins_get_picture (IsoSkins *self, const IsoSprite *sprite, const IsoPicture *picture)
{
  if (!g_hash_table_contains (self->pictures, picture))
    g_hash_table_insert (
        self->pictures, (gpointer) picture,
        new_skin ((IsoSkin){ sprite->name, 0, iso_map_cut_picture (self->map, picture, 0), TRUE }));
  return g_hash_table_lookup (self->pictures, picture);
}

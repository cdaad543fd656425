#include "iso-finish.h"

struct IsoFinishes
{
  const IsoMap *map;
  GPtrArray *materials; /* By id. */
  GHashTable *pictures;
};

static void
note_alpha (IsoFinish *finish, IsoColor color)
{
  finish->has_holes |= iso_color_get_alpha (color) == 0;
  finish->is_translucent |= iso_color_get_alpha (color) % 0xff != 0;
}

static IsoFinish *
new_finish (IsoFinish finish)
{
  if (!finish.texture)
    note_alpha (&finish, finish.color);
  for (gsize i = 0; finish.texture && i < (gsize) finish.texture->width * finish.texture->height; i++)
    note_alpha (&finish, finish.texture->pixels[i]);
  return g_memdup2 (&finish, sizeof finish);
}

static void
free_finish (gpointer data)
{
  IsoFinish *finish = data;

  if (finish && finish->texture)
    iso_image_unref (finish->texture);
  g_free (finish);
}

IsoFinishes *
iso_finishes_new (const IsoMap *map)
{
  IsoFinishes *self = g_new (IsoFinishes, 1);

  *self = (IsoFinishes){ map, g_ptr_array_new_with_free_func (free_finish),
                         g_hash_table_new_full (NULL, NULL, NULL, free_finish) };
  g_ptr_array_set_size (self->materials, (int) iso_map_get_last_id (map, ISO_TABLE_MATERIALS) + 1);
  return self;
}

void
iso_finishes_free (IsoFinishes *self)
{
  g_ptr_array_unref (self->materials);
  g_hash_table_unref (self->pictures);
  g_free (self);
}

const IsoFinish *
iso_finishes_get_material (IsoFinishes *self, IsoMaterialId id)
{
  if (!self->materials->pdata[id])
    {
      const IsoMaterial *material = iso_map_get_material (self->map, id);

      self->materials->pdata[id] = new_finish (
          (IsoFinish){ material ? material->name : "default", iso_map_get_color (self->map, id),
                       iso_map_cut_texture (self->map, id), .is_passable = material && material->passable });
    }
  return self->materials->pdata[id];
}

const IsoFinish *
iso_finishes_get_picture (IsoFinishes *self, const IsoSprite *sprite, const IsoPicture *picture)
{
  if (!g_hash_table_contains (self->pictures, picture))
    g_hash_table_insert (
        self->pictures, (gpointer) picture,
        new_finish ((IsoFinish){ sprite->name, 0, iso_map_cut_picture (self->map, picture, 0), TRUE }));
  return g_hash_table_lookup (self->pictures, picture);
}

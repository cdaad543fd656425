#include "private/iso-map-private.h"

IsoMap *
iso_map_new (IsoGrid grid)
{
  IsoMap *self = g_atomic_rc_box_new0 (IsoMap);

  self->settings = iso_record_copy (&iso_record_types[ISO_RECORD_SETTINGS], &(IsoMapSettings){ grid });
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    self->tables[table] = iso_table_new (table);
  return self;
}

IsoMap *
iso_map_new_with_art (const IsoMap *other)
{
  IsoMap *self = iso_map_new (other->settings->grid);

  for (IsoTableKind table = ISO_TABLE_SHEETS; table <= ISO_TABLE_STYLES; table++)
    {
      iso_table_unref (self->tables[table]);
      self->tables[table] = iso_table_ref (other->tables[table]);
    }
  return self;
}

IsoMap *
iso_map_clone (const IsoMap *self)
{
  IsoMap *clone = g_atomic_rc_box_dup (sizeof *self, (IsoMap *) self);

  iso_record_ref (self->settings);
  clone->layers = g_new (IsoMapLayer, self->n_layers);
  for (guint i = 0; i < self->n_layers; i++)
    clone->layers[i] =
        (IsoMapLayer){ iso_record_ref (self->layers[i].settings), iso_cells_copy (self->layers[i].cells) };
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    iso_table_ref (self->tables[table]);
  return clone;
}

IsoMap *
iso_map_ref (const IsoMap *self)
{
  return g_atomic_rc_box_acquire ((IsoMap *) self);
}

void
iso_map_layer_clear (IsoMapLayer *layer)
{
  iso_record_unref (layer->settings);
  iso_cells_free (layer->cells);
}

static void
clear_map (gpointer data)
{
  IsoMap *self = data;

  iso_record_unref (self->settings);
  for (guint i = 0; i < self->n_layers; i++)
    iso_map_layer_clear (&self->layers[i]);
  g_free (self->layers);
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    iso_table_unref (self->tables[table]);
}

void
iso_map_unref (IsoMap *self)
{
  g_atomic_rc_box_release_full (self, clear_map);
}

IsoGrid
iso_map_get_grid (const IsoMap *self)
{
  return self->settings->grid;
}

const char *
iso_map_get_properties (const IsoMap *self)
{
  return self->settings->properties;
}

const IsoMapSettings *
iso_map_get_settings (const IsoMap *self)
{
  return self->settings;
}

guint
iso_map_get_n_layers (const IsoMap *self)
{
  return self->n_layers;
}

const IsoLayer *
iso_map_get_layer (const IsoMap *self, guint layer)
{
  g_assert (layer < self->n_layers);
  return self->layers[layer].settings;
}

const IsoCells *
iso_map_get_cells (const IsoMap *self, guint layer)
{
  g_assert (layer < self->n_layers);
  return self->layers[layer].cells;
}

int
iso_map_find_layer (const IsoMap *self, IsoLayerId id)
{
  for (guint i = 0; i < self->n_layers; i++)
    if (self->layers[i].settings->id == id)
      return (int) i;
  return -1;
}

const IsoTile *
iso_map_get_tile_at (const IsoMap *self, guint layer, IsoCell cell)
{
  return iso_map_get_tile (self, iso_cells_get (iso_map_get_cells (self, layer), cell));
}

guint64
iso_map_count_cells (const IsoMap *self)
{
  guint64 count = 0;

  for (guint i = 0; i < self->n_layers; i++)
    count += iso_cells_count (self->layers[i].cells);
  return count;
}

IsoCellBox
iso_map_get_bounds (const IsoMap *self)
{
  IsoCellBox bounds = ISO_CELL_BOX_EMPTY;

  for (guint i = 0; i < self->n_layers; i++)
    bounds = iso_cell_box_union (bounds, iso_cells_get_bounds (self->layers[i].cells));
  return bounds;
}

guint32
iso_map_get_last_id (const IsoMap *self, IsoTableKind table)
{
  return iso_table_get_last_id (self->tables[table]);
}

guint32
iso_map_count_records (const IsoMap *self, IsoTableKind table)
{
  return iso_table_count (self->tables[table]);
}

gconstpointer
iso_map_get_record (const IsoMap *self, IsoTableKind table, guint32 id)
{
  return iso_table_get (self->tables[table], id);
}

const IsoSheet *
iso_map_get_sheet (const IsoMap *self, IsoSheetId id)
{
  return iso_table_get (self->tables[ISO_TABLE_SHEETS], id);
}

const IsoMaterial *
iso_map_get_material (const IsoMap *self, IsoMaterialId id)
{
  return iso_table_get (self->tables[ISO_TABLE_MATERIALS], id);
}

const IsoSprite *
iso_map_get_sprite (const IsoMap *self, IsoSpriteId id)
{
  return iso_table_get (self->tables[ISO_TABLE_SPRITES], id);
}

const IsoStyle *
iso_map_get_style (const IsoMap *self, IsoStyleId id)
{
  return iso_table_get (self->tables[ISO_TABLE_STYLES], id);
}

const IsoTile *
iso_map_get_tile (const IsoMap *self, IsoTileNumber number)
{
  return iso_table_get (self->tables[ISO_TABLE_TILES], number);
}

const IsoObject *
iso_map_get_object (const IsoMap *self, IsoObjectId id)
{
  return iso_table_get (self->tables[ISO_TABLE_OBJECTS], id);
}

guint32
iso_map_find_record (const IsoMap *self, IsoTableKind table, const char *name)
{
  g_assert (table < ISO_TABLE_TILES);
  return name ? iso_table_find (self->tables[table], &name) : 0;
}

const char *
iso_map_get_record_name (const IsoMap *self, IsoTableKind table, guint32 id)
{
  gconstpointer record = iso_table_get (self->tables[table], id);

  return record ? iso_record_get_name (record) : NULL;
}

guint32
iso_map_next_change (const IsoMap *a, const IsoMap *b, IsoTableKind table, guint32 after)
{
  return iso_table_next_change (a->tables[table], b->tables[table], after);
}

/* The cells of @self's layer @id, which is most often still at @index. */
static const IsoCells *
find_cells (const IsoMap *self, IsoLayerId id, guint index)
{
  int found = index < self->n_layers && self->layers[index].settings->id == id
                  ? (int) index
                  : iso_map_find_layer (self, id);

  return found < 0 ? NULL : self->layers[found].cells;
}

gsize
iso_map_count_own_bytes (const IsoMap *self, const IsoMap *other)
{
  gsize bytes = sizeof *self + self->n_layers * (sizeof (IsoMapLayer) + sizeof (IsoLayer));

  if (self->settings != other->settings && self->settings->properties)
    bytes += strlen (self->settings->properties);
  for (guint i = 0; i < self->n_layers; i++)
    bytes += iso_cells_count_own_bytes (self->layers[i].cells,
                                        find_cells (other, self->layers[i].settings->id, i));
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    bytes += iso_table_count_own_bytes (self->tables[table], other->tables[table]);
  return bytes;
}

IsoColor
iso_map_get_color (const IsoMap *self, IsoMaterialId id)
{
  const IsoMaterial *material = iso_map_get_material (self, id);

  return material ? material->color : ISO_COLOR_DEFAULT;
}

gboolean
iso_map_is_passable (const IsoMap *self, IsoMaterialId id)
{
  const IsoMaterial *material = iso_map_get_material (self, id);

  return material && material->passable;
}

IsoFaces
iso_map_get_solid_faces (const IsoMap *self, const IsoTile *tile)
{
  IsoFaces faces = tile->faces;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    if (iso_map_is_passable (self, iso_tile_get_material (tile, iso_side_wall (side))))
      faces &= ~iso_face_bit (iso_side_wall (side));
  return faces;
}

IsoImage *
iso_map_cut_texture (const IsoMap *self, IsoMaterialId id)
{
  const IsoMaterial *material = iso_map_get_material (self, id);
  const IsoSheet *sheet = material ? iso_map_get_sheet (self, material->sheet) : NULL;

  return sheet ? iso_sheet_cut (sheet, iso_sheet_get_cell_rect (sheet, material->column, material->row), 0)
               : NULL;
}

IsoImage *
iso_map_cut_picture (const IsoMap *self, const IsoPicture *picture, int frame)
{
  const IsoSheet *sheet = iso_map_get_sheet (self, picture->sheet);
  IsoImageRect rect = picture->rect;

  rect.x = (int) MIN (rect.x + (gint64) frame * rect.width, G_MAXINT);
  return sheet ? iso_sheet_cut (sheet, rect, picture->flips) : NULL;
}

IsoObjectId
iso_map_find_start (const IsoMap *self)
{
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (self, id);

      if (object && object->kind == ISO_OBJECT_START)
        return id;
    }
  return 0;
}

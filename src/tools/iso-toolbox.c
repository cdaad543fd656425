#include "iso-toolbox.h"

#include "iso-layers.h"
#include "iso-selection-edit.h"

struct _IsoToolbox
{
  GObject parent_instance;
  IsoDocument *document;
  IsoToolId tool;
  int options[ISO_N_OPTIONS];
  int level;
  guint layer;
  IsoLayerId layer_id;
  IsoTile brush;
  char *brush_texts[3]; /* What it points to. */
  IsoStyleId style;
  IsoSpriteId sprite;
  IsoMap *stamp, *paste;
  IsoOrientation orientation;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (IsoToolbox, iso_toolbox, G_TYPE_OBJECT)

static void
announce (IsoToolbox *self, IsoToolboxChange change)
{
  if (change)
    g_signal_emit (self, changed_signal, 0, change);
}

static const IsoMap *
get_map (IsoToolbox *self)
{
  return iso_document_get_map (self->document);
}

static void
store_brush (IsoToolbox *self, IsoTile tile)
{
  const char **texts[] = { &tile.name, &tile.properties, &tile.extras };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      G_GNUC_UNUSED g_autofree char *old = self->brush_texts[i];

      *texts[i] = self->brush_texts[i] = g_strdup (*texts[i]);
    }
  self->brush = tile;
}

static guint32
find_first (const IsoMap *map, IsoTableKind table)
{
  for (guint32 id = 1; id <= iso_map_get_last_id (map, table); id++)
    if (iso_map_get_record_name (map, table, id))
      return id;
  return 0;
}

/* Replaces an id that the map has lost. */
static gboolean
mend_id (const IsoMap *map, IsoTableKind table, guint32 *id, gboolean takes_first)
{
  if (!*id || iso_map_get_record_name (map, table, *id))
    return FALSE;
  *id = takes_first ? find_first (map, table) : 0;
  return TRUE;
}

static gboolean
mend_brush (IsoToolbox *self, const IsoMap *map)
{
  IsoTile *brush = &self->brush;
  const IsoTile *type = iso_map_get_tile (map, brush->name ? brush->number : brush->type);
  IsoTile wanted = type && type->name ? *type : *brush;

  if (type && type->name && !brush->name)
    iso_tile_orient (&wanted, brush->type_orientation);
  if (!type || !type->name)
    iso_tile_detach (&wanted);
  mend_id (map, ISO_TABLE_MATERIALS, &wanted.material, TRUE);
  mend_id (map, ISO_TABLE_MATERIALS, &wanted.ramp_sides, FALSE);
  mend_id (map, ISO_TABLE_SPRITES, &wanted.sprite, FALSE);
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    mend_id (map, ISO_TABLE_MATERIALS, &wanted.face_materials[face], FALSE);
  if (iso_tile_equal (&wanted, brush) && wanted.material == brush->material
      && wanted.ramp_sides == brush->ramp_sides
      && memcmp (wanted.face_materials, brush->face_materials, sizeof wanted.face_materials) == 0)
    return FALSE;
  store_brush (self, wanted);
  return TRUE;
}

static void
follow_map (IsoToolbox *self)
{
  const IsoMap *map = get_map (self);
  int found = iso_map_find_layer (map, self->layer_id);
  guint layer = found >= 0 ? (guint) found : MIN (self->layer, iso_map_get_n_layers (map) - 1);
  IsoToolboxChange change = layer != self->layer || found < 0 ? ISO_TOOLBOX_LAYER : 0;

  self->layer = layer;
  self->layer_id = iso_map_get_layer (map, layer)->id;
  /* Not ||, since all three must run. */
  if (mend_brush (self, map) + mend_id (map, ISO_TABLE_STYLES, &self->style, TRUE)
      + mend_id (map, ISO_TABLE_SPRITES, &self->sprite, TRUE))
    change |= ISO_TOOLBOX_BRUSH;
  announce (self, change);
}

static void
start_over (IsoToolbox *self)
{
  const IsoMap *map = get_map (self);

  store_brush (self,
               (IsoTile){ .faces = ISO_FACES_BOTTOM, .material = find_first (map, ISO_TABLE_MATERIALS) });
  self->style = find_first (map, ISO_TABLE_STYLES);
  self->sprite = find_first (map, ISO_TABLE_SPRITES);
  self->layer = 0;
  while (self->layer + 1 < iso_map_get_n_layers (map)
         && !iso_layer_is_editable (iso_map_get_layer (map, self->layer)))
    self->layer++;
  self->layer_id = iso_map_get_layer (map, self->layer)->id;
  announce (self, ISO_TOOLBOX_BRUSH | ISO_TOOLBOX_LAYER);
}

static void
iso_toolbox_finalize (GObject *object)
{
  IsoToolbox *self = ISO_TOOLBOX (object);

  store_brush (self, (IsoTile){ 0 });
  g_clear_pointer (&self->stamp, iso_map_unref);
  g_clear_pointer (&self->paste, iso_map_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (iso_toolbox_parent_class)->finalize (object);
}

static void
iso_toolbox_class_init (IsoToolboxClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_toolbox_finalize;
  changed_signal = g_signal_new ("changed", ISO_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
iso_toolbox_init (IsoToolbox *self)
{
  self->tool = ISO_TOOL_PAINT;
  for (IsoOptionId option = 0; option < ISO_N_OPTIONS; option++)
    self->options[option] = iso_option_get (option)->initial;
}

IsoToolbox *
iso_toolbox_new (IsoDocument *document)
{
  IsoToolbox *self = g_object_new (ISO_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "replaced", G_CALLBACK (start_over), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_map), self, G_CONNECT_SWAPPED);
  start_over (self);
  return self;
}

IsoDocument *
iso_toolbox_get_document (IsoToolbox *self)
{
  return self->document;
}

IsoToolId
iso_toolbox_get_tool (IsoToolbox *self)
{
  return self->tool;
}

gboolean
iso_toolbox_has_trait (IsoToolbox *self, IsoToolTraits trait)
{
  return (iso_tool_get (self->tool)->traits & trait) != 0;
}

void
iso_toolbox_set_tool (IsoToolbox *self, IsoToolId tool)
{
  if (tool == self->tool)
    return;
  self->tool = tool;
  self->orientation = ISO_ORIENTATION_NONE;
  g_clear_pointer (&self->paste, iso_map_unref);
  announce (self, ISO_TOOLBOX_TOOL);
}

int
iso_toolbox_get_option (IsoToolbox *self, IsoOptionId option)
{
  return self->options[option];
}

void
iso_toolbox_set_option (IsoToolbox *self, IsoOptionId option, int value)
{
  int old = self->options[option];

  self->options[option] = CLAMP (value, iso_option_get (option)->min, iso_option_get (option)->max);
  announce (self, self->options[option] != old ? ISO_TOOLBOX_OPTIONS : 0);
}

int
iso_toolbox_get_level (IsoToolbox *self)
{
  return self->level;
}

void
iso_toolbox_set_level (IsoToolbox *self, int level)
{
  int old = self->level;

  self->level = CLAMP (level, ISO_MIN_Z, ISO_MAX_Z);
  announce (self, self->level != old ? ISO_TOOLBOX_LEVEL : 0);
}

guint
iso_toolbox_get_layer (IsoToolbox *self)
{
  return self->layer;
}

void
iso_toolbox_set_layer (IsoToolbox *self, guint layer)
{
  if (layer == self->layer || layer >= iso_map_get_n_layers (get_map (self)))
    return;
  self->layer = layer;
  self->layer_id = iso_map_get_layer (get_map (self), layer)->id;
  announce (self, ISO_TOOLBOX_LAYER);
}

const IsoTile *
iso_toolbox_get_brush (IsoToolbox *self)
{
  return &self->brush;
}

void
iso_toolbox_set_brush (IsoToolbox *self, const IsoTile *tile)
{
  store_brush (self, *tile);
  announce (self, ISO_TOOLBOX_BRUSH);
}

void
iso_toolbox_set_faces (IsoToolbox *self, IsoFaces faces)
{
  IsoTile brush = self->brush;

  if (faces == brush.faces)
    return;
  iso_tile_detach (&brush);
  brush.faces = faces;
  iso_toolbox_set_brush (self, &brush);
}

void
iso_toolbox_set_material (IsoToolbox *self, IsoFaces faces, IsoMaterialId material)
{
  IsoTile brush = self->brush;

  iso_tile_detach (&brush);
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (faces, face))
      brush.face_materials[face] = faces == ISO_FACES_ALL ? 0 : material;
  if (faces == ISO_FACES_ALL)
    {
      brush.material = material;
      brush.ramp_sides = 0;
    }
  iso_toolbox_set_brush (self, &brush);
}

void
iso_toolbox_pick_up (IsoToolbox *self, const IsoTile *tile, const IsoHit *hit)
{
  if (tile->sprite)
    iso_toolbox_set_sprite (self, tile->sprite);
  if (iso_toolbox_has_trait (self, ISO_TRAIT_PICKS_MATERIAL) && hit->kind == ISO_HIT_FACE)
    iso_toolbox_set_material (
        self, ISO_FACES_ALL,
        (hit->is_ramp_side ? iso_tile_get_ramp_side_material : iso_tile_get_material) (tile, hit->face));
  else if (iso_tool_get (self->tool)->supply != ISO_SUPPLY_SPRITES)
    iso_toolbox_set_brush (self, tile);
  if (iso_toolbox_has_trait (self, ISO_TRAIT_PICKS_UP))
    iso_toolbox_set_tool (self, ISO_TOOL_PAINT);
}

IsoStyleId
iso_toolbox_get_style (IsoToolbox *self)
{
  return self->style;
}

void
iso_toolbox_set_style (IsoToolbox *self, IsoStyleId id)
{
  const IsoStyle *style = iso_map_get_style (get_map (self), id);
  IsoTile brush = self->brush;

  self->style = style ? id : 0;
  if (style)
    {
      iso_tile_detach (&brush);
      brush.material = brush.ramp_sides = style->wall;
      for (IsoFace face = 0; face < ISO_N_FACES; face++)
        brush.face_materials[face] = face == ISO_FACE_BOTTOM                 ? style->floor
                                     : face == ISO_FACE_TOP                  ? style->roof
                                     : iso_faces_has (ISO_FACES_RAMPS, face) ? style->ramp
                                                                             : 0;
    }
  iso_toolbox_set_brush (self, &brush);
}

IsoSpriteId
iso_toolbox_get_sprite (IsoToolbox *self)
{
  return self->sprite;
}

void
iso_toolbox_set_sprite (IsoToolbox *self, IsoSpriteId sprite)
{
  self->sprite = sprite;
  announce (self, ISO_TOOLBOX_BRUSH);
}

const IsoMap *
iso_toolbox_get_clip (IsoToolbox *self)
{
  return self->paste ? self->paste : self->stamp;
}

static void
take_up (IsoToolbox *self, IsoMap **slot, const IsoMap *clip)
{
  IsoMap *kept = iso_map_ref (clip);

  g_clear_pointer (&self->paste, iso_map_unref);
  g_clear_pointer (slot, iso_map_unref);
  *slot = kept;
  self->tool = ISO_TOOL_STAMP;
  self->orientation = ISO_ORIENTATION_NONE;
  announce (self, ISO_TOOLBOX_TOOL | ISO_TOOLBOX_BRUSH);
}

void
iso_toolbox_set_stamp (IsoToolbox *self, const IsoMap *clip)
{
  take_up (self, &self->stamp, clip);
}

void
iso_toolbox_paste (IsoToolbox *self, const IsoMap *clip)
{
  take_up (self, &self->paste, clip);
}

gboolean
iso_toolbox_is_pasting (IsoToolbox *self)
{
  return self->paste != NULL;
}

void
iso_toolbox_end_paste (IsoToolbox *self)
{
  if (self->paste)
    iso_toolbox_set_tool (self, ISO_TOOL_SELECT);
}

IsoOrientation
iso_toolbox_get_orientation (IsoToolbox *self)
{
  return self->orientation;
}

gboolean
iso_toolbox_orient (IsoToolbox *self, IsoOrientation how, GError **error)
{
  gboolean has_selection = !iso_selection_is_empty (iso_document_get_selection (self->document));
  IsoTile brush = self->brush;

  if (has_selection && iso_toolbox_has_trait (self, ISO_TRAIT_TURNS_SELECTION))
    return iso_document_orient_selection (self->document, how, error);
  if (iso_toolbox_has_trait (self, ISO_TRAIT_TURNS_BRUSH))
    iso_tile_orient (&brush, how);
  else
    self->orientation = iso_orientation_then (self->orientation, how);
  iso_toolbox_set_brush (self, &brush);
  return TRUE;
}

gboolean
iso_toolbox_edits_selection (IsoToolbox *self)
{
  return iso_toolbox_has_trait (self, ISO_TRAIT_EDITS_SELECTION)
         && iso_cells_count (iso_selection_get_cells (iso_document_get_selection (self->document))) > 0;
}

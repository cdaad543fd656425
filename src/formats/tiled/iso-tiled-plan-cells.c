/* Finds the recipe of each cell of a pass. */
#include "iso-tiled-plan-private.h"

#include "iso-survey.h"

#define NEAR_FACES (iso_face_bit (ISO_FACE_WALL_SE) | iso_face_bit (ISO_FACE_WALL_SW) | ISO_FACES_TOP)

typedef struct
{
  IsoTiledPlanner *planner;
  const IsoMap *map;
  IsoTiledPass *pass;
  const IsoLayer *settings; /* Of the layer at hand. */
  IsoTiledLook look;
  IsoCells *columns; /* Of a lowered layer: those whose foot has been passed, at level 0. */
  IsoCells *faces;   /* Of all the layers of the pass together, once something translucent needs them. */
} Sweep;

static gboolean
is_partly_clear (IsoColor color)
{
  return iso_color_get_alpha (color) > 0 && iso_color_get_alpha (color) < 255;
}

static gboolean
is_translucent (Sweep *self, IsoMaterialId id)
{
  g_autoptr (IsoImage) texture = NULL;
  gboolean translucent;
  gpointer known;

  if (g_hash_table_lookup_extended (self->planner->translucency, GUINT_TO_POINTER (id), NULL, &known))
    return GPOINTER_TO_INT (known);
  texture = iso_map_cut_texture (self->map, id);
  translucent = !texture && is_partly_clear (iso_map_get_color (self->map, id));
  for (gsize i = 0; texture && i < (gsize) texture->width * texture->height; i++)
    translucent |= is_partly_clear (texture->pixels[i]);
  g_hash_table_insert (self->planner->translucency, GUINT_TO_POINTER (id), GINT_TO_POINTER (translucent));
  return translucent;
}

static IsoTiledTileFacts *
get_facts (Sweep *self, IsoTileNumber number)
{
  IsoTiledTileFacts *facts = &self->planner->facts[number];
  const IsoLayer *layer = self->settings;
  const IsoTile *tile;

  if (facts->layer == layer)
    return facts;
  tile = iso_map_get_tile (self->map, number);
  *facts = (IsoTiledTileFacts){ layer };
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (tile->faces & NEAR_FACES, face)
        && (layer->opacity < 1 || is_partly_clear (layer->tint)
            || is_translucent (self, iso_tile_get_material (tile, face))))
      facts->translucent |= iso_face_bit (face);
  if (tile->sprite && !self->look.over)
    facts->sprite = iso_tiled_planner_get_guest (
        self->planner, &(IsoTiledGuest){ self->look,
                                         TRUE,
                                         { .kind = ISO_OBJECT_SPRITE,
                                           .position = iso_cell_get_foot ((IsoCell){ 0 }),
                                           .sprite = tile->sprite,
                                           .sprite_orientation = tile->sprite_orientation } });
  return facts;
}

/* Each layer asks about the same cells, so asking the survey would cost the square of their number. */
static gboolean
pass_has_face (Sweep *self, IsoCell cell, IsoFace face)
{
  if (!self->faces)
    {
      g_autoptr (IsoSurvey) survey = iso_survey_new_empty (self->map);

      for (guint i = 0; i < self->pass->layers->len; i++)
        if (!iso_map_get_layer (self->map, g_array_index (self->pass->layers, guint, i))->lowered)
          iso_survey_add_layer (survey, g_array_index (self->pass->layers, guint, i));
      self->faces = iso_survey_merge_faces (survey);
    }
  return iso_faces_has (iso_cells_get (self->faces, cell), face);
}

/* Faces that coincide blend once, and Tiled would paint both. The nearer cell's is the one that shows. */
static IsoFaces
find_hidden_faces (Sweep *self, IsoCell cell, IsoFaces translucent)
{
  IsoFaces hidden = 0;

  for (IsoSide side = ISO_SIDE_SE; side <= ISO_SIDE_SW; side++)
    if (iso_faces_has (translucent, iso_side_wall (side))
        && pass_has_face (self, iso_cell_neighbour (cell, side), iso_side_wall (iso_side_opposite (side))))
      hidden |= iso_side_wall_bit (side);
  if ((translucent & ISO_FACES_TOP) && !self->look.lowered
      && pass_has_face (self, iso_cell_offset (cell, 0, 0, 1), ISO_FACE_BOTTOM))
    hidden |= ISO_FACES_TOP;
  return hidden;
}

/* Cells come lowest first, and each is to be asked about once. */
static gboolean
is_undrawn (Sweep *self, IsoCell cell)
{
  IsoCell column = { cell.x, cell.y, 0 };

  if (!self->look.lowered)
    return FALSE;
  if (iso_cells_get (self->columns, column))
    return TRUE;
  iso_cells_set (self->columns, column, 1);
  return FALSE;
}

static IsoTiledRecipeId
add_tile (Sweep *self, IsoTiledRecipeId parent, IsoCell cell, IsoTileNumber number)
{
  IsoTiledTileFacts *facts = get_facts (self, number);
  gboolean undrawn = is_undrawn (self, cell);
  IsoFaces hidden = facts->translucent && !undrawn ? find_hidden_faces (self, cell, facts->translucent) : 0;
  IsoTiledRecipeId recipe;

  if (!undrawn && !hidden && facts->recipe && facts->parent == parent)
    return facts->recipe;
  recipe = iso_tiled_planner_extend (
      self->planner, parent,
      &(IsoTiledIngredient){
          .look = self->look, .number = number, .hidden_faces = hidden, .undrawn = undrawn });
  if (!undrawn && !hidden)
    {
      facts->parent = parent;
      facts->recipe = recipe;
    }
  return recipe;
}

static void
add_tiles (const IsoChunk *chunk, gpointer data)
{
  Sweep *self = data;
  guint16 (*recipes)[ISO_CHUNK_SIZE];

  if (self->planner->error)
    return;
  recipes = iso_cells_edit_chunk (self->pass->cells, chunk->origin);
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; chunk->filled[y] >> x; x++)
      if (chunk->values[y][x])
        recipes[y][x] =
            add_tile (self, recipes[y][x], iso_cell_offset (chunk->origin, x, y, 0), chunk->values[y][x]);
}

static void
add_sprites (const IsoChunk *chunk, gpointer data)
{
  Sweep *self = data;

  for (int y = 0; y < ISO_CHUNK_SIZE && !self->planner->error; y++)
    for (int x = 0; chunk->filled[y] >> x; x++)
      if (chunk->values[y][x])
        {
          IsoCell cell = iso_cell_offset (chunk->origin, x, y, 0);
          IsoTiledGuest *sprite = get_facts (self, chunk->values[y][x])->sprite;

          if (!is_undrawn (self, cell) && sprite)
            iso_tiled_planner_add_guest (self->planner, self->pass, sprite, cell);
        }
}

static void
sweep_layers (IsoTiledPlanner *planner, IsoTiledPass *pass, IsoChunkFunc func)
{
  Sweep sweep = { planner, planner->plan->scene.map, pass };

  for (guint i = 0; i < pass->layers->len && !planner->error; i++)
    {
      guint layer = g_array_index (pass->layers, guint, i);
      g_autoptr (IsoCells) columns = iso_cells_new ();

      sweep.settings = iso_map_get_layer (sweep.map, layer);
      sweep.look = iso_tiled_planner_get_look (planner, pass, layer);
      sweep.columns = columns;
      if (iso_job_advance (planner->job, 0, &planner->error))
        iso_cells_visit (iso_map_get_cells (sweep.map, layer), NULL, func, &sweep);
    }
  g_clear_pointer (&sweep.faces, iso_cells_free);
}

void
iso_tiled_planner_add_tiles (IsoTiledPlanner *self, IsoTiledPass *pass)
{
  sweep_layers (self, pass, add_tiles);
}

void
iso_tiled_planner_add_tile_sprites (IsoTiledPlanner *self, IsoTiledPass *pass)
{
  if (iso_map_count_records (self->plan->scene.map, ISO_TABLE_SPRITES) > 0)
    sweep_layers (self, pass, add_sprites);
}

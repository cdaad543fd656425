#include "iso-mesh-cells.h"

#include "iso-error.h"
#include "iso-geometry.h"
#include "iso-mesh-shapes.h"
#include "iso-survey.h"
#include <glib/gi18n-lib.h>

/* About 2 GB of file. */
#define MAX_FACETS 16000000

#define MAX_SURFACES (ISO_MAX_PIECES * ISO_MAX_LAYERS)

/* A piece, or the part of a side that has an opaque enclosure behind it: a contact. */
typedef struct
{
  const IsoPiece *piece;
  const IsoCoating *coating; /* NULL for a contact. */
  guint layer;
} Surface;

/* A tile's surfaces, sorted by side. */
typedef struct
{
  const IsoTile *tile;
  guint starts[ISO_CUBE_INSIDE + 2]; /* With one more, where the last side's end. */
  Surface surfaces[];
} Shell;

/* What all the layers of a cell have on one side of it, or inside it. The surface that shows comes first. */
typedef struct
{
  guint n_surfaces, n_contacts;
  Surface surfaces[MAX_SURFACES], contacts[MAX_SURFACES];
} Stack;

/* The surfaces that show from one side, from the front back. */
typedef struct
{
  guint length;
  const Surface *surfaces[2 * MAX_SURFACES];
} Seen;

typedef struct
{
  const IsoMap *map;
  IsoSurvey *survey;
  IsoCoatings *coatings;
  GPtrArray *meshes;
  Shell *shells[ISO_MAX_TILES + 1];
  GPtrArray *shapes; /* The front and the back of each piece, by its id. */
  gboolean switchable[ISO_MAX_LAYERS];
  IsoCells *filled;
  IsoCellReader neighbours[ISO_N_CUBE_SIDES]; /* Of @filled. */
  Stack here[ISO_CUBE_INSIDE + 1], beside;
  Seen outer, inner;
  guint64 n_done;
  IsoJob *job;
  GError *error;
} Mesher;

static IsoCubeSide
get_opposite (IsoCubeSide side)
{
  return side == ISO_CUBE_TOP      ? ISO_CUBE_BOTTOM
         : side == ISO_CUBE_BOTTOM ? ISO_CUBE_TOP
                                   : iso_cube_side_turn (side, 2);
}

static IsoCell
get_neighbour (IsoCell cell, IsoCubeSide side)
{
  return side < ISO_CUBE_BOTTOM ? iso_cell_neighbour (cell, (IsoSide) side)
                                : iso_cell_offset (cell, 0, 0, side == ISO_CUBE_TOP ? 1 : -1);
}

static Shell *
new_shell (Mesher *self, const IsoTile *tile)
{
  const IsoGeometry *geometry = iso_tile_get_geometry (tile);
  guint n = 0, n_most = geometry->n_pieces + geometry->n_enclosures * ISO_N_CUBE_SIDES;
  Shell *shell = g_malloc0 (sizeof *shell + n_most * sizeof (Surface));
  const IsoCoating *coatings[ISO_MAX_PIECES];
  IsoFaces see_through = 0;

  shell->tile = tile;
  for (int i = 0; i < geometry->n_pieces; i++)
    {
      coatings[i] =
          iso_coatings_get_material (self->coatings, iso_tile_get_piece_material (tile, geometry->pieces[i]));
      if (coatings[i]->has_holes || coatings[i]->is_translucent)
        see_through |= iso_face_bit (geometry->pieces[i]->face);
    }
  for (IsoCubeSide side = 0; side <= ISO_CUBE_INSIDE; shell->starts[++side] = n)
    {
      for (int i = 0; i < geometry->n_pieces; i++)
        if (geometry->pieces[i]->side == side)
          shell->surfaces[n++] = (Surface){ geometry->pieces[i], coatings[i] };
      for (int i = 0; i < geometry->n_enclosures && side != ISO_CUBE_INSIDE; i++)
        if (geometry->enclosures[i].contacts[side] && !(geometry->enclosures[i].faces & see_through))
          shell->surfaces[n++] = (Surface){ geometry->enclosures[i].contacts[side] };
    }
  return shell;
}

/* NULL if that layer has nothing at @cell. */
static inline const Shell *
get_shell (Mesher *self, const IsoLayerChunk *at, IsoCell cell)
{
  IsoTileNumber number = iso_layer_chunk_get (at, cell);

  if (number && !self->shells[number])
    self->shells[number] = new_shell (self, iso_map_get_tile (self->map, number));
  return self->shells[number];
}

static inline void
stack_up (Stack *stack, const Shell *shell, IsoCubeSide side, guint layer)
{
  for (const Surface *from = &shell->surfaces[shell->starts[side]],
                     *end = &shell->surfaces[shell->starts[side + 1]];
       from < end; from++)
    *(from->coating ? &stack->surfaces[stack->n_surfaces++] : &stack->contacts[stack->n_contacts++]) =
        (Surface){ from->piece, from->coating, layer };
}

/* Fills @stacks with what @cell has on the sides from @first to @last. Returns the number of its tiles. */
static inline guint
gather (Mesher *self, IsoCell cell, IsoCubeSide first, IsoCubeSide last, Stack *stacks)
{
  guint n_tiles = 0;

  for (IsoCubeSide side = first; side <= last; side++)
    stacks[side - first].n_surfaces = stacks[side - first].n_contacts = 0;
  for (const IsoLayerChunk *at = iso_survey_get_chunks (self->survey, cell); at->chunk; at++)
    {
      const Shell *shell = get_shell (self, at, cell);

      for (IsoCubeSide side = first; shell && side <= last; side++)
        stack_up (&stacks[side - first], shell, side, at->layer);
      n_tiles += shell != NULL;
    }
  return n_tiles;
}

/* Whether @cover is in the way of all of @surface, whichever layers a game lowers or opens. */
static inline gboolean
covers (const Mesher *self, const Surface *cover, const Surface *surface)
{
  return (cover->layer == surface->layer || !self->switchable[cover->layer])
         && (cover->piece->fills_side || cover->piece == surface->piece
             || (!surface->piece->fills_side
                 && iso_polygon_covers (&cover->piece->polygon, &surface->piece->polygon)));
}

/* Adds @surface behind what is @seen, unless that hides it or the viewer is within an enclosure of @near. */
static inline void
look_at (const Mesher *self, const Surface *surface, const Stack *near, Seen *seen)
{
  for (guint i = 0; i < near->n_contacts; i++)
    if (covers (self, &near->contacts[i], surface))
      return;
  for (guint i = 0; i < seen->length; i++)
    if ((!seen->surfaces[i]->coating->has_holes || seen->surfaces[i]->coating == surface->coating)
        && covers (self, seen->surfaces[i], surface))
      return;
  seen->surfaces[seen->length++] = surface;
}

/* Lists what is seen from inside the cell of @near, where it meets that of @far. */
static inline void
look_across (const Mesher *self, const Stack *near, const Stack *far, Seen *seen)
{
  seen->length = 0;
  for (guint i = 0; i < near->n_surfaces; i++)
    look_at (self, &near->surfaces[i], near, seen);
  for (guint i = 0; i < far->n_surfaces; i++)
    look_at (self, &far->surfaces[i], near, seen);
}

static const IsoMeshShape *
get_shape (Mesher *self, const IsoPiece *piece, gboolean is_back)
{
  guint index = 2 * piece->id + is_back;

  if (index >= self->shapes->len)
    g_ptr_array_set_size (self->shapes, (int) index + 1);
  if (!self->shapes->pdata[index])
    {
      IsoMeshShape shape =
          iso_mesh_shape_from_polygon (is_back ? iso_polygon_flip (piece->polygon) : piece->polygon);

      self->shapes->pdata[index] = g_memdup2 (&shape, sizeof shape);
    }
  return self->shapes->pdata[index];
}

/* Adds what is @seen of the side @facing of @cell, each surface a little in front of the next. Those that lie
 * on another side are the neighbour's, seen from behind. */
static inline void
add_seen (Mesher *self, const Seen *seen, IsoCell cell, IsoCubeSide facing, gboolean has_back)
{
  for (guint i = 0; i < seen->length; i++)
    {
      const Surface *surface = seen->surfaces[i];
      gboolean is_back = surface->piece->side != facing;
      const IsoMeshShape *shape = get_shape (self, surface->piece, is_back);
      IsoCell owner = is_back ? get_neighbour (cell, facing) : cell;
      float lift = ISO_MESH_GAP * ((float) (seen->length - 1 - i) + (has_back ? 0.5f : 0));
      IsoFacet facet = shape->facet;

      facet.top_left = iso_vector_step (facet.top_left, (IsoVector){ owner.x, owner.y, owner.z }, 1);
      facet.top_left = iso_vector_step (facet.top_left, shape->outward, lift);
      iso_mesh_add (self->meshes->pdata[surface->layer],
                    &(IsoFinish){ surface->coating, shape->outline, has_back }, facet);
    }
}

/* A texture on a wall reads left to right from both sides, which takes two facets. */
static gboolean
is_its_own_back (const Mesher *self, const Surface *front, const Surface *back)
{
  return front->coating == back->coating && front->layer == back->layer
         && (front->piece->polygon.normal.z != 0 || !front->coating->texture) && covers (self, front, back)
         && covers (self, back, front);
}

static void
mesh_side (Mesher *self, IsoCell cell, IsoCubeSide side)
{
  const Stack *here = &self->here[side];
  Seen *outer = &self->outer, *inner = &self->inner;

  look_across (self, &self->beside, here, outer);
  look_across (self, here, &self->beside, inner);
  if (outer->length == 1 && inner->length == 1
      && is_its_own_back (self, outer->surfaces[0], inner->surfaces[0]))
    (side == ISO_CUBE_BOTTOM ? outer : inner)->length = 0;
  add_seen (self, outer, cell, side, inner->length > 0);
  add_seen (self, inner, get_neighbour (cell, side), get_opposite (side), outer->length > 0);
}

/* Takes the pieces inside the cell in the order of their ids, each with all the layers that have it. */
static void
mesh_inside (Mesher *self, IsoCell cell)
{
  const Stack *inside = &self->here[ISO_CUBE_INSIDE];

  for (guint id = 0, next_id; id != G_MAXUINT; id = next_id)
    {
      next_id = G_MAXUINT;
      self->outer.length = 0;
      for (const Surface *surface = inside->surfaces; surface < inside->surfaces + inside->n_surfaces;
           surface++)
        if (surface->piece->id == id)
          look_at (self, surface, &self->here[ISO_CUBE_TOP], &self->outer);
        else if (surface->piece->id > id)
          next_id = MIN (next_id, surface->piece->id);
      add_seen (self, &self->outer, cell, ISO_CUBE_INSIDE, FALSE);
    }
}

static void
mesh_sprites (Mesher *self, IsoCell cell, guint n_tiles)
{
  /* Pictures on the ground overlap their neighbours', so each of four cells has its own height. */
  float gaps = (float) n_tiles + 1 + 0.25f * (float) ((cell.x & 1) + 2 * (cell.y & 1));

  for (const IsoLayerChunk *at = iso_survey_get_chunks (self->survey, cell); at->chunk; at++)
    {
      const Shell *shell = get_shell (self, at, cell);

      if (shell && shell->tile->sprite)
        iso_mesh_add_sprite (self->meshes->pdata[at->layer], self->map, self->coatings,
                             (IsoStandingSprite){ shell->tile->sprite,
                                                  shell->tile->sprite_orientation,
                                                  { cell.x + 0.5f, cell.y + 0.5f, cell.z },
                                                  ISO_MESH_GAP * gaps });
      gaps -= shell ? 1 : 0;
    }
}

static void
mesh_cell (Mesher *self, IsoCell cell)
{
  guint n_tiles = gather (self, cell, 0, ISO_CUBE_INSIDE, self->here);

  for (IsoCubeSide side = 0; side < ISO_N_CUBE_SIDES; side++)
    {
      IsoCubeSide opposite = get_opposite (side);
      IsoCell neighbour = get_neighbour (cell, side);

      /* Of two filled cells, one sees to the side between them. */
      if (side < opposite && iso_cell_reader_get (&self->neighbours[side], neighbour))
        continue;
      gather (self, neighbour, opposite, opposite, &self->beside);
      mesh_side (self, cell, side);
    }
  mesh_inside (self, cell);
  mesh_sprites (self, cell, n_tiles);
}

static void
mesh_chunk (const IsoChunk *chunk, gpointer data)
{
  Mesher *self = data;
  guint64 n_facets = 0;

  if (self->error)
    return;
  ISO_FOREACH_CELL (cell, chunk->bounds)
    if (chunk->values[cell.y - chunk->origin.y][cell.x - chunk->origin.x])
      {
        mesh_cell (self, cell);
        self->n_done++;
      }
  for (guint i = 0; i < self->meshes->len; i++)
    n_facets += ((IsoMesh *) self->meshes->pdata[i])->n_facets;
  if (n_facets > MAX_FACETS)
    g_set_error (&self->error, ISO_ERROR, ISO_ERROR_LIMIT,
                 _ ("A glTF model can have at most %d million faces"), MAX_FACETS / 1000000);
  else
    iso_job_advance (self->job, 0.7 * (double) self->n_done / (double) iso_cells_count (self->filled),
                     &self->error);
}

static void
mark_filled (IsoCell cell, guint16 tile, gpointer filled)
{
  iso_cells_set (filled, cell, 1);
}

static void
find_switchable_layers (Mesher *self)
{
  for (guint layer = 0; layer < iso_map_get_n_layers (self->map); layer++)
    {
      const IsoLayer *settings = iso_map_get_layer (self->map, layer);

      self->switchable[layer] = settings->lowered || settings->open || settings->n_lower_in_areas > 0;
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (self->map, id);
      int layer =
          object && object->kind == ISO_OBJECT_ACTION ? iso_map_find_layer (self->map, object->layer) : -1;

      if (layer >= 0)
        self->switchable[layer] = TRUE;
    }
}

GPtrArray *
iso_mesh_layers (const IsoMap *map, IsoCoatings *coatings, IsoJob *job, GError **error)
{
  g_autoptr (GPtrArray) meshes = g_ptr_array_new_with_free_func ((GDestroyNotify) iso_mesh_free);
  g_autoptr (IsoCells) filled = iso_cells_new ();
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  g_autoptr (GPtrArray) shapes = g_ptr_array_new_with_free_func (g_free);
  g_autofree Mesher *self = g_new0 (Mesher, 1);

  self->map = map;
  self->survey = survey;
  self->shapes = shapes;
  self->coatings = coatings;
  self->meshes = meshes;
  self->filled = filled;
  self->job = job;
  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    g_ptr_array_add (meshes, iso_mesh_new ());
  iso_survey_foreach (survey, ISO_CELL_BOX_WORLD, mark_filled, filled);
  for (IsoCubeSide side = 0; side < ISO_N_CUBE_SIDES; side++)
    self->neighbours[side] = (IsoCellReader){ filled };
  find_switchable_layers (self);
  iso_cells_visit (filled, NULL, mesh_chunk, self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->shells); i++)
    g_free (self->shells[i]);
  if (!self->error)
    return g_steal_pointer (&meshes);
  g_propagate_error (error, self->error);
  return NULL;
}

#include "iso-mesh-cells.h"

#include "iso-error.h"
#include "iso-mesh-shapes.h"
#include <glib/gi18n-lib.h>

/* About 2 GB of file. */
#define MAX_FACETS 16000000

/* The part of a square that a surface fills: the side at which its triangle is high, or this. */
#define WHOLE ISO_N_SIDES

typedef struct
{
  const IsoSkin *skin;
  IsoSide part;
  guint layer;
} Surface;

/* What a tile has on one of its six squares. */
typedef struct
{
  Surface surfaces[1 + ISO_N_SIDES]; /* The one that shows first. */
  guint n_surfaces;
  guint solid_parts; /* A bit for each part that has the tile's opaque inside behind it. */
} Square;

typedef struct
{
  const IsoTile *tile;
  Square squares[ISO_N_WAYS];
  gboolean is_solid;
} Shell;

/* A layer that has cells in or beside the chunk at hand. */
typedef struct
{
  guint layer;
  const IsoChunk *chunks[ISO_N_WAYS + 1]; /* By way, then that chunk itself. */
} Near;

/* The tiles of one cell, from the last layer to the first. */
typedef struct
{
  guint length;
  struct
  {
    guint layer;
    const Shell *shell;
  } tiles[ISO_MAX_LAYERS];
} Pile;

typedef struct
{
  const IsoMap *map;
  IsoSkins *skins;
  GPtrArray *meshes;
  Shell *shells[ISO_MAX_TILES + 1];
  gboolean switchable[ISO_MAX_LAYERS];
  IsoCells *filled;
  IsoCell origin;
  Near near[ISO_MAX_LAYERS];
  guint n_near;
  Pile here, beside;
  Surface seen[2][2 * (1 + ISO_N_SIDES) * ISO_MAX_LAYERS];
  guint64 n_done;
  IsoJob *job;
  GError *error;
} Mesher;

static gboolean
is_opaque (const IsoSkin *skin)
{
  return !skin->has_holes && !skin->is_translucent;
}

static IsoFace
get_face (IsoWay way)
{
  return way == ISO_WAY_UP     ? ISO_FACE_TOP
         : way == ISO_WAY_DOWN ? ISO_FACE_BOTTOM
                               : iso_side_wall ((IsoSide) way);
}

static void
add_ramp (Mesher *self, Shell *shell, IsoFace ramp)
{
  const IsoSkin *skin =
      iso_skins_get_material (self->skins, iso_tile_get_ramp_side_material (shell->tile, ramp));
  guint solid =
      is_opaque (skin)
      && is_opaque (iso_skins_get_material (self->skins, iso_tile_get_material (shell->tile, ramp)));
  IsoSide high = iso_face_get_side (ramp);

  shell->squares[ISO_WAY_DOWN].solid_parts |= solid << WHOLE;
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    if (side != iso_side_opposite (high))
      {
        Square *square = &shell->squares[side];
        IsoSide part = side == high ? WHOLE : high;

        square->surfaces[square->n_surfaces++] = (Surface){ skin, part };
        square->solid_parts |= solid << part;
      }
}

static Shell *
new_shell (Mesher *self, const IsoTile *tile)
{
  Shell *shell = g_new (Shell, 1);

  *shell = (Shell){ tile, .is_solid = iso_faces_are_sealed (tile->faces) };
  for (IsoWay way = 0; way < ISO_N_WAYS; way++)
    if (iso_faces_has (tile->faces, get_face (way)))
      {
        const IsoSkin *skin =
            iso_skins_get_material (self->skins, iso_tile_get_material (tile, get_face (way)));

        shell->squares[way] = (Square){ { { skin, WHOLE } }, 1 };
        shell->is_solid &= is_opaque (skin);
      }
  for (IsoFace ramp = ISO_FACE_RAMP_SE; ramp >= ISO_FACE_RAMP_NW; ramp--)
    if (iso_faces_has (tile->faces, ramp))
      add_ramp (self, shell, ramp);
  for (IsoWay way = 0; way < ISO_N_WAYS && shell->is_solid; way++)
    shell->squares[way].solid_parts = 1 << WHOLE;
  return shell;
}

/* @cell is in the chunk at hand, or else just past it toward @way. */
static void
gather (Mesher *self, IsoCell cell, IsoWay way, Pile *pile)
{
  IsoCell origin = iso_cell_get_chunk_origin (cell);
  IsoWay which = iso_cell_equal (origin, self->origin) ? ISO_N_WAYS : way;

  pile->length = 0;
  for (guint i = 0; i < self->n_near; i++)
    {
      const IsoChunk *chunk = self->near[i].chunks[which];
      IsoTileNumber number = chunk ? chunk->values[cell.y - origin.y][cell.x - origin.x] : 0;

      if (!number)
        continue;
      if (!self->shells[number])
        self->shells[number] = new_shell (self, iso_map_get_tile (self->map, number));
      pile->tiles[pile->length].layer = self->near[i].layer;
      pile->tiles[pile->length++].shell = self->shells[number];
    }
}

static gboolean
can_hide (const Mesher *self, guint layer, const Surface *surface)
{
  return layer == surface->layer || !self->switchable[layer];
}

static gboolean
is_covered (const Mesher *self, const Surface *surface, const Surface *in_front, guint n_in_front)
{
  for (const Surface *other = in_front; other < in_front + n_in_front; other++)
    if ((other->part == WHOLE || other->part == surface->part)
        && (!other->skin->has_holes || other->skin == surface->skin)
        && can_hide (self, other->layer, surface))
      return TRUE;
  return FALSE;
}

static gboolean
is_buried (const Mesher *self, const Surface *surface, const Pile *pile, IsoWay way)
{
  for (guint i = 0; i < pile->length; i++)
    if (pile->tiles[i].shell->squares[way].solid_parts & (1 << WHOLE | 1 << surface->part)
        && can_hide (self, pile->tiles[i].layer, surface))
      return TRUE;
  return FALSE;
}

/* Lists what is seen from inside @near, looking toward @way where @far is, from the front back. */
static guint
look_across (const Mesher *self, const Pile *near, const Pile *far, IsoWay way, Surface *seen)
{
  guint n_seen = 0;

  for (guint i = 0; i < near->length + far->length; i++)
    {
      const Pile *pile = i < near->length ? near : far;
      guint index = pile == near ? i : i - near->length;
      const Square *square = &pile->tiles[index].shell->squares[pile == near ? way : iso_way_opposite (way)];

      for (guint j = 0; j < square->n_surfaces; j++)
        {
          Surface surface = { square->surfaces[j].skin, square->surfaces[j].part, pile->tiles[index].layer };

          if (!is_buried (self, &surface, near, way) && !is_covered (self, &surface, seen, n_seen))
            seen[n_seen++] = surface;
        }
    }
  return n_seen;
}

/* Adds @seen on the square where @cell ends toward @way, facing that way. */
static void
add_stack (Mesher *self, IsoCell cell, IsoWay way, const Surface *seen, guint n_seen, gboolean has_back)
{
  for (guint i = 0; i < n_seen; i++)
    {
      /* To someone who faces a side from outside, the next side clockwise is on the left. */
      IsoOutline triangle =
          seen[i].part == (way + 1) % ISO_N_SIDES ? ISO_OUTLINE_HIGH_LEFT : ISO_OUTLINE_HIGH_RIGHT;
      float lift = ISO_MESH_GAP * ((float) (n_seen - 1 - i) + (has_back ? 0.5f : 0));

      iso_mesh_add (
          self->meshes->pdata[seen[i].layer],
          (IsoFinish){ seen[i].skin, seen[i].part == WHOLE ? ISO_OUTLINE_WHOLE : triangle, has_back },
          iso_facet_for_square (cell, way, lift));
    }
}

/* A texture on a wall reads left to right from both sides, which takes two facets. */
static gboolean
is_its_own_back (const Surface *front, const Surface *back, IsoWay way)
{
  return front->skin == back->skin && front->part == back->part && front->layer == back->layer
         && (way >= ISO_WAY_DOWN || !front->skin->texture);
}

static void
mesh_square (Mesher *self, IsoCell cell, IsoWay way)
{
  guint n_outer = look_across (self, &self->beside, &self->here, iso_way_opposite (way), self->seen[0]);
  guint n_inner = look_across (self, &self->here, &self->beside, way, self->seen[1]);

  if (n_outer == 1 && n_inner == 1 && is_its_own_back (self->seen[0], self->seen[1], way))
    *(way == ISO_WAY_DOWN ? &n_outer : &n_inner) = 0;
  add_stack (self, cell, way, self->seen[0], n_outer, n_inner > 0);
  add_stack (self, iso_cell_step (cell, way), iso_way_opposite (way), self->seen[1], n_inner, n_outer > 0);
}

static void
mesh_slopes (Mesher *self, IsoCell cell, IsoFace ramp)
{
  Surface *seen = self->seen[0];
  guint n_seen = 0;

  for (guint i = 0; i < self->here.length; i++)
    {
      const IsoTile *tile = self->here.tiles[i].shell->tile;
      Surface surface = { NULL, WHOLE, self->here.tiles[i].layer };

      if (!iso_faces_has (tile->faces, ramp))
        continue;
      surface.skin = iso_skins_get_material (self->skins, iso_tile_get_material (tile, ramp));
      if (!is_buried (self, &surface, &self->here, ISO_WAY_UP) && !is_covered (self, &surface, seen, n_seen))
        seen[n_seen++] = surface;
    }
  for (guint i = 0; i < n_seen; i++)
    iso_mesh_add (
        self->meshes->pdata[seen[i].layer], (IsoFinish){ seen[i].skin },
        iso_facet_for_slope (cell, iso_face_get_side (ramp), ISO_MESH_GAP * (float) (n_seen - 1 - i)));
}

static void
mesh_sprites (Mesher *self, IsoCell cell)
{
  for (guint i = 0; i < self->here.length; i++)
    {
      const IsoTile *tile = self->here.tiles[i].shell->tile;
      /* Pictures on the ground overlap their neighbours', so each of four cells has its own height. */
      float lift =
          ISO_MESH_GAP
          * ((float) (self->here.length - i + 1) + 0.25f * (float) ((cell.x & 1) + 2 * (cell.y & 1)));

      if (tile->sprite)
        iso_mesh_add_sprite (
            self->meshes->pdata[self->here.tiles[i].layer], self->map, self->skins,
            (IsoStandingSprite){
                tile->sprite, tile->sprite_orientation, { cell.x + 0.5f, cell.y + 0.5f, cell.z }, lift });
    }
}

static void
mesh_cell (Mesher *self, IsoCell cell)
{
  gather (self, cell, ISO_N_WAYS, &self->here);
  for (IsoWay way = 0; way < ISO_N_WAYS; way++)
    {
      gather (self, iso_cell_step (cell, way), way, &self->beside);
      /* Of two filled cells, one sees to the square between them. */
      if (self->beside.length == 0 || way > iso_way_opposite (way))
        mesh_square (self, cell, way);
    }
  for (IsoFace ramp = ISO_FACE_RAMP_NW; ramp <= ISO_FACE_RAMP_SE; ramp++)
    mesh_slopes (self, cell, ramp);
  mesh_sprites (self, cell);
}

static void
find_near_layers (Mesher *self, IsoCell origin)
{
  self->origin = origin;
  self->n_near = 0;
  for (guint layer = iso_map_get_n_layers (self->map); layer-- > 0;)
    {
      Near *near = &self->near[self->n_near];
      gboolean any = FALSE;

      near->layer = layer;
      for (IsoWay way = 0; way <= ISO_N_WAYS && iso_map_get_layer (self->map, layer)->visible; way++)
        {
          IsoCell step = way < ISO_N_WAYS ? iso_cell_step ((IsoCell){ 0 }, way) : (IsoCell){ 0 };

          near->chunks[way] = iso_cells_get_chunk (
              iso_map_get_cells (self->map, layer),
              iso_cell_offset (origin, step.x * ISO_CHUNK_SIZE, step.y * ISO_CHUNK_SIZE, step.z));
          any |= near->chunks[way] != NULL;
        }
      self->n_near += any;
    }
}

static void
mesh_chunk (const IsoChunk *chunk, gpointer data)
{
  Mesher *self = data;
  guint64 n_facets = 0;

  if (self->error)
    return;
  find_near_layers (self, chunk->origin);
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
iso_mesh_layers (const IsoMap *map, IsoSkins *skins, IsoJob *job, GError **error)
{
  g_autoptr (GPtrArray) meshes = g_ptr_array_new_with_free_func ((GDestroyNotify) iso_mesh_free);
  g_autoptr (IsoCells) filled = iso_cells_new ();
  g_autofree Mesher *self = g_new0 (Mesher, 1);

  self->map = map;
  self->skins = skins;
  self->meshes = meshes;
  self->filled = filled;
  self->job = job;
  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      g_ptr_array_add (meshes, iso_mesh_new ());
      if (iso_map_get_layer (map, layer)->visible)
        iso_cells_foreach (iso_map_get_cells (map, layer), ISO_CELL_BOX_WORLD, mark_filled, filled);
    }
  find_switchable_layers (self);
  iso_cells_visit (filled, NULL, mesh_chunk, self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->shells); i++)
    g_free (self->shells[i]);
  if (!self->error)
    return g_steal_pointer (&meshes);
  g_propagate_error (error, self->error);
  return NULL;
}

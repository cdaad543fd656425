#include "iso-geometry.h"

#include <pthread.h>

/* A piece of the faces in @faces, as the north-west one has it. The others are that, turned. */
static const struct
{
  IsoFaces faces;
  IsoCubeSide side;
  int n_corners;
  IsoPoint corners[4];
} patterns[] = {
  { ISO_FACES_BOTTOM, ISO_CUBE_BOTTOM, 4, { { 0, 0, 0 }, { 0, 1, 0 }, { 1, 1, 0 }, { 1, 0, 0 } } },
  { ISO_FACES_TOP, ISO_CUBE_TOP, 4, { { 0, 0, 1 }, { 1, 0, 1 }, { 1, 1, 1 }, { 0, 1, 1 } } },
  { ISO_FACES_RAMPS, ISO_CUBE_INSIDE, 4, { { 0, 0, 1 }, { 1, 0, 0 }, { 1, 1, 0 }, { 0, 1, 1 } } },
  { ISO_FACES_WALLS | ISO_FACES_RAMPS,
    ISO_CUBE_NW,
    4,
    { { 0, 0, 0 }, { 0, 0, 1 }, { 0, 1, 1 }, { 0, 1, 0 } } },
  { ISO_FACES_RAMPS, ISO_CUBE_NE, 3, { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 0, 1 } } },
  { ISO_FACES_RAMPS, ISO_CUBE_SW, 3, { { 0, 1, 0 }, { 0, 1, 1 }, { 1, 1, 0 } } },
};

/* Seen from any side of the cube, these lie at its four corners. */
static const IsoPolygon spanning = { 4, { { 0, 0, 0 }, { 1, 1, 0 }, { 1, 0, 1 }, { 0, 1, 1 } } };

/* Walls show over ramps, and a higher ramp over a lower. */
static const IsoFace precedence[ISO_N_FACES] = {
  ISO_FACE_TOP,     ISO_FACE_WALL_NW, ISO_FACE_WALL_NE, ISO_FACE_WALL_SE, ISO_FACE_WALL_SW,
  ISO_FACE_RAMP_SE, ISO_FACE_RAMP_SW, ISO_FACE_RAMP_NE, ISO_FACE_RAMP_NW, ISO_FACE_BOTTOM,
};

/* The piece that @face takes from the pattern at @index. Only one thread compiles at a time. */
static const IsoPiece *
get_piece (IsoFace face, guint index)
{
  static IsoPiece *pieces[ISO_N_FACES * G_N_ELEMENTS (patterns)];
  guint id = face * G_N_ELEMENTS (patterns) + index;

  if (!pieces[id])
    {
      int turns = iso_face_get_side (face) % ISO_N_SIDES;
      IsoCubeSide side = iso_cube_side_turn (patterns[index].side, turns);
      IsoPolygon polygon = iso_polygon_from_corners (patterns[index].corners, patterns[index].n_corners);
      IsoPiece piece = {
        .polygon = iso_polygon_turn (polygon, turns),
        .id = id,
        .face = face,
        .is_ramp_side = iso_faces_has (ISO_FACES_RAMPS, face) && side != ISO_CUBE_INSIDE,
        .side = side,
        .fills_side = side != ISO_CUBE_INSIDE && iso_polygon_covers (&polygon, &spanning),
      };

      pieces[id] = g_memdup2 (&piece, sizeof piece);
    }
  return pieces[id];
}

/* The pieces of @faces, standing on the floor of the cube whether or not that is drawn. */
static void
add_enclosure (IsoGeometry *self, IsoFaces faces)
{
  IsoEnclosure *enclosure = &self->enclosures[self->n_enclosures++];

  enclosure->faces = faces;
  enclosure->contacts[ISO_CUBE_BOTTOM] = get_piece (ISO_FACE_BOTTOM, 0);
  for (int i = 0; i < self->n_pieces; i++)
    if (iso_faces_has (faces, self->pieces[i]->face) && self->pieces[i]->side != ISO_CUBE_INSIDE)
      enclosure->contacts[self->pieces[i]->side] = self->pieces[i];
}

static IsoGeometry *
compile (IsoFaces faces)
{
  IsoGeometry *self = g_new0 (IsoGeometry, 1);

  for (const IsoFace *face = precedence; face < precedence + ISO_N_FACES; face++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
        if (iso_faces_has (faces & patterns[i].faces, *face))
          self->pieces[self->n_pieces++] = get_piece (*face, i);
      if (iso_faces_has (faces & ISO_FACES_RAMPS, *face))
        add_enclosure (self, iso_face_bit (*face));
    }
  if (iso_faces_are_sealed (faces))
    add_enclosure (self, faces & ISO_FACES_CUBE);
  self->solids = iso_solids_compile (faces);
  return self;
}

const IsoGeometry *
iso_tile_get_geometry (const IsoTile *self)
{
  static IsoGeometry *compiled[ISO_FACES_ALL + 1];
  static pthread_mutex_t compiling = PTHREAD_MUTEX_INITIALIZER;
  IsoGeometry **slot = &compiled[self->faces];

  /* GLib's once and its locks would do, but ThreadSanitizer cannot see them, and would report races. */
  if (!g_atomic_pointer_get (slot))
    {
      pthread_mutex_lock (&compiling);
      if (!g_atomic_pointer_get (slot))
        g_atomic_pointer_set (slot, compile (self->faces));
      pthread_mutex_unlock (&compiling);
    }
  return g_atomic_pointer_get (slot);
}

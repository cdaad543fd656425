/* What is under the pointer. The renderer finds it, and tools act on it. */
#pragma once

#include "iso-object.h"

typedef enum
{
  ISO_HIT_NOTHING,
  ISO_HIT_FACE,
  ISO_HIT_SPRITE, /* The sprite of a cell's tile. */
  ISO_HIT_OBJECT,
} IsoHitKind;

typedef struct
{
  IsoHitKind kind;
  guint layer; /* Its index. */
  IsoCell cell;
  IsoFace face;
  gboolean is_ramp_side;
  IsoObjectId object;
  IsoPoint point;
  IsoPoint normal; /* Of the side that the viewer sees. Its largest part is 1 or -1. */
} IsoHit;

static inline gboolean
iso_hit_is_on_cell (const IsoHit *self)
{
  return self->kind == ISO_HIT_FACE || self->kind == ISO_HIT_SPRITE;
}

static inline gboolean
iso_hit_is_wall (const IsoHit *self)
{
  return self->kind == ISO_HIT_FACE && iso_faces_has (ISO_FACES_WALLS, self->face);
}

static inline gboolean
iso_hit_is_ramp (const IsoHit *self)
{
  return self->kind == ISO_HIT_FACE && iso_faces_has (ISO_FACES_RAMPS, self->face);
}

/* A line of sight, in the unturned world. */
typedef struct
{
  IsoPoint origin;    /* Where it crosses z = 0. */
  IsoPoint direction; /* Toward the viewer, scaled so that z is 1. */
} IsoRay;

static inline IsoPoint
iso_ray_at_height (IsoRay ray, double z)
{
  return (IsoPoint){ ray.origin.x + ray.direction.x * z, ray.origin.y + ray.direction.y * z, z };
}

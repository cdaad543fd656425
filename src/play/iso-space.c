#include "iso-space.h"

#include "iso-sweep.h"
#include <math.h>

/* In cells and steps. */
#define GRAVITY 0.007
#define MAX_FALL_SPEED 0.4
/* Bodies are filed in square buckets of this many cells a side, but for those that would be in too many. */
#define BUCKET_SIZE 2
#define MAX_BUCKETS 256
/* How many boxes in a row one push moves. */
#define MAX_CHAIN 32
/* A box stops falling this far below the map. The walker must be found lost before then. */
#define REST_DEPTH (2 * ISO_LOST_DEPTH)

struct IsoSpace
{
  IsoGround *ground;
  GPtrArray *bodies, *awake;
  GHashTable *buckets; /* A GPtrArray of bodies for each make_key(). */
  GPtrArray *large;    /* Those that are in no bucket. */
  guint push;          /* Counts pushes, so that one moves each body once. */
};

IsoSpace *
iso_space_new (void)
{
  IsoSpace *self = g_new (IsoSpace, 1);

  *self = (IsoSpace){ .bodies = g_ptr_array_new_with_free_func (g_free),
                      .awake = g_ptr_array_new (),
                      .buckets = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
                      .large = g_ptr_array_new () };
  return self;
}

void
iso_space_free (IsoSpace *self)
{
  g_ptr_array_unref (self->bodies);
  g_ptr_array_unref (self->awake);
  g_ptr_array_unref (self->large);
  g_hash_table_unref (self->buckets);
  g_free (self);
}

static IsoCellBox
find_buckets (const IsoExtent *extent)
{
  return (IsoCellBox){
    { (int) floor (extent->min[0] / BUCKET_SIZE), (int) floor (extent->min[1] / BUCKET_SIZE) },
    { (int) floor (extent->max[0] / BUCKET_SIZE), (int) floor (extent->max[1] / BUCKET_SIZE) }
  };
}

static gpointer
make_key (IsoCell place)
{
  return GUINT_TO_POINTER ((guint) place.x << 16 | ((guint) place.y & 0xffff));
}

static void
list_in (GPtrArray *list, IsoBody *body, gboolean is_listed)
{
  if (is_listed)
    g_ptr_array_add (list, body);
  else
    g_ptr_array_remove_fast (list, body);
}

static void
file_body (IsoSpace *self, IsoBody *body, gboolean is_filed)
{
  IsoCellBox span = find_buckets (&body->extent);

  if (iso_cell_box_count (span) > MAX_BUCKETS)
    {
      list_in (self->large, body, is_filed);
      return;
    }
  ISO_FOREACH_CELL (place, span)
    {
      GPtrArray *bucket = g_hash_table_lookup (self->buckets, make_key (place));

      if (!bucket)
        g_hash_table_insert (self->buckets, make_key (place), bucket = g_ptr_array_new ());
      list_in (bucket, body, is_filed);
    }
}

/* The other bodies that stop @body short of @distance. One may be listed more than once. */
static GPtrArray *
list_obstacles (IsoSpace *self, const IsoBody *body, IsoAxis axis, double distance)
{
  IsoExtent reach = iso_sweep_get_reach (&body->extent, axis, distance);
  IsoCellBox span = self->bodies->len > 1 ? find_buckets (&reach) : ISO_CELL_BOX_EMPTY;
  GPtrArray *near = g_ptr_array_copy (self->large, NULL, NULL);
  guint n_kept = 0;

  ISO_FOREACH_CELL (place, span)
    {
      GPtrArray *bucket = g_hash_table_lookup (self->buckets, make_key (place));

      if (bucket)
        g_ptr_array_extend (near, bucket, NULL, NULL);
    }
  for (guint i = 0; i < near->len; i++)
    if (near->pdata[i] != body
        && iso_sweep_against (&body->extent, axis, distance, &((IsoBody *) near->pdata[i])->extent)
               != distance)
      near->pdata[n_kept++] = near->pdata[i];
  g_ptr_array_set_size (near, (int) n_kept);
  return near;
}

static double
sweep (IsoSpace *self, const IsoBody *body, IsoAxis axis, double distance)
{
  g_autoptr (GPtrArray) obstacles = list_obstacles (self, body, axis, distance);

  for (guint i = 0; i < obstacles->len; i++)
    distance = iso_sweep_against (&body->extent, axis, distance, &((IsoBody *) obstacles->pdata[i])->extent);
  return distance == 0 ? 0 : iso_sweep_ground (&body->extent, axis, distance, self->ground);
}

static void
wake (IsoSpace *self, IsoBody *body)
{
  if (body->is_awake || (body->id && !body->is_pushable))
    return;
  body->is_awake = TRUE;
  g_ptr_array_add (self->awake, body);
}

static GPtrArray *
list_riders (IsoSpace *self, const IsoBody *body)
{
  return list_obstacles (self, body, ISO_AXIS_Z, 4 * ISO_CONTACT);
}

void
iso_space_put (IsoSpace *self, IsoBody *body, IsoExtent extent)
{
  g_autoptr (GPtrArray) riders = list_riders (self, body);

  for (guint i = 0; i < riders->len; i++)
    wake (self, riders->pdata[i]);
  wake (self, body);
  file_body (self, body, FALSE);
  body->extent = extent;
  file_body (self, body, TRUE);
}

static double
slide (IsoSpace *self, IsoBody *body, IsoAxis axis, double distance)
{
  IsoExtent extent = body->extent;

  distance = sweep (self, body, axis, distance);
  extent.min[axis] += distance;
  extent.max[axis] += distance;
  if (distance != 0)
    iso_space_put (self, body, extent);
  return distance;
}

IsoBody *
iso_space_add (IsoSpace *self, const IsoBody *body)
{
  IsoBody *added = g_memdup2 (body, sizeof *body);

  added->is_awake = FALSE;
  g_ptr_array_add (self->bodies, added);
  file_body (self, added, TRUE);
  wake (self, added);
  return added;
}

void
iso_space_set_ground (IsoSpace *self, IsoGround *ground)
{
  self->ground = ground;
  for (guint i = 0; i < self->bodies->len; i++)
    wake (self, self->bodies->pdata[i]);
}

/* Slopes rise at most one in one, so a body that is stopped tries again from as much higher as it has left to
 * go. It then sinks on to whatever is within as much as it has gone, which keeps it on a slope going down. */
static double
slide_over_slopes (IsoSpace *self, IsoBody *body, IsoAxis axis, double distance)
{
  double moved = slide (self, body, axis, distance), left = distance - moved, lifted = 0, drop;

  if (!body->is_grounded)
    return moved;
  if (fabs (left) > ISO_CONTACT)
    {
      lifted = slide (self, body, ISO_AXIS_Z, fabs (left));
      moved += slide (self, body, axis, left);
    }
  drop = -(lifted + fabs (moved) + 2 * ISO_CONTACT);
  slide (self, body, ISO_AXIS_Z, sweep (self, body, ISO_AXIS_Z, drop) != drop ? drop : -lifted);
  return moved;
}

static double push (IsoSpace *self, IsoBody *body, IsoAxis axis, double distance, int depth);

static void
push_each (IsoSpace *self, GPtrArray *bodies, const IsoBody *pusher, IsoAxis axis, double distance, int depth)
{
  for (guint i = 0; i < bodies->len && depth < MAX_CHAIN; i++)
    {
      IsoBody *other = bodies->pdata[i];
      double left =
          pusher ? distance - iso_sweep_against (&pusher->extent, axis, distance, &other->extent) : distance;

      if (other->is_pushable && other->last_push != self->push && left != 0)
        push (self, other, axis, left, depth + 1);
    }
}

static double
push (IsoSpace *self, IsoBody *body, IsoAxis axis, double distance, int depth)
{
  g_autoptr (GPtrArray) ahead = list_obstacles (self, body, axis, distance);
  g_autoptr (GPtrArray) riders = list_riders (self, body);

  body->last_push = self->push;
  if (body->is_grounded && ahead->len > 0)
    {
      /* What would climb a slope behind a box can still push it. */
      IsoExtent raised = body->extent;

      raised.min[ISO_AXIS_Z] += fabs (distance);
      push_each (self, ahead, body, axis, iso_sweep_ground (&raised, axis, distance, self->ground), depth);
    }
  distance = slide_over_slopes (self, body, axis, distance);
  push_each (self, riders, NULL, axis, distance, depth);
  return distance;
}

double
iso_space_walk (IsoSpace *self, IsoBody *body, IsoAxis axis, double distance)
{
  self->push++;
  return distance == 0 ? 0 : push (self, body, axis, distance, 0);
}

void
iso_space_launch (IsoSpace *self, IsoBody *body, double rise_speed)
{
  body->rise_speed = rise_speed;
  body->is_grounded = FALSE;
  wake (self, body);
}

/* Returns whether it has come to rest. */
static gboolean
fall (IsoSpace *self, IsoBody *body)
{
  double wanted = body->rise_speed = MAX (body->rise_speed - GRAVITY, -MAX_FALL_SPEED);
  gboolean is_stopped = slide (self, body, ISO_AXIS_Z, wanted) != wanted;
  gboolean is_lost =
      body->extent.max[ISO_AXIS_Z] < MIN (ISO_MAX_Z, iso_ground_get_bounds (self->ground).min.z) - REST_DEPTH;

  body->is_grounded = is_stopped && wanted < 0;
  if (is_stopped)
    body->rise_speed = 0;
  return body->is_grounded || is_lost;
}

void
iso_space_apply_gravity (IsoSpace *self)
{
  g_autoptr (GPtrArray) falling = self->awake;

  self->awake = g_ptr_array_new ();
  for (guint i = 0; i < falling->len; i++)
    {
      IsoBody *body = falling->pdata[i];

      body->is_awake = !fall (self, body);
      if (body->is_awake)
        g_ptr_array_add (self->awake, body);
    }
}

gboolean
iso_space_is_at_rest (const IsoSpace *self)
{
  return self->awake->len == 0;
}

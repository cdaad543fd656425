#include "iso-mesh.h"

#include <math.h>
#include <string.h>

static void
free_batch (gpointer data)
{
  IsoBatch *batch = data;

  g_array_unref (batch->facets);
  g_free (batch);
}

static guint
hash_finish (gconstpointer data)
{
  const IsoFinish *finish = data;

  return g_direct_hash (finish->coating) + 2 * finish->outline.n_corners + finish->one_sided;
}

static gboolean
finishes_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (IsoFinish)) == 0;
}

IsoMesh *
iso_mesh_new (void)
{
  IsoMesh *self = g_new (IsoMesh, 1);

  *self = (IsoMesh){ g_ptr_array_new_with_free_func (free_batch),
                     g_hash_table_new (hash_finish, finishes_equal) };
  return self;
}

void
iso_mesh_free (IsoMesh *self)
{
  g_ptr_array_unref (self->batches);
  g_hash_table_unref (self->batches_by_finish);
  g_free (self);
}

static IsoBatch *
get_batch (IsoMesh *self, const IsoFinish *finish)
{
  IsoBatch *batch = g_hash_table_lookup (self->batches_by_finish, finish);

  if (!batch)
    {
      batch = g_new (IsoBatch, 1);
      *batch = (IsoBatch){ *finish, g_array_new (FALSE, FALSE, sizeof (IsoFacet)) };
      batch->makes_strips =
          !finish->coating->is_picture
          && finishes_equal (finish, &(IsoFinish){ finish->coating, ISO_OUTLINE_WHOLE, finish->one_sided });
      g_ptr_array_add (self->batches, batch);
      g_hash_table_insert (self->batches_by_finish, &batch->finish, batch);
    }
  return batch;
}

static gboolean
vectors_equal (IsoVector a, IsoVector b)
{
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

static guint
hash_line (const IsoFacet *facet)
{
  float aside = facet->across.x != 0 ? facet->top_left.y : facet->top_left.x;
  float heading = facet->across.x + 2 * facet->across.y + 5 * facet->down.z;

  return (guint) lrintf (aside) + 17 * (guint) lrintf (heading) + 43 * (guint) lrintf (facet->top_left.z);
}

static gboolean
extend (IsoFacet *strip, const IsoFacet *facet)
{
  if (!vectors_equal (strip->down, facet->down) || strip->v_top != facet->v_top
      || !vectors_equal (strip->across, iso_vector_step ((IsoVector){ 0 }, facet->across, strip->u_right)))
    return FALSE;
  if (vectors_equal (iso_vector_step (facet->top_left, facet->across, 1), strip->top_left))
    strip->top_left = facet->top_left;
  else if (!vectors_equal (iso_vector_step (strip->top_left, strip->across, 1), facet->top_left))
    return FALSE;
  strip->across = iso_vector_step (strip->across, facet->across, 1);
  strip->u_right++;
  return TRUE;
}

void
iso_mesh_add (IsoMesh *self, const IsoFinish *finish, IsoFacet facet)
{
  IsoBatch *batch = get_batch (self, finish);

  if (batch->makes_strips)
    {
      guint32 *last = &batch->strips[hash_line (&facet) % G_N_ELEMENTS (batch->strips)];

      if (*last && extend (&g_array_index (batch->facets, IsoFacet, *last - 1), &facet))
        return;
      *last = batch->facets->len + 1;
    }
  g_array_append_val (batch->facets, facet);
  self->n_facets++;
}

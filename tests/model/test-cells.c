#include "iso-pages.h"
#include "iso-test.h"

#include <string.h>

#define SPAN 40
#define LEVELS 6

/* It straddles chunk and branch borders on every axis. */
static const IsoCellBox space = { { -SPAN / 2, -SPAN / 2, -LEVELS / 2 },
                                  { SPAN / 2 - 1, SPAN / 2 - 1, LEVELS / 2 - 1 } };

typedef struct
{
  guint16 values[LEVELS][SPAN][SPAN];
} Plain;

static guint16 *
plain_at (Plain *plain, IsoCell cell)
{
  return &plain->values[cell.z - space.min.z][cell.y - space.min.y][cell.x - space.min.x];
}

static IsoCell
pick_cell (GRand *random)
{
  return iso_cell_offset (space.min, g_rand_int_range (random, 0, SPAN), g_rand_int_range (random, 0, SPAN),
                          g_rand_int_range (random, 0, LEVELS));
}

static void
edit_both (GRand *random, IsoCells *cells, Plain *plain)
{
  IsoCell start = pick_cell (random);
  IsoCellBox box = iso_cell_box_span (start, pick_cell (random));
  guint16 value = (guint16) g_rand_int_range (random, 0, 3);
  guint16 row[SPAN];

  switch (g_rand_int_range (random, 0, 3))
    {
    case 0:
      iso_cells_set (cells, start, *plain_at (plain, start) = value);
      break;
    case 1:
      iso_cells_fill (cells, box, value);
      ISO_FOREACH_CELL (cell, box)
        *plain_at (plain, cell) = value;
      break;
    default:
      for (int i = 0; start.x + i <= space.max.x; i++)
        if ((row[i] = (guint16) g_rand_int_range (random, 0, 3)))
          *plain_at (plain, iso_cell_offset (start, i, 0, 0)) = row[i];
      iso_cells_set_row (cells, start, row, space.max.x - start.x + 1);
    }
}

static void
store_cell (IsoCell cell, guint16 value, gpointer plain)
{
  g_assert_cmpuint (*plain_at (plain, cell), ==, 0);
  *plain_at (plain, cell) = value;
}

static void
assert_holds (const IsoCells *cells, Plain *plain, IsoCellBox window)
{
  IsoCellBox bounds = ISO_CELL_BOX_EMPTY, reported = iso_cells_get_bounds (cells);
  IsoCellReader reader = { cells };
  Plain visited = { 0 };
  guint64 count = 0;

  iso_cells_foreach (cells, window, store_cell, &visited);
  ISO_FOREACH_CELL (cell, space)
    {
      guint16 value = *plain_at (plain, cell);

      g_assert_cmpuint (iso_cells_get (cells, cell), ==, value);
      g_assert_cmpuint (iso_cell_reader_get (&reader, cell), ==, value);
      g_assert_cmpuint (*plain_at (&visited, cell), ==, iso_cell_box_contains (window, cell) ? value : 0);
      count += value != 0;
      if (value)
        bounds = iso_cell_box_union (bounds, iso_cell_box_span (cell, cell));
    }
  g_assert_cmpuint (iso_cells_count (cells), ==, count);
  g_assert_cmpmem (&reported, sizeof reported, &bounds, sizeof bounds);
}

static void
test_matches_an_array (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (IsoCells) cells = iso_cells_new ();
  Plain plain = { 0 };

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (IsoCells) copy = iso_cells_copy (cells);
      Plain before = plain;
      IsoCell corner = pick_cell (random);

      for (int edits = g_rand_int_range (random, 1, 4); edits > 0; edits--)
        edit_both (random, cells, &plain);
      assert_holds (cells, &plain, iso_cell_box_span (corner, pick_cell (random)));
      assert_holds (copy, &before, space);
      g_assert_cmpint (iso_cells_equal (cells, copy), ==, memcmp (&plain, &before, sizeof plain) == 0);
    }
}

static void
count_difference (const IsoChunk *before, const IsoChunk *after, gpointer count)
{
  ++*(int *) count;
}

static void
test_an_edit_shares_the_rest (void)
{
  g_autoptr (IsoCells) before = iso_cells_new ();
  g_autoptr (IsoCells) after = NULL;
  int n_different = 0;

  iso_cells_fill (before, (IsoCellBox){ { 0, 0, 0 }, { 1023, 1023, 0 } }, 7);
  after = iso_cells_copy (before);
  iso_cells_set (after, (IsoCell){ 500, 500, 0 }, 8);
  iso_cells_set (after, (IsoCell){ 20, 20, 0 }, 7);
  iso_cells_diff (before, after, count_difference, &n_different);
  g_assert_cmpint (n_different, ==, 1);
  g_assert_cmpuint (iso_cells_count_own_bytes (after, before), <, 5000);
}

static void
test_edges_of_the_world (void)
{
  g_autoptr (IsoCells) cells = iso_cells_new ();
  IsoCellBox world = ISO_CELL_BOX_WORLD, bounds;
  guint16 row[] = { 1, 2, 3, 4 };

  iso_cells_set_row (cells, iso_cell_offset (world.min, -3, 0, 0), row, G_N_ELEMENTS (row));
  iso_cells_set_row (cells, world.max, row, G_N_ELEMENTS (row));
  iso_cells_set (cells, iso_cell_offset (world.max, 0, 0, 1), 9);
  bounds = iso_cells_get_bounds (cells);
  g_assert_cmpmem (&bounds, sizeof bounds, &world, sizeof world);
  g_assert_cmpuint (iso_cells_count (cells), ==, 2);
  g_assert_cmpuint (iso_cells_get (cells, world.min), ==, 4);
  g_assert_cmpuint (iso_cells_get (cells, world.max), ==, 1);

  iso_cells_fill (cells, world, 0);
  g_assert_cmpuint (iso_cells_count (cells), ==, 0);
  g_assert_null (iso_cells_get_chunk (cells, world.max));
}

static void
fill_with_level (IsoGridPage *page, IsoCell origin, gpointer n_fills)
{
  page->values[0][0] = (guint16) origin.z;
  ++*(int *) n_fills;
}

static void
test_dropped_pages_are_filled_again (void)
{
  int n_fills = 0;
  g_autoptr (IsoPages) pages = iso_pages_new (fill_with_level, &n_fills);

  pages->max_pages = 2;
  for (int i = 0; i < 12; i++)
    g_assert_cmpint (*iso_pages_at (pages, (IsoCell){ .z = i / 2 % 3 }), ==, i / 2 % 3);
  g_assert_cmpint (n_fills, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/matches-an-array", test_matches_an_array);
  g_test_add_func ("/cells/an-edit-shares-the-rest", test_an_edit_shares_the_rest);
  g_test_add_func ("/cells/edges-of-the-world", test_edges_of_the_world);
  g_test_add_func ("/cells/dropped-pages-are-filled-again", test_dropped_pages_are_filled_again);
  return g_test_run ();
}

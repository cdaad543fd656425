#include "iso-survey.h"
#include "iso-test.h"

#define N_LAYERS 4

/* A few cells round the corners of chunks, so that reads often meet a tile and often change chunks. */
static IsoCell
pick_cell (GRand *rand)
{
  int x = g_rand_int_range (rand, -2, 3) * ISO_CHUNK_SIZE,
      y = g_rand_int_range (rand, -2, 3) * ISO_CHUNK_SIZE;

  return (IsoCell){ x - g_rand_boolean (rand), y - g_rand_boolean (rand), g_rand_int_range (rand, -2, 3) };
}

static void
test_reads_the_chosen_layers_as_they_were (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (IsoSurvey) survey = NULL;

  for (guint layer = 0; layer < N_LAYERS; layer++)
    {
      iso_draft_add_layer (draft, &(IsoLayer){ "Layer", .visible = layer != 2 });
      for (int i = 0; i < 200; i++)
        iso_draft_put_tile (draft, layer, pick_cell (rand),
                            &(IsoTile){ .faces = g_rand_int_range (rand, 1, 64) });
    }
  map = iso_test_commit (draft);
  survey = iso_survey_new (iso_draft_get_map (draft));
  iso_draft_fill (draft, 0, iso_map_get_bounds (map), 0);
  for (int i = 0; i < 5000; i++)
    {
      IsoCell cell = pick_cell (rand);
      const IsoTile *last_with_bottom = NULL;
      IsoFaces faces = 0;

      for (guint layer = 0; layer < N_LAYERS; layer++)
        {
          const IsoTile *tile = layer != 2 ? iso_map_get_tile_at (map, layer, cell) : NULL;

          faces |= tile ? tile->faces : 0;
          last_with_bottom = tile && tile->faces & ISO_FACES_BOTTOM ? tile : last_with_bottom;
        }
      g_assert_cmpuint (iso_survey_get_faces (survey, cell), ==, faces);
      g_assert_true (iso_survey_get_tile (survey, cell, ISO_FACES_BOTTOM) == last_with_bottom);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/survey/reads-the-chosen-layers-as-they-were", test_reads_the_chosen_layers_as_they_were);
  return g_test_run ();
}

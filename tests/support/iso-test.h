/* What the tests and benchmarks of every layer share. */
#pragma once

#include "iso-draft.h"

/* The plain materials of iso_test_draft_new() and of generated maps. */
enum
{
  ISO_TEST_GRASS = 1,
  ISO_TEST_ROAD,
  ISO_TEST_SAND,
  ISO_TEST_BRICK,
  ISO_TEST_PLASTER,
  ISO_TEST_SLATE,
  ISO_TEST_ROCK,
  ISO_TEST_N_MATERIALS = ISO_TEST_ROCK,
};

/* The default grid, one layer and those materials. */
IsoDraft *iso_test_draft_new (void);
/* Commits, and fails the test if it cannot. */
IsoMap *iso_test_commit (IsoDraft *draft);
/* These write to the first layer. */
void iso_test_put (IsoDraft *draft, IsoCell cell, IsoFaces faces, IsoMaterialId material);
void iso_test_fill (IsoDraft *draft, IsoCellBox box, IsoFaces faces, IsoMaterialId material);
/* The mask of a cell of the first layer. */
IsoFaces iso_test_get_faces (const IsoMap *map, IsoCell cell);
/* Adds a built-in sheet of @image, called @name, which a save writes as NAME.png. */
IsoSheetId iso_test_add_sheet (IsoDraft *draft, const char *name, IsoImage *image, int cell_width,
                               int cell_height);

/* Fails unless every layer holds the same faces in the same cells, in materials of the same names. */
void iso_test_assert_same_cells (const IsoMap *a, const IsoMap *b);

typedef enum
{
  ISO_TEST_MAP_FLAT,  /* One floor, in patches. */
  ISO_TEST_MAP_TOWN,  /* Streets and gabled houses: about 1.9 cells a column. */
  ISO_TEST_MAP_HILLS, /* Solid ground up to 16 levels deep, with ramps. */
  ISO_TEST_MAP_NOISE, /* Four levels, half filled with random masks. */
  ISO_TEST_N_MAPS,
} IsoTestMap;

/* "flat", "town", "hills" or "noise". */
const char *iso_test_map_get_name (IsoTestMap kind);
/* A map of @size by @size columns from the origin. If @textured, each material has a 32 x 32 texture. */
IsoMap *iso_test_generate (IsoTestMap kind, int size, guint32 seed, gboolean textured);

/* The path of @name in the folder of other people's files beside the source. Where it is absent, this marks
 * the test as skipped and returns NULL. */
char *iso_test_find_shared (const char *name);

/* A new folder, which iso_test_folder_free() removes with all that it holds. */
typedef char IsoTestFolder;
IsoTestFolder *iso_test_folder_new (void);
void iso_test_folder_free (IsoTestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTestFolder, iso_test_folder_free)

/* What a program did. */
typedef struct
{
  int status; /* Its exit status, or minus the signal that ended it. */
  char *out, *err;
} IsoTestRun;

/* Runs a command, which ends in NULL, in @folder or else in the source's top folder. */
IsoTestRun iso_test_run (const char *folder, const char *const *command);
void iso_test_run_clear (IsoTestRun *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoTestRun, iso_test_run_clear)
/* The same, failing the test unless it succeeds. */
void iso_test_run_well (const char *folder, const char *const *command);
#define ISO_COMMAND(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* These return the path, which lasts as long as the test does. */
const char *iso_test_path (const char *folder, const char *name);
const char *iso_test_write (const char *folder, const char *name, const char *text);
/* A file's contents, which last as long as the test does. */
const char *iso_test_read (const char *path);
guint iso_test_count_files (const char *folder);

#define iso_assert_contains(text, part)                                                                      \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (!strstr ((text), (part)))                                                                            \
      g_error ("%s: “%s” is not in: %s", G_STRLOC, (part), (text));                                          \
  }                                                                                                          \
  G_STMT_END

/* The state of reading a map file: where in it the reader is, and what it has built. */
#pragma once

#include "iso-draft.h"
#include "iso-image-loader.h"
#include "iso-json-parse.h"

#define ISO_FORMAT_NAME "isofacet"
#define ISO_FORMAT_VERSION 1

/* One step of a key path: a key or, where that is NULL, an index. */
typedef struct
{
  const char *key;
  gsize index;
} IsoPathStep;

typedef struct
{
  const IsoSource *source;
  IsoJob *job;
  IsoDraft *draft;
  IsoImageLoader *images;
  /* From a name to an id, or to 0 if several have it. The first has names without their letter case. */
  GHashTable *loose_names[ISO_N_TABLES], *layer_names;
  GHashTable *tile_numbers; /* By id. */
  IsoPathStep path[16];
  guint depth;
  gsize n_unchecked_cells;
  GError **error;
} IsoNativeReader;

void iso_native_reader_init (IsoNativeReader *self, const IsoSource *source, IsoJob *job, GError **error);
void iso_native_reader_clear (IsoNativeReader *self);
/* Commits the draft. */
IsoMap *iso_native_reader_finish (IsoNativeReader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoNativeReader, iso_native_reader_clear)

void iso_native_reader_enter (IsoNativeReader *self, const char *key, gsize index);
/* Returns @result. */
gboolean iso_native_reader_leave (IsoNativeReader *self, gboolean result);

/* Sets an error that names the file, the line and the key path. Both return FALSE. */
gboolean iso_native_reader_fail (IsoNativeReader *self, IsoError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Says what was @expected, and what stands there instead. */
gboolean iso_native_reader_expect (IsoNativeReader *self, const char *expected);
gboolean iso_native_reader_miss_key (IsoNativeReader *self, const char *key);
gboolean iso_native_reader_expect_range (IsoNativeReader *self, gint64 min, gint64 max);
/* Passes on the draft's failure, if it has had one. */
gboolean iso_native_reader_check_draft (IsoNativeReader *self);
/* Call it after each row, which ends at @place in the text. Now and then it checks the limits, reports
 * progress and heeds a cancellation. */
gboolean iso_native_reader_mind_cells (IsoNativeReader *self, const char *place, gsize n_cells);
void iso_native_reader_warn_of_key (IsoNativeReader *self, const char *key);

/* Builds the JSON in @text, which the parser left unbuilt, within the limit on the size of such data. */
gboolean iso_native_reader_build (IsoNativeReader *self, const char *text, gsize length, json_object **value);
/* The same for the member @key of the object at the key path. It searches the file from the start. */
gboolean iso_native_reader_build_member (IsoNativeReader *self, const char *key, json_object **value);

/* Notes the name of a new record. */
void iso_native_reader_add_name (IsoNativeReader *self, IsoTableKind table, const char *name, guint32 id);
/* The record called @name or, failing that, the only one whose name differs just in
 * case or accent encoding. */
guint32 iso_native_reader_find_name (IsoNativeReader *self, IsoTableKind table, const char *name);

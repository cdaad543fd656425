#include "iso-selection-properties.h"

#include "iso-error.h"
#include "iso-json.h"
#include "iso-selection-edit.h"
#include <glib/gi18n-lib.h>

#define MERGE_KEY "shared-properties"

typedef struct
{
  const IsoCells *cells;
  guint8 *is_held; /* By tile number. */
} TileSearch;

static void
search_chunk (const IsoChunk *selected, gpointer data)
{
  TileSearch *search = data;
  const IsoChunk *chunk = iso_cells_get_chunk (search->cells, selected->origin);

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; selected->filled[y] >> x; x++)
      if (selected->values[y][x])
        search->is_held[chunk ? chunk->values[y][x] : 0] = TRUE;
}

GPtrArray *
iso_selection_list_tiles (const IsoSelection *selection, const IsoMap *map)
{
  static const IsoTile blank;
  guint32 last = iso_map_get_last_id (map, ISO_TABLE_TILES);
  g_autofree guint8 *is_held = g_new0 (guint8, last + 1);
  GPtrArray *tiles = g_ptr_array_new ();

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      const IsoCells *part = iso_selection_get_layer_cells (selection, iso_map_get_layer (map, layer)->id);

      if (part)
        iso_cells_visit (part, NULL, search_chunk, &(TileSearch){ iso_map_get_cells (map, layer), is_held });
    }
  for (guint32 number = 0; number <= last; number++)
    if (is_held[number])
      g_ptr_array_add (tiles, (gpointer) (number ? iso_map_get_tile (map, number) : &blank));
  return tiles;
}

/* NULL if @properties are JSON of another kind, such as an array. */
static json_object *
read_members (const char *properties)
{
  g_autoptr (json_object) value = iso_json_from_text (properties ? properties : "{}");

  return json_object_is_type (value, json_type_object) ? g_steal_pointer (&value) : NULL;
}

static char *
write_members (json_object *members)
{
  return json_object_object_length (members) > 0 ? iso_json_to_text (members) : NULL;
}

static const char *
get_properties (const GPtrArray *tiles, guint index)
{
  return ((const IsoTile *) tiles->pdata[index])->properties;
}

static gboolean
all_agree (const GPtrArray *tiles)
{
  for (guint i = 1; i < tiles->len; i++)
    if (g_strcmp0 (get_properties (tiles, 0), get_properties (tiles, i)) != 0)
      return FALSE;
  return TRUE;
}

/* Removes from @shared what @members, which may be NULL, lacks or gives another value. */
static void
keep_shared (json_object *shared, json_object *members)
{
  json_object_object_foreach (shared, name, value)
  {
    json_object *other;

    if (!json_object_object_get_ex (members, name, &other) || !json_object_equal (value, other))
      json_object_object_del (shared, name);
  }
}

char *
iso_selection_dup_shared_properties (const IsoSelection *selection, const IsoMap *map, GStrv *others)
{
  g_autoptr (GPtrArray) tiles = iso_selection_list_tiles (selection, map);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (json_object) all = json_object_new_object ();
  g_autoptr (json_object) shared = NULL;
  gboolean agree = all_agree (tiles);
  json_object_iter member;

  for (guint i = 0; i < tiles->len && !agree; i++)
    {
      g_autoptr (json_object) members = read_members (get_properties (tiles, i));

      if (members)
        json_object_object_foreachC (members, member) json_object_object_add (all, member.key, NULL);
      if (shared)
        keep_shared (shared, members);
      else
        shared = members ? json_object_get (members) : json_object_new_object ();
    }
  json_object_object_foreachC (all, member) if (!json_object_object_get_ex (shared, member.key, NULL))
      g_strv_builder_add (names, member.key);
  if (others)
    *others = g_strv_builder_end (names);
  return shared ? write_members (shared) : g_strdup (tiles->len > 0 ? get_properties (tiles, 0) : NULL);
}

typedef struct
{
  const char *before, *after; /* The shared properties. */
  GPtrArray *texts;           /* Owns what the tiles point to until they are stored. */
} Change;

static void
change_tile (IsoTile *tile, gconstpointer data)
{
  const Change *change = data;
  g_autoptr (json_object) members = NULL;
  g_autoptr (json_object) before = NULL;
  g_autoptr (json_object) after = NULL;
  json_object_iter member;

  if (g_strcmp0 (tile->properties, change->before) == 0)
    {
      tile->properties = change->after;
      return;
    }
  members = read_members (tile->properties);
  before = read_members (change->before);
  after = read_members (change->after);
  json_object_object_foreachC (before, member) if (!json_object_object_get_ex (after, member.key, NULL))
      json_object_object_del (members, member.key);
  json_object_object_foreachC (after, member)
      json_object_object_add (members, member.key, json_object_get (member.val));
  g_ptr_array_add (change->texts, (gpointer) (tile->properties = write_members (members)));
}

static gboolean
has_members (const char *properties)
{
  g_autoptr (json_object) members = read_members (properties);

  return members != NULL;
}

gboolean
iso_document_set_shared_properties (IsoDocument *self, const char *properties, GError **error)
{
  const IsoMap *map = iso_document_get_map_before_run (self, MERGE_KEY);
  g_autoptr (GPtrArray) tiles = iso_selection_list_tiles (iso_document_get_selection (self), map);
  g_autofree char *shared =
      iso_selection_dup_shared_properties (iso_document_get_selection (self), map, NULL);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  gboolean all_have_members = has_members (properties);

  for (guint i = 0; i < tiles->len; i++)
    all_have_members &= has_members (get_properties (tiles, i));
  if (!all_have_members && !all_agree (tiles))
    {
      g_set_error_literal (error, ISO_ERROR, ISO_ERROR_INVALID,
                           _ ("These cells have different properties, and only those with names can be "
                              "combined. Select fewer cells."));
      return FALSE;
    }
  return iso_document_edit_selected_tiles (self, change_tile, &(Change){ shared, properties, texts },
                                           MERGE_KEY, error);
}

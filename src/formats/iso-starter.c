#include "iso-starter.h"

#include "iso-format.h"
#include "iso-transfer.h"
#include "iso-usage.h"
#include <glib/gi18n-lib.h>

static gpointer
read_library (gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoSource) source =
      iso_source_open_resource ("/org/isofacet/Isofacet/starter/starter.json", &error);
  IsoMap *library = source ? iso_format_read (source, NULL, NULL, &error) : NULL;

  g_assert_no_error (error);
  return library;
}

const IsoMap *
iso_starter_get_library (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_library, NULL);
}

IsoMap *
iso_starter_equip (const IsoMap *map)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (map);
  IsoMap *equipped;

  if (iso_map_get_n_layers (map) == 0)
    iso_draft_add_layer (draft, &ISO_LAYER_INIT (_ ("Ground")));
  iso_draft_spare_used_tiles (draft);
  iso_draft_offer_library (draft, iso_starter_get_library ());
  /* A map whose tables are full goes without. */
  equipped = iso_draft_commit (draft, NULL);
  return equipped ? equipped : iso_map_ref (map);
}

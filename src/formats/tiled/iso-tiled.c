#include "iso-tiled.h"

#include "iso-tiled-export.h"
#include "iso-tiled-import.h"
#include "iso-tiled-parse.h"
#include <glib/gi18n-lib.h>

/* Tilesets and templates are let in too, to be told apart from maps by name. */
static gboolean
is_tiled_json (const IsoSource *source)
{
  return iso_json_has_key (source, "tilesets") || iso_json_has_key (source, "orientation")
         || iso_json_has_key (source, "tilewidth") || iso_json_has_key (source, "infinite")
         || iso_json_has_key (source, "compressionlevel");
}

const IsoFormat iso_format_tmx = {
  .id = "tmx",
  .title = N_ ("Tiled map"),
  .extensions = { "tmx" },
  .recognise = iso_tiled_source_is_xml,
  .read = iso_tiled_import,
  .write = iso_tiled_export,
  .list_losses = iso_tiled_list_losses,
};

const IsoFormat iso_format_tmj = {
  .id = "tmj",
  .title = N_ ("Tiled JSON map"),
  .extensions = { "tmj" },
  .recognise = is_tiled_json,
  .read = iso_tiled_import,
};

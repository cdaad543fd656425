/* Writes XML, an element to a line. */
#pragma once

#include "iso-json-parse.h"

typedef struct
{
  GString *text;
  int depth;
  gboolean in_tag;    /* Whether the last start tag can still take attributes. */
  guint64 extra_cost; /* What an import will spend of ISO_TILED_MAX_BYTES, beyond holding the text. */
} IsoTiledMarkup;

/* Whether an import could afford what has been written. */
gboolean iso_tiled_markup_is_readable (const IsoTiledMarkup *self);

void iso_tiled_markup_open (IsoTiledMarkup *self, const char *element);
void iso_tiled_markup_close (IsoTiledMarkup *self, const char *element);
/* Ends the start tag, so that the caller can append text that needs no escaping. */
void iso_tiled_markup_start_text (IsoTiledMarkup *self);

/* These add an attribute to the element that was just opened. Any text is safe, and any locale. */
void iso_tiled_markup_string (IsoTiledMarkup *self, const char *name, const char *value);
void iso_tiled_markup_number (IsoTiledMarkup *self, const char *name, double value);

/* A <properties> element, for an object of numbers, booleans and strings. */
void iso_tiled_markup_properties (IsoTiledMarkup *self, json_object *properties);

void iso_tiled_append_number (GString *text, double value);
/* @value as it is written between the quotes of an attribute. */
char *iso_tiled_dup_attribute_text (const char *value);

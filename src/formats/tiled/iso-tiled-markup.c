#include "iso-tiled-markup.h"

#include "iso-tiled-properties.h"

/* The most that an import spends on an element: its node, its text's frame or its member of the properties,
 * and the searches that pass it. */
#define ELEMENT_BYTES (ISO_TILED_NODE_BYTES + ISO_TILED_MEMBER_BYTES + 32)

gboolean
iso_tiled_markup_is_readable (const IsoTiledMarkup *self)
{
  /* The text is held twice: as the file, and in the tree. */
  return 2 * (guint64) self->text->len + self->extra_cost <= ISO_TILED_MAX_BYTES;
}

static void
indent (IsoTiledMarkup *self)
{
  for (int i = 0; i < self->depth; i++)
    g_string_append_c (self->text, ' ');
}

void
iso_tiled_markup_start_text (IsoTiledMarkup *self)
{
  if (self->in_tag)
    g_string_append (self->text, ">\n");
  self->in_tag = FALSE;
}

void
iso_tiled_markup_open (IsoTiledMarkup *self, const char *element)
{
  iso_tiled_markup_start_text (self);
  indent (self);
  g_string_append (g_string_append_c (self->text, '<'), element);
  self->extra_cost += ELEMENT_BYTES;
  self->depth++;
  self->in_tag = TRUE;
}

void
iso_tiled_markup_close (IsoTiledMarkup *self, const char *element)
{
  self->depth--;
  if (self->in_tag)
    g_string_append (self->text, "/>\n");
  else
    {
      indent (self);
      g_string_append_printf (self->text, "</%s>\n", element);
    }
  self->in_tag = FALSE;
}

/* GLib's escaping would leave line breaks, which a parser turns into spaces in an attribute. */
static void
append_escaped (GString *text, const char *value)
{
  static const char specials[] = "&<>\"\n\r\t";
  static const char *const escapes[] = { "&amp;", "&lt;", "&gt;", "&quot;", "&#10;", "&#13;", "&#9;" };
  g_autofree char *clean = iso_tiled_dup_xml_text (value);

  for (const char *at = clean; *at;)
    {
      gsize length = strcspn (at, specials);

      g_string_append_len (text, at, length);
      at += length;
      if (*at)
        g_string_append (text, escapes[strchr (specials, *at++) - specials]);
    }
}

char *
iso_tiled_dup_attribute_text (const char *value)
{
  GString *text = g_string_new (NULL);

  append_escaped (text, value);
  return g_string_free (text, FALSE);
}

static void
start_attribute (IsoTiledMarkup *self, const char *name)
{
  g_string_append (g_string_append (g_string_append_c (self->text, ' '), name), "=\"");
  self->extra_cost += ISO_TILED_ATTRIBUTE_BYTES;
}

void
iso_tiled_markup_string (IsoTiledMarkup *self, const char *name, const char *value)
{
  start_attribute (self, name);
  append_escaped (self->text, value);
  g_string_append_c (self->text, '"');
  self->extra_cost += strlen (value);
}

void
iso_tiled_append_number (GString *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Adding zero turns -0 into 0. */
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.15g", value + 0.0));
}

void
iso_tiled_markup_number (IsoTiledMarkup *self, const char *name, double value)
{
  start_attribute (self, name);
  iso_tiled_append_number (self->text, value);
  g_string_append_c (self->text, '"');
}

static void
write_property (IsoTiledMarkup *self, const char *name, json_object *value)
{
  gboolean is_int = json_object_is_type (value, json_type_int);

  iso_tiled_markup_open (self, "property");
  iso_tiled_markup_string (self, "name", name);
  if (is_int || json_object_is_type (value, json_type_double))
    {
      /* Tiled's integers have 32 bits. */
      iso_tiled_markup_string (
          self, "type",
          is_int && json_object_get_int (value) == json_object_get_int64 (value) ? "int" : "float");
      iso_tiled_markup_number (self, "value", json_object_get_double (value));
    }
  else
    {
      if (json_object_is_type (value, json_type_boolean))
        iso_tiled_markup_string (self, "type", "bool");
      iso_tiled_markup_string (self, "value", json_object_get_string (value));
    }
  iso_tiled_markup_close (self, "property");
}

void
iso_tiled_markup_properties (IsoTiledMarkup *self, json_object *properties)
{
  json_object_iter member;

  iso_tiled_markup_open (self, "properties");
  json_object_object_foreachC (properties, member) write_property (self, member.key, member.val);
  iso_tiled_markup_close (self, "properties");
}

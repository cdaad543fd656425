/* TMX, TSX and TX files, streamed through libxml2. No DTD is loaded and no entity is declared. */
#include "iso-tiled-parse.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define MAX_ATTRIBUTES 256

typedef struct
{
  IsoTiledReading *reading;
  const IsoSource *source;
  xmlParserCtxt *context;
  gsize offset;
  IsoTiledNode *root, *open;
  guint depth;
  guint folded_depth; /* Of the <tile> that is being folded into its parent's text, or 0. */
} Parser;

/* As libxml2 passes them. */
typedef struct
{
  const char *name, *prefix, *uri, *value, *end;
} Attribute;

static void
fail (Parser *self, guint line, IsoError code, const char *cause)
{
  if (!self->reading->error)
    iso_source_fail (self->source, line, &self->reading->error, code, "%s", cause);
}

static void
stop_if_failed (Parser *self)
{
  if (self->reading->error)
    xmlStopParser (self->context);
}

static gboolean
holds_cells (const IsoTiledNode *node)
{
  return iso_tiled_node_is (node, "data") || iso_tiled_node_is (node, "chunk");
}

/* A layer can have millions of these, so they become comma-separated text and not nodes. */
static void
fold_tile (Parser *self, const Attribute *attributes, int n_attributes)
{
  Attribute gid = { .value = "0" };

  gid.end = gid.value + 1;
  for (int i = 0; i < n_attributes; i++)
    if (g_str_equal (attributes[i].name, "gid"))
      gid = attributes[i];
  iso_tiled_node_add_text (self->open, gid.value, gid.end - gid.value);
  iso_tiled_node_add_text (self->open, ",", 1);
  self->folded_depth = self->depth;
}

static void
open_node (Parser *self, const char *name, const Attribute *attributes, int n_attributes)
{
  self->open = iso_tiled_node_new (self->reading, self->source, self->open,
                                   g_string_chunk_insert (self->reading->strings, name));
  self->open->line = xmlSAX2GetLineNumber (self->context);
  if (!self->root)
    self->root = self->open;
  for (int i = 0; i < n_attributes; i++)
    iso_tiled_node_add_attribute (self->open, attributes[i].name, attributes[i].value,
                                  attributes[i].end - attributes[i].value);
}

static void
start_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
               const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  Parser *self = data;

  if (++self->depth > ISO_TILED_MAX_DEPTH)
    fail (self, xmlSAX2GetLineNumber (self->context), ISO_ERROR_LIMIT, _ ("Elements are nested too deeply."));
  else if (self->folded_depth)
    return;
  else if (self->open && g_str_equal (name, "tile") && holds_cells (self->open))
    fold_tile (self, (const Attribute *) attributes, n_attributes);
  else
    open_node (self, (const char *) name, (const Attribute *) attributes, n_attributes);
  stop_if_failed (self);
}

static void
end_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *self = data;

  if (!self->folded_depth && self->open)
    self->open = self->open->parent;
  if (self->depth-- == self->folded_depth)
    self->folded_depth = 0;
}

static void
add_characters (void *data, const xmlChar *text, int length)
{
  Parser *self = data;
  IsoTiledNode *node = self->open;

  if (node && !self->folded_depth
      && (holds_cells (node) || iso_tiled_node_is (node, "property") || iso_tiled_node_is (node, "item")
          || iso_tiled_node_is (node, "text")))
    iso_tiled_node_add_text (node, (const char *) text, length);
}

static void
refuse_declaration (Parser *self)
{
  fail (self, xmlSAX2GetLineNumber (self->context), ISO_ERROR_UNSUPPORTED,
        _ ("The file declares XML entities or attributes of its own, which Tiled files never do."));
  stop_if_failed (self);
}

static void
declare_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
                xmlChar *content)
{
  refuse_declaration (data);
}

static void
declare_attribute (void *data, const xmlChar *element, const xmlChar *name, int type, int presence,
                   const xmlChar *fallback, xmlEnumeration *choices)
{
  xmlFreeEnumeration (choices);
  refuse_declaration (data);
}

static gboolean
has_conflict_markers (const IsoSource *source)
{
  const char *text = g_bytes_get_data (source->bytes, NULL);

  return g_str_has_prefix (text, "<<<<<<<") || strstr (text, "\n<<<<<<<");
}

static void
report_error (void *data, const xmlError *error)
{
  Parser *self = data;
  g_autofree char *detail = NULL;
  g_autofree char *cause = NULL;

  if (self->reading->error || error->level == XML_ERR_WARNING || error->domain == XML_FROM_NAMESPACE)
    return;
  detail = g_utf8_make_valid (error->message ? error->message : "", -1);
  cause = g_strdup_printf (_ ("The XML is damaged or cut short: %s"),
                           g_strchomp (g_strdelimit (detail, "\n", ' ')));
  fail (self, error->line, ISO_ERROR_INVALID,
        has_conflict_markers (self->source) ? _ ("The file holds merge conflict markers.") : cause);
}

/* Ending the input is what stops libxml2 from going on after an error. */
static int
read_bytes (void *data, char *buffer, int length)
{
  Parser *self = data;
  gsize size;
  const char *bytes = g_bytes_get_data (self->source->bytes, &size);
  gsize count = MIN ((gsize) length, size - self->offset);

  if (self->reading->error || !iso_job_advance (self->reading->job, 0, &self->reading->error))
    return 0;
  memcpy (buffer, bytes + self->offset, count);
  self->offset += count;
  return (int) count;
}

static gboolean
tag_is_crowded (const char *at, const char *end)
{
  guint n_values = 0;

  for (; at && at < end && *at != '>'; at = at ? at + 1 : NULL)
    if (*at == '"' || *at == '\'')
      {
        n_values++;
        at = memchr (at + 1, *at, end - at - 1);
      }
  return n_values > MAX_ATTRIBUTES;
}

/* libxml2 compares each attribute of a tag with every other, which would take it hours for a million. */
static gboolean
has_crowded_tag (const IsoSource *source)
{
  gsize size;
  const char *at = g_bytes_get_data (source->bytes, &size);
  const char *end = at + size;

  while (at < end)
    {
      const char *next = memchr (at + 1, '<', end - at - 1);

      next = next ? next : end;
      if (next - at > 2 * MAX_ATTRIBUTES && at[1] != '!' && tag_is_crowded (at, next))
        return TRUE;
      at = next;
    }
  return FALSE;
}

const IsoTiledNode *
iso_tiled_parse_xml (IsoTiledReading *reading, const IsoSource *source)
{
  Parser self = { reading, source };
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_element,
    .endElementNs = end_element,
    .characters = add_characters,
    .ignorableWhitespace = add_characters,
    .cdataBlock = add_characters,
    .entityDecl = declare_entity,
    .attributeDecl = declare_attribute,
    .serror = (xmlStructuredErrorFunc) report_error,
  };

  if (has_crowded_tag (source))
    {
      fail (&self, 0, ISO_ERROR_LIMIT, _ ("An element has hundreds of attributes."));
      return NULL;
    }
  xmlInitParser ();
  self.context = xmlCreateIOParserCtxt (&handler, &self, read_bytes, NULL, &self, XML_CHAR_ENCODING_NONE);
  /* NOENT gives "&amp;" as "&". With no entity ever declared, it expands only the five built-in ones. */
  xmlCtxtUseOptions (self.context, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
  if (xmlParseDocument (self.context) != 0 || !self.root)
    fail (&self, xmlSAX2GetLineNumber (self.context), ISO_ERROR_INVALID,
          _ ("The XML is damaged or cut short."));
  xmlFreeDoc (self.context->myDoc);
  xmlFreeParserCtxt (self.context);
  xmlResetLastError ();
  return reading->error ? NULL : self.root;
}

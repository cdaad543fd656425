/* A Tiled file as a tree, in the vocabulary of TMX. XML and JSON files both become one, so that the rules of
 * the format are written once.
 *
 * Failure is sticky: the first one is kept in the reading, and getters go on giving their fallbacks. */
#pragma once

#include "iso-color.h"
#include "iso-job.h"
#include "iso-source.h"

/* The memory that a map, its tilesets and its templates may take together, cells and images aside. */
#define ISO_TILED_MAX_BYTES (G_GUINT64_CONSTANT (768) << 20)
/* What these take of it, beyond their text. An export counts them too, so that it can be opened again. */
#define ISO_TILED_NODE_BYTES (2 * sizeof (IsoTiledNode))
#define ISO_TILED_ATTRIBUTE_BYTES (4 * sizeof (char *))
#define ISO_TILED_MEMBER_BYTES 200 /* Of a JSON object. */
#define ISO_TILED_POINT_BYTES 96

#define ISO_TILED_MAX_DEPTH 64
/* The largest size or offset, in pixels. */
#define ISO_TILED_MAX_PIXELS 1000000
/* The largest that a position can be in an export: far out and high up, on the largest grid. */
#define ISO_TILED_MAX_POSITION 1e12

/* All the files that make up one map. */
typedef struct
{
  IsoJob *job;
  GError *error;
  guint64 bytes_spent;
  GStringChunk *strings;
  GPtrArray *nodes;
  GPtrArray *sources;
  GHashTable *roots; /* By path. It holds NULL for a file that could not be read. */
} IsoTiledReading;

typedef struct IsoTiledNode IsoTiledNode;

struct IsoTiledNode
{
  IsoTiledReading *reading;
  const IsoSource *source;
  const char *name;
  guint line;      /* In XML. */
  const char *key; /* In JSON: the step from its parent, such as "layers[2]", or NULL if it is none. */
  IsoTiledNode *parent, *first_child, *last_child, *next;
  const char **attributes; /* Names and values, in turn. */
  guint n_attributes;
  GString *text; /* Or NULL. */
};

/* Declares @child and runs it through the children of @node, which may be NULL, until something fails. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define ISO_TILED_FOREACH_CHILD(child, node)                                                                 \
  for (const IsoTiledNode *child = (node) ? (node)->first_child : NULL; child && !child->reading->error;     \
       child = child->next)
/* NOLINTEND(bugprone-macro-parentheses) */

IsoTiledReading *iso_tiled_reading_new (IsoJob *job);
void iso_tiled_reading_free (IsoTiledReading *self);
/* Turns the failure to read a file that the map can do without into a warning, and lets the reading go on. A
 * limit or a cancellation still ends it. */
void iso_tiled_reading_forgive (IsoTiledReading *self);

/* For the parsers. @parent is NULL for a root. @name must last as long as the reading. */
IsoTiledNode *iso_tiled_node_new (IsoTiledReading *reading, const IsoSource *source, IsoTiledNode *parent,
                                  const char *name);
/* @length may be -1. */
void iso_tiled_node_add_attribute (IsoTiledNode *self, const char *name, const char *value, gssize length);
void iso_tiled_node_add_text (IsoTiledNode *self, const char *text, gsize length);

/* Fails the reading, with a message that gives the node's file and place. Returns FALSE. */
gboolean iso_tiled_node_fail (const IsoTiledNode *self, IsoError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Counts @bytes against ISO_TILED_MAX_BYTES. Returns whether the reading can go on. */
gboolean iso_tiled_node_spend (const IsoTiledNode *self, guint64 bytes);

gboolean iso_tiled_node_is (const IsoTiledNode *self, const char *name);
/* Fails unless the node has @attribute. */
gboolean iso_tiled_node_require (const IsoTiledNode *self, const char *attribute);

/* These take a NULL node, which has nothing. A value of the wrong kind, or out of range, is a failure. */
const IsoTiledNode *iso_tiled_node_get_child (const IsoTiledNode *self, const char *name);
const char *iso_tiled_node_get_string (const IsoTiledNode *self, const char *attribute, const char *fallback);
double iso_tiled_node_get_number (const IsoTiledNode *self, const char *attribute, double fallback,
                                  double min, double max);
gint64 iso_tiled_node_get_integer (const IsoTiledNode *self, const char *attribute, gint64 fallback,
                                   gint64 min, gint64 max);
gboolean iso_tiled_node_get_boolean (const IsoTiledNode *self, const char *attribute, gboolean fallback);
IsoColor iso_tiled_node_get_color (const IsoTiledNode *self, const char *attribute, IsoColor fallback);
const char *iso_tiled_node_get_text (const IsoTiledNode *self);
/* Its class, which all but one version of Tiled call its type, or NULL. */
const char *iso_tiled_node_get_class (const IsoTiledNode *self);

/* Reads a finite number that fills @text, in any locale. */
gboolean iso_tiled_parse_number (const char *text, double *number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTiledReading, iso_tiled_reading_free)

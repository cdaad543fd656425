#include "iso-glb.h"

#include "iso-png.h"
#include <glib/gi18n-lib.h>
#include <math.h>

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

/* So that every primitive can share one list of 16-bit indices. */
#define MAX_RUN_LENGTH (G_MAXUINT16 / 4)
/* The most surfaces that Godot takes in a mesh. */
#define MAX_PRIMITIVES 256
#define MAX_FLOATS_PER_FACET (3 * (ISO_MAX_CORNERS - 2) * 8)

enum
{
  GL_UNSIGNED_SHORT = 5123,
  GL_FLOAT = 5126,
  GL_NEAREST = 9728,
  GL_REPEAT = 10497,
  GL_CLAMP_TO_EDGE = 33071,
  GL_ARRAY_BUFFER = 34962,
  GL_ELEMENT_ARRAY_BUFFER = 34963,
};

/* The facets of one primitive. */
typedef struct
{
  const IsoFinish *finish;
  const IsoFacet *facets;
  guint length;
} Run;

/* One buffer view: the vertices of a run, or else bytes. */
typedef struct
{
  Run run;
  GBytes *bytes;
  gsize size;
} Part;

struct IsoGlb
{
  json_object *root;
  GArray *parts;
  guint64 size;
  guint longest_quad_run;
  GPtrArray *index_accessors; /* They get their view last, once its length is known. */
  GHashTable *textures;       /* Indices by coating. */
  GHashTable *materials[2];   /* The same, first by whether they are one-sided. */
};

json_object *
iso_glb_new_object (const char *key, ...)
{
  json_object *object = json_object_new_object ();
  va_list arguments;

  va_start (arguments, key);
  for (; key; key = va_arg (arguments, const char *))
    {
      json_object *value = va_arg (arguments, json_object *);

      if (value)
        json_object_object_add (object, key, value);
    }
  va_end (arguments);
  return object;
}

static json_object *
new_numbers (const double *values, int length)
{
  json_object *array = json_object_new_array_ext (length);

  for (int i = 0; i < length; i++)
    json_object_array_add (array, json_object_new_double (values[i]));
  return array;
}

json_object *
iso_glb_new_vector (IsoPoint point)
{
  return new_numbers ((double[]){ point.x, point.z, point.y }, 3);
}

static json_object *
integer (guint64 value)
{
  return json_object_new_uint64 (value);
}

static json_object *
text (const char *value)
{
  return json_object_new_string (value);
}

static void
clear_part (gpointer part)
{
  g_clear_pointer (&((Part *) part)->bytes, g_bytes_unref);
}

static void
release_json (gpointer value)
{
  json_object_put (value);
}

GHashTable *
iso_glb_new_index_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, release_json);
}

IsoGlb *
iso_glb_new (void)
{
  IsoGlb *self = g_new0 (IsoGlb, 1);

  self->root = iso_glb_new_object (
      "asset", iso_glb_new_object ("version", text ("2.0"), "generator", text ("Isofacet"), NULL), "scene",
      integer (0), NULL);
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, clear_part);
  self->index_accessors = g_ptr_array_new ();
  self->textures = iso_glb_new_index_table ();
  for (int i = 0; i < 2; i++)
    self->materials[i] = iso_glb_new_index_table ();
  return self;
}

void
iso_glb_free (IsoGlb *self)
{
  json_object_put (self->root);
  g_array_unref (self->parts);
  g_ptr_array_unref (self->index_accessors);
  g_hash_table_unref (self->textures);
  for (int i = 0; i < 2; i++)
    g_hash_table_unref (self->materials[i]);
  g_free (self);
}

json_object *
iso_glb_add (IsoGlb *self, const char *name, json_object *item)
{
  json_object *array = json_object_object_get (self->root, name);

  if (!array)
    json_object_object_add (self->root, name, array = json_object_new_array ());
  json_object_array_add (array, item);
  return integer (json_object_array_length (array) - 1);
}

static guint64
pad (guint64 size)
{
  return (size + 3) / 4 * 4;
}

/* @target and @stride may be 0. */
static json_object *
add_view (IsoGlb *self, Part part, guint target, gsize stride)
{
  json_object *view = iso_glb_new_object (
      "buffer", integer (0), "byteOffset", integer (self->size), "byteLength", integer (part.size),
      "byteStride", stride ? integer (stride) : NULL, "target", target ? integer (target) : NULL, NULL);

  g_array_append_val (self->parts, part);
  self->size += pad (part.size);
  return iso_glb_add (self, "bufferViews", view);
}

static json_object *
add_bytes (IsoGlb *self, GBytes *bytes, guint target)
{
  return add_view (self, (Part){ .bytes = bytes, .size = g_bytes_get_size (bytes) }, target, 0);
}

static json_object *
get_texture (IsoGlb *self, const IsoCoating *coating)
{
  if (!g_hash_table_contains (self->textures, coating))
    {
      json_object *view = add_bytes (self, iso_png_encode_image (coating->texture), 0);
      json_object *image = iso_glb_new_object ("name", text (coating->name), "bufferView", view, "mimeType",
                                               text ("image/png"), NULL);
      /* Some viewers repeat a texture only if it repeats both ways. */
      guint wrap = coating->is_picture ? GL_CLAMP_TO_EDGE : GL_REPEAT;
      json_object *sampler =
          iso_glb_new_object ("magFilter", integer (GL_NEAREST), "minFilter", integer (GL_NEAREST), "wrapS",
                              integer (wrap), "wrapT", integer (wrap), NULL);
      json_object *texture = iso_glb_new_object ("source", iso_glb_add (self, "images", image), "sampler",
                                                 iso_glb_add (self, "samplers", sampler), NULL);

      g_hash_table_insert (self->textures, (gpointer) coating, iso_glb_add (self, "textures", texture));
    }
  return json_object_get (g_hash_table_lookup (self->textures, coating));
}

/* glTF's plain colours are linear, where ours are sRGB. */
static json_object *
new_linear_color (IsoColor color)
{
  double channels[4] = { [3] = iso_color_get_alpha (color) / 255.0 };

  for (int i = 0; i < 3; i++)
    {
      double level = (color >> (16 - 8 * i) & 0xff) / 255.0;

      channels[i] = level <= 0.04045 ? level / 12.92 : MIN (pow ((level + 0.055) / 1.055, 2.4), 1);
    }
  return new_numbers (channels, 4);
}

static json_object *
get_material (IsoGlb *self, const IsoFinish *finish)
{
  const IsoCoating *coating = finish->coating;
  GHashTable *materials = self->materials[finish->one_sided];

  if (!g_hash_table_contains (materials, coating))
    {
      json_object *paint = coating->texture ? iso_glb_new_object ("index", get_texture (self, coating), NULL)
                                            : new_linear_color (coating->color);
      json_object *shading = iso_glb_new_object (coating->texture ? "baseColorTexture" : "baseColorFactor",
                                                 paint, "metallicFactor", integer (0), NULL);
      const char *alpha_mode = coating->is_translucent ? "BLEND" : coating->has_holes ? "MASK" : "OPAQUE";
      json_object *material = iso_glb_new_object ("name", text (coating->name), "pbrMetallicRoughness",
                                                  shading, "alphaMode", text (alpha_mode), "doubleSided",
                                                  json_object_new_boolean (!finish->one_sided), NULL);

      if (coating->is_passable)
        json_object_object_add (
            material, "extras",
            iso_glb_new_object ("isofacet",
                                iso_glb_new_object ("passable", json_object_new_boolean (TRUE), NULL), NULL));
      g_hash_table_insert (materials, (gpointer) coating, iso_glb_add (self, "materials", material));
    }
  return json_object_get (g_hash_table_lookup (materials, coating));
}

/* Quadrilaterals have indices. Anything else is a fan of separate triangles. */
static guint
count_vertices (const IsoOutline *outline)
{
  return outline->n_corners == 4 ? 4 : 3 * (outline->n_corners - 2);
}

static IsoVector
get_corner (const IsoFacet *facet, const float corner[2])
{
  return iso_vector_step (iso_vector_step (facet->top_left, facet->across, corner[0]), facet->down,
                          corner[1]);
}

static void
add_extent (json_object *accessor, Run run)
{
  IsoVector min = { INFINITY, INFINITY, INFINITY }, max = { -INFINITY, -INFINITY, -INFINITY };

  for (guint i = 0; i < run.length; i++)
    for (guint j = 0; j < run.finish->outline.n_corners; j++)
      {
        IsoVector at = get_corner (&run.facets[i], run.finish->outline.corners[j]);

        min = (IsoVector){ MIN (min.x, at.x), MIN (min.y, at.y), MIN (min.z, at.z) };
        max = (IsoVector){ MAX (max.x, at.x), MAX (max.y, at.y), MAX (max.z, at.z) };
      }
  json_object_object_add (accessor, "min", iso_glb_new_vector ((IsoPoint){ min.x, min.y, min.z }));
  json_object_object_add (accessor, "max", iso_glb_new_vector ((IsoPoint){ max.x, max.y, max.z }));
}

static json_object *
new_accessor (json_object *view, gsize offset, guint component_type, const char *type, guint count)
{
  return iso_glb_new_object ("bufferView", json_object_get (view), "byteOffset", integer (offset),
                             "componentType", integer (component_type), "type", text (type), "count",
                             integer (count), NULL);
}

static json_object *
add_quad_indices (IsoGlb *self, guint n_quads)
{
  json_object *accessor = new_accessor (NULL, 0, GL_UNSIGNED_SHORT, "SCALAR", 6 * n_quads);

  self->longest_quad_run = MAX (self->longest_quad_run, n_quads);
  g_ptr_array_add (self->index_accessors, accessor);
  return iso_glb_add (self, "accessors", accessor);
}

/* A vertex is a position, a normal and, if there is a texture, a place in it. */
static json_object *
new_primitive (IsoGlb *self, Run run)
{
  gboolean textured = run.finish->coating->texture != NULL;
  guint count = run.length * count_vertices (&run.finish->outline);
  gsize stride = (textured ? 8 : 6) * sizeof (float);
  g_autoptr (json_object) view =
      add_view (self, (Part){ .run = run, .size = count * stride }, GL_ARRAY_BUFFER, stride);
  json_object *positions = new_accessor (view, 0, GL_FLOAT, "VEC3", count);
  json_object *attributes = iso_glb_new_object ("POSITION", iso_glb_add (self, "accessors", positions), NULL);
  json_object *primitive =
      iso_glb_new_object ("attributes", attributes, "material", get_material (self, run.finish), NULL);

  add_extent (positions, run);
  json_object_object_add (
      attributes, "NORMAL",
      iso_glb_add (self, "accessors", new_accessor (view, 3 * sizeof (float), GL_FLOAT, "VEC3", count)));
  if (textured)
    json_object_object_add (
        attributes, "TEXCOORD_0",
        iso_glb_add (self, "accessors", new_accessor (view, 6 * sizeof (float), GL_FLOAT, "VEC2", count)));
  if (run.finish->outline.n_corners == 4)
    json_object_object_add (primitive, "indices", add_quad_indices (self, run.length));
  return primitive;
}

json_object *
iso_glb_add_meshes (IsoGlb *self, const IsoMesh *mesh, const char *name)
{
  json_object *indices = json_object_new_array ();
  json_object *primitives = NULL;

  for (guint i = 0; i < mesh->batches->len; i++)
    {
      const IsoBatch *batch = mesh->batches->pdata[i];

      for (guint first = 0; first < batch->facets->len; first += MAX_RUN_LENGTH)
        {
          Run run = { &batch->finish, &g_array_index (batch->facets, IsoFacet, first),
                      MIN (batch->facets->len - first, MAX_RUN_LENGTH) };

          if (!primitives || json_object_array_length (primitives) == MAX_PRIMITIVES)
            {
              primitives = json_object_new_array ();
              json_object_array_add (
                  indices,
                  iso_glb_add (self, "meshes",
                               iso_glb_new_object ("name", text (name), "primitives", primitives, NULL)));
            }
          json_object_array_add (primitives, new_primitive (self, run));
        }
    }
  return indices;
}

static void
add_shared_indices (IsoGlb *self)
{
  static const guint16 two_triangles[] = { 0, 1, 2, 0, 2, 3 };
  gsize count = self->longest_quad_run * G_N_ELEMENTS (two_triangles);
  guint16 *indices = g_new (guint16, count);
  g_autoptr (json_object) view = NULL;

  for (gsize i = 0; i < count; i++)
    indices[i] = i / 6 * 4 + two_triangles[i % 6];
  view = add_bytes (self, g_bytes_new_take (indices, count * sizeof *indices), GL_ELEMENT_ARRAY_BUFFER);
  for (guint i = 0; i < self->index_accessors->len; i++)
    json_object_object_add (self->index_accessors->pdata[i], "bufferView", json_object_get (view));
}

static float *
put_vector (float *out, IsoVector vector)
{
  *out++ = vector.x;
  *out++ = vector.z;
  *out++ = vector.y;
  return out;
}

static IsoVector
get_normal (const IsoFacet *facet)
{
  IsoPoint normal = iso_point_cross ((IsoPoint){ facet->across.x, facet->across.y, facet->across.z },
                                     (IsoPoint){ facet->down.x, facet->down.y, facet->down.z });
  double scale = 1 / sqrt (iso_point_dot (normal, normal));

  return (IsoVector){ normal.x * scale, normal.y * scale, normal.z * scale };
}

static void
put_vertices (float *out, Run run)
{
  IsoOutline outline = run.finish->outline;

  for (const IsoFacet *facet = run.facets; facet < run.facets + run.length; facet++)
    {
      IsoVector normal = get_normal (facet);

      for (guint i = 0; i < count_vertices (&outline); i++)
        {
          const float *corner = outline.corners[outline.n_corners <= 4 ? i : i % 3 ? i / 3 + i % 3 : 0];

          out = put_vector (put_vector (out, get_corner (facet, corner)), normal);
          if (run.finish->coating->texture)
            {
              *out++ = corner[0] * facet->u_right + (1 - corner[0]) * facet->u_left;
              *out++ = corner[1] * facet->v_bottom + (1 - corner[1]) * facet->v_top;
            }
        }
    }
}

static gboolean
write_padded (GOutputStream *stream, const void *data, gsize size, const char *padding, GError **error)
{
  return g_output_stream_write_all (stream, data, size, NULL, NULL, error)
         && g_output_stream_write_all (stream, padding, pad (size) - size, NULL, NULL, error);
}

static gboolean
write_buffer (IsoGlb *self, GOutputStream *stream, IsoJob *job, GError **error)
{
  const guint32 header[] = { self->size, 0x004e4942 /* "BIN" */ };
  g_autofree float *vertices = g_new (float, (gsize) MAX_RUN_LENGTH *MAX_FLOATS_PER_FACET);

  if (!write_padded (stream, header, sizeof header, "", error))
    return FALSE;
  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = &g_array_index (self->parts, Part, i);

      if (!part->bytes)
        put_vertices (vertices, part->run);
      if (!write_padded (stream, part->bytes ? g_bytes_get_data (part->bytes, NULL) : vertices, part->size,
                         "\0\0\0", error)
          || !iso_job_advance (job, 0.7 + 0.3 * i / self->parts->len, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
iso_glb_write (IsoGlb *self, GOutputStream *stream, IsoJob *job, GError **error)
{
  guint32 header[] = { 0x46546c67 /* "glTF" */, 2, 0, 0, 0x4e4f534a /* "JSON" */ };
  const char *json;
  size_t length;
  guint64 total;

  if (self->longest_quad_run > 0)
    add_shared_indices (self);
  if (self->size > 0)
    json_object_put (
        iso_glb_add (self, "buffers", iso_glb_new_object ("byteLength", integer (self->size), NULL)));
  json = json_object_to_json_string_length (self->root,
                                            JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE, &length);
  total = sizeof header + pad (length) + (self->size > 0 ? 2 * sizeof (guint32) + self->size : 0);
  if (!json || total > G_MAXUINT32)
    {
      g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT, _ ("A glTF file can hold at most 4 GiB"));
      return FALSE;
    }
  header[2] = total;
  header[3] = pad (length);
  return write_padded (stream, header, sizeof header, "", error)
         && write_padded (stream, json, length, "   ", error)
         && (self->size == 0 || write_buffer (self, stream, job, error));
}

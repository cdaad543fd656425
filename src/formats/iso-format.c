#include "iso-format.h"

#include "iso-export-plan.h"
#include "iso-gltf.h"
#include "iso-json-parse.h"
#include "iso-mask-array.h"
#include "iso-path.h"
#include "iso-png.h"
#include "iso-tiled.h"
#include "iso-usage.h"
#include "iso-vox.h"
#include <glib/gi18n-lib.h>

static const IsoFormat *const formats[] = {
  &iso_format_native, &iso_format_mask_array, &iso_format_png, &iso_format_tmx,
  &iso_format_tmj,    &iso_format_gltf,       &iso_format_vox, NULL,
};

const IsoFormat *const *
iso_format_list (void)
{
  return formats;
}

const IsoFormat *
iso_format_for_output (const char *path)
{
  for (const IsoFormat *const *format = formats; *format; format++)
    if ((*format)->write && iso_path_has_extension (path, (*format)->extensions))
      return *format;
  return NULL;
}

const IsoFormatOption *
iso_format_find_option (const IsoFormat *self, const char *name)
{
  for (const IsoFormatOption *option = self->options; option && option->name; option++)
    if (g_str_equal (option->name, name))
      return option;
  return NULL;
}

/* Damaged JSON and misnamed files are left to the native reader, which can say what is wrong with them. */
static const IsoFormat *
recognise (const IsoSource *source)
{
  for (const IsoFormat *const *format = formats; *format; format++)
    if ((*format)->recognise && (*format)->recognise (source))
      return *format;
  return iso_json_is_likely (source) ? &iso_format_native : NULL;
}

IsoMap *
iso_format_read (const IsoSource *source, const IsoFormat **format, IsoJob *job, GError **error)
{
  const IsoFormat *found = recognise (source);

  if (format)
    *format = found;
  if (found)
    return found->read (source, job, error);

  iso_source_fail (source, 0, error, ISO_ERROR_UNSUPPORTED,
                   _ ("This is not a map in any format that Isofacet reads."));
  return NULL;
}

IsoMap *
iso_format_load (const char *path, const IsoFormat **format, IsoJob *job, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_open (path, error);

  return source ? iso_format_read (source, format, job, error) : NULL;
}

void
iso_format_list_losses (const IsoFormat *self, const IsoMap *map, IsoJob *job)
{
  g_autoptr (IsoMap) pruned = self->list_losses ? iso_map_prune (map) : NULL;

  if (pruned)
    self->list_losses (pruned, job);
}

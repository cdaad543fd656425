#include "iso-color.h"

#include <string.h>

gboolean
iso_color_parse (const char *text, IsoColor *color)
{
  gsize n_digits = text[0] == '#' ? strspn (text + 1, "0123456789abcdefABCDEF") : 0;
  guint32 value;

  if ((n_digits != 6 && n_digits != 8) || text[n_digits + 1] != '\0')
    return FALSE;
  value = (guint32) g_ascii_strtoull (text + 1, NULL, 16);
  *color = n_digits == 6 ? 0xff000000U | value : value << 24 | value >> 8;
  return TRUE;
}

IsoColorText
iso_color_format (IsoColor color)
{
  IsoColorText result;

  g_snprintf (result.text, sizeof result.text, "#%06x%02x", color & 0xffffff, iso_color_get_alpha (color));
  if (iso_color_get_alpha (color) == 0xff)
    result.text[strlen ("#rrggbb")] = '\0';
  return result;
}

#include "iso-error.h"

GQuark
iso_error_quark (void)
{
  return g_quark_from_static_string ("iso-error");
}

#include "iso-edit.h"

#include "iso-error.h"

IsoEdit
iso_edit_begin (const IsoMap *map)
{
  return (IsoEdit){ map, iso_draft_new (map), .outline = ISO_CELL_BOX_EMPTY };
}

void
iso_edit_clear (IsoEdit *self)
{
  g_clear_pointer (&self->draft, iso_draft_free);
  g_clear_pointer (&self->selection, iso_selection_unref);
  g_clear_pointer (&self->excuse, g_free);
}

void
iso_edit_select (IsoEdit *self, IsoSelection *selection)
{
  g_clear_pointer (&self->selection, iso_selection_unref);
  self->selection = selection;
}

void
iso_edit_refuse (IsoEdit *self, const char *reason)
{
  iso_draft_fail (self->draft, ISO_ERROR_INVALID, "%s", reason);
}

void
iso_edit_excuse (IsoEdit *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->excuse);
  va_start (arguments, format);
  self->excuse = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

#include "iso-view.h"

IsoView *
iso_view_copy (const IsoView *self)
{
  IsoView *copy = g_memdup2 (self, sizeof *self);

  copy->mask = self->mask ? iso_cells_copy (self->mask) : NULL;
  copy->moved = g_memdup2 (self->moved, self->n_moved * sizeof *self->moved);
  copy->figure = g_memdup2 (self->figure, sizeof *self->figure);
  return copy;
}

void
iso_view_free (IsoView *self)
{
  iso_cells_free ((IsoCells *) self->mask);
  g_free ((gpointer) self->moved);
  g_free ((gpointer) self->figure);
  g_free (self);
}

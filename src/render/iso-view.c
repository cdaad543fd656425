#include "iso-view.h"

typedef struct
{
  IsoView view;
  IsoCells *mask;
  IsoMovedObject *moved;
  IsoFigure figure;
} OwnedView;

IsoView *
iso_view_copy (const IsoView *self)
{
  OwnedView *copy = g_new0 (OwnedView, 1);

  copy->view = *self;
  copy->view.mask = copy->mask = self->mask ? iso_cells_copy (self->mask) : NULL;
  copy->view.moved = copy->moved = g_memdup2 (self->moved, self->n_moved * sizeof *self->moved);
  if (self->figure)
    {
      copy->figure = *self->figure;
      copy->view.figure = &copy->figure;
    }
  return &copy->view;
}

void
iso_view_free (IsoView *self)
{
  OwnedView *copy = (OwnedView *) self;

  g_clear_pointer (&copy->mask, iso_cells_free);
  g_free (copy->moved);
  g_free (copy);
}

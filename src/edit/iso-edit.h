/* One undo step in the making. Operations write it: see iso-operation.h. */
#pragma once

#include "iso-draft.h"
#include "iso-selection.h"

typedef struct
{
  /* Operations look at @map and write to @draft, so a stroke that passes a face twice does the same twice. */
  const IsoMap *map;
  IsoDraft *draft;
  IsoSelection *selection; /* What to select afterwards, or NULL to keep the selection. */

  /* The rest is for telling the user. Texts are translated. */
  IsoCellBox outline; /* The cells that the last operation worked on, or would have. */
  gboolean shows_size;
  const char *label;        /* Of the undo step, or NULL for the tool's own. */
  char *excuse;             /* See iso_edit_excuse(). */
  gboolean may_have_missed; /* If nothing changed, another layer or level was probably meant. */
} IsoEdit;

/* @map must outlive it. To finish it, commit its draft. */
IsoEdit iso_edit_begin (const IsoMap *map);
void iso_edit_clear (IsoEdit *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoEdit, iso_edit_clear)

/* Takes @selection, which may be NULL, in place of any earlier one. */
void iso_edit_select (IsoEdit *self, IsoSelection *selection);
/* Makes the commit fail with @reason. */
void iso_edit_refuse (IsoEdit *self, const char *reason);
/* Gives the reason to show if the edit turns out to change nothing. That is no failure. */
void iso_edit_excuse (IsoEdit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

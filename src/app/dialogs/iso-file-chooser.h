/* Asks the user for local files. A window has one chooser at a time, which closes with it. */
#pragma once

#include <gtk/gtk.h>

/* It is not called if the user cancels, and is called once for each file where several are picked. */
typedef void (*IsoFileChosenFunc) (GtkWindow *parent, const char *path, gpointer data);

typedef struct
{
  const char *title;
  const char *accept_label;      /* NULL for Open or Save. */
  const char *filter_name;       /* Of the files with @extensions. */
  const char *const *extensions; /* With no dot, ending in NULL. NULL for every image that can be read. */
  const char *suggestion; /* When opening, a folder. When saving, a name or an absolute path. Or NULL. */
  gboolean several;       /* When opening. */
  /* A name that is typed without one of the extensions then gets the first, and the user has agreed to
   * replace the file at the path that is chosen. */
  gboolean saves;
} IsoFileRequest;

/* @free_data, unless NULL, is called last in every case. */
void iso_file_chooser_ask (GtkWindow *parent, const IsoFileRequest *request, IsoFileChosenFunc chosen,
                           gpointer data, GDestroyNotify free_data);

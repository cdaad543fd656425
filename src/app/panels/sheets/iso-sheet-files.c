#include "iso-sheet-files.h"

#include "iso-alert.h"
#include "iso-file-chooser.h"
#include "iso-image-loader.h"
#include "iso-job-dialog.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoWorkspace *workspace;
  GWeakRef parent;
  IsoSheetFileFunc loaded;
  gpointer data;
  IsoImageFile *file;
} Request;

static Request *
request_new (IsoWorkspace *workspace, GtkWidget *parent, IsoSheetFileFunc loaded, gpointer data)
{
  Request *self = g_new (Request, 1);

  *self = (Request){ .workspace = g_object_ref (workspace), .loaded = loaded, .data = data };
  g_weak_ref_init (&self->parent, parent);
  return self;
}

static void
request_free (gpointer data)
{
  Request *self = data;

  g_object_unref (self->workspace);
  g_weak_ref_clear (&self->parent);
  g_clear_pointer (&self->file, iso_image_file_unref);
  g_free (self);
}

static gboolean
read_image (IsoJob *job, gpointer data, GError **error)
{
  return iso_image_file_reload (((Request *) data)->file, error);
}

static void
on_image_read (GtkWindow *window, GPtrArray *warnings, const GError *error, gpointer data)
{
  Request *request = data;
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&request->parent);

  if (error)
    iso_alert_error (window, _ ("Could Not Read the Image"), error);
  else if (parent && gtk_widget_get_root (parent))
    request->loaded (request->workspace, parent, request->file, request->data);
}

void
iso_sheet_file_load (IsoWorkspace *workspace, GtkWidget *parent, const char *path, IsoSheetFileFunc loaded,
                     gpointer data)
{
  Request *request = request_new (workspace, parent, loaded, data);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Reading “%s”"), name);

  request->file = iso_image_file_new (path);
  iso_job_dialog_run (GTK_WINDOW (gtk_widget_get_root (parent)), title, read_image, on_image_read, request,
                      request_free);
}

static void
on_path_chosen (GtkWindow *window, const char *path, gpointer data)
{
  Request *request = data;
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&request->parent);

  if (parent && gtk_widget_get_root (parent))
    iso_sheet_file_load (request->workspace, parent, path, request->loaded, request->data);
}

void
iso_sheet_file_choose (IsoWorkspace *workspace, GtkWidget *parent, const char *title, gboolean several,
                       IsoSheetFileFunc loaded, gpointer data)
{
  IsoFileRequest request = { .title = title, .filter_name = _ ("Images"), .several = several };

  iso_file_chooser_ask (GTK_WINDOW (gtk_widget_get_root (parent)), &request, on_path_chosen,
                        request_new (workspace, parent, loaded, data), request_free);
}

static void
on_replacement_loaded (IsoWorkspace *workspace, GtkWidget *parent, IsoImageFile *file, gpointer id)
{
  const IsoSheet *old = iso_map_get_sheet (iso_workspace_get_map (workspace), GPOINTER_TO_UINT (id));
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (workspace));

  if (!old)
    return;

  IsoSheet sheet = *old;

  sheet.file = file;
  iso_draft_set_sheet (draft, GPOINTER_TO_UINT (id), &sheet);
  iso_workspace_commit (workspace, draft, _ ("Relink Sheet"), NULL);
}

void
iso_sheet_relink (IsoWorkspace *workspace, GtkWidget *parent, IsoSheetId id)
{
  const IsoSheet *sheet = iso_map_get_sheet (iso_workspace_get_map (workspace), id);
  g_autofree char *name = g_filename_display_basename (iso_image_file_get_path (sheet->file));
  g_autofree char *title = g_strdup_printf (_ ("Find an Image in Place of “%s”"), name);

  iso_sheet_file_choose (workspace, parent, title, FALSE, on_replacement_loaded, GUINT_TO_POINTER (id));
}

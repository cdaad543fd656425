#include "iso-file-chooser.h"

#include "iso-alert.h"
#include "iso-path.h"
#include <glib/gi18n-lib.h>

/* A GRcBox, of which the parent window holds a reference while the chooser is up. */
typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *parent;
  GStrv extensions; /* When saving. */
  char *path;       /* With the extension that was added. */
  IsoFileChosenFunc chosen;
  gpointer data;
  GDestroyNotify free_data;
} Asking;

static void
asking_clear (gpointer data)
{
  Asking *self = data;

  g_signal_handlers_disconnect_by_data (self->chooser, self);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_object_unref (self->chooser);
  g_strfreev (self->extensions);
  g_free (self->path);
  if (self->free_data)
    self->free_data (self->data);
}

static void
asking_unref (gpointer self)
{
  g_rc_box_release_full (self, asking_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Asking, asking_unref)

/* Takes down the chooser of @parent, if it has one, by dropping the handler that holds it. */
static void
dismiss (GtkWindow *parent)
{
  g_signal_handlers_disconnect_matched (parent, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, dismiss, NULL);
}

static void
use_extended_path (gpointer parent, gpointer data)
{
  Asking *self = data;

  self->chosen (parent, self->path, self->data);
}

/* The chooser has asked only about the name as it was typed. */
static void
confirm_replacing (Asking *self)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *body = g_strdup_printf (_ ("A file called “%s” already exists."), name);

  iso_alert_confirm (iso_alert_new (self->parent, _ ("Replace the File?"), body, NULL), _ ("_Replace"),
                     ADW_RESPONSE_DESTRUCTIVE, use_extended_path, self, asking_unref);
}

static void
on_response (GtkFileChooser *chooser, int response, Asking *data)
{
  g_autoptr (Asking) self = g_rc_box_acquire (data);
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  dismiss (self->parent);
  for (guint i = 0; files && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      const char *path = g_file_peek_path (file);

      if (!path)
        iso_alert_not_local (self->parent);
      else if (!self->extensions || iso_path_has_extension (path, (const char *const *) self->extensions))
        self->chosen (self->parent, path, self->data);
      else if (g_file_test (self->path = g_strconcat (path, ".", self->extensions[0], NULL),
                            G_FILE_TEST_EXISTS))
        {
          confirm_replacing (g_steal_pointer (&self));
          return;
        }
      else
        use_extended_path (self->parent, self);
    }
}

static void
add_filters (GtkFileChooser *chooser, const IsoFileRequest *request)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, request->filter_name);
  for (const char *const *extension = request->extensions; extension && *extension; extension++)
    gtk_file_filter_add_suffix (filter, *extension);
  if (!request->extensions)
    gtk_file_filter_add_mime_type (filter, "image/*");
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_file_chooser_add_filter (chooser, all);
}

static void
suggest (GtkFileChooser *chooser, const char *suggestion, gboolean saves)
{
  g_autofree char *folder = saves ? g_path_get_dirname (suggestion) : g_strdup (suggestion);
  g_autofree char *name = g_filename_display_basename (suggestion);
  g_autoptr (GFile) file = g_path_is_absolute (folder) ? g_file_new_for_path (folder) : NULL;

  if (file)
    gtk_file_chooser_set_current_folder (chooser, file, NULL);
  if (saves)
    gtk_file_chooser_set_current_name (chooser, name);
}

void
iso_file_chooser_ask (GtkWindow *parent, const IsoFileRequest *request, IsoFileChosenFunc chosen,
                      gpointer data, GDestroyNotify free_data)
{
  Asking asking = { .parent = parent, .chosen = chosen, .data = data, .free_data = free_data };
  Asking *self = g_rc_box_dup (sizeof asking, &asking);

  dismiss (self->parent);
  self->chooser = gtk_file_chooser_native_new (request->title, self->parent,
                                               request->saves ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                              : GTK_FILE_CHOOSER_ACTION_OPEN,
                                               request->accept_label, NULL);
  self->extensions = request->saves ? g_strdupv ((GStrv) request->extensions) : NULL;
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  if (request->several)
    gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (self->chooser), TRUE);
  add_filters (GTK_FILE_CHOOSER (self->chooser), request);
  if (request->suggestion)
    suggest (GTK_FILE_CHOOSER (self->chooser), request->suggestion, request->saves);
  g_signal_connect (self->chooser, "response", G_CALLBACK (on_response), self);
  g_signal_connect_data (self->parent, "unrealize", G_CALLBACK (dismiss), self,
                         (GClosureNotify) G_CALLBACK (asking_unref), 0);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

#include "iso-alert.h"

#include <glib/gi18n-lib.h>

#define MAX_LIST_HEIGHT 240

/* A closed dialog outlives its answer, which may destroy the parent; GTK 4.8 would then use that parent. */
static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
iso_alert_new (GtkWindow *parent, const char *heading, const char *body, GPtrArray *lines)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *label;

  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  g_signal_connect (dialog, "unrealize", G_CALLBACK (forget_parent), NULL);
  for (guint i = 0; lines && i < lines->len; i++)
    g_string_append_printf (text, "%s• %s", i > 0 ? "\n" : "", (const char *) lines->pdata[i]);
  if (text->len == 0)
    return dialog;
  label = g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                        "xalign", 0.0F, "yalign", 0.0F, "width-chars", 44, "max-width-chars", 44, NULL);
  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT, NULL));
  return dialog;
}

void
iso_alert_tell (AdwMessageDialog *dialog)
{
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
iso_alert_error (GtkWindow *parent, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    iso_alert_tell (iso_alert_new (parent, heading, error->message, NULL));
}

typedef struct
{
  GtkWindow *parent; /* The dialog goes with it. */
  GFunc accepted;
  gpointer data;
} Question;

static void
on_accepted (Question *question)
{
  question->accepted (question->parent, question->data);
}

void
iso_alert_confirm (AdwMessageDialog *dialog, const char *accept_label, AdwResponseAppearance appearance,
                   GFunc accepted, gpointer data, GDestroyNotify free_data)
{
  Question *question = g_new (Question, 1);

  *question = (Question){ gtk_window_get_transient_for (GTK_WINDOW (dialog)), accepted, data };
  g_object_set_data_full (G_OBJECT (dialog), "question", question, g_free);
  g_object_set_data_full (G_OBJECT (dialog), "question-data", data, free_data);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept", accept_label, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", appearance);
  adw_message_dialog_set_default_response (dialog,
                                           appearance == ADW_RESPONSE_DESTRUCTIVE ? "close" : "accept");
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (on_accepted), question);
  gtk_window_present (GTK_WINDOW (dialog));
}

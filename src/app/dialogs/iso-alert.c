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

AdwMessageDialog *
iso_alert_ask (AdwMessageDialog *dialog, const IsoAnswer *answers)
{
  const char *usual = "close";

  for (const IsoAnswer *answer = answers; answer->id; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        usual = answer->id;
    }
  adw_message_dialog_set_default_response (dialog, usual);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
iso_alert_tell (AdwMessageDialog *dialog)
{
  iso_alert_ask (dialog, (IsoAnswer[]){ { "close", _ ("_Close") }, { NULL } });
}

void
iso_alert_not_local (GtkWindow *parent)
{
  iso_alert_tell (iso_alert_new (parent, _ ("Cannot Use That Location"),
                                 _ ("Only files on this computer can be used."), NULL));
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
  GDestroyNotify free_data;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  g_autofree Question *question = data;

  if (question->free_data)
    question->free_data (question->data);
}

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

  *question = (Question){ gtk_window_get_transient_for (GTK_WINDOW (dialog)), accepted, data, free_data };
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (on_accepted), question, question_free,
                         G_CONNECT_SWAPPED);
  iso_alert_ask (
      dialog, (IsoAnswer[]){ { "close", _ ("_Cancel") }, { "accept", accept_label, appearance }, { NULL } });
}

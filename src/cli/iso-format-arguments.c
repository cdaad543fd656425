#include "iso-format-arguments.h"

#include <glib/gi18n-lib.h>

void
iso_format_arguments_offer (IsoFormatArguments *self, const IsoFormat *format, gboolean is_one_of_many)
{
  for (const IsoFormatOption *option = format->options; option && option->name; option++)
    {
      gboolean is_switch = option->kind == ISO_VALUE_SWITCH;
      g_autofree char *earlier = NULL;
      guint i = 0;

      while (self->entries[i].long_name && !g_str_equal (self->entries[i].long_name, option->name))
        i++;
      g_assert (i < ISO_MAX_FORMAT_OPTIONS);
      earlier = self->descriptions[i];
      self->descriptions[i] = g_strdup_printf (earlier ? ".%s, %s" : ".%s: %s", format->extensions[0],
                                               earlier ? earlier : _ (option->help));
      self->entries[i] = (GOptionEntry){
        .long_name = option->name,
        .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING,
        .arg_data = is_switch ? (gpointer) &self->typed[i].is_on : &self->typed[i].text,
        .description = is_one_of_many ? self->descriptions[i] : option->help,
        .arg_description = option->form,
      };
    }
}

void
iso_format_arguments_clear (IsoFormatArguments *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->typed); i++)
    {
      g_free (self->typed[i].text);
      g_free (self->descriptions[i]);
    }
}

/* Each of these reads the @text that follows @flag. On bad usage it says why and returns FALSE. */
static gboolean
parse_choice (IsoRun *run, const char *flag, const char *text, const IsoFormatOption *option, int *index)
{
  const IsoFormatChoice *choice = option->choices;
  g_autoptr (GString) words = g_string_new (NULL);
  gint64 number = -1;

  /* Choices that count from 0 take any spelling of their number. */
  if (g_str_equal (choice->word, "0") && !iso_run_parse_integers (run, flag, text, option->form, &number))
    return FALSE;
  for (*index = 0; choice->word; choice++, ++*index)
    {
      if (*index == number || g_str_equal (text, choice->word))
        return TRUE;
      if (choice[1].word)
        g_string_append_printf (words, *index ? ", %s" : "%s", choice->word);
    }
  /* Translators: an option, a list of its values, and the last value: “--turn needs 0, 1, 2 or 3.” */
  return !iso_run_fail_usage (run, _ ("%s needs %s or %s."), flag, words->str, choice[-1].word);
}

/* It takes a fraction, such as 1/16, too. */
static gboolean
parse_scale (IsoRun *run, const char *flag, const char *text, double *scale)
{
  char *end;

  *scale = g_ascii_strtod (text, &end);
  if (*end == '/')
    *scale /= g_ascii_strtod (end + 1, &end);
  return (!*end && *scale > 0 && *scale <= G_MAXDOUBLE)
         || !iso_run_fail_usage (run, _ ("%s needs a positive number, such as 0.5."), flag);
}

static gboolean
parse_color (IsoRun *run, const char *flag, const char *text, IsoColor *color)
{
  g_autofree char *marked = g_strconcat (*text == '#' ? "" : "#", text, NULL);

  if (g_ascii_strcasecmp (text, "white") == 0 || g_ascii_strcasecmp (text, "black") == 0)
    *color = g_ascii_tolower (*text) == 'w' ? ISO_COLOR_WHITE : 0xff000000;
  else if (!iso_color_parse (marked, color) || iso_color_get_alpha (*color) < 255)
    return !iso_run_fail_usage (run, _ ("%s needs an opaque colour, such as “#87ceeb”."), flag);
  return TRUE;
}

static gboolean
parse_value (IsoRun *run, const IsoFormatOption *option, const char *text, IsoFormatValue *value)
{
  g_autofree char *flag = g_strconcat ("--", option->name, NULL);
  gint64 numbers[4];

  switch (option->kind)
    {
    case ISO_VALUE_SWITCH:
      value->is_on = TRUE;
      return TRUE;
    case ISO_VALUE_NUMBER:
      if (!iso_run_parse_integers (run, flag, text, option->form, numbers))
        return FALSE;
      value->number = (int) CLAMP (numbers[0], option->least, option->most);
      return TRUE;
    case ISO_VALUE_CHOICE:
      return parse_choice (run, flag, text, option, &value->number);
    case ISO_VALUE_SCALE:
      return parse_scale (run, flag, text, &value->scale);
    case ISO_VALUE_COLOR:
      return parse_color (run, flag, text, &value->color);
    case ISO_VALUE_RECT:
      if (!iso_run_parse_integers (run, flag, text, option->form, numbers))
        return FALSE;
      value->rect = (IsoScreenRect){ numbers[0], numbers[1], numbers[2], numbers[3] };
      return !iso_screen_rect_is_empty (value->rect)
             || !iso_run_fail_usage (run, _ ("%s needs a positive width and height."), flag);
    }
  g_assert_not_reached ();
}

IsoExit
iso_format_arguments_read (const IsoFormatArguments *self, IsoRun *run, IsoExportPlan *plan)
{
  gboolean is_past_limit = FALSE;

  for (guint i = 0; self->entries[i].long_name; i++)
    {
      const IsoFormatOption *option = iso_format_find_option (plan->format, self->entries[i].long_name);
      IsoFormatValue value = { 0 };

      if (!self->typed[i].is_on && !self->typed[i].text)
        continue;
      if (!option)
        return iso_run_fail_usage (run, _ ("--%s does not apply to .%s files."), self->entries[i].long_name,
                                   plan->format->extensions[0]);
      if (!parse_value (run, option, self->typed[i].text, &value))
        return ISO_EXIT_USAGE;
      is_past_limit |= option->kind == ISO_VALUE_SCALE && value.scale > ISO_MAX_SCALE;
      iso_export_plan_set (plan, option->name, value);
    }
  return is_past_limit ? iso_run_fail (run, _ ("The scale is past the limit of %d."), (int) ISO_MAX_SCALE)
                       : ISO_EXIT_SUCCESS;
}

#include "iso-recent.h"

#define KEY "recent-maps"
#define MAX_RECENT 10

void
iso_recent_add (GSettings *settings, const char *path)
{
  g_auto (GStrv) old = g_settings_get_strv (settings, KEY);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const char *uris[MAX_RECENT + 1] = { uri };

  for (guint i = 0, n = 1; uri && old[i] && n < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[n++] = old[i];
  if (uri)
    g_settings_set_strv (settings, KEY, uris);
}

static void
add_item (GMenu *menu, const char *uri)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname (path ? path : "");
  g_autofree char *name = g_filename_display_basename (path ? path : "");
  g_autofree char *place = g_filename_display_basename (folder);
  g_autoptr (GString) label = g_string_new (NULL);
  g_autoptr (GMenuItem) item = NULL;

  g_string_printf (label, "%s — %s", name, place);
  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill (GMenu *menu, const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri; uri++)
    add_item (menu, *uri);
}

GMenuModel *
iso_recent_create_menu (GSettings *settings)
{
  GMenu *menu = g_menu_new ();

  g_signal_connect_object (settings, "changed::" KEY, G_CALLBACK (fill), menu, G_CONNECT_SWAPPED);
  fill (menu, KEY, settings);
  return G_MENU_MODEL (menu);
}

/* Logging out, with a stand-in for the desktop's session manager on a private bus. */
#include "desk.h"

#define MANAGER "org.gnome.SessionManager"

static const char interface[] =
    "<node><interface name='" MANAGER "'>"
    "<method name='RegisterClient'><arg type='s'/><arg type='s'/><arg type='o' direction='out'/></method>"
    "<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='s'/><arg type='u'/>"
    "<arg type='u' direction='out'/></method>"
    "<method name='Uninhibit'><arg type='u'/></method>"
    "</interface></node>";

static void
answer (GDBusConnection *bus, const char *sender, const char *path, const char *name, const char *method,
        GVariant *arguments, GDBusMethodInvocation *call, gpointer inhibited)
{
  GVariant *result = NULL;

  if (g_str_equal (method, "RegisterClient"))
    result = g_variant_new ("(o)", "/org/gnome/SessionManager/Client1");
  else if (g_str_equal (method, "Inhibit"))
    {
      g_variant_get_child (arguments, 3, "u", inhibited);
      result = g_variant_new ("(u)", 1);
    }
  else
    *(guint *) inhibited = 0;
  g_dbus_method_invocation_return_value (call, result);
}

/* Input is lost until the editor's window is ready, so it is repeated. */
static void
press_until (const char *chord, const guint *inhibited, guint wanted)
{
  for (int round = 0; *inhibited != wanted; round++, g_usleep (G_USEC_PER_SEC / 10))
    {
      g_assert_cmpint (round, <, 900);
      screen_focus (screen_find_window (500));
      screen_set_keys (chord, TRUE);
      screen_set_keys (chord, FALSE);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
}

static void
test_unsaved_work_holds_up_a_logout (gconstpointer address)
{
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface, NULL);
  g_autoptr (GDBusConnection) bus = g_dbus_connection_new_for_address_sync (
      address, G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
      NULL, NULL, NULL);
  g_autoptr (GSubprocess) editor = NULL;
  guint inhibited = 0;

  g_dbus_connection_register_object (bus, "/org/gnome/SessionManager", node->interfaces[0],
                                     &(GDBusInterfaceVTable){ answer }, &inhibited, NULL, NULL);
  g_variant_unref (g_dbus_connection_call_sync (bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                                "RequestName", g_variant_new ("(su)", MANAGER, 0), NULL, 0,
                                                -1, NULL, NULL));
  editor = g_subprocess_new (0, NULL, g_test_get_filename (G_TEST_BUILT, "src/app/isofacet", NULL), NULL);
  press_until ("Return", &inhibited, GTK_APPLICATION_INHIBIT_LOGOUT);
  press_until ("Control_L+z", &inhibited, 0);
  g_subprocess_force_exit (editor);
  g_subprocess_wait (editor, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GTestDBus) bus = g_test_dbus_new (G_TEST_DBUS_NONE);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_dbus_up (bus);
  desk_start_screen (1280, 800);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", g_test_dbus_get_bus_address (bus), TRUE);
  g_test_add_data_func ("/logout/unsaved-work-holds-it-up", g_test_dbus_get_bus_address (bus),
                        test_unsaved_work_holds_up_a_logout);
  status = g_test_run ();
  desk_stop ();
  g_test_dbus_stop (bus);
  return status;
}

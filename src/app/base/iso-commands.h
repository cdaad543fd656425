/* A window's command table. Each row becomes the action "win.NAME", and the shortcuts, menus, tooltips,
 * help and the searchable list all come from the rows. */
#pragma once

#include <gtk/gtk.h>

/* Where a command stands in the help, and in the main menu. */
typedef enum
{
  ISO_SECTION_POINTER,
  ISO_SECTION_TOOLS,
  ISO_SECTION_BRUSH,
  ISO_SECTION_FILE,
  ISO_SECTION_SAMPLES,
  ISO_SECTION_EXPORT,
  ISO_SECTION_EDIT,
  ISO_SECTION_SELECTION,
  ISO_SECTION_MAP, /* Layers, art and the map's own settings. */
  ISO_SECTION_NAVIGATION,
  ISO_SECTION_VIEW,
  ISO_SECTION_PLAY,
  ISO_SECTION_WALKING,
  ISO_SECTION_GENERAL,
  ISO_N_SECTIONS,
} IsoSection;

typedef struct
{
  const char *name;      /* Without "win.". A row with no name is only a line of the help. */
  const char *label;     /* Marked with N_(). Plain text, in header capitals. */
  const char *shortcuts; /* Such as "<Control><Shift>z|<Control>y", or NULL. */
  IsoSection section;
  void (*run) (gpointer owner, int argument);
  gboolean (*is_enabled) (gpointer owner, int argument); /* NULL for always. */
  gboolean (*is_checked) (gpointer owner, int argument); /* Makes it a toggle, which @run flips. */
  int argument;
  const char *gesture;   /* For the help, marked with N_(): "Right drag". */
  gboolean starts_group; /* Menus draw a line above it. */
  const char *excuse;    /* Marked with N_(): what its shortcut answers while it is not enabled. */
} IsoCommand;

#define ISO_TYPE_COMMANDS (iso_commands_get_type ())
G_DECLARE_FINAL_TYPE (IsoCommands, iso_commands, ISO, COMMANDS, GObject)

/* While a field has the keys, no shortcut changes the map or the selection.
 * It emits "declined" (const char *excuse) for the shortcut of a command that is not enabled. */
IsoCommands *iso_commands_new (GtkApplicationWindow *window);

/* Copies the rows, but not their strings. @owner must last until the window is disposed. */
void iso_commands_add (IsoCommands *self, const IsoCommand *rows, gsize n_rows, gpointer owner);

/* Asks every row again whether it is enabled and checked. The workspace calls it whenever it changes. */
void iso_commands_update (IsoCommands *self);

guint iso_commands_get_n_rows (IsoCommands *self);
const IsoCommand *iso_commands_get_row (IsoCommands *self, guint index);
/* It follows rows that are added later. */
GMenuModel *iso_commands_get_menu (IsoCommands *self, IsoSection section);

/* Gives @button the command's action, its accessible label, and a tooltip that names the shortcut. */
void iso_commands_bind_button (IsoCommands *self, GtkWidget *button, const char *name);
/* A flat button so bound, which takes no focus when clicked. It is a toggle if the command is one. */
GtkWidget *iso_commands_create_button (IsoCommands *self, const char *name, const char *icon_name);

/* These are translated. The keys are as users read them, "Ctrl+Z", or NULL. */
const char *iso_section_get_title (IsoSection section);
char *iso_command_describe_keys (const IsoCommand *self);

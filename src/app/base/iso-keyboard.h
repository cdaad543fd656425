/* Shortcuts on any keyboard layout. A shortcut follows its character wherever the layout has put it. Where
 * the layout lacks that character, or wants Shift or AltGr for it, it is where the US layout has it. */
#pragma once

#include <glib.h>

/* Makes that so in every window, dialog and popover that is shown from now on, and for GTK's own shortcuts,
 * such as a text field's Ctrl+V. */
void iso_keyboard_install (void);

/* What the key with the hardware @code types in the US layout, or 0. That is also its key value. */
guint iso_keyboard_get_us_key (guint code);

/* The parts of the editor's window round the canvas, each in the file that it is named for. */
#pragma once

#include "iso-canvas.h"

/* Each adds its rows to the window's command table. */
void iso_tool_commands_add (IsoWorkspace *workspace);
void iso_edit_commands_add (IsoWorkspace *workspace);
void iso_view_commands_add (IsoCanvas *canvas);
void iso_help_add_commands (IsoWorkspace *workspace);

/* iso-tool-commands.c */
GtkWidget *iso_tool_strip_new (IsoCommands *table);
GtkWidget *iso_option_bar_new (IsoWorkspace *workspace);
GtkWidget *iso_status_bar_new (IsoCanvas *canvas);
/* The level, the compass, the zoom and the minimap, floating over the canvas. */
void iso_stage_controls_add (GtkOverlay *stage, IsoCanvas *canvas);
/* A narrow spin button, for the bars round the canvas. */
GtkWidget *iso_stage_spin_button_new (int min, int max);
GtkWidget *iso_minimap_new (IsoCanvas *canvas);
/* Has @button drop down the undo history. */
void iso_history_attach (GtkMenuButton *button, IsoWorkspace *workspace);
void iso_command_search_present (IsoWorkspace *workspace);

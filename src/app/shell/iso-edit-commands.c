/* Undo, the clipboard, and commands on the selection. */
#include "iso-map-text.h"
#include "iso-selection-edit.h"
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

/* Another running editor gets a clip as the text of a map. */
#define CLIP_MIME_TYPE "application/x-isofacet-clip"

/* In mid-drag, undoing takes back only the drag. */
static void
undo (gpointer workspace, int redoes)
{
  IsoDriver *driver = iso_workspace_get_driver (workspace);

  if (iso_driver_is_dragging (driver))
    iso_driver_cancel (driver);
  else
    (redoes ? iso_document_redo : iso_document_undo) (iso_workspace_get_document (workspace));
}

static gboolean
can_undo (gpointer workspace, int redoes)
{
  return (redoes ? iso_document_can_redo : iso_document_can_undo) (iso_workspace_get_document (workspace));
}

static gboolean
has_selection (gpointer workspace, int argument)
{
  return !iso_selection_is_empty (iso_document_get_selection (iso_workspace_get_document (workspace)));
}

static void
on_clip_written (GObject *stream, GAsyncResult *result, gpointer serializer)
{
  GError *error = NULL;

  if (g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, &error))
    gdk_content_serializer_return_success (serializer);
  else
    gdk_content_serializer_return_error (serializer, error);
}

/* A clip becomes text only when another program asks for it. */
static void
write_clip (GdkContentSerializer *serializer)
{
  char *text = iso_map_to_text (g_value_get_boxed (gdk_content_serializer_get_value (serializer)));

  gdk_content_serializer_set_task_data (serializer, text, g_free);
  g_output_stream_write_all_async (gdk_content_serializer_get_output_stream (serializer), text,
                                   text ? strlen (text) : 0, G_PRIORITY_DEFAULT, NULL, on_clip_written,
                                   serializer);
}

typedef IsoMap IsoClip;
GType iso_clip_get_type (void);

static IsoClip *
ref_clip (IsoClip *clip)
{
  return iso_map_ref (clip);
}

G_DEFINE_BOXED_TYPE_WITH_CODE (IsoClip, iso_clip, ref_clip, iso_map_unref,
                               gdk_content_register_serializer (g_define_type_id, CLIP_MIME_TYPE, write_clip,
                                                                NULL, NULL))

static void
copy (gpointer workspace, int cuts)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) clip = (cuts ? iso_document_cut_selection : iso_document_copy_selection) (
      iso_workspace_get_document (workspace), &error);

  iso_workspace_report (workspace, error);
  if (clip)
    gdk_clipboard_set (gdk_display_get_clipboard (gdk_display_get_default ()), iso_clip_get_type (), clip);
}

static void
on_clip_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (IsoWorkspace) workspace = data;
  g_autoptr (GError) error = NULL;
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (stream);
  gboolean is_read = g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0;
  g_autofree char *text =
      g_strndup (g_memory_output_stream_get_data (memory), g_memory_output_stream_get_data_size (memory));
  g_autoptr (IsoMap) clip = is_read ? iso_map_from_text (text ? text : "", _ ("Clipboard"), &error) : NULL;

  if (clip)
    iso_toolbox_paste (iso_workspace_get_toolbox (workspace), clip);
  iso_workspace_report (workspace, error);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (IsoWorkspace) workspace = data;
  g_autoptr (GInputStream) input = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (input)
    g_output_stream_splice_async (memory, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE, G_PRIORITY_DEFAULT,
                                  NULL, on_clip_read, g_steal_pointer (&workspace));
  else
    iso_workspace_toast (workspace, _ ("The clipboard holds no part of a map."));
}

static void
paste (gpointer workspace, int argument)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  GdkContentProvider *own = gdk_clipboard_get_content (clipboard);
  g_auto (GValue) clip = G_VALUE_INIT;

  if (own && gdk_content_provider_get_value (own, g_value_init (&clip, iso_clip_get_type ()), NULL))
    iso_toolbox_paste (iso_workspace_get_toolbox (workspace), g_value_get_boxed (&clip));
  else
    gdk_clipboard_read_async (clipboard, (const char *[]){ CLIP_MIME_TYPE, NULL }, G_PRIORITY_DEFAULT, NULL,
                              on_clipboard_opened, g_object_ref (workspace));
}

static void
delete_or_duplicate (gpointer workspace, int duplicates)
{
  g_autoptr (GError) error = NULL;

  (duplicates ? iso_document_duplicate_storey
              : iso_document_delete_selection) (iso_workspace_get_document (workspace), &error);
  iso_workspace_report (workspace, error);
}

static void
select_all (gpointer workspace, int argument)
{
  g_autoptr (IsoSelection) all =
      iso_selection_new_box (iso_workspace_get_map (workspace), ISO_CELL_BOX_WORLD);

  if (iso_selection_is_empty (all))
    {
      iso_workspace_toast (workspace,
                           iso_map_count_cells (iso_workspace_get_map (workspace)) > 0
                               ? _ ("There is nothing to select outside the locked and hidden layers.")
                               : _ ("There is nothing to select yet."));
      return;
    }
  iso_toolbox_set_tool (iso_workspace_get_toolbox (workspace), ISO_TOOL_SELECT);
  iso_document_set_selection (iso_workspace_get_document (workspace), all);
}

static void
escape (gpointer workspace, int argument)
{
  iso_driver_escape (iso_workspace_get_driver (workspace));
  iso_workspace_focus_canvas (workspace);
}

static void
move (gpointer workspace, IsoCell by)
{
  g_autoptr (GError) error = NULL;

  iso_document_move_selection (iso_workspace_get_document (workspace), by.x, by.y, by.z, &error);
  iso_workspace_report (workspace, error);
}

static void
nudge (gpointer workspace, int side)
{
  move (workspace, iso_side_get_screen_step (side, iso_workspace_get_turn (workspace)));
}

static void
lift (gpointer workspace, int levels)
{
  move (workspace, (IsoCell){ 0, 0, levels });
}

#define NEEDS_SELECTION .is_enabled = has_selection, .excuse = N_ ("Nothing is selected.")
#define NUDGE(name, label, key, side)                                                                        \
  {                                                                                                          \
    name, label, key, ISO_SECTION_SELECTION, nudge, NEEDS_SELECTION, .argument = (side),                     \
                                                                     .starts_group = (side) == ISO_SIDE_NW   \
  }

void
iso_edit_commands_add (IsoWorkspace *workspace)
{
  static const IsoCommand commands[] = {
    { "undo", N_ ("Undo"), "<Control>z", ISO_SECTION_EDIT, undo, can_undo,
      .excuse = N_ ("There is nothing to undo.") },
    { "redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", ISO_SECTION_EDIT, undo, can_undo, .argument = TRUE,
      .excuse = N_ ("There is nothing to redo.") },
    { "cut", N_ ("Cut"), "<Control>x", ISO_SECTION_EDIT, copy, NEEDS_SELECTION, .argument = TRUE,
      .starts_group = TRUE },
    { "copy", N_ ("Copy"), "<Control>c", ISO_SECTION_EDIT, copy, NEEDS_SELECTION },
    { "paste", N_ ("Paste"), "<Control>v", ISO_SECTION_EDIT, paste },
    { "delete", N_ ("Delete"), "Delete|KP_Delete", ISO_SECTION_EDIT, delete_or_duplicate, NEEDS_SELECTION },
    { "select-all", N_ ("Select All"), "<Control>a", ISO_SECTION_SELECTION, select_all },
    { "escape", N_ ("Cancel or Select Nothing"), "Escape", ISO_SECTION_SELECTION, escape },
    NUDGE ("move-up-left", N_ ("Move Up and Left"), "<Control>Left", ISO_SIDE_NW),
    NUDGE ("move-up-right", N_ ("Move Up and Right"), "<Control>Up", ISO_SIDE_NE),
    NUDGE ("move-down-right", N_ ("Move Down and Right"), "<Control>Right", ISO_SIDE_SE),
    NUDGE ("move-down-left", N_ ("Move Down and Left"), "<Control>Down", ISO_SIDE_SW),
    { "move-higher", N_ ("Move One Level Up"), "<Control>Page_Up", ISO_SECTION_SELECTION, lift,
      NEEDS_SELECTION, .argument = 1 },
    { "move-lower", N_ ("Move One Level Down"), "<Control>Page_Down", ISO_SECTION_SELECTION, lift,
      NEEDS_SELECTION, .argument = -1 },
    { "duplicate-storey", N_ ("Duplicate Storey"), "<Control>d", ISO_SECTION_SELECTION, delete_or_duplicate,
      NEEDS_SELECTION, .argument = TRUE, .starts_group = TRUE },
  };

  iso_commands_add (iso_workspace_get_commands (workspace), commands, G_N_ELEMENTS (commands), workspace);
}

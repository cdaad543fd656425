#include "iso-controls.h"
#include "iso-record-button.h"
#include "iso-record-forms.h"
#include "iso-records.h"
#include "iso-sheet-dialog.h"

#include <glib/gi18n-lib.h>

static void
on_replacement_chosen (IsoControl *control, guint32 other)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (control->workspace));

  iso_draft_replace_record (draft, control->field.table, control->id, other);
  if (other && iso_workspace_commit (control->workspace, draft, _ ("Replace Everywhere"), NULL))
    iso_workspace_toast (
        control->workspace, _ ("Replaced everywhere with “%s”"),
        iso_map_get_record_name (iso_workspace_get_map (control->workspace), control->field.table, other));
}

static GtkWidget *
build_replacement (IsoControl *control)
{
  GtkWidget *button = iso_record_button_new (control->workspace, control->field.table,
                                             _ (control->field.label), _ ("Choose…"));

  iso_record_button_show (ISO_RECORD_BUTTON (button), 0);
  g_signal_connect_swapped (button, "chosen", G_CALLBACK (on_replacement_chosen), control);
  return button;
}

static const IsoControlType replacement_control = { build_replacement, NULL, ISO_LABEL_ABOVE };

static void
use_picked_cell (IsoDraft *draft, IsoSheetId sheet, IsoSheetCell cell, IsoImageRect rect, GObject *form)
{
  IsoMaterialId id = iso_form_get_id (ISO_FORM (form));
  const IsoMaterial *found = iso_map_get_material (iso_draft_get_map (draft), id);
  IsoMaterial material;

  if (!found)
    return;
  material = *found;
  material.sheet = sheet;
  material.column = cell.column;
  material.row = cell.row;
  iso_draft_set_material (draft, id, &material);
}

static void
pick_cell (IsoControl *control)
{
  iso_sheet_dialog_edit (control->workspace, GTK_WIDGET (control->form),
                         iso_control_get_record (control).material.sheet, use_picked_cell);
}

static const IsoFormItem material_items[] = {
  { "name" },
  { NULL, &iso_control_preview, N_ ("Preview") },
  { "color" },
  { "sheet" },
  { NULL, &iso_control_button, N_ ("Choose Cell…"), .shown = ISO_RECORD_HAS_SHEET, .run = pick_cell },
  { ISO_FORM_REST },
  { NULL, &replacement_control, N_ ("Replace Everywhere With") },
  { NULL },
};

static const IsoFormItem sprite_items[] = {
  { "name" },        { NULL, &iso_control_pictures, N_ ("Pictures") },
  { ISO_FORM_REST }, { NULL, &replacement_control, N_ ("Replace Everywhere With") },
  { NULL },
};

const IsoFormSpec iso_form_material = { N_ ("Material"), N_ ("Edit Material"), ISO_TABLE_MATERIALS,
                                        material_items };
const IsoFormSpec iso_form_sprite = { N_ ("Sprite"), N_ ("Edit Sprite"), ISO_TABLE_SPRITES, sprite_items };
const IsoFormSpec iso_form_style = { N_ ("Room Style"), N_ ("Edit Style"), ISO_TABLE_STYLES };

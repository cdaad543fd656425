#include "iso-fields.h"
#include "iso-record-button.h"
#include "iso-record-forms.h"
#include "iso-records.h"
#include "iso-sheet-dialog.h"

#include <glib/gi18n-lib.h>

enum
{
  TEXTURED = 1 << 0,
};

static void
on_replacement_chosen (IsoControl *control, guint32 other)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (control->workspace));

  (control->field->table == ISO_TABLE_MATERIALS ? iso_draft_replace_material
                                                : iso_draft_replace_sprite) (draft, control->id, other);
  if (other && iso_workspace_commit (control->workspace, draft, _ ("Replace Everywhere"), NULL))
    iso_workspace_toast (
        control->workspace, _ ("Replaced everywhere with “%s”"),
        iso_map_get_record_name (iso_workspace_get_map (control->workspace), control->field->table, other));
}

static GtkWidget *
build_replacement (IsoControl *control)
{
  GtkWidget *button = iso_record_button_new (control->workspace, control->field->table,
                                             _ (control->field->label), _ ("Choose…"));

  iso_record_button_show (ISO_RECORD_BUTTON (button), 0);
  g_signal_connect_swapped (button, "chosen", G_CALLBACK (on_replacement_chosen), control);
  return button;
}

static const IsoFieldType replacement_field = { build_replacement, NULL, ISO_LABEL_ABOVE };

static gboolean
read_material (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  return ISO_RECORD_READ (record->material, iso_map_get_material (iso_workspace_get_map (workspace), id));
}

static void
write_material (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_material (draft, id, &record->material);
}

static guint
get_material_traits (const IsoRecord *record)
{
  return record->material.sheet ? TEXTURED : 0;
}

static void
use_picked_cell (IsoDraft *draft, IsoSheetId sheet, IsoSheetCell cell, IsoImageRect rect, GObject *button)
{
  const IsoControl *control = g_object_get_data (button, "control");
  IsoMaterial material = iso_control_get_record (control).material;

  material.sheet = sheet;
  material.column = cell.column;
  material.row = cell.row;
  iso_draft_set_material (draft, control->id, &material);
}

static void
pick_cell (IsoControl *control)
{
  g_object_set_data (G_OBJECT (control->widget), "control", control);
  iso_sheet_dialog_pick (control->workspace, control->widget, iso_control_get_record (control).material.sheet,
                         use_picked_cell);
}

static const IsoField material_fields[] = {
  { &iso_field_text, N_ ("Name"), ISO_MEMBER (material.name) },
  { &iso_field_preview, N_ ("Preview"), .table = ISO_TABLE_MATERIALS },
  { &iso_field_color, N_ ("Colour"), ISO_MEMBER (material.color),
    N_ ("A textured material shows it only while its image is missing") },
  { &iso_field_record, N_ ("Sheet"), ISO_MEMBER (material.sheet), .table = ISO_TABLE_SHEETS,
    .none = N_ ("Plain Colour") },
  { &iso_field_button, N_ ("Choose Cell…"), .when = TEXTURED, .run = pick_cell },
  { &iso_field_check, N_ ("Passable"), ISO_MEMBER (material.passable),
    N_ ("A wall of it is a doorway, which stops no walker") },
  { &replacement_field, N_ ("Replace Everywhere With"), .table = ISO_TABLE_MATERIALS },
  { NULL },
};

const IsoFormSpec iso_form_material = { N_ ("Material"), N_ ("Edit Material"),
                                        material_fields, read_material,
                                        write_material,  .get_traits = get_material_traits };

static gboolean
read_sprite (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  return ISO_RECORD_READ (record->sprite, iso_map_get_sprite (iso_workspace_get_map (workspace), id));
}

static void
write_sprite (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_sprite (draft, id, &record->sprite);
}

static const IsoField sprite_fields[] = {
  { &iso_field_text, N_ ("Name"), ISO_MEMBER (sprite.name) },
  { &iso_field_pictures, N_ ("Pictures"), ISO_MEMBER (sprite) },
  { &iso_field_check, N_ ("Flat"), ISO_MEMBER (sprite.flat), N_ ("It lies on the ground, like a rug") },
  { &iso_field_integer, N_ ("Tile Width"), ISO_MEMBER (sprite.tile_width),
    N_ ("The width of the cells that it was drawn for; 0 never scales it"), .max = ISO_MAX_GRID_SIZE },
  { &iso_field_integer, N_ ("Frames"), ISO_MEMBER (sprite.n_frames),
    N_ ("For a walker: how many frames follow one another to the right"), .max = ISO_MAX_FRAMES },
  { &replacement_field, N_ ("Replace Everywhere With"), .table = ISO_TABLE_SPRITES },
  { NULL },
};

const IsoFormSpec iso_form_sprite = { N_ ("Sprite"), N_ ("Edit Sprite"), sprite_fields, read_sprite,
                                      write_sprite };

static gboolean
read_style (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  return ISO_RECORD_READ (record->style, iso_map_get_style (iso_workspace_get_map (workspace), id));
}

static void
write_style (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_style (draft, id, &record->style);
}

#define PART(label, member)                                                                                  \
  {                                                                                                          \
    &iso_field_record, label, ISO_MEMBER (style.member), .table = ISO_TABLE_MATERIALS,                       \
                                                         .none = N_ ("No Material")                          \
  }

static const IsoField style_fields[] = {
  { &iso_field_text, N_ ("Name"), ISO_MEMBER (style.name) },
  PART (N_ ("Floor"), floor),
  PART (N_ ("Wall"), wall),
  PART (N_ ("Ramp"), ramp),
  PART (N_ ("Roof"), roof),
  PART (N_ ("Door"), door),
  PART (N_ ("Window"), window),
  { NULL },
};

const IsoFormSpec iso_form_style = { N_ ("Room Style"), N_ ("Edit Style"), style_fields, read_style,
                                     write_style };

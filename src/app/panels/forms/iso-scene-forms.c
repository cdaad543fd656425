#include "iso-controls.h"
#include "iso-objects.h"
#include "iso-record-forms.h"

#include <glib/gi18n-lib.h>

static gboolean
read_layer (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  int index = iso_map_find_layer (iso_workspace_get_map (workspace), id);

  if (index >= 0)
    record->layer = *iso_map_get_layer (iso_workspace_get_map (workspace), index);
  return index >= 0;
}

static void
write_layer (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_layer (draft, iso_map_find_layer (iso_draft_get_map (draft), id), &record->layer);
}

const IsoFormSpec iso_form_layer = { N_ ("Layer"), N_ ("Edit Layer"), ISO_RECORD_LAYER,
                                     NULL,         read_layer,        write_layer };

static void
write_object (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  const IsoMap *map = iso_draft_get_map (draft);
  IsoObject object = record->object;
  IsoEffect effect = iso_map_get_object (map, id)->effect;

  /* A new teleport starts out leading to where it is, which is easier to count from than the origin. */
  if (object.effect == ISO_EFFECT_TELEPORT && effect != ISO_EFFECT_TELEPORT)
    object.target = object.position;
  if (object.effect != effect && g_strcmp0 (object.text, _ ("Hello!")) == 0)
    object.text = NULL;
  /* The top layer is the likeliest to be meant, and the form shows the choice. */
  if (object.effect != effect && iso_object_works_layer (&object) && !object.layer
      && iso_map_get_n_layers (map) > 1)
    object.layer = iso_map_get_layer (map, iso_map_get_n_layers (map) - 1)->id;
  if (iso_draft_check_object (draft, &object))
    iso_draft_set_object (draft, id, &object);
}

/* clang-format off */
static const IsoFormItem object_items[] = {
  { "name" }, { "position" }, { "shape" }, { "size" }, { "material" }, { "pushable" }, { "wireframe" },
  { "trigger" }, { "facing" }, { "effect" }, { "layer" }, { "target" },
  { ISO_FORM_REST },
  { "sprite", NULL, N_ ("Walker"), N_ ("Built in"), 1 << ISO_OBJECT_START },
  { "sprite" }, { "sprite_turn", &iso_control_orientation }, { "properties" }, { NULL },
};
/* clang-format on */

const IsoFormSpec iso_form_object = { N_ ("Object"), N_ ("Edit Object"), ISO_TABLE_OBJECTS, object_items,
                                      .write = write_object };

static gboolean
read_map (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  record->settings = *iso_map_get_settings (iso_workspace_get_map (workspace));
  return TRUE;
}

static void
write_map (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_settings (draft, &record->settings);
}

static const IsoFormItem map_items[] = { { NULL, &iso_control_heading, N_ ("Grid, in Pixels") },
                                         { ISO_FORM_REST },
                                         { NULL } };

const IsoFormSpec iso_form_map = {
  N_ ("Map Settings"), N_ ("Edit Map Settings"), ISO_RECORD_SETTINGS, map_items, read_map, write_map
};

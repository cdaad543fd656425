#include "iso-form-builder.h"

#include "iso-controls.h"

static const IsoControlType *
choose_control_type (const IsoField *field)
{
  static const IsoControlType *const by_kind[] = {
    [ISO_FIELD_TEXT] = &iso_control_text,        [ISO_FIELD_JSON] = &iso_control_properties,
    [ISO_FIELD_FLAG] = &iso_control_check,       [ISO_FIELD_INTEGER] = &iso_control_integer,
    [ISO_FIELD_COLOR] = &iso_control_color,      [ISO_FIELD_WORD] = &iso_control_choice,
    [ISO_FIELD_REFERENCE] = &iso_control_record, [ISO_FIELD_LAYER] = &iso_control_layer,
    [ISO_FIELD_NUMBER] = &iso_control_numbers,
  };

  if (field->length_offset)
    return &iso_control_integer_list;
  return field->kind == ISO_FIELD_NUMBER && field->max == 1 ? &iso_control_fraction : by_kind[field->kind];
}

static void
add_control (IsoForm *self, const IsoFormItem *item, IsoField field)
{
  field.label = item->label ? item->label : field.label;
  field.none = item->none ? item->none : field.none;
  field.shown = item->shown ? item->shown : field.shown;
  iso_form_add (self,
                (IsoControl){ field, item->type ? item->type : choose_control_type (&field), item->run });
}

static gboolean
is_end (const IsoFormItem *item)
{
  return !item->key && !item->type;
}

static gboolean
names (const IsoFormItem *items, const char *key)
{
  while (!is_end (items) && g_strcmp0 (items->key, key) != 0)
    items++;
  return !is_end (items);
}

/* Adds those of @fields that @item, one of @items, stands for. */
static void
add_fields (IsoForm *self, const IsoFormItem *items, const IsoFormItem *item, const IsoField *fields)
{
  for (const IsoField *field = fields; field->kind != ISO_FIELD_END; field++)
    if (field->kind == ISO_FIELD_GROUP && field->offset == 0)
      add_fields (self, items, item, field->members);
    else if (field->label
             && (g_str_equal (item->key, ISO_FORM_REST) ? !names (items, field->key)
                                                        : g_str_equal (item->key, field->key)))
      add_control (self, item, *field);
}

GtkWidget *
iso_form_build (IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id)
{
  static const IsoFormItem all_fields[] = { { ISO_FORM_REST }, { NULL } };
  const IsoFormItem *items = spec->items ? spec->items : all_fields;
  IsoForm *self = iso_form_new (workspace, spec, id);

  for (const IsoFormItem *item = items; !is_end (item); item++)
    if (!item->key)
      add_control (self, item, (IsoField){ .table = spec->record_type });
    else if (!item->is_left_out)
      add_fields (self, items, item, iso_record_types[spec->record_type].fields);
  iso_form_refresh (self);
  return GTK_WIDGET (self);
}

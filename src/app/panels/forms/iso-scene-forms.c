#include "iso-face-names.h"
#include "iso-fields.h"
#include "iso-objects.h"
#include "iso-record-forms.h"

#include <glib/gi18n-lib.h>

#define MAX_OFFSET 1000000

static const char *const xy[] = { N_ ("X"), N_ ("Y"), NULL }, *const xyz[] = { N_ ("X"), N_ ("Y"), N_ ("Z"),
                                                                               NULL };

static gboolean
parse_areas (IsoControl *control, GtkEditable *entry)
{
  g_auto (GStrv) words = g_strsplit_set (gtk_editable_get_text (entry), ",; ", -1);
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (int));
  IsoRecord record = iso_control_get_record (control);
  gint64 area;

  for (char **word = words; *word; word++)
    if (g_ascii_string_to_signed (*word, 10, -G_MAXINT32, G_MAXINT32, &area, NULL))
      g_array_append_vals (areas, &(int){ (int) area }, 1);
    else if (**word)
      return FALSE;
  record.layer.lower_in_areas = (const int *) (gpointer) areas->data;
  record.layer.n_lower_in_areas = areas->len;
  iso_control_set_record (control, &record);
  return TRUE;
}

static GtkWidget *
build_areas (IsoControl *control)
{
  GtkWidget *entry = iso_control_name_widget (control, iso_control_create_entry (control, parse_areas));

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ ("Such as 1, 2"));
  return entry;
}

static void
show_areas (IsoControl *control, gconstpointer value)
{
  const IsoLayer *layer = value;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < layer->n_lower_in_areas; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? ", " : "", layer->lower_in_areas[i]);
  iso_entry_show (control->widget, text->str);
}

static const IsoFieldType areas_field = { build_areas, show_areas, ISO_LABEL_ABOVE };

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

static const IsoField layer_fields[] = {
  { &iso_field_text, N_ ("Name"), ISO_MEMBER (layer.name) },
  { &areas_field, N_ ("Lower in These Areas"), ISO_MEMBER (layer),
    N_ ("It lowers while the walker is in one. Give floors an area number under Tile Details") },
  { &iso_field_check, N_ ("Open Gate"), ISO_MEMBER (layer.open),
    N_ ("It starts open: it is hidden in play, and stops no walker") },
  { &iso_field_check, N_ ("Draw Over Lower Layers"), ISO_MEMBER (layer.over),
    N_ ("As Tiled does. Switch it off for true depth") },
  { &iso_field_fraction, N_ ("Opacity"), ISO_MEMBER (layer.opacity) },
  { &iso_field_color, N_ ("Tint"), ISO_MEMBER (layer.tint) },
  { &iso_field_numbers, N_ ("Offset"), ISO_MEMBER (layer.offset_x), N_ ("Moves the picture only, in pixels"),
    .min = -MAX_OFFSET, .max = MAX_OFFSET, .choices = xy },
  { &iso_field_properties, N_ ("Properties"), ISO_MEMBER (layer.properties) },
  { NULL },
};

const IsoFormSpec iso_form_layer = { N_ ("Layer"), N_ ("Edit Layer"), layer_fields, read_layer, write_layer };

/* An object's traits are the bit of its kind, and these. */
enum
{
  BOX = 1 << ISO_OBJECT_BOX,
  START = 1 << ISO_OBJECT_START,
  ACTION = 1 << ISO_OBJECT_ACTION,
  MARKER = 1 << ISO_OBJECT_MARKER,
  SPRITE = 1 << ISO_OBJECT_SPRITE,
  SIZED = 1 << ISO_N_OBJECT_KINDS,
  TELEPORT = SIZED << 1,
  LAYERED = SIZED << 2,
};

static guint
get_object_traits (const IsoRecord *record)
{
  const IsoObject *object = &record->object;
  gboolean is_action = object->kind == ISO_OBJECT_ACTION;

  return 1 << object->kind
         | (object->shape == ISO_SHAPE_RECTANGLE || object->shape == ISO_SHAPE_ELLIPSE ? SIZED : 0)
         | (!is_action || object->effect == ISO_EFFECT_MESSAGE ? 0
            : object->effect == ISO_EFFECT_TELEPORT            ? TELEPORT
                                                               : LAYERED);
}

static void
on_facing_selected (IsoControl *control, GParamSpec *pspec, GtkDropDown *drop_down)
{
  IsoRecord record = iso_control_get_record (control);
  guint index = gtk_drop_down_get_selected (drop_down);

  record.object.has_facing = index > 0;
  record.object.facing = index > 0 ? (index - 1) % ISO_N_SIDES : 0;
  iso_control_set_record (control, &record);
}

static GtkWidget *
build_facing (IsoControl *control)
{
  GtkStringList *names = gtk_string_list_new ((const char *const[]){ _ ("Any Way"), NULL });

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    gtk_string_list_append (names, iso_side_get_title (side));
  return iso_control_create_drop_down (control, names, G_CALLBACK (on_facing_selected));
}

static void
show_facing (IsoControl *control, gconstpointer value)
{
  const IsoObject *object = value;

  gtk_drop_down_set_selected (GTK_DROP_DOWN (control->widget), object->has_facing ? object->facing + 1 : 0);
}

static const IsoFieldType facing_field = { build_facing, show_facing };

static gboolean
read_object (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  return ISO_RECORD_READ (record->object, iso_map_get_object (iso_workspace_get_map (workspace), id));
}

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
  if (object.effect != effect && get_object_traits (record) & LAYERED && !object.layer
      && iso_map_get_n_layers (map) > 1)
    object.layer = iso_map_get_layer (map, iso_map_get_n_layers (map) - 1)->id;
  if (iso_draft_check_object (draft, &object))
    iso_draft_set_object (draft, id, &object);
}

static const char *const triggers[] = { N_ ("On the Action Key"), N_ ("On Entering"), NULL };
static const char *const effects[] = { N_ ("Show a Message"),
                                       N_ ("Raise a Layer"),
                                       N_ ("Lower a Layer"),
                                       N_ ("Open a Gate"),
                                       N_ ("Shut a Gate"),
                                       N_ ("Teleport"),
                                       NULL };
static const char *const shapes[] = { N_ ("Point"),   N_ ("Rectangle"), N_ ("Ellipse"),
                                      N_ ("Polygon"), N_ ("Polyline"),  NULL };

#define POINT(label, member, traits)                                                                         \
  {                                                                                                          \
    &iso_field_numbers, label, ISO_MEMBER (object.member), .when = (traits), .min = 2 * ISO_MIN_XY,          \
                                                           .max = 2 * ISO_MAX_XY, .choices = xyz             \
  }

static const IsoField object_fields[] = {
  { &iso_field_text, N_ ("Name"), ISO_MEMBER (object.name), .none = N_ ("Optional") },
  POINT (N_ ("Position"), position, 0),
  { &iso_field_choice, N_ ("Shape"), ISO_MEMBER (object.shape), .when = MARKER, .choices = shapes },
  POINT (N_ ("Size"), size, BOX | SIZED),
  { &iso_field_record, N_ ("Material"), ISO_MEMBER (object.material), .when = BOX,
    .table = ISO_TABLE_MATERIALS, .none = N_ ("No Material") },
  { &iso_field_check, N_ ("Pushable"), ISO_MEMBER (object.pushable), .when = BOX },
  { &iso_field_check, N_ ("Wireframe"), ISO_MEMBER (object.wireframe), .when = BOX },
  { &iso_field_choice, N_ ("Fires"), ISO_MEMBER (object.trigger), .when = ACTION, .choices = triggers },
  { &facing_field, N_ ("Facing"), ISO_MEMBER (object), .when = START | ACTION },
  { &iso_field_choice, N_ ("Does"), ISO_MEMBER (object.effect), .when = ACTION, .choices = effects },
  { &iso_field_layer, N_ ("Layer"), ISO_MEMBER (object.layer), .when = LAYERED | SPRITE,
    .none = N_ ("No Layer") },
  POINT (N_ ("Target"), target, TELEPORT),
  { &iso_field_text, N_ ("Message"), ISO_MEMBER (object.text), .when = ACTION, .none = N_ ("Optional") },
  { &iso_field_record, N_ ("Walker"), ISO_MEMBER (object.sprite), .when = START, .table = ISO_TABLE_SPRITES,
    .none = N_ ("Built in") },
  { &iso_field_record, N_ ("Sprite"), ISO_MEMBER (object.sprite), .when = SPRITE, .table = ISO_TABLE_SPRITES,
    .none = N_ ("No Sprite") },
  { &iso_field_orientation, N_ ("Facing"), ISO_MEMBER (object.sprite_orientation), .when = SPRITE },
  { &iso_field_properties, N_ ("Properties"), ISO_MEMBER (object.properties) },
  { NULL },
};

const IsoFormSpec iso_form_object = { N_ ("Object"), N_ ("Edit Object"), object_fields,
                                      read_object,   write_object,       .get_traits = get_object_traits };

static gboolean
read_map (IsoWorkspace *workspace, guint32 id, IsoRecord *record)
{
  record->map.grid = iso_map_get_grid (iso_workspace_get_map (workspace));
  record->map.properties = iso_map_get_properties (iso_workspace_get_map (workspace));
  return TRUE;
}

static void
write_map (IsoDraft *draft, guint32 id, const IsoRecord *record)
{
  iso_draft_set_grid (draft, record->map.grid);
  iso_draft_set_properties (draft, record->map.properties);
}

#define GRID_SIZE(label, member)                                                                             \
  {                                                                                                          \
    &iso_field_integer, label, ISO_MEMBER (map.grid.member), .min = 1, .max = ISO_MAX_GRID_SIZE              \
  }

static const IsoField map_fields[] = {
  { &iso_field_heading, N_ ("Grid, in Pixels") },
  GRID_SIZE (N_ ("Tile Width"), tile_width),
  GRID_SIZE (N_ ("Tile Height"), tile_height),
  GRID_SIZE (N_ ("Level Height"), level_height),
  { &iso_field_properties, N_ ("Properties"), ISO_MEMBER (map.properties) },
  { NULL },
};

const IsoFormSpec iso_form_map = { N_ ("Map Settings"), N_ ("Edit Map Settings"), map_fields, read_map,
                                   write_map };

/* The kinds of field that forms are made of, with the type of member that each edits. */
#pragma once

#include "iso-form.h"

/* Typed in. */
extern const IsoFieldType iso_field_text; /* const char *; it may be left empty only if there is a `none` */
extern const IsoFieldType iso_field_integer; /* int, from `min` to `max` */
extern const IsoFieldType iso_field_numbers; /* doubles in a row, from `min` to `max`, named by `choices` */
extern const IsoFieldType iso_field_properties;         /* const char *, of JSON */
extern const IsoFieldType iso_field_palette_properties; /* The same, of the brush or shared by a selection */

/* Picked. */
extern const IsoFieldType iso_field_check;       /* gboolean */
extern const IsoFieldType iso_field_choice;      /* An enum, named by `choices` */
extern const IsoFieldType iso_field_fraction;    /* double, from 0 to 1 */
extern const IsoFieldType iso_field_color;       /* IsoColor */
extern const IsoFieldType iso_field_record;      /* An id in `table`, with a `none` */
extern const IsoFieldType iso_field_pictures;    /* The pictures of an IsoSprite */
extern const IsoFieldType iso_field_layer;       /* IsoLayerId, with a `none` */
extern const IsoFieldType iso_field_orientation; /* IsoOrientation */

/* With no member. */
extern const IsoFieldType iso_field_heading;
extern const IsoFieldType iso_field_preview; /* Of the record itself, which is in `table` */
extern const IsoFieldType iso_field_button;  /* It calls `run`. */

/* For fields of other kinds. An entry that calls @parse at each keystroke, and turns red while that fails. */
GtkWidget *iso_control_create_entry (IsoControl *self,
                                     gboolean (*parse) (IsoControl *control, GtkEditable *entry));
/* It leaves the cursor alone if the text is already there. */
void iso_entry_show (GtkWidget *entry, const char *text);
/* Marks @widget as holding something that cannot be used, or clears the mark. */
void iso_entry_set_faulty (GtkWidget *widget, gboolean faulty);
/* A drop-down of strings that stays narrow. */
GtkWidget *iso_control_create_drop_down (IsoControl *self, GtkStringList *strings, GCallback on_selected);

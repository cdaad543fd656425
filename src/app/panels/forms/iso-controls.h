/* The kinds of control that forms are made of. Each edits one kind of field, unless it says otherwise. */
#pragma once

#include "iso-form.h"

/* Typed in. Text may be left empty only if its field has a `none`. */
extern const IsoControlType iso_control_text, iso_control_integer, iso_control_integer_list,
    iso_control_numbers, iso_control_properties;
/* The properties of the brush, or those that a selection shares. */
extern const IsoControlType iso_control_palette_properties;

/* Picked. A fraction is a number from 0 to 1. */
extern const IsoControlType iso_control_check, iso_control_choice, iso_control_fraction, iso_control_color,
    iso_control_record, iso_control_layer;
/* For the turn of an IsoOrientation, and its mirroring too. */
extern const IsoControlType iso_control_orientation;

/* With no field. A preview shows the record itself, and a button calls its item's `run`. */
extern const IsoControlType iso_control_heading, iso_control_preview, iso_control_button,
    iso_control_pictures;

/* It leaves the cursor alone if the text is already there. */
void iso_entry_show (GtkWidget *entry, const char *text);
/* Marks @widget as holding something that cannot be used, or clears the mark. */
void iso_entry_set_faulty (GtkWidget *widget, gboolean faulty);

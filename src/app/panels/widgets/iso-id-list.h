/* A set of ids as a list, of which one is the current. Items are made only for the rows that are shown.
 *
 * "chosen" (guint id) says that the user selected an item, even if it was already the current one. */
#pragma once

#include <gtk/gtk.h>

#define ISO_TYPE_ID_LIST (iso_id_list_get_type ())
G_DECLARE_FINAL_TYPE (IsoIdList, iso_id_list, ISO, ID_LIST, GObject)

guint32 iso_id_list_get_item_id (GObject *item);

const GtkBitset *iso_id_list_get_ids (IsoIdList *self);
/* Rows before the first difference and after the last are left alone. */
void iso_id_list_set_ids (IsoIdList *self, const GtkBitset *ids);
/* GTK_INVALID_LIST_POSITION if @id is not listed. */
guint iso_id_list_find (IsoIdList *self, guint32 id);

guint32 iso_id_list_get_current (IsoIdList *self);
void iso_id_list_set_current (IsoIdList *self, guint32 id);

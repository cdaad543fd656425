#include "iso-record-row.h"

#include "iso-accessible.h"
#include <glib/gi18n-lib.h>

GtkWidget *
iso_record_row_new (void)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *detail = gtk_label_new (NULL);

  gtk_widget_add_css_class (row, "record-row");
  gtk_widget_add_css_class (detail, "detail");
  gtk_box_append (GTK_BOX (row), gtk_image_new ());
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (row), detail);
  return row;
}

static void
annotate (GtkWidget *row, const char *icon_name, const char *detail)
{
  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_widget_get_first_child (row)), icon_name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), detail);
}

static void
show_sheet (GtkWidget *row, const IsoSheet *sheet)
{
  g_autofree char *problem = iso_image_file_dup_problem (sheet->file);
  g_autofree char *path = g_filename_display_name (iso_image_file_get_path (sheet->file));
  g_autofree char *size = g_strdup_printf ("%d × %d", sheet->cell_width, sheet->cell_height);

  gtk_widget_set_tooltip_text (row, problem ? problem : path);
  if (problem)
    {
      gtk_widget_add_css_class (row, "error");
      annotate (row, "dialog-warning-symbolic", _ ("Missing"));
    }
  else
    annotate (row, "iso-sheet-symbolic",
              iso_image_file_get_built_in_bytes (sheet->file) ? _ ("Built in") : size);
}

static void
show_object (GtkWidget *row, const IsoObject *object)
{
  static const char *const icons[ISO_N_OBJECT_KINDS] = {
    "iso-box-symbolic",       "media-playback-start-symbolic", "system-run-symbolic",
    "mark-location-symbolic", "iso-sprite-symbolic",
  };
  IsoCell cell = iso_point_get_cell (object->position);
  g_autofree char *place = g_strdup_printf ("%d, %d, %d", cell.x, cell.y, cell.z);

  annotate (row, icons[object->kind], place);
}

void
iso_record_row_show (GtkWidget *row, const char *name, const IsoMap *map, IsoTableKind table, guint32 id)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_next_sibling (gtk_widget_get_first_child (row))),
                            name);
  iso_accessible_set_name (row, name);
  gtk_widget_remove_css_class (row, "error");
  if (id == 0)
    annotate (row, "action-unavailable-symbolic", NULL);
  else if (table == ISO_TABLE_SHEETS)
    show_sheet (row, iso_map_get_sheet (map, id));
  else
    show_object (row, iso_map_get_object (map, id));
}

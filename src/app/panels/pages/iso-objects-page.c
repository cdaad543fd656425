#include "iso-page-specs.h"
#include "iso-record-forms.h"

#include <glib/gi18n-lib.h>

static void
choose (IsoPage *page, guint32 id)
{
  iso_workspace_select_object (iso_page_get_workspace (page), id);
  iso_workspace_show_point (iso_page_get_workspace (page),
                            iso_map_get_object (iso_page_get_map (page), id)->position);
}

static void
add (IsoPage *page, guint32 id)
{
  iso_toolbox_set_tool (iso_page_get_toolbox (page), ISO_TOOL_OBJECT);
}

static const IsoPageCommand commands[] = {
  { "add", N_ ("Add With the Object Tool"), "list-add-symbolic", add },
  { "edit", N_ ("Edit…"), "document-edit-symbolic", iso_page_inspect, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, iso_page_delete_record, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_objects = {
  N_ ("Objects"),
  "iso-object-symbolic",
  commands,
  .search_hint = N_ ("Search Objects"),
  .empty_hint = N_ ("The object tool adds boxes, a start point, actions and markers."),
  .get_current = iso_workspace_get_object,
  .choose = choose,
  .form = &iso_form_object,
  .table = ISO_TABLE_OBJECTS,
  .delete_label = N_ ("Delete"),
};

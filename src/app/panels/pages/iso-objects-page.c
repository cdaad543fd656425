#include "iso-page-specs.h"
#include "iso-record-forms.h"
#include "iso-record-shelf.h"

#include <glib/gi18n-lib.h>

static IsoShelf *
create_shelf (IsoWorkspace *workspace)
{
  return iso_record_shelf_new (workspace, ISO_TABLE_OBJECTS, NULL);
}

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

static void
edit (IsoPage *page, guint32 id)
{
  iso_page_inspect (page, &iso_form_object, id);
}

static void
delete_object (IsoPage *page, guint32 id)
{
  iso_page_delete_record (page, ISO_TABLE_OBJECTS, id, _ ("Delete"));
}

static const IsoPageCommand commands[] = {
  { "add", N_ ("Add With the Object Tool"), "list-add-symbolic", add },
  { "edit", N_ ("Edit…"), "document-edit-symbolic", edit, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, delete_object, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_objects = { N_ ("Objects"),
                                       "iso-object-symbolic",
                                       N_ ("Search Objects"),
                                       N_ ("The object tool adds boxes, a start point, actions and markers."),
                                       create_shelf,
                                       iso_workspace_get_object,
                                       choose,
                                       commands };

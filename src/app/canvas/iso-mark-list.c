#include "iso-mark-list.h"

/* What is known of an object, beside its mark. */
enum
{
  IS_CURRENT = 1 << 0, /* The mark. */
  IS_SEEN = 1 << 1,    /* This and the next are of the real map, and so outlast a change of the ghost. */
  IS_HIDDEN = 1 << 2,
};

struct IsoMarkList
{
  IsoOverlays *overlays;
  GArray *marks; /* Of IsoMark, by object id, as far as the last object that has had one. */
  GArray *known; /* Of guint8, by object id. */
  gboolean is_current;
  IsoCamera camera;
  IsoTagLayout *tags; /* NULL until the first update. */
};

IsoMarkList *
iso_mark_list_new (IsoOverlays *overlays)
{
  IsoMarkList self = { overlays, g_array_new (FALSE, TRUE, sizeof (IsoMark)), g_array_new (FALSE, TRUE, 1) };

  return g_memdup2 (&self, sizeof self);
}

void
iso_mark_list_free (IsoMarkList *self)
{
  g_clear_pointer (&self->tags, iso_tag_layout_free);
  g_array_unref (self->marks);
  g_array_unref (self->known);
  g_free (self);
}

static IsoMark *
get_mark (IsoMarkList *self, IsoObjectId id)
{
  return &g_array_index (self->marks, IsoMark, id);
}

void
iso_mark_list_forget (IsoMarkList *self)
{
  g_array_set_size (self->known, 0);
  self->is_current = FALSE;
}

/* Keeps only the @kept of what is known of @id. */
static void
doubt (IsoMarkList *self, IsoObjectId id, guint8 kept)
{
  if (id < self->known->len)
    g_array_index (self->known, guint8, id) &= kept;
  self->is_current = FALSE;
}

static void
doubt_selected (IsoMarkList *self, const IsoSelection *selection)
{
  guint n_ids;
  const IsoObjectId *ids = iso_selection_get_objects (selection, &n_ids);

  for (guint i = 0; i < n_ids; i++)
    doubt (self, ids[i], IS_SEEN | IS_HIDDEN);
}

static void
add_changed_chunk (const IsoChunk *before, const IsoChunk *after, gpointer data)
{
  IsoCellBox *changed = data;

  *changed = iso_cell_box_union (*changed, before ? before->bounds : ISO_CELL_BOX_EMPTY);
  *changed = iso_cell_box_union (*changed, after ? after->bounds : ISO_CELL_BOX_EMPTY);
}

/* A record that is new alters no cell that has stayed as it was. */
static gboolean
alters_art (const IsoMap *before, const IsoMap *after)
{
  guint32 tile = iso_map_next_change (before, after, ISO_TABLE_TILES, 0);
  guint32 material = iso_map_next_change (before, after, ISO_TABLE_MATERIALS, 0);

  return (tile && tile <= iso_map_get_last_id (before, ISO_TABLE_TILES))
         || (material && material <= iso_map_get_last_id (before, ISO_TABLE_MATERIALS));
}

/* A cell can hide only what is behind it on the screen or, as a ceiling, what is anywhere beneath it. */
static void
doubt_covered (IsoMarkList *self, const IsoMap *before, const IsoMap *after)
{
  IsoCellBox changed = ISO_CELL_BOX_EMPTY;
  gboolean alters_all =
      iso_map_get_n_layers (before) != iso_map_get_n_layers (after) || alters_art (before, after);
  IsoScreenRect area;

  for (guint i = 0; i < iso_map_get_n_layers (after) && !alters_all; i++)
    {
      alters_all = iso_map_get_layer (before, i) != iso_map_get_layer (after, i);
      iso_cells_diff (iso_map_get_cells (before, i), iso_map_get_cells (after, i), add_changed_chunk,
                      &changed);
    }
  if (alters_all)
    iso_mark_list_forget (self);
  if (alters_all || !self->tags || iso_cell_box_is_empty (changed))
    return;
  changed.min.z = ISO_MIN_Z;
  area = iso_camera_bound_cells (self->camera, changed);
  for (IsoObjectId id = 1; id < self->marks->len; id++)
    if (iso_screen_rect_meets (get_mark (self, id)->bounds, area))
      doubt (self, id, 0);
}

void
iso_mark_list_compare (IsoMarkList *self, const IsoMarkScene *before, const IsoMarkScene *after)
{
  for (IsoObjectId id = 0; (id = iso_map_next_change (before->map, after->map, ISO_TABLE_OBJECTS, id));)
    doubt (self, id, 0);
  for (IsoObjectId id = 0;
       (id = iso_map_next_change (before->real_map, after->real_map, ISO_TABLE_OBJECTS, id));)
    doubt (self, id, 0);
  if (before->real_map != after->real_map)
    doubt_covered (self, before->real_map, after->real_map);
  if (before->selection != after->selection || before->shows_handles != after->shows_handles)
    {
      doubt_selected (self, before->selection);
      doubt_selected (self, after->selection);
    }
}

/* What is selected or stranded shows through anything. So does what the ghost adds or moves, and its cells
 * hide nothing, so that a hover blinks no marks. The mark has no tag yet. */
static IsoMark
make_mark (IsoMarkList *self, const IsoMarkScene *scene, const IsoView *view, IsoLookout *lookout,
           IsoObjectId id)
{
  const IsoObject *object = iso_map_get_object (scene->map, id);
  guint8 *known = &g_array_index (self->known, guint8, id);
  IsoMarkFlags flags = iso_overlays_is_stranded (self->overlays, id) ? ISO_MARK_STRANDED : 0;
  gboolean shows;

  if (iso_selection_has_object (scene->selection, id))
    flags |= ISO_MARK_SELECTED | (scene->shows_handles ? ISO_MARK_HANDLES : 0);
  if (!object || (!flags && !iso_object_has_pin (object))
      || (object->position.z >= view->max_level + 1 && !(view->fade_above && flags & ISO_MARK_SELECTED)))
    return (IsoMark){ NULL };
  shows = flags || object != iso_map_get_object (scene->real_map, id);
  if (!shows && !(*known & (IS_SEEN | IS_HIDDEN)))
    *known |= iso_lookout_sees (lookout, object) ? IS_SEEN : IS_HIDDEN;
  return (IsoMark){ shows || *known & IS_SEEN ? object : NULL, flags,
                    iso_object_bound_mark (object, view->camera) };
}

static IsoScreenRect
add_margin (IsoScreenRect rect, double unit)
{
  return iso_screen_rect_is_empty (rect) ? rect : iso_screen_rect_grow (rect, ISO_MARK_MARGIN * unit);
}

static void
follow_camera (IsoMarkList *self, IsoCamera camera, double unit)
{
  if (self->tags && iso_camera_equal (self->camera, camera))
    return;
  for (IsoObjectId id = 0; id < self->known->len; id++)
    doubt (self, id, self->camera.turn == camera.turn ? IS_SEEN | IS_HIDDEN : 0);
  g_array_set_size (self->marks, 0);
  g_clear_pointer (&self->tags, iso_tag_layout_free);
  self->tags = iso_tag_layout_new (unit);
  self->camera = camera;
}

/* A tag makes way only for those of lower ids, so one pass in order finds all that a moved tag moves. */
IsoScreenRect
iso_mark_list_update (IsoMarkList *self, const IsoMarkScene *scene, const IsoView *view, double unit)
{
  IsoScreenRect damage = { 0 }, near_moved_tags = { 0 };
  g_autoptr (IsoLookout) lookout = NULL;
  guint n_selected;

  follow_camera (self, view->camera, unit);
  if (self->is_current)
    return damage;
  self->is_current = TRUE;
  lookout =
      iso_lookout_new (scene->real_map, (IsoCut){ view->max_level, view->fade_above, view->drop_near_walls },
                       iso_camera_get_ray (view->camera, (IsoScreenPoint){ 0 }).direction);
  iso_selection_get_objects (scene->selection, &n_selected);
  g_array_set_size (self->known,
                    MAX (self->marks->len, iso_map_get_last_id (scene->map, ISO_TABLE_OBJECTS) + 1));
  for (IsoObjectId id = 1; id < self->known->len; id++)
    {
      IsoMark old, mark;

      if (g_array_index (self->known, guint8, id) & IS_CURRENT
          && (id >= self->marks->len
              || !iso_screen_rect_meets (get_mark (self, id)->bounds, near_moved_tags)))
        continue;
      g_array_index (self->known, guint8, id) |= IS_CURRENT;
      mark = make_mark (self, scene, view, lookout, id);
      if (id >= self->marks->len && iso_screen_rect_is_empty (mark.bounds))
        continue;
      g_array_set_size (self->marks, MAX (self->marks->len, id + 1));
      old = *get_mark (self, id);
      iso_tag_layout_release (self->tags, id, old.tag);
      if (mark.object)
        iso_mark_place (&mark, id, view->camera, unit, self->tags,
                        n_selected == 1 && mark.flags & ISO_MARK_SELECTED);
      *get_mark (self, id) = mark;
      if (mark.object != old.object || mark.flags != old.flags || !iso_screen_rect_equal (mark.tag, old.tag))
        damage = iso_screen_rect_union (damage, iso_screen_rect_union (old.bounds, mark.bounds));
      /* A tag that insists keeps its place, but may have won or lost its claim to it. */
      if (!iso_screen_rect_equal (mark.tag, old.tag) || (mark.flags | old.flags) & ISO_MARK_SELECTED)
        near_moved_tags = iso_screen_rect_union (
            near_moved_tags, add_margin (iso_screen_rect_union (old.tag, mark.tag), unit));
    }
  return add_margin (damage, unit);
}

void
iso_mark_list_draw (IsoMarkList *self, const IsoSketch *sketch)
{
  IsoScreenRect area = add_margin (sketch->rect, sketch->unit);
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (IsoObjectId id = 1; id < self->marks->len; id++)
    if (get_mark (self, id)->object && iso_screen_rect_meets (get_mark (self, id)->bounds, area))
      g_ptr_array_add (shown, get_mark (self, id));
  for (guint i = 0; i < shown->len; i++)
    iso_mark_draw (shown->pdata[i], sketch);
  for (guint i = 0; i < shown->len; i++)
    iso_mark_draw_tag (shown->pdata[i], sketch);
}

IsoObjectId
iso_mark_list_find_tag (IsoMarkList *self, const IsoMarkScene *scene, IsoPixel pixel)
{
  for (IsoObjectId id = self->marks->len; id-- > 1;)
    if (iso_screen_rect_meets (get_mark (self, id)->tag, (IsoScreenRect){ pixel.x, pixel.y, 1, 1 })
        && get_mark (self, id)->object == iso_map_get_object (scene->real_map, id))
      return id;
  return 0;
}

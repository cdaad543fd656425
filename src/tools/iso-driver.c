#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

struct _IsoDriver
{
  GObject parent_instance;
  IsoToolbox *toolbox;
  IsoDocument *document;
  GArray *trail; /* Of IsoPointer. It is empty while nothing is aimed at. */
  gboolean is_pressed, erases;
  guint layer; /* As they were at the press. */
  int level;
  IsoCut cut;
  IsoCell cursor;
  gboolean is_cursor_aiming; /* The last pointer was made from the cursor. */

  gboolean has_ghost; /* The next ones are worked out when the ghost is asked for. */
  IsoGhost ghost;
  IsoMap *map;
  IsoSelection *selection;
  char *size, *refusal;
  char *excuse; /* Why it changes nothing. It is kept for the click, since a hover is no request. */
  const char *label;
};

enum
{
  GHOST_CHANGED,
  REFUSED,
  BUILT_ABOVE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (IsoDriver, iso_driver, G_TYPE_OBJECT)

static const IsoTool *
get_tool (IsoDriver *self)
{
  return iso_tool_get (iso_toolbox_get_tool (self->toolbox));
}

static int
get_level (IsoDriver *self)
{
  return self->is_pressed ? self->level : iso_toolbox_get_level (self->toolbox);
}

static IsoPointer *
get_pointer (IsoDriver *self)
{
  return self->trail->len ? &g_array_index (self->trail, IsoPointer, self->trail->len - 1) : NULL;
}

static void
clear_ghost (IsoDriver *self)
{
  self->has_ghost = FALSE;
  g_clear_pointer (&self->map, iso_map_unref);
  g_clear_pointer (&self->selection, iso_selection_unref);
  g_clear_pointer (&self->size, g_free);
  g_clear_pointer (&self->refusal, g_free);
  g_clear_pointer (&self->excuse, g_free);
}

static void
invalidate (IsoDriver *self)
{
  clear_ghost (self);
  g_signal_emit (self, signals[GHOST_CHANGED], 0);
}

static char *
describe_size (IsoCellBox box)
{
  int width = box.max.x - box.min.x + 1, depth = box.max.y - box.min.y + 1,
      height = box.max.z - box.min.z + 1;

  return height > 1 ? g_strdup_printf ("%d × %d × %d", width, depth, height)
                    : g_strdup_printf ("%d × %d", width, depth);
}

/* Every stroke that changes nothing has a reason: the one that its tool gave, or else the table's. */
static char *
find_excuse (IsoDriver *self, const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoTool *tool = get_tool (self);

  if (self->map != stroke->map || (edit->selection && !edit->excuse))
    return NULL;
  if (edit->excuse)
    return g_steal_pointer (&edit->excuse);
  if (!stroke->erases)
    return g_strdup (_ (tool->idle));
  return g_strdup (tool->idle_erasing ? _ (tool->idle_erasing) : _ ("This tool does not erase."));
}

static void
run_tool (IsoDriver *self)
{
  const IsoMap *map = iso_document_get_map (self->document);
  g_auto (IsoEdit) edit = iso_edit_begin (map);
  g_autoptr (GError) error = NULL;
  IsoStroke stroke = { self->toolbox,
                       map,
                       iso_document_get_selection (self->document),
                       self->is_pressed ? self->layer : iso_toolbox_get_layer (self->toolbox),
                       get_level (self),
                       self->cut,
                       &g_array_index (self->trail, IsoPointer, 0),
                       self->trail->len,
                       self->is_pressed,
                       (self->is_pressed && self->erases)
                           || iso_toolbox_has_trait (self->toolbox, ISO_TRAIT_ERASES) };
  gboolean picks_up = !self->is_pressed && get_pointer (self)->modifiers & ISO_MODIFIER_ALT;

  (picks_up ? iso_apply_pick : get_tool (self)->apply) (&stroke, &edit);
  self->map = iso_draft_commit (edit.draft, &error);
  self->label = edit.label ? edit.label : _ (get_tool (self)->label);
  self->size = edit.shows_size && !iso_cell_box_is_empty (edit.outline) ? describe_size (edit.outline) : NULL;
  self->excuse = find_excuse (self, &stroke, &edit);
  self->refusal = error ? g_strdup (error->message) : NULL;
  self->selection = error ? NULL : g_steal_pointer (&edit.selection);
  self->ghost.outline = edit.outline;
  self->ghost.erases = stroke.erases;
}

const IsoGhost *
iso_driver_get_ghost (IsoDriver *self)
{
  if (self->has_ghost)
    return &self->ghost;
  self->ghost = (IsoGhost){ .outline = ISO_CELL_BOX_EMPTY };
  if (get_pointer (self))
    run_tool (self);
  self->has_ghost = TRUE;
  self->ghost.map = self->map ? self->map : iso_document_get_map (self->document);
  self->ghost.selection = self->selection ? self->selection : iso_document_get_selection (self->document);
  self->ghost.size = self->size;
  self->ghost.refusal = self->refusal;
  return &self->ghost;
}

/* A pointer that looks at the middle of the cursor's cell, and hits what that cell holds. */
static IsoPointer
aim_at_cursor (IsoDriver *self, IsoModifiers modifiers)
{
  static const IsoFace order[] = { ISO_FACE_BOTTOM,  ISO_FACE_TOP,     ISO_FACE_RAMP_NW, ISO_FACE_RAMP_NE,
                                   ISO_FACE_RAMP_SE, ISO_FACE_RAMP_SW, ISO_FACE_WALL_SE, ISO_FACE_WALL_SW,
                                   ISO_FACE_WALL_NW, ISO_FACE_WALL_NE };
  const IsoMap *map = iso_document_get_map (self->document);
  IsoOrientation facing = iso_toolbox_get_orientation (self->toolbox);
  /* It leans a little, so that turning chooses the edge that is nearest. */
  IsoPoint foot = iso_cell_get_foot (self->cursor),
           lean = iso_point_orient ((IsoPoint){ 0.01, 0, 0 }, facing);
  IsoPointer pointer = { { { foot.x + lean.x - foot.z, foot.y + lean.y - foot.z, 0 }, { 1, 1, 1 } },
                         .modifiers = modifiers };
  IsoFaces wanted =
      iso_toolbox_has_trait (self->toolbox, ISO_TRAIT_AIMS_AT_WALLS) ? ISO_FACES_WALLS : ISO_FACES_ALL;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    for (guint layer = iso_map_get_n_layers (map); layer-- > 0;)
      {
        const IsoTile *tile =
            iso_map_get_layer (map, layer)->visible ? iso_map_get_tile_at (map, layer, self->cursor) : NULL;
        IsoFace face = iso_face_orient (order[i], facing);

        if (tile && iso_faces_has (tile->faces & wanted, face))
          {
            pointer.hit = (IsoHit){ ISO_HIT_FACE,
                                    layer,
                                    self->cursor,
                                    face,
                                    .point = iso_ray_at_height (pointer.ray, foot.z),
                                    .normal = { 0, 0, 1 } };
            return pointer;
          }
      }
  return pointer;
}

static void
hover (IsoDriver *self, IsoPointer pointer)
{
  g_array_set_size (self->trail, 0);
  g_array_append_val (self->trail, pointer);
}

void
iso_driver_cancel (IsoDriver *self)
{
  if (self->is_pressed)
    hover (self, *get_pointer (self));
  self->is_pressed = FALSE;
  invalidate (self);
}

/* What the pointer hit may be gone. The window aims again, and the cursor does so here. */
static void
forget_hit (IsoDriver *self)
{
  iso_driver_cancel (self);
  if (get_pointer (self) && self->is_cursor_aiming)
    hover (self, aim_at_cursor (self, get_pointer (self)->modifiers));
  else if (get_pointer (self))
    get_pointer (self)->hit = (IsoHit){ ISO_HIT_NOTHING };
}

static void
on_toolbox_changed (IsoDriver *self, IsoToolboxChange change)
{
  if (change & ISO_TOOLBOX_TOOL)
    iso_driver_cancel (self);
  if (!self->is_pressed)
    self->cursor.z = iso_toolbox_get_level (self->toolbox);
  if (!self->is_pressed && self->is_cursor_aiming && get_pointer (self))
    hover (self, aim_at_cursor (self, get_pointer (self)->modifiers));
  invalidate (self);
}

static void
iso_driver_finalize (GObject *object)
{
  IsoDriver *self = ISO_DRIVER (object);

  clear_ghost (self);
  g_array_unref (self->trail);
  g_object_unref (self->toolbox);
  G_OBJECT_CLASS (iso_driver_parent_class)->finalize (object);
}

static void
iso_driver_class_init (IsoDriverClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_driver_finalize;
  signals[GHOST_CHANGED] =
      g_signal_new ("ghost-changed", ISO_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[BUILT_ABOVE] =
      g_signal_new ("built-above", ISO_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", ISO_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
iso_driver_init (IsoDriver *self)
{
  self->trail = g_array_new (FALSE, FALSE, sizeof (IsoPointer));
  self->cut = ISO_CUT_NONE;
}

IsoDriver *
iso_driver_new (IsoToolbox *toolbox)
{
  IsoDriver *self = g_object_new (ISO_TYPE_DRIVER, NULL);

  self->toolbox = g_object_ref (toolbox);
  self->document = iso_toolbox_get_document (toolbox);
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (forget_hit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (forget_hit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "selection-changed", G_CALLBACK (iso_driver_cancel), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toolbox, "changed", G_CALLBACK (on_toolbox_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
iso_driver_set_cut (IsoDriver *self, IsoCut cut)
{
  self->cut = cut;
  invalidate (self);
}

static IsoCell
find_level_cell (IsoDriver *self, const IsoPointer *pointer)
{
  int level = get_level (self);
  IsoCell cell = iso_point_get_cell (iso_ray_at_height (pointer->ray, level));

  return (IsoCell){ CLAMP (cell.x, ISO_MIN_XY, ISO_MAX_XY), CLAMP (cell.y, ISO_MIN_XY, ISO_MAX_XY), level };
}

/* Whether a hover at @b shows what one at @a does, so that a slow tool need not run again. */
static gboolean
aims_alike (IsoDriver *self, const IsoPointer *a, const IsoPointer *b)
{
  return !iso_toolbox_has_trait (self->toolbox, ISO_TRAIT_AIMS_FINELY) && a->modifiers == b->modifiers
         && iso_cell_equal (find_level_cell (self, a), find_level_cell (self, b))
         && a->hit.kind == b->hit.kind && iso_cell_equal (a->hit.cell, b->hit.cell)
         && a->hit.face == b->hit.face && a->hit.layer == b->hit.layer
         && a->hit.is_ramp_side == b->hit.is_ramp_side && a->hit.normal.x == b->hit.normal.x
         && a->hit.normal.y == b->hit.normal.y;
}

static void
move (IsoDriver *self, const IsoPointer *pointer)
{
  IsoGesture gesture = get_tool (self)->gesture;
  gboolean is_same =
      !self->is_pressed && get_pointer (self) && aims_alike (self, get_pointer (self), pointer);

  if (!self->is_pressed || gesture == ISO_GESTURE_CLICK)
    g_array_set_size (self->trail, 0);
  else if (gesture == ISO_GESTURE_SHAPE)
    g_array_set_size (self->trail, 1);
  g_array_append_vals (self->trail, pointer, 1);
  if (!is_same)
    invalidate (self);
}

void
iso_driver_move (IsoDriver *self, const IsoPointer *pointer)
{
  self->is_cursor_aiming = FALSE;
  self->cursor = find_level_cell (self, pointer);
  move (self, pointer);
}

void
iso_driver_leave (IsoDriver *self)
{
  if (self->is_pressed)
    return;
  g_array_set_size (self->trail, 0);
  invalidate (self);
}

static void
press (IsoDriver *self, IsoPointer pointer, IsoButton button)
{
  gboolean was_pressed = self->is_pressed;

  iso_driver_cancel (self);
  hover (self, pointer);
  if (was_pressed)
    return;
  if (pointer.modifiers & ISO_MODIFIER_ALT || iso_toolbox_has_trait (self->toolbox, ISO_TRAIT_PICKS_UP))
    {
      if (!iso_driver_pick_up (self))
        g_signal_emit (self, signals[REFUSED], 0, _ ("There is no tile here to pick up."));
      return;
    }
  self->is_pressed = TRUE;
  self->erases = button == ISO_BUTTON_ERASE;
  self->layer = iso_toolbox_get_layer (self->toolbox);
  self->level = iso_toolbox_get_level (self->toolbox);
  invalidate (self);
}

void
iso_driver_press (IsoDriver *self, const IsoPointer *pointer, IsoButton button)
{
  self->is_cursor_aiming = FALSE;
  press (self, *pointer, button);
}

void
iso_driver_release (IsoDriver *self)
{
  const IsoGhost *ghost = self->is_pressed ? iso_driver_get_ghost (self) : NULL;
  g_autoptr (IsoMap) map = ghost ? iso_map_ref (ghost->map) : NULL;
  g_autoptr (IsoSelection) selection = ghost ? iso_selection_ref (ghost->selection) : NULL;
  g_autofree char *refusal = ghost ? g_strdup (ghost->refusal) : NULL;
  g_autofree char *excuse = g_strdup (self->excuse);
  const char *label = self->label;
  gboolean is_above = ghost && map != iso_document_get_map (self->document)
                      && !iso_cell_box_is_empty (ghost->outline)
                      && ghost->outline.min.z > self->cut.max_level;

  if (!ghost)
    return;
  iso_driver_cancel (self);
  if (refusal)
    {
      g_signal_emit (self, signals[REFUSED], 0, refusal);
      return;
    }
  iso_document_push (self->document, map, selection, label, NULL);
  if (excuse)
    g_signal_emit (self, signals[REFUSED], 0, excuse);
  if (is_above)
    g_signal_emit (self, signals[BUILT_ABOVE], 0);
  iso_toolbox_end_paste (self->toolbox);
}

gboolean
iso_driver_escape (IsoDriver *self)
{
  if (self->is_pressed)
    iso_driver_cancel (self);
  else if (iso_toolbox_is_pasting (self->toolbox))
    iso_toolbox_end_paste (self->toolbox);
  else if (!iso_selection_is_empty (iso_document_get_selection (self->document)))
    iso_document_set_selection (self->document, NULL);
  else
    return FALSE;
  return TRUE;
}

gboolean
iso_driver_is_dragging (IsoDriver *self)
{
  return self->is_pressed;
}

gboolean
iso_driver_follows_surfaces (IsoDriver *self)
{
  IsoGesture gesture = get_tool (self)->gesture;

  return self->is_pressed
         && (gesture == ISO_GESTURE_SURFACES
             || (gesture == ISO_GESTURE_TRAIL
                 && iso_toolbox_get_option (self->toolbox, ISO_OPTION_FACE_MODE)));
}

gboolean
iso_driver_pick_up (IsoDriver *self)
{
  IsoHit hit = get_pointer (self) ? get_pointer (self)->hit : (IsoHit){ ISO_HIT_NOTHING };
  const IsoTile *tile = iso_hit_is_on_cell (&hit)
                            ? iso_map_get_tile_at (iso_document_get_map (self->document), hit.layer, hit.cell)
                            : NULL;

  if (tile)
    iso_toolbox_pick_up (self->toolbox, tile, &hit);
  return tile != NULL;
}

IsoCell
iso_driver_get_cursor (IsoDriver *self)
{
  return self->cursor;
}

void
iso_driver_set_cursor (IsoDriver *self, IsoCell cell, IsoModifiers modifiers)
{
  IsoPointer pointer;

  self->cursor = (IsoCell){ CLAMP (cell.x, ISO_MIN_XY, ISO_MAX_XY), CLAMP (cell.y, ISO_MIN_XY, ISO_MAX_XY),
                            get_level (self) };
  self->is_cursor_aiming = TRUE;
  pointer = aim_at_cursor (self, modifiers);
  move (self, &pointer);
}

void
iso_driver_activate (IsoDriver *self, IsoButton button, IsoModifiers modifiers)
{
  IsoGesture gesture = get_tool (self)->gesture;
  gboolean was_pressed = self->is_pressed;

  self->is_cursor_aiming = TRUE;
  if (!was_pressed)
    press (self, aim_at_cursor (self, modifiers), button);
  if (was_pressed || gesture != ISO_GESTURE_SHAPE)
    iso_driver_release (self);
}

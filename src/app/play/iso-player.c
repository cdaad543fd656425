#include "iso-player.h"

#include "iso-keyboard.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define STEP_TIME (G_USEC_PER_SEC / ISO_STEPS_PER_SECOND)
/* After a stall the world skips the time that it cannot make up at once. */
#define MAX_STEPS_AT_ONCE 12
#define FRAMES_PER_CELL 3.0
#define CAMERA_EASING 0.15
#define MESSAGE_SECONDS 6
#define MAX_DOTS 256
#define WALKER_SPRITE "Walker"

typedef enum
{
  KEY_LEFT = 1 << 0,
  KEY_RIGHT = 1 << 1,
  KEY_UP = 1 << 2,
  KEY_DOWN = 1 << 3,
  KEY_JUMP = 1 << 4,
  KEY_ACT = 1 << 5,
} Keys;

struct _IsoPlayer
{
  GObject parent_instance;
  IsoMapView *view;
  IsoWorld *world;
  IsoView base;
  IsoSpriteId sprite;
  Keys held, tapped; /* A key that is let go before the next step still counts for it. */
  gboolean by_cells;
  guint tick, message_timer;
  gint64 time; /* That the world has reached. */
  double camera_height;
  char *message;
};

static guint prompt_signal;

G_DEFINE_FINAL_TYPE (IsoPlayer, iso_player, G_TYPE_OBJECT)

/* WASD and E go by their places on the keyboard. The letter E also acts wherever else it is. */
static Keys
find_key (guint key, guint code)
{
  static const struct
  {
    Keys meaning;
    guint key, keypad_key, us_key;
  } table[] = {
    { KEY_LEFT, GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a },
    { KEY_RIGHT, GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d },
    { KEY_UP, GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w },
    { KEY_DOWN, GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s },
    { KEY_JUMP, GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_space },
    { KEY_ACT, GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_e },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (key == table[i].key || key == table[i].keypad_key
        || iso_keyboard_get_us_key (code) == table[i].us_key)
      return table[i].meaning;
  return gdk_keyval_to_lower (key) == GDK_KEY_e ? KEY_ACT : 0;
}

/* On Dvorak, E is one of the keys that walk. */
static const char *
ask_to_act (IsoPlayer *self)
{
  g_autofree GdkKeymapKey *places = NULL;
  int n_places;

  return gdk_display_map_keyval (gtk_widget_get_display (GTK_WIDGET (self->view)), GDK_KEY_e, &places,
                                 &n_places)
                 && find_key (GDK_KEY_e, places->keycode) != KEY_ACT
             ? _ ("Press Enter")
             : _ ("Press E");
}

static void
prompt (IsoPlayer *self)
{
  g_signal_emit (self, prompt_signal, 0,
                 self->message                     ? self->message
                 : iso_world_can_act (self->world) ? ask_to_act (self)
                                                   : NULL);
}

static void
drop_message (gpointer data)
{
  IsoPlayer *self = data;

  self->message_timer = 0;
  g_clear_pointer (&self->message, g_free);
  prompt (self);
}

/* Takes @message. */
static void
say (IsoPlayer *self, char *message)
{
  g_clear_handle_id (&self->message_timer, g_source_remove);
  g_free (self->message);
  self->message = message;
  self->message_timer = g_timeout_add_once (MESSAGE_SECONDS * 1000, drop_message, self);
}

static void
show_world (IsoPlayer *self)
{
  const IsoWalker *walker = iso_world_get_walker (self->world);
  const IsoSprite *sprite = iso_map_get_sprite (iso_world_get_map (self->world), self->sprite);
  g_autoptr (GArray) pushed = iso_world_list_pushed_boxes (self->world);
  IsoFigure figure = { self->sprite, iso_walker_get_feet (walker), walker->facing };
  IsoView view = self->base;
  char *message = iso_world_take_message (self->world);

  if (sprite && sprite->n_frames > 1 && walker->stride > 0)
    figure.frame = 1 + (int) fmod (walker->stride * FRAMES_PER_CELL, sprite->n_frames - 1);
  view.figure = &figure;
  view.moved = (const IsoMovedObject *) (gpointer) pushed->data;
  view.n_moved = pushed->len;
  view.max_level = iso_world_get_cut_level (self->world);
  view.fade_above = FALSE;
  iso_map_view_set_map (self->view, iso_world_get_map (self->world));
  iso_map_view_set_view (self->view, &view);
  iso_map_view_center_on (self->view, (IsoPoint){ figure.position.x, figure.position.y,
                                                  self->camera_height + ISO_WALKER_HEIGHT / 2 });
  if (message)
    say (self, message);
  prompt (self);
}

/* Returns whether the camera has still to catch up. */
static gboolean
step (IsoPlayer *self)
{
  Keys keys = self->held | self->tapped;
  IsoControls controls = { !!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT),
                           !!(keys & KEY_DOWN) - !!(keys & KEY_UP),
                           self->base.camera.turn,
                           self->by_cells,
                           (keys & KEY_JUMP) != 0,
                           (self->tapped & KEY_ACT) != 0 };
  double lag;

  self->tapped = 0;
  iso_world_step (self->world, &controls);
  lag = iso_walker_get_feet (iso_world_get_walker (self->world)).z - self->camera_height;
  self->camera_height += fabs (lag) > 2 ? lag : lag * CAMERA_EASING;
  return fabs (lag) > 0.005;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  IsoPlayer *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gboolean is_lagging = TRUE;

  /* Half a step of slack gives one step a frame at 60 Hz, however the two clocks drift. */
  for (self->time = self->time ? MAX (self->time, now - MAX_STEPS_AT_ONCE * STEP_TIME) : now - STEP_TIME;
       self->time + STEP_TIME / 2 <= now; self->time += STEP_TIME)
    is_lagging = step (self);
  show_world (self);
  if (is_lagging || self->held || !iso_world_is_at_rest (self->world))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
wake (IsoPlayer *self)
{
  if (self->tick)
    return;
  self->time = 0;
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->view), on_tick, self, NULL);
}

static void
draw_dot (GtkSnapshot *snapshot, graphene_point_t at, float radius)
{
  static const GdkRGBA rim = { 1, 1, 1, 0.9F }, ink = { 0.21F, 0.52F, 0.89F, 1 };
  GskRoundedRect dot;

  gsk_rounded_rect_init_from_rect (
      &dot, &GRAPHENE_RECT_INIT (at.x - radius, at.y - radius, 2 * radius, 2 * radius), radius);
  gtk_snapshot_push_rounded_clip (snapshot, &dot);
  gtk_snapshot_append_color (snapshot, &ink, &dot.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &dot, (float[]){ 2, 2, 2, 2 }, (GdkRGBA[]){ rim, rim, rim, rim });
}

static void
draw_route (IsoPlayer *self, GtkSnapshot *snapshot)
{
  const IsoWalker *walker = iso_world_get_walker (self->world);

  for (guint i = MAX (walker->waypoint, 1);
       walker->route && walker->is_clicked && i < MIN (walker->route->len, walker->waypoint + MAX_DOTS); i++)
    {
      IsoCell place = g_array_index (walker->route, IsoCell, i);

      draw_dot (
          snapshot,
          iso_map_view_project (self->view, (IsoPoint){ place.x + 0.5, place.y + 0.5,
                                                        iso_world_get_floor_height (self->world, place) }),
          i + 1 == walker->route->len ? 8 : 5);
    }
}

static void
iso_player_finalize (GObject *object)
{
  IsoPlayer *self = ISO_PLAYER (object);

  if (self->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->view), self->tick);
  g_clear_handle_id (&self->message_timer, g_source_remove);
  iso_world_free (self->world);
  g_free (self->message);
  G_OBJECT_CLASS (iso_player_parent_class)->finalize (object);
}

static void
iso_player_class_init (IsoPlayerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_player_finalize;
  prompt_signal = g_signal_new ("prompt", ISO_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
iso_player_init (IsoPlayer *self)
{
}

IsoPlayer *
iso_player_new (IsoMapView *view, const IsoMap *map, IsoPoint hint)
{
  IsoWorld *world = iso_world_new (map, hint);
  IsoPlayer *self = world ? g_object_new (ISO_TYPE_PLAYER, NULL) : NULL;

  if (!self)
    return NULL;
  self->view = view;
  self->world = world;
  self->camera_height = iso_walker_get_feet (iso_world_get_walker (world)).z;
  g_signal_connect_object (view, "overlay", G_CALLBACK (draw_route), self, G_CONNECT_SWAPPED);
  return self;
}

void
iso_player_show (IsoPlayer *self, const IsoMap *map, const IsoView *view)
{
  const IsoObject *start = iso_map_get_object (map, iso_map_find_start (map));

  self->base = *view;
  self->sprite =
      start && start->sprite ? start->sprite : iso_map_find_record (map, ISO_TABLE_SPRITES, WALKER_SPRITE);
  iso_world_set_map (self->world, map);
  show_world (self);
  wake (self);
}

void
iso_player_set_by_cells (IsoPlayer *self, gboolean by_cells)
{
  self->by_cells = by_cells;
}

const IsoWorld *
iso_player_get_world (IsoPlayer *self)
{
  return self->world;
}

gboolean
iso_player_take_key (IsoPlayer *self, guint key, guint code, gboolean is_down)
{
  Keys found = find_key (key, code);

  self->tapped |= is_down ? found & ~self->held : 0;
  self->held = is_down ? self->held | found : self->held & ~found;
  if (found)
    wake (self);
  return found != 0;
}

void
iso_player_release_keys (IsoPlayer *self)
{
  self->held = 0;
}

void
iso_player_take_click (IsoPlayer *self, double x, double y)
{
  IsoHit hit = iso_map_view_pick (self->view, iso_world_get_map (self->world), x, y);
  gboolean is_on_ramp = iso_hit_is_ramp (&hit);
  /* A click on a wall leads to its foot, on the side that was clicked. */
  IsoPoint before = { hit.point.x + 0.01 * hit.normal.x, hit.point.y + 0.01 * hit.normal.y,
                      hit.point.z + 0.01 * hit.normal.z };

  if (hit.kind == ISO_HIT_NOTHING
      || !iso_world_walk_to (
          self->world, is_on_ramp || hit.kind == ISO_HIT_SPRITE ? iso_cell_get_foot (hit.cell) : before))
    say (self, g_strdup (_ ("There is no way to walk there.")));
  wake (self);
}

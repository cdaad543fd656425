#include "iso-swatch.h"

typedef enum
{
  SUBJECT_NOTHING,
  SUBJECT_MATERIAL,
  SUBJECT_SPRITE,
  SUBJECT_TILE,
  SUBJECT_MAP,
} Subject;

struct _IsoSwatch
{
  GtkWidget parent_instance;
  int size;
  Subject subject;
  IsoMap *map;
  guint32 id;
  IsoTile tile;
  int turn;
  IsoThumbnail *thumbnail;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (IsoSwatch, iso_swatch, GTK_TYPE_WIDGET)

static void
discard_picture (IsoSwatch *self)
{
  g_clear_pointer (&self->thumbnail, iso_thumbnail_free);
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static IsoThumbnail *
render (IsoSwatch *self, int size)
{
  switch (self->subject)
    {
    case SUBJECT_MATERIAL:
      return iso_thumbnail_new_for_material (self->map, self->id, size);
    case SUBJECT_SPRITE:
      return iso_thumbnail_new_for_sprite (self->map, self->id, self->turn, size);
    case SUBJECT_TILE:
      return iso_thumbnail_new_for_tile (self->map, &self->tile, self->turn, size);
    default:
      return iso_thumbnail_new_for_map (self->map, self->turn, size);
    }
}

const IsoThumbnail *
iso_swatch_get_thumbnail (IsoSwatch *self)
{
  if (!self->thumbnail && self->subject != SUBJECT_NOTHING)
    {
      int size = self->size * gtk_widget_get_scale_factor (GTK_WIDGET (self));

      self->thumbnail = render (self, size);

      g_autoptr (GBytes) pixels = iso_thumbnail_dup_pixels (self->thumbnail);

      self->texture = gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, pixels, (gsize) size * 4);
    }
  return self->thumbnail;
}

static void
iso_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IsoSwatch *self = ISO_SWATCH (widget);

  if (iso_swatch_get_thumbnail (self))
    gtk_snapshot_append_texture (snapshot, self->texture, &GRAPHENE_RECT_INIT (0, 0, self->size, self->size));
}

static void
iso_swatch_finalize (GObject *object)
{
  IsoSwatch *self = ISO_SWATCH (object);

  g_clear_pointer (&self->map, iso_map_unref);
  g_clear_pointer (&self->thumbnail, iso_thumbnail_free);
  g_clear_object (&self->texture);
  G_OBJECT_CLASS (iso_swatch_parent_class)->finalize (object);
}

static void
iso_swatch_class_init (IsoSwatchClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_swatch_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = iso_swatch_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
iso_swatch_init (IsoSwatch *self)
{
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (discard_picture), NULL);
}

GtkWidget *
iso_swatch_new (int size)
{
  IsoSwatch *self = g_object_new (ISO_TYPE_SWATCH, "width-request", size, "height-request", size, "halign",
                                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  self->size = size;
  return GTK_WIDGET (self);
}

static void
set_subject (IsoSwatch *self, Subject subject, const IsoMap *map, int turn)
{
  G_GNUC_UNUSED g_autoptr (IsoMap) previous = self->map;

  self->subject = subject;
  self->map = iso_map_ref (map);
  self->turn = turn;
  discard_picture (self);
}

void
iso_swatch_show_tile (IsoSwatch *self, const IsoMap *map, const IsoTile *tile, int turn)
{
  self->tile = *tile;
  /* The picture needs no text, and the caller's may not last. */
  self->tile.name = self->tile.properties = self->tile.extras = NULL;
  set_subject (self, SUBJECT_TILE, map, turn);
}

/* The far corner of a room, with a wall and a window. */
static IsoTile
sample_style (const IsoStyle *style)
{
  return (IsoTile){
    .faces = ISO_FACES_BOTTOM | iso_face_bit (ISO_FACE_WALL_NW) | iso_face_bit (ISO_FACE_WALL_NE),
    .material = style->wall,
    .face_materials = { [ISO_FACE_BOTTOM] = style->floor, [ISO_FACE_WALL_NE] = style->window },
  };
}

void
iso_swatch_show_record (IsoSwatch *self, const IsoMap *map, IsoTableKind table, guint32 id, int turn)
{
  self->id = id;
  if (table == ISO_TABLE_MATERIALS && iso_map_get_material (map, id))
    set_subject (self, SUBJECT_MATERIAL, map, 0);
  else if (table == ISO_TABLE_SPRITES && iso_map_get_sprite (map, id))
    set_subject (self, SUBJECT_SPRITE, map, turn);
  else if (table == ISO_TABLE_TILES && iso_map_get_tile (map, id))
    iso_swatch_show_tile (self, map, iso_map_get_tile (map, id), turn);
  else if (table == ISO_TABLE_STYLES)
    {
      IsoTile corner =
          sample_style (iso_map_get_style (map, id) ? iso_map_get_style (map, id) : &(IsoStyle){ 0 });

      iso_swatch_show_tile (self, map, &corner, 0);
    }
  else
    set_subject (self, SUBJECT_NOTHING, map, 0);
}

void
iso_swatch_show_map (IsoSwatch *self, const IsoMap *map)
{
  set_subject (self, SUBJECT_MAP, map, 0);
}

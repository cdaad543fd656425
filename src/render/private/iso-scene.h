/* A map and a view, with all that is worked out once before they are drawn. Workers only read it. */
#pragma once

#include "iso-lattice.h"
#include "iso-map.h"
#include "iso-view.h"

/* A sprite as the view shows it. */
typedef struct
{
  IsoSpriteId id;
  const IsoPicture *picture; /* NULL where there is nothing to show. */
  int pose;                  /* Which of the sprite's pictures that is. */
  int frame;
  gboolean flat, cropped;
  IsoColor tint;
  IsoScreenRect texels; /* All of the flipped picture. */
  IsoScreenPoint zoom;  /* Pixels to a texel. A negative x mirrors it. */
  IsoScreenRect extent; /* The pixels that it can touch, from its anchor. */
} IsoShownSprite;

typedef struct
{
  const IsoCells *cells; /* NULL if the layer is not drawn. */
  IsoPixel offset;
  IsoColor tint; /* With the layer's opacity. */
  gboolean lowered, over;
} IsoSceneLayer;

/* A box or a sprite object. */
typedef struct
{
  IsoObjectId id;
  const IsoObject *object;
  IsoPoint position;
  IsoScreenRect rect;
  int level; /* Of its base, or the nearest in the world. */
  int layer; /* The index of the one that a sprite is drawn with, or -1. */
} IsoSceneObject;

typedef struct
{
  IsoMap *map;
  IsoView view;
  IsoLattice lattice;
  IsoSceneLayer *layers;
  guint n_layers;
  GArray *objects;           /* Those that iso_scene_gather_objects() found, in order. */
  IsoScreenRect cell_extent; /* The pixels that a cell's faces can touch, from its far, low corner. */
  IsoScreenRect foot;        /* The same, for the middle of its floor. */
  IsoScreenRect tile_extent; /* The same, for its faces and the sprites of all tiles. */
  gboolean has_sprites;      /* Whether any tile has one. */
  GPtrArray *images;         /* What each sheet held when the scene was set. */
  /* They change whenever any cutout, or any cutout of a tile, may look different. */
  guint art_version, tiles_version;
} IsoScene;

/* A scene starts as all zeros. It borrows what @view points to. */
void iso_scene_set (IsoScene *self, const IsoMap *map, const IsoView *view);
void iso_scene_release (IsoScene *self);
/* Whether the same tiles, sprites and boxes look the same in both. */
gboolean iso_scene_has_same_art (const IsoScene *self, const IsoScene *other);
void iso_scene_gather_objects (IsoScene *self, IsoScreenRect within);
/* All but its level. Its rectangle is empty if it is not drawn. Ask for ids in order: @next_moved, which
 * starts at 0, keeps the place among the view's moved objects. */
IsoSceneObject iso_scene_place_object (const IsoScene *self, IsoObjectId id, guint *next_moved);

/* A sprite drawn with the layer at index @layer, or with none if that is -1. */
IsoShownSprite iso_scene_show_sprite (const IsoScene *self, IsoSpriteId id, IsoOrientation orientation,
                                      int layer);
IsoShownSprite iso_scene_show_object (const IsoScene *self, const IsoObject *object);
IsoShownSprite iso_scene_show_figure (const IsoScene *self, const IsoFigure *figure);
/* Where @texels of its picture lie, in pixels from its anchor. */
void iso_shown_sprite_locate (const IsoShownSprite *self, IsoScreenRect texels, IsoScreenPoint *min,
                              IsoScreenPoint *max);
/* The box that stands in for a figure that has no picture. */
IsoObject iso_figure_get_stand_in (const IsoFigure *self);

/* Which cells of @chunk the mask and lowering leave, like its `filled`. */
void iso_scene_find_shown_cells (const IsoScene *self, guint layer, const IsoChunk *chunk,
                                 guint16 shown[ISO_CHUNK_SIZE]);

/* The pixels that these can touch. Each is empty for what is not drawn. */
IsoScreenRect iso_scene_bound_cells (const IsoScene *self, guint layer, IsoCellBox box);
IsoScreenRect iso_scene_bound_figure (const IsoScene *self, const IsoFigure *figure);
/* Of all that is drawn within @rect, given objects that were gathered for it. */
IsoScreenRect iso_scene_bound_all (const IsoScene *self, IsoScreenRect rect);

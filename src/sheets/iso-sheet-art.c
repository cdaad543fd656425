#include "iso-sheet-art.h"

#include "iso-error.h"
#include "iso-path.h"
#include <glib/gi18n-lib.h>

/* A choice, with what it takes to go through it. */
typedef struct
{
  IsoSheetChoice choice;
  IsoSheet sheet;
  IsoImage *image;
  IsoSheetSize size;
} Cutter;

static Cutter
cutter_start (IsoSheetChoice choice, const IsoMap *map)
{
  Cutter self = { choice, *iso_map_get_sheet (map, choice.sheet) };

  self.image = iso_image_file_dup_image (self.sheet.file);
  self.size = iso_sheet_get_size (&self.sheet, self.image);
  /* The image may have shrunk on disk since the cells were chosen. */
  while (self.choice.n_cells > 0
         && choice.get_nth (choice.cells, self.choice.n_cells - 1)
                >= (guint) (self.size.n_columns * self.size.n_rows))
    self.choice.n_cells--;
  return self;
}

static void
cutter_clear (Cutter *self)
{
  iso_image_unref (self->image);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cutter, cutter_clear)

static IsoSheetCell
cutter_get_cell (const Cutter *self, guint nth)
{
  return iso_sheet_cell_from_index (self->choice.get_nth (self->choice.cells, nth), self->size);
}

static IsoImageRect
cutter_get_rect (const Cutter *self, IsoSheetCell cell)
{
  return iso_sheet_get_cell_rect (&self->sheet, cell.column, cell.row);
}

static char *
cutter_dup_name (const Cutter *self, IsoSheetCell cell)
{
  return self->size.n_columns * self->size.n_rows == 1
             ? g_strdup (self->sheet.name)
             : g_strdup_printf ("%s %d,%d", self->sheet.name, cell.column, cell.row);
}

static void
cutter_get_corners (const Cutter *self, IsoSheetCell *min, IsoSheetCell *max)
{
  guint n_cells = self->choice.n_cells;

  *min = *max = n_cells ? cutter_get_cell (self, 0) : (IsoSheetCell){ 0, 0 };
  for (guint i = 1; i < n_cells; i++)
    {
      IsoSheetCell cell = cutter_get_cell (self, i);

      min->column = MIN (min->column, cell.column);
      *max = (IsoSheetCell){ MAX (max->column, cell.column), cell.row };
    }
}

IsoImageRect
iso_sheet_choice_get_block (IsoSheetChoice self, const IsoMap *map, IsoSheetCell *first)
{
  g_auto (Cutter) cutter = cutter_start (self, map);
  IsoSheetCell last;

  cutter_get_corners (&cutter, first, &last);

  IsoImageRect from = cutter_get_rect (&cutter, *first), to = cutter_get_rect (&cutter, last);

  return (IsoImageRect){ from.x, from.y, to.x + to.width - from.x, to.y + to.height - from.y };
}

static IsoMaterialId
add_material (IsoDraft *draft, const Cutter *cutter, IsoSheetCell cell, IsoColor color)
{
  const IsoMap *map = iso_draft_get_map (draft);
  g_autofree char *name = cutter_dup_name (cutter, cell);
  IsoMaterialId id = iso_map_find_record (map, ISO_TABLE_MATERIALS, name);
  const IsoMaterial *old = iso_map_get_material (map, id);

  if (old && old->sheet == cutter->choice.sheet && old->column == cell.column && old->row == cell.row)
    return id;
  return iso_draft_add_material (draft,
                                 &(IsoMaterial){ name, color, cutter->choice.sheet, cell.column, cell.row });
}

static guint32
check_made (IsoDraft *draft, guint32 first)
{
  if (!first)
    iso_draft_fail (draft, ISO_ERROR_INVALID, _ ("There is nothing in the selected cells"));
  return first;
}

IsoMaterialId
iso_draft_add_cell_materials (IsoDraft *self, IsoSheetChoice choice)
{
  g_auto (Cutter) cutter = cutter_start (choice, iso_draft_get_map (self));
  IsoMaterialId first = 0;

  for (guint i = 0; i < cutter.choice.n_cells && !iso_draft_get_error (self); i++)
    {
      IsoSheetCell cell = cutter_get_cell (&cutter, i);
      IsoColor color =
          iso_sheet_get_mean_color (&cutter.sheet, cutter.image, cutter_get_rect (&cutter, cell));
      IsoMaterialId id = color ? add_material (self, &cutter, cell, color) : 0;

      first = first ? first : id;
    }
  return check_made (self, first);
}

IsoPicture
iso_picture_stand (IsoSheetId sheet, IsoImageRect rect, int tile_width, IsoGrid grid)
{
  int base_width = MIN (rect.width, tile_width ? tile_width : grid.tile_width);
  int rise = base_width * grid.tile_height / (2 * grid.tile_width);

  return (IsoPicture){ sheet, rect, 0, rect.width / 2., rect.height - MIN (rise, rect.height / 2) };
}

static IsoSpriteId
add_sprite (IsoDraft *draft, const Cutter *cutter, IsoSheetCell cell, IsoSprite sprite)
{
  const IsoMap *map = iso_draft_get_map (draft);
  g_autofree char *name = cutter_dup_name (cutter, cell);
  IsoSpriteId id = iso_map_find_record (map, ISO_TABLE_SPRITES, name);
  const IsoSprite *old = iso_map_get_sprite (map, id);

  if (old && old->pictures[0].sheet == cutter->choice.sheet
      && old->pictures[1].sheet == sprite.pictures[1].sheet && old->n_frames == sprite.n_frames
      && old->tile_width == sprite.tile_width
      && memcmp (&old->pictures[0].rect, &sprite.pictures[0].rect, sizeof (IsoImageRect)) == 0)
    return id;
  sprite.name = name;
  return iso_draft_add_sprite (draft, &sprite);
}

static IsoSpriteId
add_each_sprite (IsoDraft *draft, const Cutter *cutter, IsoSprite sprite)
{
  IsoGrid grid = iso_map_get_grid (iso_draft_get_map (draft));
  IsoSpriteId first = 0;

  for (guint i = 0; i < cutter->choice.n_cells && !iso_draft_get_error (draft); i++)
    {
      IsoSheetCell cell = cutter_get_cell (cutter, i);
      IsoImageRect rect = cutter_get_rect (cutter, cell);

      sprite.pictures[0] = iso_picture_stand (cutter->choice.sheet, rect, sprite.tile_width, grid);

      IsoSpriteId id = iso_sheet_get_mean_color (&cutter->sheet, cutter->image, rect)
                           ? add_sprite (draft, cutter, cell, sprite)
                           : 0;

      first = first ? first : id;
    }
  return check_made (draft, first);
}

IsoSpriteId
iso_draft_add_cell_sprites (IsoDraft *self, IsoSheetChoice choice, IsoSpriteCut cut, gboolean fit)
{
  const IsoMap *map = iso_draft_get_map (self);
  IsoGrid grid = iso_map_get_grid (map);
  g_auto (Cutter) cutter = cutter_start (choice, map);
  IsoSprite sprite = { .tile_width = fit ? MIN (cutter.sheet.cell_width, ISO_MAX_GRID_SIZE) : grid.tile_width,
                       .n_frames = 1 };
  IsoImageRect rects[G_N_ELEMENTS (sprite.pictures)] = { 0 };
  IsoSheetCell min, max;

  if (cut == ISO_CUT_EACH)
    return add_each_sprite (self, &cutter, sprite);
  cutter_get_corners (&cutter, &min, &max);
  if (cut == ISO_CUT_FRAMES)
    sprite.n_frames = MIN (max.column - min.column + 1, ISO_MAX_FRAMES);
  for (int turn = 0; turn < (int) G_N_ELEMENTS (rects); turn++)
    {
      if (cut == ISO_CUT_BLOCK && turn == 0)
        rects[turn] = iso_sheet_choice_get_block (choice, map, &min);
      else if (cut == ISO_CUT_TURNS && turn < (int) cutter.choice.n_cells)
        rects[turn] = cutter_get_rect (&cutter, cutter_get_cell (&cutter, turn));
      else if (cut == ISO_CUT_FRAMES && min.row + turn <= max.row)
        rects[turn] = cutter_get_rect (&cutter, (IsoSheetCell){ min.column, min.row + turn });
      else
        break;
      sprite.pictures[turn] = iso_picture_stand (choice.sheet, rects[turn], sprite.tile_width, grid);
    }
  return check_made (self, cutter.choice.n_cells ? add_sprite (self, &cutter, min, sprite) : 0);
}

IsoSheetId
iso_map_find_sheet_of_file (const IsoMap *self, const IsoImageFile *file)
{
  for (IsoSheetId id = 1; id <= iso_map_get_last_id (self, ISO_TABLE_SHEETS); id++)
    {
      const IsoSheet *sheet = iso_map_get_sheet (self, id);

      if (sheet && g_str_equal (iso_image_file_get_path (sheet->file), iso_image_file_get_path (file)))
        return id;
    }
  return 0;
}

char *
iso_image_file_dup_title (const IsoImageFile *self)
{
  return iso_path_dup_stem (iso_image_file_get_path (self));
}

IsoSheetId
iso_draft_add_whole_image (IsoDraft *self, IsoImageFile *file, IsoImageRect *rect)
{
  g_autoptr (IsoImage) image = iso_image_file_dup_image (file);
  g_autofree char *name = iso_image_file_dup_title (file);
  IsoSheetId id = iso_map_find_sheet_of_file (iso_draft_get_map (self), file);

  *rect = (IsoImageRect){ 0, 0, image->width, image->height };
  return id ? id : iso_draft_add_sheet (self, &(IsoSheet){ name, file, image->width, image->height });
}

IsoSpriteId
iso_draft_add_image_sprite (IsoDraft *self, IsoImageFile *file)
{
  IsoGrid grid = iso_map_get_grid (iso_draft_get_map (self));
  g_autofree char *name = iso_image_file_dup_title (file);
  IsoSprite sprite = { .name = name, .tile_width = grid.tile_width, .n_frames = 1 };
  IsoImageRect rect;
  IsoSheetId sheet = iso_draft_add_whole_image (self, file, &rect);

  sprite.pictures[0] = iso_picture_stand (sheet, rect, sprite.tile_width, grid);
  return iso_draft_add_sprite (self, &sprite);
}

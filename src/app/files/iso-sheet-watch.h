/* Reloads the images of a workspace's sheets when they change on disk. */
#pragma once

#include "iso-workspace.h"

typedef struct IsoSheetWatch IsoSheetWatch;

/* @workspace must outlast it. */
IsoSheetWatch *iso_sheet_watch_new (IsoWorkspace *workspace);
void iso_sheet_watch_free (IsoSheetWatch *self);

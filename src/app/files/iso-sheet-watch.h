/* Reloads the images of a workspace's sheets when they change on disk. */
#pragma once

#include "iso-workspace.h"

/* It lasts as long as @workspace. */
void iso_sheet_watch_attach (IsoWorkspace *workspace);

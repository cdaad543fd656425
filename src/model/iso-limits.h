/* What a map can hold. docs/limits.md states these to users. */
#pragma once

#define ISO_MIN_XY (-32768)
#define ISO_MAX_XY 32767
#define ISO_MIN_Z (-1024)
#define ISO_MAX_Z 1023
#define ISO_N_LEVELS (ISO_MAX_Z - ISO_MIN_Z + 1)
#define ISO_MAX_CELLS 100000000
/* Of the memory that cells take. Scattered cells reach it long before the limit on their number. */
#define ISO_MAX_CELL_MEBIBYTES 1280
#define ISO_MAX_TILES 65535
#define ISO_MAX_OBJECTS 100000
#define ISO_MAX_LAYERS 4096
/* Of one sprite. */
#define ISO_MAX_FRAMES 4096
/* Of sheets, materials, sprites and styles, each. */
#define ISO_MAX_RECORDS 65535
/* In pixels, for each of the three grid sizes. */
#define ISO_MAX_GRID_SIZE 16384
/* Of any other size or position, in cells or in pixels. */
#define ISO_MAX_FILE_NUMBER 1000000

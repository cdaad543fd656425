/* Finds connected cells of one level, and with that, rooms. */
#pragma once

#include "iso-survey.h"

typedef gboolean (*IsoFloodTest) (IsoCell cell, gpointer data);

typedef struct
{
  IsoFloodTest test; /* NULL lets every cell in. */
  gpointer data;
  gboolean crosses_walls;
  guint64 limit;
} IsoFlood;

/* The cells that join @start. NULL if they are more than the limit, or run out past the edge of the map. */
IsoCells *iso_survey_flood (IsoSurvey *self, IsoCell start, const IsoFlood *flood);

/* The cells that walls enclose with @cell, or NULL. Doors count as walls. */
IsoCells *iso_survey_find_enclosure (IsoSurvey *self, IsoCell cell);
/* The same, with all enclosures that share a wall with those. */
IsoCells *iso_survey_find_building (IsoSurvey *self, IsoCell cell);
/* The floor of the room that @cell is in: its area if it has one, or else as far as walls or the floor's
 * edge. NULL if there is no floor, or too much of it. */
IsoCells *iso_survey_find_room_floor (IsoSurvey *self, IsoCell cell);
/* Such a floor, and the levels above it that the room's walls reach. */
IsoCells *iso_survey_find_room (IsoSurvey *self, IsoCell cell);

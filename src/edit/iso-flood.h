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
/* The room whose floor is the first at or below @cell, up to the level that its walls reach. NULL if there is
 * no floor, or too much of it. */
IsoCells *iso_survey_find_room (IsoSurvey *self, IsoCell cell);
/* Takes the cells that are directly above a ramp out of @floor. */
void iso_survey_subtract_stairwells (IsoSurvey *self, IsoCells *floor);

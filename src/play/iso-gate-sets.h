/* Sets of combinations of open and shut gates, as reduced ordered binary decision diagrams. Forty gates that
 * can each be either way are a million million combinations, but one small set. Gates count from 0, and sets
 * stay small where gates that depend on each other have numbers that are close. */
#pragma once

#include <glib.h>

/* Two sets are equal exactly when their numbers are. */
typedef guint32 IsoGateSet;

#define ISO_GATE_SET_EMPTY 0U
#define ISO_GATE_SET_FULL 1U

/* Past this much work, every result may lack some of what it should hold. */
#define ISO_MAX_GATE_STEPS 30000000

/* Some of the two ways that one gate can be. */
typedef enum
{
  ISO_GATE_SHUT = 1,
  ISO_GATE_OPEN = 2,
} IsoGateWays;

typedef struct IsoGateSets IsoGateSets;

IsoGateSets *iso_gate_sets_new (guint n_gates);
void iso_gate_sets_free (IsoGateSets *self);
/* Counts a step of the caller's own toward the limit. */
void iso_gate_sets_count_step (IsoGateSets *self);
gboolean iso_gate_sets_is_exhausted (const IsoGateSets *self);

/* What @set holds with @gate one @way. A set made by this alone, from the full one, is called a setting. It
 * is quickest to begin with the last gate. */
IsoGateSet iso_gate_sets_require (IsoGateSets *self, IsoGateSet set, guint gate, IsoGateWays way);
IsoGateSet iso_gate_sets_intersect (IsoGateSets *self, IsoGateSet a, IsoGateSet b);
IsoGateSet iso_gate_sets_unite (IsoGateSets *self, IsoGateSet a, IsoGateSet b);
/* What @set becomes when the gates that @setting names are put as it has them. */
IsoGateSet iso_gate_sets_change (IsoGateSets *self, IsoGateSet set, IsoGateSet setting);

/* A plain door never helps by being shut. Once every condition that will be tested is noted, widening adds to
 * @set each combination that can do no more than one that it holds. That spares a search from telling apart
 * the orders in which such doors were opened. */
void iso_gate_sets_note_condition (IsoGateSets *self, IsoGateSet condition);
IsoGateSet iso_gate_sets_widen (IsoGateSets *self, IsoGateSet set);

/* @ways has the IsoGateWays of each gate. The first tells whether they make any combination in @set. The
 * second adds those of @setting to them, and tells whether any was new. */
gboolean iso_gate_sets_meets_ways (const IsoGateSets *self, IsoGateSet set, const guint8 *ways);
gboolean iso_gate_sets_add_ways (const IsoGateSets *self, IsoGateSet setting, guint8 *ways);

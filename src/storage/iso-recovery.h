/* Copies of unsaved work, kept in the user's state folder. Each is locked by the editor that it belongs to,
 * so a copy that is not locked was left by a crash. */
#pragma once

#include "iso-document.h"
#include "iso-file-version.h"

/* Where a map came from. */
typedef struct
{
  char *path;             /* NULL if it has no file. */
  gboolean is_imported;   /* The file is in another format, and is never saved over. */
  IsoFileVersion version; /* Of the file as it was last read or written. */
} IsoOrigin;

#define ISO_TYPE_RECOVERY (iso_recovery_get_type ())
G_DECLARE_FINAL_TYPE (IsoRecovery, iso_recovery, ISO, RECOVERY, GObject)

/* It emits "failed" (const char *message) when a copy cannot be written. */
IsoRecovery *iso_recovery_new (void);
/* Keeps a copy of @document, at most some seconds old, for as long as that is modified. @origin must last
 * until it is discarded. */
void iso_recovery_follow (IsoRecovery *self, IsoDocument *document, const IsoOrigin *origin);
/* Brings the copy up to date before it returns. */
void iso_recovery_flush (IsoRecovery *self);
/* Stops following, and deletes the copy. */
void iso_recovery_discard (IsoRecovery *self);

/* The copies that were left, which are now locked. Unreferencing one leaves it for another time. */
GPtrArray *iso_recovery_list_abandoned (void);
/* Of one of those. The second may be called on any thread. */
const IsoOrigin *iso_recovery_get_origin (IsoRecovery *self);
IsoMap *iso_recovery_read (IsoRecovery *self, GError **error);

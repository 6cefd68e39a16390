/* Storing lists of a cluster's PersistentVolumes as intervals. */
#pragma once

#include "broker/db/db.h"
#include "broker/metering/rules/volumes.h"

/* Picks a cluster that is being observed and whose volumes are due, and makes them due again after
 * `pause`. Both are NULL when there is none. */
MUST_CHECK enum status volumes_claim(struct db *db, struct arena *arena, millis pause,
                                     const char **runtime_id, const char **shoot_name,
                                     struct error *err);
/* In a transaction of its own. A list that is no newer than the last one changes nothing. */
MUST_CHECK enum status volumes_record(struct db *db, const char *runtime_id,
                                      const volume_view_list *volumes, millis at, millis pause,
                                      struct error *err);

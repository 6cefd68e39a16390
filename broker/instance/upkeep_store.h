/* The queue of clusters that are due for a visit. See broker/gpu/upkeep_worker.h. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

/* Has the runtime visited at once, or again if a visit is under way. Inside a transaction it takes
 * effect with the commit. A runtime without GPU pools gets just this one visit. */
MUST_CHECK enum status upkeep_request(struct db *db, const char *runtime_id, struct error *err);

struct upkeep_lease {
    const char *runtime_id;
    const char *owner;
    bool slow;           /* its last visit failed or took long */
    int failures;        /* in a row */
    const char *problem; /* the last one that was recorded as an event, or NULL */
};

/* Which visits a replica has room for, beside the requested ones of quick clusters. */
struct upkeep_room {
    bool routine;
    bool slow;
};

/* Requested visits first, then the one due longest. ST_NOT_FOUND when none is due. */
MUST_CHECK enum status upkeep_claim(struct db *db, struct arena *arena, const char *owner,
                                    millis length, struct upkeep_room room,
                                    struct upkeep_lease *lease, struct error *err);
/* Stores the lease's findings. It is due after `pause`, or at once if that was requested. */
MUST_CHECK enum status upkeep_release(struct db *db, const struct upkeep_lease *lease, millis pause,
                                      struct error *err);
/* Takes the runtime off the queue, unless a visit was requested meanwhile. Release it afterwards.
 */
MUST_CHECK enum status upkeep_retire(struct db *db, const struct upkeep_lease *lease,
                                     struct error *err);

/* A visit counts as repairing from its claim until it says otherwise. An operation waits for that
 * to end before it writes to the cluster, or the visit could put an older spec back. */
MUST_CHECK enum status upkeep_forgo_repairs(struct db *db, const struct upkeep_lease *lease,
                                            struct error *err);
MUST_CHECK enum status upkeep_is_repairing(struct db *db, const char *runtime_id, bool *repairing,
                                           struct error *err);

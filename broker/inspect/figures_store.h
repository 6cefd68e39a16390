/* Counts for monitoring. None of them reads the history of operations. */
#pragma once

#include "broker/db/db.h"
#include "common/text/decimal.h"
#include "common/text/text.h"

struct tally {
    const char *plan_id;
    const char *kind; /* NULL for instances */
    const char *state;
    int64_t count;
    /* Of ended operations: the bound that their durations are within, and the sum of those. */
    micros at_most;
    micros duration;
};

typedef LIST(struct tally) tally_list;

struct fleet_figures {
    tally_list instances;
    tally_list unfinished;
    tally_list ended;
    int64_t queue_depth; /* operations that a worker could claim now */
    micros queue_age;
    int64_t blocked;      /* unfinished operations that have a diagnosis */
    micros operation_age; /* of the one that has run longest */
    int64_t busy_workers; /* of this replica */
    micros metering_lag;  /* of the cluster that was observed longest ago */
};

/* Sorts the operations that have ended since the last call under `bounds`, which end at the first
 * 0, and adds them to the totals. */
MUST_CHECK enum status figures_fold(struct db *db, const micros *bounds, size_t most_bounds,
                                    struct error *err);
MUST_CHECK enum status figures_read(struct db *db, struct arena *arena, const char *replica_id,
                                    struct fleet_figures *figures, struct error *err);

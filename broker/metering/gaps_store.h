/* Times in which more may have run than is billed. docs/metering.md has the rules. */
#pragma once

#include "broker/db/db.h"
#include "pricing/usage_types.h"

/* Hand-overs, restarts of an API server and replaced machines take less than this, and hardly a
 * node comes and goes in it. Shorter gaps are listed, but do not block a month's close. */
#define GAP_TOLERANCE (5 * MINUTE)

struct usage_gap {
    const char *kind;
    const char *instance_id;
    const char *runtime_id;
    const char *node; /* these four may be NULL */
    const char *volume;
    const char *pool;
    const char *machine_type;
    struct time_span time;
    bool blocking;
};

typedef LIST(struct usage_gap) usage_gap_list;

struct gap_filter {
    struct time_span time;
    millis stale_before;     /* a gap that has not ended counts if it began before this */
    millis list_pause;       /* between two proofs of a cluster's volumes */
    bool all;                /* also those that block no close */
    const char *instance_id; /* NULL: any */
    int64_t offset;
    int64_t limit; /* 0: none */
};

/* Those that overlap the filter's time, oldest first. */
MUST_CHECK enum status gaps_select(struct db *db, struct arena *arena,
                                   const struct gap_filter *filter, usage_gap_list *gaps,
                                   struct error *err);

/* The callers of the rest have locked the runtime's row in metered_runtimes. */

/* Nothing is known of the runtime's nodes from their last proof until `until`. That blocks a close
 * if it is beyond the tolerance and the cluster `may_have_run` nodes. */
MUST_CHECK enum status gaps_add_unobserved(struct db *db, const char *runtime_id, millis until,
                                           bool may_have_run, struct error *err);
/* Before a list of volumes at `at` is stored: notes the time since their last proof. */
MUST_CHECK enum status gaps_add_unlisted(struct db *db, const char *runtime_id, millis at,
                                         millis list_pause, struct error *err);
/* Begins a gap at `at` for each pool with fewer nodes than its minimum, and ends the others'. */
MUST_CHECK enum status gaps_count_nodes(struct db *db, const char *runtime_id, millis at,
                                        struct error *err);

/* What a simulation reads beside the node intervals. */
#pragma once

#include "broker/instance/instances_store.h"
#include "pricing/usage_types.h"

/* NULL matches all. */
struct replay_filter {
    const char *instance_id; /* every life of the id */
    const char *runtime_id;
    const char *global_account;
    /* With either of these, only live runtimes match, and only by their present global account.
     * Otherwise a runtime matches any account that it has had. */
    const char *region;
    const char *cloud_account;
};

/* Oldest first, without those that were deleted before `since`. */
MUST_CHECK enum status replay_runtimes(struct db *db, struct arena *arena,
                                       const struct replay_filter *filter, millis since,
                                       int64_t limit, instance_list *instances, struct error *err);

/* Up to `limit` pods, cut to `span` and to the time of `global_account`, which may be NULL.
 * `first` is the start of the runtime's first pod ever, or 0. */
MUST_CHECK enum status replay_pods(struct db *db, struct arena *arena, const char *runtime_id,
                                   const char *global_account, struct time_span span, int64_t limit,
                                   held_gpus_list *pods, millis *first, struct error *err);

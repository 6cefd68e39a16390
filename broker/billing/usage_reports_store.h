/* Intervals that are reported through the API. The caller holds records_lock. */
#pragma once

#include "broker/db/db.h"
#include "pricing/usage_types.h"

/* One life of an instance id. */
struct instance_life {
    const char *runtime_id;
    const char *provider;
    const char *spec;
    millis created_at;
};

typedef LIST(struct instance_life) instance_life_list;

/* Oldest first. Makes sure that each can have intervals. */
MUST_CHECK enum status reports_lives(struct db *db, struct arena *arena, const char *instance_id,
                                     instance_life_list *lives, struct error *err);

struct stored_interval {
    int64_t id;
    bool voided;
    struct usage_interval interval; /* its pool, type, GiB and times */
};

typedef LIST(struct stored_interval) stored_interval_list;

/* The intervals of the same node or volume that share a second with this one. */
MUST_CHECK enum status reports_overlapping(struct db *db, struct arena *arena,
                                           const char *runtime_id,
                                           const struct usage_interval *interval,
                                           stored_interval_list *found, struct error *err);
MUST_CHECK enum status reports_add(struct db *db, const char *runtime_id,
                                   const struct usage_interval *interval, struct error *err);
MUST_CHECK enum status reports_void(struct db *db, int64_t id, bool is_volume, const char *actor,
                                    struct error *err);

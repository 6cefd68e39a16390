/* The GPU-hours that pods held, for each runtime and namespace. */
#pragma once

#include "broker/billing/usage_filter.h"
#include "broker/db/db.h"
#include "common/text/decimal.h"

struct namespace_usage {
    const char *key; /* orders the lines */
    const char *instance_id;
    const char *runtime_id;
    const char *namespace;
    micros gpu_hours;
    bool estimated; /* a pod went unseen */
};

typedef LIST(struct namespace_usage) namespace_usage_list;

/* Up to `limit` lines whose keys follow `after`, which may be empty. The filter's account is the
 * instance's present one. Running pods count up to `now`. */
MUST_CHECK enum status namespace_usage_lines(struct db *db, struct arena *arena,
                                             const struct usage_filter *filter, millis now,
                                             const char *after, size_t limit,
                                             namespace_usage_list *lines, struct error *err);

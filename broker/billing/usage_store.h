/* What records are made from: a runtime's intervals, and the hours in which they have changed. */
#pragma once

#include "broker/billing/usage_filter.h"
#include "broker/db/db.h"
#include "pricing/usage_types.h"

/* For the store's own queries: the hours that the rows' `since` and `until` touch. */
#define SQL_WHOLE_HOURS                                                                            \
    "range_agg(tstzrange(date_trunc('hour', since),"                                               \
    " date_trunc('hour', until + interval '1 hour' - interval '1 microsecond')))"

struct usage_source {
    struct metered_runtime runtime; /* counted as far as it was observed; `now` at the latest */
    millis observed_at;
    millis settled_at; /* nothing more is expected before this; `now` at the latest */
};

MUST_CHECK enum status usage_source_read(struct db *db, struct arena *arena, const char *runtime_id,
                                         millis now, struct usage_source *source,
                                         struct error *err);
/* Those that overlap `hours`. */
MUST_CHECK enum status usage_intervals(struct db *db, struct arena *arena, const char *runtime_id,
                                       struct time_span hours, usage_interval_list *intervals,
                                       struct error *err);
/* For nodes whose type was not in the catalog when they were stored. */
MUST_CHECK enum status usage_set_gpus(struct db *db, const char *runtime_id,
                                      const struct usage_interval *like, struct error *err);

/* Up to `limit` runtimes that have a settled hour to book which ended before `before`. */
MUST_CHECK enum status usage_due_runtimes(struct db *db, struct arena *arena, millis before,
                                          int64_t limit, string_list *runtime_ids,
                                          struct error *err);
/* Removes the runtime's unbooked spans, and gives them as whole hours in order. One that is
 * `running` ends at `now`. The caller puts back what it does not book, in the same transaction. */
MUST_CHECK enum status usage_take_spans(struct db *db, struct arena *arena, const char *runtime_id,
                                        millis now, time_span_list *spans, bool *running,
                                        struct error *err);
/* `to` is 0 for a span without end. */
MUST_CHECK enum status usage_put_span(struct db *db, const char *runtime_id, struct time_span span,
                                      struct error *err);

struct unbooked_hours {
    const char *runtime_id;
    struct time_span hours;
};

typedef LIST(struct unbooked_hours) unbooked_hours_list;

/* The hours of use within the filter's time that records up to position `last` may not cover, by
 * runtime and time. The filter's account is one that the runtime has ever had. */
MUST_CHECK enum status usage_unbooked(struct db *db, struct arena *arena,
                                      const struct usage_filter *filter, int64_t last,
                                      unbooked_hours_list *unbooked, struct error *err);

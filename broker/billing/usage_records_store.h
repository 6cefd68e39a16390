/* Final usage records. The database refuses to change one, or to add one to a closed month. */
#pragma once

#include "broker/billing/usage_filter.h"
#include "broker/db/db.h"
#include "pricing/usage_record.h"
#include "pricing/usage_types.h"

/* Until the transaction ends, no other adds a record or closes a month. */
MUST_CHECK enum status records_lock(struct db *db, struct error *err);
/* The caller holds the lock. */
MUST_CHECK enum status records_add(struct db *db, const usage_record_list *records,
                                   struct error *err);

/* Every record up to this position has been committed. Queries below see none after `last`. */
MUST_CHECK enum status records_last_position(struct db *db, int64_t *last, struct error *err);

/* A place in the order of `booked_at` and position. Zero is the beginning. */
struct record_mark {
    millis booked_at;
    int64_t position;
};

/* Up to `limit` records after the mark, which it moves. For these two, the transaction should be
 * one of search_begin. */
MUST_CHECK enum status records_select(struct db *db, struct arena *arena,
                                      const struct usage_filter *filter, int64_t last,
                                      struct record_mark *mark, size_t limit,
                                      usage_record_list *records, struct error *err);

/* One sum for each price list. Unpriced records are summed apart, by machine type, region and
 * month of use. Only those fields and the amounts are set. */
MUST_CHECK enum status records_sum(struct db *db, struct arena *arena,
                                   const struct usage_filter *filter, int64_t last,
                                   record_sum_list *sums, struct error *err);

/* Those of a runtime that start in `hours`, oldest first. */
MUST_CHECK enum status records_of_hours(struct db *db, struct arena *arena, const char *runtime_id,
                                        struct time_span hours, int64_t last,
                                        usage_record_list *records, struct error *err);
/* One record, or none. */
MUST_CHECK enum status records_find(struct db *db, struct arena *arena, const char *id,
                                    usage_record_list *records, struct error *err);
/* In the order of their positions, for a follower. */
MUST_CHECK enum status usage_records_after(struct db *db, struct arena *arena, int64_t position,
                                           size_t limit, usage_record_list *records,
                                           struct error *err);

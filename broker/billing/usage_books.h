/* Making records final. Booking compares what the intervals come to with the records that exist,
 * under one lock, and adds the difference: doing it twice, or on two replicas, adds nothing.
 * broker/metering/metering.h shows how an hour comes to be due. */
#pragma once

#include "broker/billing/usage_store.h"
#include "broker/core/broker.h"
#include "pricing/corrections.h"

/* How much of one runtime is in memory at once. */
#define USAGE_WINDOW (7 * DAY)

struct books {
    struct db *db;
    const struct catalog *catalog;
    struct calendar calendar;
    int64_t last; /* the last position that counts */
    bool locked;
    int64_t added; /* records */
};

/* Acquires *db, which the caller releases, and begins a transaction that holds the records' lock
 * and the latest catalog. The caller commits. */
MUST_CHECK enum status books_open(struct broker *broker, struct arena *arena, struct db **db,
                                  struct books *books, struct error *err);

/* The provisional records of `hours`: what the final ones lack. */
MUST_CHECK enum status books_differences(const struct books *books, struct arena *arena,
                                         const struct metered_runtime *runtime,
                                         struct time_span hours, usage_record_list *records,
                                         struct error *err);

/* Makes the runtime's settled hours final. Those before `forced_until` (may be 0) are made final
 * too, as far as they are proven. */
MUST_CHECK enum status books_settle(struct books *books, const char *runtime_id,
                                    millis forced_until, struct error *err);

/* A chore: settles the runtimes that have an hour to make final. */
MUST_CHECK enum status books_settle_due(struct broker *broker, bool *more, struct error *err);

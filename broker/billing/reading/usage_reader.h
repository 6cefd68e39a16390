/* Reading usage records. The final ones come first, by `booked_at` and then by position; what is
 * not final yet follows as provisional, by runtime and time. Records that become final during a
 * read are neither missed nor given twice. */
#pragma once

#include "broker/billing/usage_filter.h"
#include "broker/core/broker.h"
#include "common/text/encoding.h"
#include "pricing/usage_record.h"

/* The first hour of the year 9999. */
#define USAGE_NO_END ((millis)253370764800000)

/* Adds a problem for a time within an hour. Rounded, it would give what was not asked for. */
void usage_check_hour(const char *field, millis time, struct error *err);
/* ST_INVALID unless it is whole hours, and ends after it begins. */
MUST_CHECK enum status usage_filter_set_time(struct usage_filter *filter, millis from, millis to,
                                             struct error *err);
/* Sets the time to a billing month such as "2026-03". ST_INVALID names `period`. */
MUST_CHECK enum status usage_filter_set_period(struct usage_filter *filter, const char *period,
                                               struct error *err);

struct usage_reader;

/* Borrows the filter. Running nodes are counted up to `now`. */
NEVER_NULL struct usage_reader *usage_reader_new(struct broker *broker, struct arena *arena,
                                                 const struct usage_filter *filter, millis now);
/* After a read: whether the whole selection lies in closed months. */
bool usage_reader_is_frozen(const struct usage_reader *reader);
/* The next records, a few thousand at most, which last until the next call; none at the end. The
 * reader holds a database connection only during the call, so a slow client keeps none busy. */
MUST_CHECK enum status usage_read(struct usage_reader *reader, usage_record_list *records,
                                  struct error *err);

struct usage_page {
    usage_record_list records;
    const char *next;         /* NULL on the last page */
    struct usage_total total; /* over all pages; the database adds up the final records */
};

/* `cursor` is NULL or an earlier page's `next`. All pages show the moment of the first. */
MUST_CHECK enum status usage_page(struct broker *broker, struct arena *arena,
                                  const struct usage_filter *filter, const char *cursor,
                                  size_t limit, struct usage_page *page, struct error *err);

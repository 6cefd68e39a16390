/* The inside of a usage reader, for the pages, months and traces that are built on it. */
#pragma once

#include "broker/billing/usage_books.h"
#include "broker/billing/usage_filter.h"
#include "broker/billing/usage_records_store.h"
#include "broker/instance/account_moves_store.h"

/* What a reader sees. */
struct usage_moment {
    millis now;
    int64_t last;   /* position; negative until the first read */
    int64_t closed; /* how many months; negative until the first read */
};

struct usage_reader {
    struct broker *broker;
    struct arena *arena;
    struct arena *batch; /* of the latest read */
    const struct usage_filter *filter;
    approval_list approvals; /* of the filter's approvers */
    struct usage_moment moment;
    struct books books;
    struct record_mark mark;
    bool past_final;
    unbooked_hours_list unbooked; /* what is left of the provisional part */
    size_t next_unbooked;
};

/* Up to `limit` final records after the reader's mark. They live in `arena`. */
MUST_CHECK enum status usage_read_final(struct usage_reader *reader, struct arena *arena,
                                        size_t limit, usage_record_list *records,
                                        struct error *err);
/* Adds up all final records into the reader's arena. */
MUST_CHECK enum status usage_sum_final(struct usage_reader *reader, record_sum_list *sums,
                                       struct error *err);
/* As usage_read, for the provisional records alone. */
MUST_CHECK enum status usage_read_provisional(struct usage_reader *reader,
                                              usage_record_list *records, struct error *err);

/* Adding up a month, and showing it. */
#pragma once

#include "broker/billing/months_store.h"
#include "broker/metering/gaps_store.h"
#include "common/formats/json.h"

/* Start with the arena and the month. */
struct period_summary {
    struct arena *arena;
    millis month;
    struct usage_total total;
    struct usage_total provisional;
    usage_record_list unpriced; /* sums, by machine type, region and month of use */
    usage_gap_list gaps;
};

MUST_CHECK enum status period_summary_add(struct period_summary *summary,
                                          const struct record_sum *part, struct error *err);
/* As an open month. */
json_t *period_summary_to_json(const struct period_summary *summary);

/* A month's gaps, shown as the schema Gap. */
#pragma once

#include "broker/core/broker.h"
#include "broker/metering/gaps_store.h"
#include "common/formats/json.h"

/* An array, owned by the arena. */
json_t *gaps_to_json(struct arena *arena, const usage_gap_list *gaps);

/* All that are known now, also those that block no close. `name` is as "2026-03". `wanted` gives
 * the instance and the page. */
MUST_CHECK enum status period_gaps(struct broker *broker, struct arena *arena, const char *name,
                                   struct gap_filter wanted, usage_gap_list *gaps,
                                   struct error *err);

/* Billing months, each shown as the schema Period. docs/metering.md has the rules. */
#pragma once

#include "broker/core/broker.h"
#include "common/formats/json.h"

/* `name` is as "2026-03". */
MUST_CHECK enum status period_show(struct broker *broker, struct arena *arena, const char *name,
                                   json_t **period, struct error *err);
/* Newest first: the present month, and those before `before` that have usage or are closed. *next
 * is the following page's `before`, or 0. */
MUST_CHECK enum status periods_list(struct broker *broker, struct arena *arena, millis before,
                                    size_t limit, json_t **periods, millis *next,
                                    struct error *err);

struct acknowledged {
    bool gaps;
    bool unpriced;
};

/* Safe to repeat. ST_CONFLICT for a month that is not over, or whose gaps or unpriced usage are not
 * `acknowledged`. */
MUST_CHECK enum status period_close(struct broker *broker, struct arena *arena, const char *name,
                                    struct acknowledged acknowledged, const char *actor,
                                    json_t **period, struct error *err);

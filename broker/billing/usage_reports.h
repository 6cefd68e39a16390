/* Late or historic usage, reported by finance. */
#pragma once

#include "broker/core/broker.h"
#include "common/formats/json.h"

struct report_result {
    int64_t added;
    int64_t voided;
    int64_t unchanged;
    int64_t records; /* that became final */
};

/* `items` has passed the schema UsageIntervals. Stores and rates all of them, or none: then
 * ST_INVALID names each item at fault. */
MUST_CHECK enum status usage_report(struct broker *broker, struct arena *arena, const json_t *items,
                                    const char *actor, struct report_result *result,
                                    struct error *err);

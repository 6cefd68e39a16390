/* From a record back to what it was rated from. */
#pragma once

#include "broker/core/broker.h"
#include "pricing/usage_record.h"
#include "pricing/usage_types.h"

struct usage_trace {
    struct usage_record record;
    usage_record_list history;     /* all records of its origin, oldest first */
    usage_interval_list intervals; /* that those add up to */
};

MUST_CHECK enum status usage_trace(struct broker *broker, struct arena *arena, const char *id,
                                   struct usage_trace *trace, struct error *err);

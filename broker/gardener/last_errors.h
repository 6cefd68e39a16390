/* What the errors in a Shoot's status come down to. */
#pragma once

#include "common/formats/json.h"
#include "common/text/text.h"

/* Of several errors, the earliest here names the cause: what will not pass by itself comes first.
 */
enum verdict_cause {
    CAUSE_NONE,
    CAUSE_QUOTA,
    CAUSE_NOT_OFFERED,
    CAUSE_CREDENTIALS,
    CAUSE_CONFIGURATION,
    CAUSE_DEPENDENCIES,
    CAUSE_WEBHOOK,
    CAUSE_OUT_OF_STOCK,
    CAUSE_RATE_LIMITED,
    CAUSE_CLEAN_UP,
    CAUSE_NO_SEED,
    CAUSE_MOVE,
    CAUSE_OTHER,
    CAUSE_COUNT
};

struct last_errors {
    enum verdict_cause cause; /* CAUSE_OTHER when nothing more is known */
    bool rate_limited;        /* Gardener says so, and then takes up even a Failed Shoot again */
    string_list words;
    string_list stock_outs; /* as in the verdict */
};

/* Borrows from the Shoot. */
struct last_errors last_errors_read(struct arena *arena, const json_t *shoot);

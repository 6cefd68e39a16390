/* How long to wait before another try. Each caller names its policy. */
#pragma once

#include "common/clock.h"

struct backoff {
    millis first;
    millis longest;
};

/* `first` after one failure in a row, and twice as long after each further one. */
millis backoff_pause(struct backoff policy, int64_t failures);

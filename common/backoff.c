#include "common/backoff.h"

millis backoff_pause(struct backoff policy, int64_t failures)
{
    millis pause = policy.first;
    for (int64_t i = 1; i < failures && pause < policy.longest; i++)
        pause *= 2;
    return time_earlier(pause, policy.longest);
}

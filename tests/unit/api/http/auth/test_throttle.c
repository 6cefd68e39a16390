#include "api/http/auth/throttle.h"
#include "tests/unit/support.h"

TEST(a_minute_of_requests_passes_at_once_and_comes_back_evenly)
{
    struct throttle *throttle = throttle_new(arena, 3);
    for (millis now = HOUR; now <= 2 * HOUR; now += HOUR) {
        for (int i = 0; i < 3; i++)
            ck_assert_int_eq(throttle_take(throttle, 1, now), 0);
        ck_assert_int_eq(throttle_take(throttle, 1, now), 20 * SECOND);
        ck_assert_int_eq(throttle_take(throttle, 2, now), 0);
        ck_assert_int_eq(throttle_take(throttle, 1, now + 19 * SECOND), SECOND);
        ck_assert_int_eq(throttle_take(throttle, 1, now + 20 * SECOND), 0);
        ck_assert_int_eq(throttle_take(throttle, 1, now + 20 * SECOND), 20 * SECOND);
    }
}

TEST(a_crowd_of_other_peers_passes_and_does_not_free_a_busy_one)
{
    struct throttle *throttle = throttle_new(arena, 2);
    millis waited = throttle_take(throttle, 1, HOUR);
    waited += throttle_take(throttle, 1, HOUR);
    for (uint64_t key = 2; key < 100000; key++)
        waited += throttle_take(throttle, key, HOUR);
    ck_assert_int_eq(waited, 0);
    ck_assert_int_eq(throttle_take(throttle, 1, HOUR), 30 * SECOND);
}

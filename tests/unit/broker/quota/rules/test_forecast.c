#include "broker/quota/rules/forecast.h"
#include "tests/unit/support.h"

#define NONE (-1)

static const struct {
    int64_t days[10]; /* the oldest first, and today last */
    size_t count;
    struct balance balance;
    enum forecast_state state;
    int64_t days_left;
} cases[] = {
    {{0, 4, 8, 12, 16, 20, 24}, 7, {.limit = 64}, FORECAST_GROWING, 10},
    {{0, 4, 8, 12, 16, 20, 24}, 7, {.limit = 65}, FORECAST_GROWING, 11},
    {{0, 4, 900, 12, 16, 20, 24}, 7, {.limit = 64}, FORECAST_GROWING, 10},
    {{0, NONE, NONE, 12, 16, 20, 24, 28, 32}, 9, {.limit = 64}, FORECAST_GROWING, 8},
    {{0, 4, 8, 12, 16, 20, 24},
     7,
     {.limit = 64, .external = 32, .overcommit = 2 * MICROS_PER_UNIT},
     FORECAST_GROWING,
     10},
    {{4, 8, 12, 16, 20, 24}, 6, {.limit = 64}, FORECAST_TOO_LITTLE_HISTORY, 0},
    {{8, 8, 8, 8, 8, 8, 60}, 7, {.limit = 64}, FORECAST_NOT_GROWING, 0},
    {{24, 20, 16, 12, 8, 4, 0}, 7, {.limit = 64}, FORECAST_NOT_GROWING, 0},
    {{64}, 1, {.limit = 64}, FORECAST_FULL, 0},
    {{70}, 1, {.limit = 64}, FORECAST_FULL, 0},
    {{0, 4, 8, 12, 16, 20, 24}, 7, {.limit = LIMIT_UNKNOWN}, FORECAST_NO_LIMIT, 0},
    {{0, 4, 8, 12, 16, 20, 24}, 7, {.limit = LIMIT_BOUNDLESS}, FORECAST_NO_LIMIT, 0},
};

TEST_EACH(days_left_follow_the_median_trend, cases)
{
    size_t today = cases[row].count - 1;
    past_reserved_list history = {0};
    *LIST_PUSH(arena, &history) = (struct past_reserved){FORECAST_WINDOW_DAYS, 0};
    for (size_t i = 0; i <= today; i++) {
        if (cases[row].days[i] != NONE)
            *LIST_PUSH(arena, &history) =
                (struct past_reserved){(int64_t)(today - i), cases[row].days[i]};
    }
    struct balance balance = cases[row].balance;
    balance.reserved = cases[row].days[today];
    struct forecast forecast = forecast_bucket(&balance, &history);
    ck_assert_int_eq(forecast.state, cases[row].state);
    ck_assert_int_eq(forecast.days_left, cases[row].days_left);
}

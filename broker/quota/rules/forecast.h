/* When a quota bucket will be full, from its daily reservations. docs/quota.md has the method. */
#pragma once

#include "broker/order/ledger.h"

#define FORECAST_WINDOW_DAYS 30
#define FORECAST_LEAST_DAYS 7

enum forecast_state {
    FORECAST_TOO_LITTLE_HISTORY,
    FORECAST_NO_LIMIT,
    FORECAST_FULL,
    FORECAST_NOT_GROWING,
    FORECAST_GROWING,
    FORECAST_STATE_COUNT
};

struct forecast {
    enum forecast_state state;
    int history_days;  /* those with a value, today included */
    bool has_trend;    /* there are enough of them */
    micros per_day;    /* the trend, in the bucket's unit */
    int64_t days_left; /* only when it is full or growing */
};

/* `history` has one value at most for each day before today; the balance gives today's. */
struct forecast forecast_bucket(const struct balance *balance, const past_reserved_list *history);
bool forecast_has_days_left(const struct forecast *forecast);
const char *forecast_state_name(enum forecast_state state);

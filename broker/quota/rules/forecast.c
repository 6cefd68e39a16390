#include "broker/quota/rules/forecast.h"

#include <stdlib.h>

#define MOST_PAIRS (FORECAST_WINDOW_DAYS * (FORECAST_WINDOW_DAYS - 1) / 2)

static int compare_slopes(const void *left, const void *right)
{
    micros a = *(const micros *)left;
    micros b = *(const micros *)right;
    return (a > b) - (a < b);
}

/* The Theil-Sen estimator: the median of the slopes between all pairs of days. */
static micros median_slope(const struct past_reserved *days, int count)
{
    micros slopes[MOST_PAIRS] = {0};
    size_t pairs = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++)
            slopes[pairs++] = (days[i].reserved - days[j].reserved) * MICROS_PER_UNIT /
                              (days[j].days_ago - days[i].days_ago);
    }
    qsort(slopes, pairs, sizeof(*slopes), compare_slopes);
    return (slopes[(pairs - 1) / 2] + slopes[pairs / 2]) / 2;
}

static enum forecast_state forecast_state_of(const struct balance *balance,
                                             const struct forecast *forecast)
{
    if (balance->limit == LIMIT_UNKNOWN || balance->limit >= LIMIT_BOUNDLESS)
        return FORECAST_NO_LIMIT;
    if (balance_free(balance) == 0)
        return FORECAST_FULL;
    if (!forecast->has_trend)
        return FORECAST_TOO_LITTLE_HISTORY;
    return forecast->per_day > 0 ? FORECAST_GROWING : FORECAST_NOT_GROWING;
}

struct forecast forecast_bucket(const struct balance *balance, const past_reserved_list *history)
{
    struct past_reserved days[FORECAST_WINDOW_DAYS] = {{.reserved = balance->reserved}};
    struct forecast forecast = {.history_days = 1};
    FOR_EACH(day, history) {
        if (day->days_ago > 0 && day->days_ago < FORECAST_WINDOW_DAYS)
            days[forecast.history_days++] = *day;
    }
    forecast.has_trend = forecast.history_days >= FORECAST_LEAST_DAYS;
    if (forecast.has_trend)
        forecast.per_day = median_slope(days, forecast.history_days);
    forecast.state = forecast_state_of(balance, &forecast);
    if (forecast.state == FORECAST_GROWING)
        forecast.days_left =
            (balance_free(balance) * MICROS_PER_UNIT + forecast.per_day - 1) / forecast.per_day;
    return forecast;
}

bool forecast_has_days_left(const struct forecast *forecast)
{
    return forecast->state == FORECAST_FULL || forecast->state == FORECAST_GROWING;
}

const char *forecast_state_name(enum forecast_state state)
{
    static const char *const names[FORECAST_STATE_COUNT] = {
        [FORECAST_TOO_LITTLE_HISTORY] = "tooLittleHistory",
        [FORECAST_NO_LIMIT] = "noLimit",
        [FORECAST_FULL] = "full",
        [FORECAST_NOT_GROWING] = "notGrowing",
        [FORECAST_GROWING] = "growing",
    };
    return names[state];
}

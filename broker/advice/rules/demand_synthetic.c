#include "broker/advice/rules/demand_curve.h"

#define DAYS_PER_WEEK 7
#define WORKING_DAYS 5
#define WEEKDAY_OF_1970 3 /* a Thursday, with Monday as 0 */
#define OFFICE_OPENS 8
#define OFFICE_CLOSES 18
#define BATCH_STARTS 22
#define BATCH_ENDS 6
#define RUSH_BASE_PERCENT 20
#define RUSH_CYCLE (28 * DAY)
#define RUSH_LENGTH (7 * DAY)
/* Each hour wants from this share of its pattern's level up to all of it. */
#define LEAST_PERCENT 60

/* SplitMix64, which gives the same numbers on every platform. */
static uint64_t next_random(uint64_t *state)
{
    uint64_t value = *state += 0x9e3779b97f4a7c15U;
    value = (value ^ value >> 30U) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27U) * 0x94d049bb133111ebU;
    return value ^ value >> 31U;
}

static int64_t percent_of_peak(enum demand_pattern pattern, millis at, millis end)
{
    int64_t hour = at % DAY / HOUR;
    if (pattern == PATTERN_NIGHTLY_BATCH)
        return hour >= BATCH_STARTS || hour < BATCH_ENDS ? 100 : 0;
    if (pattern == PATTERN_OFFICE_HOURS) {
        bool is_workday = (at / DAY + WEEKDAY_OF_1970) % DAYS_PER_WEEK < WORKING_DAYS;
        return is_workday && hour >= OFFICE_OPENS && hour < OFFICE_CLOSES ? 100 : 0;
    }
    millis to_deadline = time_earlier((end - HOUR - at) % RUSH_CYCLE, RUSH_LENGTH);
    return 100 - (100 - RUSH_BASE_PERCENT) * to_deadline / RUSH_LENGTH;
}

demand_curve demand_synthetic(struct arena *arena, const struct synthetic_demand *synthetic,
                              struct time_span hours)
{
    demand_curve curve = {0};
    uint64_t state = synthetic->seed;
    const int64_t whole = (int64_t)100 * 100;
    for (millis at = hours.from; at < hours.to; at += HOUR) {
        int64_t chance = LEAST_PERCENT + (int64_t)(next_random(&state) % (101 - LEAST_PERCENT));
        int64_t share = percent_of_peak(synthetic->pattern, at, hours.to) * chance;
        int64_t gpus = (synthetic->peak_gpus * share + whole - 1) / whole;
        demand_add(arena, &curve, (struct time_span){at, at + HOUR}, 0, gpus * MICROS_PER_UNIT);
    }
    return curve;
}

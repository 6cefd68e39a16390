#include "pricing/corrections.h"

#include <string.h>

#include "common/formats/json.h"
#include "pricing/month.h"

/* One hour's usage of one kind. Priced and unpriced amounts are never mixed in a record, so a price
 * that comes late gives two: one takes the unpriced hours back, and one bills them. */
struct hour_balance {
    struct usage_record final[2]; /* sums, by `priced` */
    const struct usage_record *rated;
    int revisions;
};

struct ordered_record {
    const char *order;
    struct usage_record record;
};

struct record_comparison {
    struct arena *arena;
    const struct calendar *calendar;
    json_t *places; /* in `balances`, by origin */
    LIST(struct hour_balance) balances;
    LIST(struct ordered_record) differences;
};

static bool is_closed(const struct calendar *calendar, millis time)
{
    millis start = month_start(time);

    FOR_EACH(month, &calendar->closed)
        if (*month == start)
            return true;
    return false;
}

bool calendar_is_closed(const struct calendar *calendar, millis from, millis to)
{
    while (from < to && is_closed(calendar, from))
        from = month_after(from);
    return from >= to;
}

millis calendar_open_hour(const struct calendar *calendar)
{
    millis hour = time_floor(calendar->now, HOUR);

    /* The replica that closed the month may have a clock that is ahead. */
    while (is_closed(calendar, hour))
        hour = month_after(hour);
    return hour;
}

/* Orders the records of one runtime that start together, when compared with strcmp. */
static const char *corrections_order(struct arena *arena, const struct usage_record *record)
{
    return arena_printf(arena, "%s %s %s %09d", usage_record_key(arena, record), record->meter,
                        record->price_list, record->revision);
}

static struct hour_balance *balance_of(struct record_comparison *comparison, const char *origin)
{
    const json_t *place = json_object_get(comparison->places, origin);

    if (place && comparison->balances.items)
        return &comparison->balances.items[json_integer_value(place)];
    json_object_set_new(comparison->places, origin,
                        json_integer((json_int_t)comparison->balances.count));
    return LIST_PUSH(comparison->arena, &comparison->balances);
}

static void add_amounts(struct usage_record *record, const struct usage_record *other, int sign)
{
    record->unit_seconds += sign * other->unit_seconds;
    record->quantity += sign * other->quantity;
    record->gpu_hours += sign * other->gpu_hours;
    record->cu += sign * other->cu;
}

static struct usage_record without_amounts(struct usage_record record)
{
    record.unit_seconds = record.quantity = record.gpu_hours = record.cu = 0;
    record.estimated = false;
    return record;
}

static void add_difference(struct record_comparison *comparison, struct hour_balance *balance,
                           bool priced)
{
    struct arena *arena = comparison->arena;
    const struct usage_record *final = &balance->final[priced];
    bool is_rated = balance->rated && balance->rated->priced == priced;
    struct usage_record record = is_rated ? *balance->rated : without_amounts(*final);

    add_amounts(&record, final, -1);
    if (!record.unit_seconds && !record.gpu_hours && !record.cu &&
        record.estimated == final->estimated)
        return;
    bool late = is_closed(comparison->calendar, record.start);
    record.position = 0;
    record.provisional = true;
    record.revision = balance->revisions++;
    record.booked_at = late ? calendar_open_hour(comparison->calendar) : record.start;
    record.id = record.revision ? usage_record_id(arena, &record, record.revision) : record.origin;
    if (record.revision > 0)
        record.corrects = record.origin;
    else if (late)
        record.corrects = month_format(arena, record.start);
    usage_record_complete(&record);
    *LIST_PUSH(arena, &comparison->differences) =
        (struct ordered_record){corrections_order(arena, &record), record};
}

static int compare_records(const void *left, const void *right)
{
    const struct ordered_record *a = left;
    const struct ordered_record *b = right;

    if (a->record.start != b->record.start)
        return a->record.start < b->record.start ? -1 : 1;
    return strcmp(a->order, b->order);
}

usage_record_list corrections_between(struct arena *arena, const usage_record_list *final,
                                      const usage_record_list *rated,
                                      const struct calendar *calendar)
{
    struct record_comparison comparison = {
        .arena = arena, .calendar = calendar, .places = json_build(arena, "{}")};
    usage_record_list records = {0};

    FOR_EACH(record, final) {
        struct hour_balance *balance = balance_of(&comparison, record->origin);
        struct usage_record sum = *record;
        add_amounts(&sum, &balance->final[record->priced], 1);
        balance->final[record->priced] = sum;
        balance->revisions++;
    }
    FOR_EACH(record, rated)
        balance_of(&comparison, record->origin)->rated = record;
    FOR_EACH(balance, &comparison.balances) {
        add_difference(&comparison, balance, false);
        add_difference(&comparison, balance, true);
    }
    LIST_SORT(&comparison.differences, compare_records);
    FOR_EACH(entry, &comparison.differences)
        *LIST_PUSH(arena, &records) = entry->record;
    return records;
}

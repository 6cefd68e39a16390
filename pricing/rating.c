#include "pricing/rating.h"

#define SECONDS_PER_HOUR (HOUR / SECOND)

/* The intervals that share their records. */
struct interval_group {
    struct usage_record blank;
    LIST(const struct usage_interval *) intervals;
};

typedef LIST(struct interval_group) group_list;

struct rating {
    struct arena *arena;
    const struct metered_runtime *runtime;
    const struct price_list *list;
    struct time_span time; /* an hour, or the part of it in which the list is in force */
    usage_record_list *records;
};

static bool belongs_to(const struct usage_record *record, const struct usage_interval *interval)
{
    bool of_nodes =
        text_equal(record->meter, METER_NODE) || text_equal(record->meter, METER_EXTRA_VOLUME);

    return text_equal(of_nodes ? NULL : record->meter, interval->volume_meter) &&
           text_equal(record->pool, interval->pool) &&
           text_equal(record->machine_type, interval->machine_type) &&
           text_equal(record->global_account, interval->global_account) &&
           text_equal(record->subaccount, interval->subaccount);
}

bool rating_counts(const struct usage_record *record, const struct usage_interval *interval)
{
    return belongs_to(record, interval) && interval->start < record->end &&
           (!interval->end || interval->end > record->start) &&
           (interval->gib > 0 || text_equal(record->meter, METER_NODE));
}

static struct interval_group *group_for(struct arena *arena, group_list *groups,
                                        const struct metered_runtime *runtime,
                                        const struct usage_interval *interval)
{
    FOR_EACH(group, groups)
        if (belongs_to(&group->blank, interval))
            return group;

    struct interval_group *added = LIST_PUSH(arena, groups);
    added->blank = (struct usage_record){.instance_id = runtime->instance_id,
                                         .runtime_id = runtime->runtime_id,
                                         .provider = runtime->provider,
                                         .region = runtime->region,
                                         .global_account = interval->global_account,
                                         .subaccount = interval->subaccount,
                                         .meter = text_or(interval->volume_meter, METER_NODE),
                                         .pool = interval->pool,
                                         .machine_type = interval->machine_type};
    return added;
}

/* The interval's part of the time; empty unless `to` is later than `from`. */
static struct time_span overlap(const struct rating *rating, const struct usage_interval *interval)
{
    millis end = interval->end ? interval->end : rating->runtime->counted_until;

    return (struct time_span){time_later(interval->start, rating->time.from),
                              time_earlier(end, rating->time.to)};
}

static bool add_record(const struct rating *rating, struct usage_record record)
{
    if (record.unit_seconds == 0)
        return true;
    record.start = record.booked_at = rating->time.from;
    record.end = rating->time.to;
    record.price_list = rating->list->id;
    record.currency = rating->list->currency;
    record.currency_per_cu = rating->list->currency_per_cu;
    record.id = record.origin = usage_record_id(rating->arena, &record, 0);
    if (!decimal_scale(MICROS_PER_UNIT, record.unit_seconds, SECONDS_PER_HOUR, &record.quantity) ||
        !decimal_scale(record.cu_per_hour, record.unit_seconds, SECONDS_PER_HOUR, &record.cu))
        return false;
    usage_record_complete(&record);
    *LIST_PUSH(rating->arena, rating->records) = record;
    return true;
}

static bool rate_nodes(const struct rating *rating, const struct interval_group *group)
{
    struct usage_record nodes = group->blank;
    struct usage_record disks = group->blank;
    const struct gib_price *disk_price = price_list_gib_price(rating->list, METER_EXTRA_VOLUME);
    int64_t gpu_seconds = 0;

    FOR_EACH(entry, &group->intervals) {
        const struct usage_interval *node = *entry;
        struct time_span ran = overlap(rating, node);
        int64_t seconds = (ran.to - ran.from) / SECOND;
        if (seconds <= 0)
            continue;
        bool estimated = node->end_estimated && node->end == ran.to;
        nodes.unit_seconds += seconds;
        nodes.estimated |= estimated;
        nodes.gpu_model = text_or(nodes.gpu_model, node->gpu_model);
        gpu_seconds += seconds * node->gpu_count;
        disks.unit_seconds += seconds * gib_price_paid(disk_price, node->gib);
        disks.estimated |= estimated && node->gib > 0;
    }
    nodes.priced =
        price_list_machine_rate(rating->list, nodes.machine_type, nodes.region, &nodes.cu_per_hour);
    disks.meter = METER_EXTRA_VOLUME;
    disks.priced = true;
    disks.cu_per_hour = disk_price->cu_per_hour;
    return decimal_scale(MICROS_PER_UNIT, gpu_seconds, SECONDS_PER_HOUR, &nodes.gpu_hours) &&
           add_record(rating, nodes) && add_record(rating, disks);
}

/* The free GiB come off the sum of all volumes at each moment, so the time is cut wherever one
 * begins or ends. */
static bool rate_volumes(const struct rating *rating, const struct interval_group *group)
{
    struct usage_record storage = group->blank;
    const struct gib_price *price = price_list_gib_price(rating->list, storage.meter);

    for (millis at = rating->time.from; at < rating->time.to;) {
        millis next = rating->time.to;
        int64_t gib = 0;
        FOR_EACH(entry, &group->intervals) {
            struct time_span bound = overlap(rating, *entry);
            if (bound.to <= at)
                continue;
            gib += bound.from <= at ? (*entry)->gib : 0;
            next = time_earlier(next, bound.from <= at ? bound.to : bound.from);
        }
        storage.unit_seconds += (next - at) / SECOND * gib_price_paid(price, gib);
        at = next;
    }
    storage.priced = true;
    storage.cu_per_hour = price->cu_per_hour;
    return add_record(rating, storage);
}

enum status rating_records(struct arena *arena, const price_lists *prices,
                           const struct metered_runtime *runtime,
                           const usage_interval_list *intervals, struct time_span hours,
                           usage_record_list *records, struct error *err)
{
    struct rating rating = {.arena = arena, .runtime = runtime, .records = records};
    group_list groups = {0};

    FOR_EACH(interval, intervals) {
        struct interval_group *group = group_for(arena, &groups, runtime, interval);
        *LIST_PUSH(arena, &group->intervals) = interval;
    }
    *records = (usage_record_list){0};
    for (millis start = hours.from; start < hours.to; start = rating.time.to) {
        rating.list = price_list_at(prices, start);
        rating.time = (struct time_span){start, time_floor(start, HOUR) + HOUR};
        if (rating.list->valid_until)
            rating.time.to = time_earlier(rating.time.to, rating.list->valid_until);
        FOR_EACH(group, &groups) {
            bool of_nodes = text_equal(group->blank.meter, METER_NODE);
            if (!(of_nodes ? rate_nodes(&rating, group) : rate_volumes(&rating, group)))
                return usage_too_large(err);
        }
    }
    return ST_OK;
}

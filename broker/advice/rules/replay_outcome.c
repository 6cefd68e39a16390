#include "broker/advice/rules/replay_outcome.h"

#include <math.h>
#include <stdlib.h>

#include "broker/advice/rules/estimate.h"
#include "pricing/rating.h"

enum replay_load {
    IDLE,
    FULL,
    LOAD_COUNT
};

struct footprint {
    double energy_kwh[LOAD_COUNT];
    double carbon_kg[LOAD_COUNT];
};

static int compare_starts(const void *left, const void *right)
{
    millis a = ((const struct usage_interval *)left)->start;
    millis b = ((const struct usage_interval *)right)->start;
    return (a > b) - (a < b);
}

static enum status rate_day(const price_lists *prices, const struct metered_runtime *runtime,
                            const usage_interval_list *intervals, millis day,
                            struct replay_cost *total, struct error *err)
{
    auto_arena *arena = arena_new();
    usage_record_list records = {0};
    TRY(rating_records(arena, prices, runtime, intervals, (struct time_span){day, day + DAY},
                       &records, err));
    FOR_EACH(record, &records) {
        if (!decimal_add(&total->cu, record->cu) ||
            !decimal_add(&total->node_hours, record->node_hours))
            return usage_too_large(err);
        total->unpriced_node_hours += record->priced ? 0 : record->node_hours;
    }
    return ST_OK;
}

/* Rating looks at every interval for every hour, so it is given one day's at a time. */
static enum status rate_cluster(const price_lists *prices, const struct replay_cluster *cluster,
                                struct replay_cost *total, struct error *err)
{
    auto_arena *arena = arena_new();
    const usage_interval_list *all = &cluster->intervals;
    if (all->count == 0)
        return ST_OK;
    qsort(all->items, all->count, sizeof(*all->items), compare_starts);
    usage_interval_list open = {0};
    size_t next = 0;
    for (millis day = time_floor(all->items[0].start, DAY); next < all->count || open.count > 0;
         day += DAY) {
        while (next < all->count && all->items[next].start < day + DAY)
            *LIST_PUSH(arena, &open) = all->items[next++];
        TRY(rate_day(prices, &cluster->runtime, &open, day, total, err));
        size_t kept = 0;
        FOR_EACH(interval, &open) {
            if (interval->end > day + DAY)
                open.items[kept++] = *interval;
        }
        open.count = kept;
    }
    return ST_OK;
}

static void add_footprint(const struct catalog *catalog, const struct metered_runtime *runtime,
                          const struct usage_interval *node, struct footprint *footprint)
{
    const struct provider *provider = catalog_provider(catalog, runtime->provider);
    const struct machine *machine =
        provider ? provider_machine(provider, node->machine_type) : NULL;
    const struct region *region = provider ? provider_region(provider, runtime->region) : NULL;
    double hours = (double)(node->end - node->start) / HOUR;
    for (enum replay_load load = IDLE; load < LOAD_COUNT; load++) {
        double energy = machine ? estimate_energy_kwh(machine, hours, load == FULL) : NAN;
        footprint->energy_kwh[load] += energy;
        footprint->carbon_kg[load] += estimate_carbon_kg(region, energy);
    }
}

enum status replay_outcome(const struct catalog *catalog, const price_lists *prices,
                           const replay_cluster_list *clusters, const demand_curve *demand,
                           struct replay_outcome *outcome, struct error *err)
{
    auto_arena *arena = arena_new();
    demand_curve supply = {0};
    struct footprint footprint = {0};
    *outcome = (struct replay_outcome){0};
    FOR_EACH(cluster, clusters) {
        TRY(rate_cluster(prices, cluster, &outcome->cost, err));
        FOR_EACH(node, &cluster->intervals) {
            if (node->gpu_count == 0)
                continue;
            demand_add(arena, &supply, (struct time_span){node->start, node->end}, 0,
                       node->gpu_count * MICROS_PER_UNIT);
            add_footprint(catalog, &cluster->runtime, node, &footprint);
        }
    }
    outcome->gpus = demand_match(demand, &supply);
    double idle =
        outcome->gpus.supplied ? (double)outcome->gpus.idle / (double)outcome->gpus.supplied : 0;
    outcome->energy_kwh =
        footprint.energy_kwh[IDLE] * idle + footprint.energy_kwh[FULL] * (1 - idle);
    outcome->carbon_kg = footprint.carbon_kg[IDLE] * idle + footprint.carbon_kg[FULL] * (1 - idle);
    return ST_OK;
}

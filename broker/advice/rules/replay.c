#include "broker/advice/rules/replay.h"

#include <inttypes.h>

/* An assumption: the time from a pending pod to a node that has joined. */
#define UP_DELAY (5 * MINUTE)
/* Gardener's default for scaleDownUnneededTime. */
#define DOWN_DELAY (30 * MINUTE)

struct model {
    struct arena *arena;
    const struct catalog *catalog;
    const struct scenario *scenario;
    const replay_cluster_list *recorded;
    struct time_span span;
    /* The recorded clusters in their order, and then one for the scenario's pools. */
    replay_cluster_list clusters;
    model_pool_list kept; /* the recorded pools that stay, each with a queue of its own */
    demand_curve kept_demand;
    model_pool_list added;
};

void replay_add_demand(struct arena *arena, const struct replay_cluster *cluster, bool ignores_pods,
                       struct replay_demand *demand)
{
    millis pods_since = ignores_pods || !cluster->pods_since ? INT64_MAX : cluster->pods_since;
    FOR_EACH(node, &cluster->intervals) {
        struct time_span span = {node->start, time_earlier(node->end, pods_since)};
        demand_add(arena, &demand->curve, span, 0, node->gpu_count * MICROS_PER_UNIT);
        demand->from_nodes |= node->gpu_count > 0 && node->start < pods_since;
        demand->from_pods |= node->gpu_count > 0 && node->end > pods_since;
    }
    if (ignores_pods)
        return;
    FOR_EACH(pod, &cluster->pods)
        demand_add(arena, &demand->curve, pod->span, 0, pod->gpus);
}

/* Pools exist only for as long as there was a cluster. */
static struct time_span span_of(const replay_cluster_list *recorded)
{
    struct time_span span = {INT64_MAX, 0};
    FOR_EACH(cluster, recorded) {
        FOR_EACH(interval, &cluster->intervals)
            span = (struct time_span){time_earlier(span.from, interval->start),
                                      time_later(span.to, interval->end)};
    }
    return span;
}

static bool is_alike(const struct usage_interval *a, const struct usage_interval *b)
{
    return a->gpu_count == b->gpu_count && a->gib == b->gib && text_equal(a->pool, b->pool) &&
           text_equal(a->machine_type, b->machine_type) &&
           text_equal(a->global_account, b->global_account) &&
           text_equal(a->subaccount, b->subaccount);
}

/* A recorded pool's nodes kept to the bounds and the surge of their time, so it needs none. */
static void keep_cluster(struct model *model, const struct replay_cluster *cluster,
                         usage_interval_list *ran)
{
    size_t first = model->kept.count;
    FOR_EACH(node, &cluster->intervals) {
        if (node->volume_meter)
            *LIST_PUSH(model->arena, ran) = *node;
        if (node->volume_meter || (node->gpu_count > 0 && model->scenario->pools.count > 0))
            continue;
        size_t queue = first;
        while (queue < model->kept.count && !is_alike(&model->kept.items[queue].node, node))
            queue++;
        if (queue == model->kept.count)
            *LIST_PUSH(model->arena, &model->kept) =
                (struct model_pool){*node, ran, queue, .maximum = NO_BOUND};
        demand_add(model->arena, &model->kept_demand, (struct time_span){node->start, node->end},
                   queue, autoscaler_node_capacity(node));
    }
}

static enum status find_site(const struct model *model, struct metered_runtime *site,
                             struct error *err)
{
    const struct scenario *scenario = model->scenario;
    *site =
        (struct metered_runtime){.runtime_id = "", .instance_id = "", .region = scenario->region};
    string_list regions = {0};
    FOR_EACH(cluster, model->recorded)
        strings_add_unique(model->arena, &regions, cluster->runtime.region);
    if (!site->region && regions.count != 1)
        return error_invalid(err, "MissingValue", "region",
                             "Give the region of the pools: the demand is not from one region.");
    if (!site->region)
        site->region = regions.items[0];
    FOR_EACH(provider, &model->catalog->providers) {
        if (provider_region(provider, site->region) &&
            (!site->provider || provider_machine(provider, scenario->pools.items[0].machine_type)))
            site->provider = provider->name;
    }
    if (!site->provider)
        return error_invalid(err, "InvalidValue", "region",
                             "The region \"%s\" is not in the catalog.", site->region);
    return ST_OK;
}

static void add_pool(struct model *model, struct replay_cluster *site, size_t index,
                     struct error *err)
{
    const struct pool_spec *pool = &model->scenario->pools.items[index];
    const struct provider *provider = catalog_provider(model->catalog, site->runtime.provider);
    const struct machine *machine =
        provider_machine(provider, provider_resolve_alias(provider, pool->machine_type));
    if (pool->minimum > pool->maximum)
        problem_add(err, "InvalidValue",
                    arena_printf(err->arena, "pools[%zu].autoScalerMin", index),
                    "pools[%zu].autoScalerMin is above its autoScalerMax.", index);
    if (!machine || machine->gpu_count == 0) {
        problem_add(
            err, "InvalidValue", arena_printf(err->arena, "pools[%zu].machineType", index),
            "pools[%zu].machineType \"%s\" is not a GPU type of %s, which has the region %s.",
            index, pool->machine_type, provider->name, site->runtime.region);
        return;
    }
    struct usage_interval node = {.global_account = "",
                                  .subaccount = "",
                                  .pool = pool->name,
                                  .machine_type = machine->name,
                                  .gpu_count = machine->gpu_count,
                                  .gib = pool->extra_volume_gib};
    *LIST_PUSH(model->arena, &model->added) =
        (struct model_pool){node, &site->intervals, 0, pool->minimum, pool->maximum};
}

static enum status add_pools(struct model *model, struct replay_cluster *site, struct error *err)
{
    TRY(find_site(model, &site->runtime, err));
    for (size_t i = 0; i < model->scenario->pools.count; i++)
        add_pool(model, site, i, err);
    int64_t least = 0;
    FOR_EACH(pool, &model->added)
        least += pool->minimum * pool->node.gpu_count;
    if (least > model->scenario->autoscaler.gpu_limit)
        problem_add(err, "InvalidValue", "gpuLimit",
                    "gpuLimit is below the %" PRId64 " GPUs of the pools' autoScalerMin.", least);
    return error_from_problems(err);
}

static enum status build_replay(struct model *model, struct error *err)
{
    /* All first, since pools point into the list. */
    FOR_EACH(cluster, model->recorded)
        *LIST_PUSH(model->arena, &model->clusters) =
            (struct replay_cluster){.runtime = cluster->runtime};
    struct replay_cluster *site = LIST_PUSH(model->arena, &model->clusters);
    for (size_t i = 0; i < model->recorded->count; i++)
        keep_cluster(model, &model->recorded->items[i], &model->clusters.items[i].intervals);
    demand_sort(&model->kept_demand);
    return model->scenario->pools.count > 0 ? add_pools(model, site, err) : ST_OK;
}

static bool has_type(const model_pool_list *pools, const char *machine_type)
{
    FOR_EACH(pool, pools) {
        if (text_equal(pool->node.machine_type, machine_type))
            return true;
    }
    return false;
}

static enum status reprice(const struct model *model, price_lists *prices, struct error *err)
{
    string_list changed = {0};
    FOR_EACH(rate, &model->scenario->prices) {
        strings_add(model->arena, &changed, rate->name);
        if (!has_type(&model->kept, rate->name) && !has_type(&model->added, rate->name))
            problem_add(err, "InvalidValue", arena_printf(err->arena, "prices.%s", rate->name),
                        "prices names \"%.100s\", but no simulated pool has that type.",
                        rate->name);
    }
    FOR_EACH(list, model->catalog->prices) {
        struct price_list *copy = LIST_PUSH(model->arena, prices);
        *copy = *list;
        copy->machines = (rate_list){0};
        FOR_EACH(rate, &list->machines) {
            if (!strings_contain(&changed, rate->name))
                *LIST_PUSH(model->arena, &copy->machines) = *rate;
        }
        FOR_EACH(rate, &model->scenario->prices)
            *LIST_PUSH(model->arena, &copy->machines) = *rate;
    }
    return error_from_problems(err);
}

static void recommend(const struct model *model, struct replay *replay)
{
    const model_pool_list *pools = model->added.count > 0 ? &model->added : &model->kept;
    for (size_t i = 0; i < pools->count; i++) {
        const struct usage_interval *node = &pools->items[i].node;
        if (node->gpu_count > 0 &&
            !has_type(&(model_pool_list){.items = pools->items, .count = i}, node->machine_type))
            *LIST_PUSH(model->arena, &replay->recommendations) = (struct recommendation){
                node->machine_type,
                demand_bounds(&replay->demand.curve, model->span, node->gpu_count)};
    }
}

/* The nodes that ran have the real autoscaler's delays in them already. */
static struct autoscaler with_defaults(const struct scenario *scenario,
                                       const struct replay_demand *demand)
{
    struct autoscaler autoscaler = scenario->autoscaler;
    bool delays = scenario->pools.count > 0 && (scenario->synthetic || demand->from_pods);
    if (autoscaler.up_delay == DEFAULT_DELAY)
        autoscaler.up_delay = delays ? UP_DELAY : 0;
    if (autoscaler.down_delay == DEFAULT_DELAY)
        autoscaler.down_delay = delays ? DOWN_DELAY : 0;
    return autoscaler;
}

enum status replay_run(struct arena *arena, const struct catalog *catalog,
                       const struct scenario *scenario, const replay_cluster_list *recorded,
                       struct replay *replay, struct error *err)
{
    struct model model = {arena, catalog, scenario, recorded,
                          .span = scenario->synthetic ? scenario->hours : span_of(recorded)};
    price_lists prices = {0};
    TRY(build_replay(&model, err));
    TRY(reprice(&model, &prices, err));

    *replay = (struct replay){0};
    demand_curve *demand = &replay->demand.curve;
    if (scenario->synthetic)
        *demand = demand_synthetic(arena, scenario->synthetic, scenario->hours);
    FOR_EACH(cluster, recorded)
        replay_add_demand(arena, cluster, scenario->ignores_pods, &replay->demand);
    demand_sort(demand);

    replay->autoscaler = with_defaults(scenario, &replay->demand);
    const struct autoscaler at_once = {.gpu_limit = scenario->autoscaler.gpu_limit};
    autoscaler_run(arena, &at_once, &model.kept, &model.kept_demand, model.span);
    autoscaler_run(arena, &replay->autoscaler, &model.added, demand, model.span);
    recommend(&model, replay);
    TRY(replay_outcome(catalog, catalog->prices, recorded, demand, &replay->actual, err));
    return replay_outcome(catalog, &prices, &model.clusters, demand, &replay->simulated, err);
}

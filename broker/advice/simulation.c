#include "broker/advice/simulation.h"

#include "broker/billing/usage_store.h"
#include "broker/metering/nodes_store.h"
#include "broker/quota/accounts.h"
#include "broker/runtime/admission.h"

#define MOST_REPLAYED_RUNTIMES 100
#define MOST_LOST_RUNTIMES 1000
#define MOST_INTERVALS 200000

struct demand_reading {
    struct broker *broker;
    struct db *db;
    struct arena *arena;
    const struct simulation_request *request;
    int64_t intervals; /* read so far, of nodes, volumes and pods */
};

static enum status find_runtimes(const struct demand_reading *reading,
                                 const struct replay_filter *filter, int most,
                                 instance_list *instances, struct error *err)
{
    TRY(db_begin_snapshot(reading->db, err));
    TRY(replay_runtimes(reading->db, reading->arena, filter, reading->request->scenario.hours.from,
                        most + 1, instances, err));
    if (instances->count > (size_t)most)
        return error_set(
            err, ST_UNPROCESSABLE,
            "That is more than %d runtimes. Narrow it with globalAccount or instanceId.", most);
    return ST_OK;
}

static enum status read_cluster(struct demand_reading *reading, const char *runtime_id,
                                struct replay_cluster *cluster, struct error *err)
{
    struct arena *arena = reading->arena;
    const char *account = reading->request->filter.global_account;
    struct time_span hours = reading->request->scenario.hours;
    millis now = time_floor(clock_now(), SECOND);
    struct usage_source source = {0};
    enum status status = usage_source_read(reading->db, arena, runtime_id, now, &source, err);
    if (status != ST_OK)
        return error_ignore(status, ST_NOT_FOUND, err); /* it never had a cluster */
    cluster->runtime = source.runtime;

    usage_interval_list all = {0};
    TRY(usage_intervals(reading->db, arena, runtime_id, hours, &all, err));
    millis observed = source.runtime.counted_until;
    FOR_EACH(interval, &all) {
        interval->start = time_later(interval->start, hours.from);
        interval->end = time_earlier(interval->end ? interval->end : observed, hours.to);
        if (interval->start < interval->end &&
            (!account || text_equal(account, interval->global_account)))
            *LIST_PUSH(arena, &cluster->intervals) = *interval;
    }
    TRY(replay_pods(reading->db, arena, runtime_id, account, hours, MOST_INTERVALS + 1,
                    &cluster->pods, &cluster->pods_since, err));
    reading->intervals += (int64_t)(all.count + cluster->pods.count);
    if (reading->intervals > MOST_INTERVALS)
        return error_set(err, ST_UNPROCESSABLE,
                         "That time has more than %d nodes and pods. Bring from and to closer.",
                         MOST_INTERVALS);
    return ST_OK;
}

static bool has_just_pools(const struct runtime_spec *spec, const struct scenario *scenario)
{
    size_t gpu_pools = 0;
    FOR_EACH(pool, &spec->pools)
        gpu_pools += pool->gpu.count > 0;
    FOR_EACH(pool, &scenario->pools) {
        const struct pool_spec *own = spec_find_pool(spec, pool->name);
        if (!own || own->gpu.count == 0 || !text_equal(own->machine_type, pool->machine_type) ||
            own->minimum != pool->minimum || own->maximum != pool->maximum ||
            own->extra_volume_gib != pool->extra_volume_gib)
            return false;
    }
    return gpu_pools == scenario->pools.count &&
           text_equal(text_or(scenario->region, spec->region), spec->region);
}

static void drop_own_pools(struct arena *arena, const struct instance *instance,
                           struct scenario *scenario)
{
    const struct runtime_spec *spec = spec_if_readable(arena, instance->spec);
    if (spec && scenario->autoscaler.up_delay == DEFAULT_DELAY &&
        scenario->autoscaler.down_delay == DEFAULT_DELAY && has_just_pools(spec, scenario))
        scenario->pools = (replay_pool_list){0};
}

static enum status read_history(struct broker *broker, struct arena *arena,
                                struct simulation_request *request, replay_cluster_list *clusters,
                                struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct demand_reading reading = {broker, db, arena, .request = request};
    instance_list instances = {0};
    TRY(find_runtimes(&reading, &request->filter, MOST_REPLAYED_RUNTIMES, &instances, err));
    const struct instance *last = NULL;
    FOR_EACH(instance, &instances) {
        struct replay_cluster cluster = {0};
        TRY(read_cluster(&reading, instance->runtime_id, &cluster, err));
        if (cluster.intervals.count == 0)
            continue;
        *LIST_PUSH(arena, clusters) = cluster;
        last = instance;
    }
    if (!last)
        return error_set_code(err, ST_UNPROCESSABLE, "NoHistory",
                              "No node of %s is recorded between from and to. Check the id and "
                              "the time, or give a synthetic demand.",
                              text_or(request->filter.instance_id, request->filter.global_account));
    if (clusters->count == 1)
        drop_own_pools(arena, last, &request->scenario);
    return ST_OK;
}

enum status simulation_replay(struct broker *broker, struct arena *arena,
                              struct simulation_request *request, struct replay *replay,
                              struct error *err)
{
    replay_cluster_list clusters = {0};
    if (!request->scenario.synthetic)
        TRY(read_history(broker, arena, request, &clusters, err));
    return replay_run(arena, broker_catalog(broker, arena), &request->scenario, &clusters, replay,
                      err);
}

static enum status check_loss(struct arena *arena, const struct catalog *catalog,
                              const struct loss *loss, struct error *err)
{
    if (loss->account && !catalog_account(catalog, loss->account))
        return error_invalid(err, "InvalidValue", "lose.account",
                             "lose.account \"%s\" is not a cloud account of the catalog.",
                             loss->account);
    string_list zones = {0};
    FOR_EACH(provider, &catalog->providers) {
        const struct region *region = provider_region(provider, loss->region);
        for (size_t i = 0; region && i < region->zones.count; i++)
            strings_add_unique(arena, &zones, region->zones.items[i]);
    }
    if (loss->account || strings_contain(&zones, loss->zone))
        return ST_OK;
    if (zones.count == 0)
        return error_invalid(err, "InvalidValue", "lose.region",
                             "lose.region \"%s\" is not in the catalog.", loss->region);
    return error_invalid(err, "InvalidValue", "lose.zone", "lose.zone \"%s\" is not in %s. Use %s.",
                         loss->zone, loss->region, strings_enumerate(arena, &zones, "or"));
}

/* Otherwise a mistyped one would read as "nothing is lost". */
static enum status check_global_account(const struct demand_reading *reading, struct error *err)
{
    struct instance_filter filter = {reading->request->filter.global_account, .limit = 1};
    instance_list any = {0};
    if (!filter.global_account)
        return ST_OK;
    TRY(instances_list(reading->db, reading->arena, &filter, &any, err));
    if (any.count == 0)
        return error_invalid(err, "InvalidValue", "globalAccount",
                             "globalAccount \"%s\" has no live runtime. Check its spelling.",
                             filter.global_account);
    return ST_OK;
}

static enum status find_refuges(const struct demand_reading *reading,
                                const struct runtime_spec *spec, struct lost_runtime *lost,
                                struct error *err)
{
    /* The checks take much memory, and little of it is kept. */
    auto_arena *arena = arena_new();
    const struct instance *instance = lost->instance;
    const struct catalog *catalog = broker_catalog(reading->broker, reading->arena);
    json_t *context = NULL;
    TRY(admission_read_stored(arena, instance->context, &context, err));
    struct order_case subject = {
        .input = {.catalog = catalog,
                  .platform_region = instance->platform_region,
                  .tenant = {instance->global_account, instance->subaccount},
                  .policy = reading->broker->order_policy,
                  .user = json_string_at(context, "user_id"),
                  .license_type = json_string_at(context, "license_type"),
                  .now = clock_now()}};
    string_list accounts = catalog_account_names(arena, catalog);
    TRY(accounts_read_standing(reading->db, arena, catalog, &accounts, NULL,
                               instance->global_account, &subject.standing, err));
    struct refuges refuges =
        loss_refuges(arena, &reading->request->loss, spec, &lost->impact, &subject);
    if (refuges.were_refused && reading->request->hides_ledger)
        refuges.obstacle = "The order check refuses a new runtime. An operator can see why.";
    lost->refuges.obstacle = arena_strdup(reading->arena, refuges.obstacle);
    FOR_EACH(refuge, &refuges.found) {
        arena_json(reading->arena, json_incref(refuge->parameters));
        if (reading->request->hides_ledger)
            refuge->account = NULL;
        *LIST_PUSH(reading->arena, &lost->refuges.found) = *refuge;
    }
    return ST_OK;
}

static enum status assess(struct demand_reading *reading, const struct runtime_spec *spec,
                          const live_nodes_list *live, size_t index, struct lost_runtime *lost,
                          struct error *err)
{
    struct arena *arena = reading->arena;
    const struct scenario *scenario = &reading->request->scenario;
    running_node_list nodes = {0};
    FOR_EACH(node, &live->items[index].nodes)
        *LIST_PUSH(arena, &nodes) = (struct running_node){node->name, node->pool, node->zone};
    lost->impact = loss_impact(arena, &reading->request->loss, spec, &nodes);
    if (lost->impact.pools.count == 0 || lost->impact.gpus == 0)
        return ST_OK;

    struct replay_cluster cluster = {0};
    struct replay_demand demand = {0};
    demand_curve supply = {0};
    TRY(read_cluster(reading, lost->instance->runtime_id, &cluster, err));
    replay_add_demand(arena, &cluster, scenario->ignores_pods, &demand);
    demand_add(arena, &supply, scenario->hours, 0, lost->impact.remaining_gpus * MICROS_PER_UNIT);
    lost->demand = demand_match(&demand.curve, &supply);
    return find_refuges(reading, spec, lost, err);
}

enum status simulation_lose(struct broker *broker, struct arena *arena,
                            const struct simulation_request *request, lost_runtime_list *runtimes,
                            string_list *unreadable, struct error *err)
{
    TRY(check_loss(arena, broker_catalog(broker, arena), &request->loss, err));
    struct replay_filter filter = request->filter;
    filter.region = request->loss.region;
    filter.cloud_account = request->loss.account;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct demand_reading reading = {broker, db, arena, .request = request};
    instance_list instances = {0};
    TRY(check_global_account(&reading, err));
    TRY(find_runtimes(&reading, &filter, MOST_LOST_RUNTIMES, &instances, err));

    string_list ids = {0};
    live_nodes_list live = {0};
    FOR_EACH(instance, &instances)
        strings_add(arena, &ids, instance->runtime_id);
    TRY(nodes_live(db, arena, &ids, &live, err));
    FOR_EACH(instance, &instances) {
        struct lost_runtime lost = {.instance = instance};
        if (text_equal(instance->state, STATE_FAILED))
            continue;
        const struct runtime_spec *spec = spec_if_readable(arena, instance->spec);
        if (!spec) { /* which must not cost the answer about other runtimes */
            strings_add(arena, unreadable, instance->instance_id);
            continue;
        }
        TRY(assess(&reading, spec, &live, (size_t)(instance - instances.items), &lost, err));
        if (lost.impact.pools.count > 0)
            *LIST_PUSH(arena, runtimes) = lost;
    }
    return ST_OK;
}

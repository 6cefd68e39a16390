#include "broker/inspect/inventory.h"

#include "broker/gpu/daemon_sets_store.h"
#include "broker/gpu/driver_watch.h"
#include "broker/gpu/gpu_metrics.h"
#include "broker/instance/runtime.h"
#include "broker/metering/nodes_store.h"
#include "broker/runtime/foreign_pools.h"
#include "common/log.h"

/* One damaged spec must not fail a whole list, so it reads as a runtime without pools. */
static struct runtime_spec *read_spec(struct arena *arena, const struct instance *instance,
                                      const char *stored)
{
    struct runtime_spec *spec = NULL;
    struct error damage = {.arena = arena};
    if (spec_parse(arena, stored, &spec, &damage) == ST_OK)
        return spec;
    log_warn("instance %s: %s", instance->instance_id, damage.description);
    spec = ARENA_NEW(arena, struct runtime_spec);
    spec->name = instance->shoot_name;
    return spec;
}

/* The spec of the update that is being built, or NULL. */
static enum status find_coming_spec(struct db *db, struct arena *arena,
                                    const struct instance *instance, struct runtime_spec **spec,
                                    struct error *err)
{
    operation_list open = {0};
    if (text_equal(instance->state, STATE_UPDATING))
        TRY(operations_list_open(db, arena, instance->runtime_id, &open, err));
    FOR_EACH(operation, &open) {
        if (operation->state == OP_RUNNING)
            *spec = read_spec(arena, instance, operation->spec);
    }
    return ST_OK;
}

static void add_pool(struct arena *arena, struct instance_view *view, const struct pool_spec *pool,
                     const node_view_list *nodes)
{
    *LIST_PUSH(arena, &view->pools) =
        (struct pool_view){.spec = pool, .readiness = pool_readiness_of(pool, nodes, clock_now())};
}

static void add_states(struct arena *arena, const struct live_nodes *live,
                       struct instance_view *view)
{
    const char *state = view->instance.state;
    const struct pool_setting setting = {.shoot_is_gone = live->shoot_is_gone,
                                         .hibernated = view->instance.hibernated,
                                         .failed = text_equal(state, STATE_FAILED),
                                         .changing = text_equal(state, STATE_PROVISIONING) ||
                                                     text_equal(state, STATE_UPDATING) ||
                                                     text_equal(state, STATE_DEPROVISIONING),
                                         .is_current = live->is_current,
                                         .observed_at = live->observed_at};
    FOR_EACH(pool, &view->pools)
        pool->status = pool_status_of(arena, pool->spec, &pool->readiness, &setting);
}

static void add_warnings(struct arena *arena, const struct catalog *catalog,
                         const pool_image_list *images, const struct runtime_spec *coming,
                         struct instance_view *view)
{
    FOR_EACH(image, images) {
        if (!text_equal(image->runtime_id, view->instance.runtime_id))
            continue;
        const char *warning = driver_watch_warning(
            arena, catalog, spec_find_pool(coming, image->pool) ? coming : view->spec, image);
        FOR_EACH(pool, &view->pools) {
            if (warning && text_equal(pool->spec->name, image->pool))
                strings_add(arena, &pool->warnings, warning);
        }
    }
}

/* Only a node that still runs is paid for. */
static void add_idle_gpus(struct arena *arena, const idle_gpu_list *idle,
                          const node_view_list *nodes, struct instance_view *view)
{
    FOR_EACH(gpu, idle) {
        if (!text_equal(gpu->runtime_id, view->instance.runtime_id))
            continue;
        const char *pool_name = NULL;
        FOR_EACH(node, nodes) {
            if (text_equal(node->name, gpu->node))
                pool_name = node->pool;
        }
        FOR_EACH(pool, &view->pools) {
            if (text_equal(pool->spec->name, pool_name))
                *LIST_PUSH(arena, &pool->idle_gpus) = *gpu;
        }
    }
}

static enum status describe_instance(struct db *db, struct arena *arena,
                                     const struct catalog *catalog, const struct live_nodes *live,
                                     const pool_image_list *images, struct instance_view *view,
                                     struct error *err)
{
    const struct plan *plan = catalog_plan_by_id(catalog, view->instance.plan_id);
    view->plan_name = plan ? plan->name : view->instance.plan_id;
    view->observed_at = live->observed_at;

    struct runtime_spec *coming = NULL;
    view->spec = read_spec(arena, &view->instance, view->instance.spec);
    TRY(find_coming_spec(db, arena, &view->instance, &coming, err));
    if (coming) {
        FOR_EACH(pool, &coming->pools)
            add_pool(arena, view, pool, &live->nodes);
    }
    FOR_EACH(pool, &view->spec->pools) {
        if (!spec_find_pool(coming, pool->name))
            add_pool(arena, view, pool, &live->nodes);
    }
    add_warnings(arena, catalog, images, coming, view);

    string_list drift = {0};
    if (view->instance.drift)
        strings_add(arena, &drift, view->instance.drift);
    const struct runtime_spec *foreign = foreign_pools_of(arena, &view->instance);
    FOR_EACH(pool, &foreign->pools) {
        add_pool(arena, view, pool, &live->nodes);
        view->pools.items[view->pools.count - 1].is_foreign = true;
        strings_add(arena, &drift, foreign_pool_describe(arena, pool));
    }
    view->drift = drift.count > 0 ? strings_join(arena, &drift, " ") : NULL;
    return ST_OK;
}

static enum status describe_all(struct broker *broker, struct db *db, struct arena *arena,
                                const instance_list *instances, instance_view_list *views,
                                struct error *err)
{
    const struct catalog *catalog = broker_catalog(broker, arena);
    string_list runtime_ids = {0};
    FOR_EACH(instance, instances)
        strings_add(arena, &runtime_ids, instance->runtime_id);
    live_nodes_list live = {0};
    TRY(nodes_live(db, arena, &runtime_ids, &live, err));
    pool_image_list images = {0};
    TRY(pool_images_list(db, arena, &runtime_ids, &images, err));
    idle_gpu_list idle = {0};
    TRY(idle_gpus_list(db, arena, &runtime_ids, IDLE_FLAGGED_AFTER, gpu_sample_validity(broker),
                       &idle, err));
    json_t *daemon_sets = NULL;
    TRY(daemon_sets_by_runtime(db, arena, &runtime_ids, &daemon_sets, err));

    for (size_t i = 0; i < instances->count; i++) {
        struct instance_view *view = LIST_PUSH(arena, views);
        view->instance = instances->items[i];
        TRY(describe_instance(db, arena, catalog, &live.items[i], &images, view, err));
        add_states(arena, &live.items[i], view);
        add_idle_gpus(arena, &idle, &live.items[i].nodes, view);
        view->excluded_daemon_sets = spec_has_gpus(view->spec)
                                         ? json_object_get(daemon_sets, view->instance.runtime_id)
                                         : NULL;
    }
    return ST_OK;
}

enum status inventory_list(struct broker *broker, struct arena *arena,
                           const struct instance_filter *filter, instance_view_list *views,
                           struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    instance_list instances = {0};
    TRY(instances_list(db, arena, filter, &instances, err));
    return describe_all(broker, db, arena, &instances, views, err);
}

enum status inventory_find(struct broker *broker, struct arena *arena, const char *instance_id,
                           struct instance_view *view, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct instance instance = {0};
    TRY(instances_find_live(db, arena, instance_id, &instance, err));
    instance_view_list views = {.items = view, .capacity = 1};
    return describe_all(broker, db, arena, &(instance_list){&instance, 1, 1}, &views, err);
}

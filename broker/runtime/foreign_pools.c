#include "broker/runtime/foreign_pools.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/core/catalog_guard.h"
#include "broker/core/events_store.h"
#include "broker/gardener/foreign.h"
#include "broker/instance/garden.h"
#include "broker/instance/specs_store.h"
#include "broker/metering/nodes_record_store.h"

static const struct runtime_spec no_pools;

const struct runtime_spec *foreign_pools_of(struct arena *arena, const struct instance *instance)
{
    const struct runtime_spec *spec = spec_if_readable(arena, instance->foreign_pools);
    return spec && !instance->deleted_at ? spec : &no_pools;
}

bool foreign_pool_is_counted(const struct pool_spec *pool)
{
    return pool->quota.count > 0 && !text_equal(pool->gpu.model, UNKNOWN_GPU_MODEL);
}

const char *foreign_pool_describe(struct arena *arena, const struct pool_spec *pool)
{
    return arena_printf(
        arena, "Someone else added pool %s to the Shoot, with up to %d node%s of %s. %s",
        pool->name, pool->maximum, pool->maximum == 1 ? "" : "s", pool->machine_type,
        !foreign_pool_is_counted(pool) ? "The catalog lacks that family, so its quota is unknown."
        : pool->gpu.count > 0          ? "It counts against quota and allowance."
                                       : "It counts against quota.");
}

/* The stored form of what the Shoot has, and whether its pools differ from those stored. */
static bool has_news(const struct catalog *catalog, const struct runtime *runtime,
                     const json_t *shoot, const char **stored)
{
    struct arena *arena = runtime->arena;
    const struct instance *instance = &runtime->instance;
    const struct runtime_spec *own = spec_if_readable(arena, instance->spec);
    if (!shoot || !own)
        return false;
    const struct runtime_spec *known = foreign_pools_of(arena, instance);
    const struct runtime_spec *found =
        foreign_observe(arena, catalog_provider(catalog, own->provider), shoot, own, known);
    json_t *form = found ? spec_to_json(arena, found) : NULL;
    *stored = json_text(arena, form);
    if (!found || known->pools.count == 0)
        return found || instance->foreign_pools;
    return !json_equal(json_at(form, "pools"), json_at(spec_to_json(arena, known), "pools"));
}

static enum status announce_pools(const struct runtime *runtime, const struct runtime_spec *before,
                                  struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct runtime_spec *after = foreign_pools_of(arena, &runtime->instance);
    struct event event = {runtime->instance.runtime_id, NULL, EVENT_ERROR, ACTOR_BROKER, NULL};
    FOR_EACH(pool, &after->pools) {
        const struct pool_spec *known = spec_find_pool(before, pool->name);
        event.message = foreign_pool_describe(arena, pool);
        if (!known || !text_equal(event.message, foreign_pool_describe(arena, known)))
            TRY(events_add(runtime->db, &event, err));
    }
    event.level = EVENT_INFO;
    FOR_EACH(pool, &before->pools) {
        event.message =
            arena_printf(arena, "Pool %s, which someone else had added, is gone.", pool->name);
        if (!spec_find_pool(after, pool->name))
            TRY(events_add(runtime->db, &event, err));
    }
    return ST_OK;
}

enum status foreign_pools_check(struct broker *broker, const struct runtime *runtime,
                                const json_t *shoot, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct catalog *catalog = broker_catalog(broker, arena);
    const char *stored = NULL;
    if (!has_news(catalog, runtime, shoot, &stored))
        return ST_OK;
    json_t *fresh = NULL;
    TRY(garden_find_shoot(broker, arena, &runtime->instance, &fresh, err));

    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct runtime locked = {.arena = arena, .db = db};
    TRY(runtime_lock(&locked, runtime->instance.runtime_id, err));
    if (locked.instance.deleted_at || !has_news(catalog, &locked, fresh, &stored))
        return ST_OK;
    if (!text_equal(locked.instance.foreign_pools, runtime->instance.foreign_pools))
        return error_set(err, ST_CONFLICT, "another replica has seen the Shoot's pools meanwhile");
    TRY(catalog_guard_hold(db, catalog->revision, err));
    const struct runtime_spec *before = foreign_pools_of(arena, &locked.instance);
    locked.instance.foreign_pools = stored;
    TRY(specs_store(db, &locked.instance, err));
    TRY(nodes_follow_foreign_pools(db, locked.instance.runtime_id, err));
    TRY(announce_pools(&locked, before, err));
    TRY(runtime_settle(&locked, err));
    return db_commit(db, err);
}

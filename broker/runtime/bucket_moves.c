#include "broker/runtime/bucket_moves.h"

#include "broker/catalog/catalogs_store.h"
#include "broker/core/catalog_guard.h"
#include "broker/instance/runtime.h"
#include "broker/instance/specs_store.h"
#include "broker/order/order.h"
#include "broker/quota/ledger_store.h"

/* {provider: {machine type: quota}}, in the stored form. A type without a bucket cannot grow, and
 * its pools keep what they hold. */
static json_t *quotas_of(struct arena *arena, const struct catalog *catalog)
{
    json_t *quotas = json_build(arena, "{}");
    FOR_EACH(provider, &catalog->providers) {
        json_t *types = json_build(arena, "{}");
        FOR_EACH(machine, &provider->machines) {
            struct pool_spec pool = {0};
            pool_set_machine(arena, &pool, machine);
            if (pool.quota.count > 0)
                json_object_set(types, machine->name, pool_quota_to_json(arena, &pool));
        }
        json_object_set(quotas, provider->name, types);
    }
    return quotas;
}

/* A spec that is absent or damaged stays as it is. */
static const char *with_quotas(struct arena *arena, const char *stored, const json_t *types)
{
    json_t *spec = stored ? arena_json(arena, json_loads(stored, 0, NULL)) : NULL;
    size_t index = 0;
    json_t *pool = NULL;
    json_array_foreach(json_at(spec, "pools"), index, pool) {
        json_t *quota = json_object_get(types, text_or(json_string_at(pool, "machineType"), ""));
        if (quota)
            json_object_set(pool, "quota", quota);
    }
    return spec ? json_text(arena, spec) : stored;
}

static enum status rewrite_specs(struct runtime *runtime, const json_t *types, struct error *err)
{
    struct arena *arena = runtime->arena;
    struct instance *instance = &runtime->instance;
    instance->spec = with_quotas(arena, instance->spec, types);
    instance->shoot_spec = with_quotas(arena, instance->shoot_spec, types);
    instance->foreign_pools = with_quotas(arena, instance->foreign_pools, types);
    TRY(specs_store(runtime->db, instance, err));
    stored_spec_list ordered = {0};
    TRY(specs_of_operations(runtime->db, arena, instance->runtime_id, &ordered, err));
    FOR_EACH(order, &ordered) {
        order->spec = with_quotas(arena, order->spec, types);
        TRY(specs_store_operation(runtime->db, order, err));
    }
    return runtime_reload_operations(runtime, err);
}

static enum status move_holds(const struct runtime *runtime, hold_list *changes, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct instance *instance = &runtime->instance;
    spec_list specs = {0};
    hold_list held = {0};
    struct error damage = {.arena = arena};
    if (runtime_held_specs(runtime, &specs, &damage) != ST_OK)
        return ST_OK;
    TRY(ledger_holds(runtime->db, arena, instance->runtime_id, &held, err));
    hold_list wanted =
        demand_of(arena, &specs, &(struct tenant){instance->global_account, instance->subaccount});
    holds_add(arena, changes, &wanted, 1);
    holds_add(arena, changes, &held, -1);
    return ledger_replace_holds(runtime->db, arena, instance->runtime_id, &wanted, err);
}

static enum status move_all(struct db *db, struct arena *arena, const json_t *quotas,
                            struct error *err)
{
    instance_list instances = {0};
    hold_list changes = {0};
    TRY(specs_lock_with_other_quota(db, arena, json_text(arena, quotas), &instances, err));
    FOR_EACH(instance, &instances) {
        struct runtime runtime = {.arena = arena, .db = db, .instance = *instance};
        TRY(rewrite_specs(&runtime, json_object_get(quotas, instance->provider), err));
        TRY(move_holds(&runtime, &changes, err));
    }
    /* All at once, so that the ledger's rows are locked in their order. */
    return changes.count > 0 ? ledger_book(db, arena, &changes, &(balance_list){0}, err) : ST_OK;
}

enum status bucket_moves_apply(struct db *db, const struct catalog *before,
                               const struct catalog *after, struct error *err)
{
    auto_arena *arena = arena_new();
    const json_t *quotas = quotas_of(arena, after);
    if (json_equal(quotas_of(arena, before), quotas))
        return ST_OK;
    TRY(move_all(db, arena, quotas, err));
    return db_flush(db, err);
}

enum status bucket_moves_catch_up(struct broker *broker, bool *more, struct error *err)
{
    *more = false;
    auto_arena *arena = arena_new();
    const struct catalog *catalog = broker_catalog(broker, arena);
    auto_db *db = NULL;
    bool is_due = false;
    TRY(db_acquire(broker->db, &db, err));
    TRY(catalogs_begin_holding(db, err));
    TRY(specs_take_unmoved_revisions(db, &is_due, err));
    if (is_due) {
        TRY(catalog_guard_hold(db, catalog->revision, err));
        TRY(move_all(db, arena, quotas_of(arena, catalog), err));
    }
    return db_commit(db, err);
}

#include "broker/instance/runtime.h"

#include "broker/catalog/catalogs_store.h"
#include "broker/core/catalog_guard.h"
#include "broker/core/events_store.h"
#include "broker/instance/specs_store.h"
#include "broker/order/order.h"
#include "broker/quota/census/shoot_uses_store.h"
#include "broker/quota/ledger_store.h"
#include "common/log.h"
#include "common/text/encoding.h"

static const struct {
    const char *unfinished;
    const char *succeeded;
    const char *failed;
} states_by_kind[KIND_COUNT] = {
    [KIND_PROVISION] = {STATE_PROVISIONING, STATE_SUCCEEDED, STATE_FAILED},
    [KIND_UPDATE] = {STATE_UPDATING, STATE_SUCCEEDED, STATE_ERROR},
    [KIND_DEPROVISION] = {STATE_DEPROVISIONING, STATE_DEPROVISIONED, STATE_DEPROVISION_INCOMPLETE},
};

enum status runtime_reload_operations(struct runtime *runtime, struct error *err)
{
    runtime->open = (operation_list){0};
    return operations_list_open(runtime->db, runtime->arena, runtime->instance.runtime_id,
                                &runtime->open, err);
}

enum status runtime_lock_live(struct runtime *runtime, const char *instance_id, struct error *err)
{
    TRY(catalogs_begin_holding(runtime->db, err));
    TRY(instances_lock_live(runtime->db, runtime->arena, instance_id, &runtime->instance, err));
    return runtime_reload_operations(runtime, err);
}

enum status runtime_lock(struct runtime *runtime, const char *runtime_id, struct error *err)
{
    TRY(catalogs_begin_holding(runtime->db, err));
    TRY(instances_lock_runtime(runtime->db, runtime->arena, runtime_id, &runtime->instance, err));
    return runtime_reload_operations(runtime, err);
}

enum status runtime_read(struct runtime *runtime, const char *runtime_id, struct error *err)
{
    TRY(instances_find_runtime(runtime->db, runtime->arena, runtime_id, &runtime->instance, err));
    return runtime_reload_operations(runtime, err);
}

const struct operation *runtime_pending(const struct runtime *runtime)
{
    const struct operation *newest = NULL;
    FOR_EACH(operation, &runtime->open) {
        if (!operation_has_ended(operation->state))
            newest = operation;
    }
    return newest;
}

bool runtime_is_leaving(const struct runtime *runtime)
{
    return text_equal(runtime->instance.state, STATE_DEPROVISIONING) ||
           text_equal(runtime->instance.state, STATE_DEPROVISION_INCOMPLETE);
}

static enum status add_spec(struct arena *arena, const char *stored, spec_list *specs,
                            struct error *err)
{
    struct runtime_spec *spec = NULL;
    TRY(spec_parse(arena, stored, &spec, err));
    *LIST_PUSH(arena, specs) = spec;
    return ST_OK;
}

enum status runtime_specs(const struct runtime *runtime, spec_list *specs, struct error *err)
{
    const struct instance *instance = &runtime->instance;
    if (instance->deleted_at)
        return ST_OK;
    TRY(add_spec(runtime->arena, instance->spec, specs, err));
    if (instance->shoot_spec)
        TRY(add_spec(runtime->arena, instance->shoot_spec, specs, err));
    FOR_EACH(operation, &runtime->open) {
        if (operation->holds_quota)
            TRY(add_spec(runtime->arena, operation->spec, specs, err));
    }
    return ST_OK;
}

enum status runtime_readable_specs(const struct runtime *runtime, spec_list *specs,
                                   struct error *err)
{
    struct error damage = {.arena = runtime->arena};
    if (runtime_specs(runtime, specs, &damage) == ST_OK || specs->count > 0)
        return ST_OK;
    const char *copy = NULL;
    TRY(specs_last_built(runtime->db, runtime->arena, runtime->instance.runtime_id, &copy, err));
    return add_spec(runtime->arena, copy, specs, err);
}

enum status runtime_held_specs(const struct runtime *runtime, spec_list *specs, struct error *err)
{
    const struct instance *instance = &runtime->instance;
    TRY(runtime_specs(runtime, specs, err));
    return instance->foreign_pools && !instance->deleted_at
               ? add_spec(runtime->arena, instance->foreign_pools, specs, err)
               : ST_OK;
}

static enum status move_holds(struct runtime *runtime, const hold_list *held, spec_list specs,
                              const struct runtime_spec *order, struct error *err)
{
    struct arena *arena = runtime->arena;
    const struct instance *instance = &runtime->instance;
    int64_t *latest_revision = ARENA_NEW(arena, int64_t);
    if (order) {
        *LIST_PUSH(arena, &specs) = order;
        TRY(catalogs_latest_number(runtime->db, arena, latest_revision, err));
    }
    struct tenant tenant = {instance->global_account, instance->subaccount};
    hold_list wanted = demand_of(arena, &specs, &tenant);
    balance_list before = {0};
    TRY(ledger_move(runtime->db, arena, instance->runtime_id, held, &wanted, &before, err));
    if (!order)
        return ST_OK;
    TRY(db_flush(runtime->db, err));
    TRY(catalog_guard_check(order->catalog_revision, *latest_revision, err));
    return order_check_limits(arena, order, held, &wanted, &before, err);
}

enum status runtime_reserve(struct runtime *runtime, const struct runtime_spec *order,
                            struct error *err)
{
    spec_list specs = {0};
    hold_list held = {0};
    TRY(runtime_held_specs(runtime, &specs, err));
    TRY(ledger_holds(runtime->db, runtime->arena, runtime->instance.runtime_id, &held, err));
    return move_holds(runtime, &held, specs, order, err);
}

enum status runtime_reserve_first(struct runtime *runtime, const struct runtime_spec *order,
                                  struct error *err)
{
    return move_holds(runtime, &(hold_list){0}, (spec_list){0}, order, err);
}

enum status runtime_settle(struct runtime *runtime, struct error *err)
{
    spec_list specs = {0};
    hold_list held = {0};
    struct error damage = {.arena = runtime->arena};
    if (runtime_held_specs(runtime, &specs, &damage) != ST_OK)
        return ST_OK;
    TRY(ledger_holds(runtime->db, runtime->arena, runtime->instance.runtime_id, &held, err));
    return move_holds(runtime, &held, specs, NULL, err);
}

enum status runtime_enqueue(struct runtime *runtime, struct operation *operation, struct error *err)
{
    TRY(instance_check_managed(&runtime->instance, err));
    operation->id = text_or(operation->id, uuid_new(runtime->arena));
    operation->runtime_id = runtime->instance.runtime_id;
    operation->request_id = text_or(operation->request_id, log_request_id());
    operation->state = OP_QUEUED;
    operation->step = "queue";
    operation->description = runtime_pending(runtime)
                                 ? "Accepted, and queued behind an earlier operation."
                                 : "Accepted.";
    /* A provision's spec is the instance's own, which is held until the Shoot is gone. */
    operation->holds_quota = operation->kind == KIND_UPDATE;
    TRY(operations_insert(runtime->db, operation, err));
    *LIST_PUSH(runtime->arena, &runtime->open) = *operation;

    struct event event = {operation->runtime_id, operation->id, EVENT_INFO, operation->actor,
                          arena_printf(runtime->arena, "Asked to %s the instance %s.",
                                       operation_kind_name(operation->kind),
                                       runtime->instance.instance_id)};
    return events_add(runtime->db, &event, err);
}

static const char *state_of(const struct runtime *runtime, const struct operation *ended)
{
    FOR_EACH(operation, &runtime->open) {
        if (!operation_has_ended(operation->state))
            return states_by_kind[operation->kind].unfinished;
    }
    if (!ended)
        return runtime->instance.state;
    return ended->state == OP_SUCCEEDED ? states_by_kind[ended->kind].succeeded
                                        : states_by_kind[ended->kind].failed;
}

enum status runtime_commit(struct runtime *runtime, const struct operation *ended,
                           struct error *err)
{
    /* The only update was cancelled, so the state is again that of the operation before it. */
    struct operation last = {0};
    if (!ended && !runtime_pending(runtime) &&
        text_equal(runtime->instance.state, STATE_UPDATING)) {
        TRY(operations_find_current(runtime->db, runtime->arena, runtime->instance.instance_id,
                                    &last, err));
        ended = &last;
    }
    runtime->instance.state = state_of(runtime, ended);
    TRY(instances_update(runtime->db, &runtime->instance, err));
    return db_commit(runtime->db, err);
}

enum status runtime_settle_with_shoot(struct runtime *runtime, struct error *err)
{
    struct shoot_ref shoot = instance_shoot(&runtime->instance);
    TRY(shoot_uses_lock(runtime->db, shoot, err));
    TRY(runtime_settle(runtime, err));
    return shoot_uses_settle(runtime->db, shoot.project,
                             &(string_list){.items = &shoot.name, .count = 1}, err);
}

#include "broker/bindings/binding_account.h"
#include "broker/bindings/binding_record.h"
#include "broker/core/events_store.h"
#include "broker/instance/instances_store.h"
#include "common/log.h"

#define SWEEP_BATCH 20
/* Then it is swept once more, for whatever a bind that it interrupted went on to make. */
#define UNBOUND_KEPT (2 * MINUTE)

static enum status begin_unbind(struct broker *broker, struct arena *arena,
                                const struct binding_request *request, struct binding *binding,
                                struct error *err)
{
    struct instance instance = {0};
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    TRY(instances_lock_live(db, arena, request->instance_id, &instance, err));
    TRY(bindings_find(db, arena, instance.runtime_id, request->binding_id, binding, err));
    if (!binding->id || binding_is(binding, BINDING_UNBOUND) ||
        binding_is(binding, BINDING_DISCARDED))
        return error_set(err, ST_NOT_FOUND, "The binding %s does not exist.", request->binding_id);
    TRY(instance_check_managed(&instance, err));
    if (binding_is(binding, BINDING_REVOKING))
        return ST_OK;
    TRY(bindings_retire(db, binding->id, NULL, BINDING_REVOKING, broker->settings.retry, err));
    TRY(binding_add_event(db, binding, EVENT_INFO, request->actor, "is to be removed", err));
    return db_commit(db, err);
}

static enum status finish_unbind(struct broker *broker, struct arena *arena,
                                 const struct binding *binding, const char *actor,
                                 struct error *err)
{
    TRY(binding_account_remove(broker, arena, binding, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(db_begin(db, err));
    enum status status =
        bindings_retire(db, binding->id, BINDING_REVOKING, BINDING_UNBOUND, UNBOUND_KEPT, err);
    /* Another request or the sweep may have finished it. */
    if (status != ST_OK)
        return error_ignore(status, ST_NOT_FOUND, err);
    TRY(binding_add_event(db, binding, EVENT_INFO, actor, "was removed, and no longer works", err));
    return db_commit(db, err);
}

enum status binding_unbind(struct broker *broker, struct arena *arena,
                           const struct binding_request *request, struct error *err)
{
    struct binding binding = {0};
    TRY(begin_unbind(broker, arena, request, &binding, err));
    return finish_unbind(broker, arena, &binding, request->actor, err);
}

static enum status sweep_one(struct broker *broker, struct arena *arena,
                             const struct binding *binding, struct error *err)
{
    if (binding_is(binding, BINDING_REVOKING))
        return finish_unbind(broker, arena, binding, ACTOR_BROKER, err);
    TRY(binding_account_remove(broker, arena, binding, err));
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return bindings_delete(db, binding->id, binding->state, err);
}

static enum status claim(struct broker *broker, struct arena *arena, binding_list *due,
                         struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(bindings_delete_of_deleted_instances(db, err));
    return bindings_claim_due(db, arena, SWEEP_BATCH, broker->settings.retry, due, err);
}

enum status binding_sweep(struct broker *broker, bool *more, struct error *err)
{
    auto_arena *arena = arena_new();
    binding_list due = {0};
    string_list unreachable = {0};
    TRY(claim(broker, arena, &due, err));
    FOR_EACH(binding, &due) {
        struct error failure = {.arena = arena};
        /* A cluster that does not answer costs one timeout, not one for each of its bindings. */
        if (strings_contain(&unreachable, binding->runtime_id) ||
            sweep_one(broker, arena, binding, &failure) == ST_OK)
            continue;
        strings_add(arena, &unreachable, binding->runtime_id);
        log_warn("will try again: %s", failure.description);
    }
    *more = due.count == SWEEP_BATCH;
    return ST_OK;
}

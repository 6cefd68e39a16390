#include "broker/runtime/handover.h"

#include "broker/bindings/binding_record.h"
#include "broker/core/events_store.h"
#include "broker/gpu/idle_gpus_store.h"
#include "broker/grants/grants.h"
#include "broker/instance/account_moves_store.h"
#include "broker/instance/upkeep_store.h"
#include "broker/order/cluster/rights.h"

static enum status carry_into(const struct runtime *runtime, struct operation operation,
                              struct error *err)
{
    operation.spec = rights_carry(runtime->arena, operation.spec, runtime->instance.spec);
    operation.parameters =
        rights_carry(runtime->arena, operation.parameters, runtime->instance.parameters);
    return account_move_rewrite_operation(runtime->db, &operation, err);
}

/* Any of them may yet become the last good spec, a failed one by a retry. */
static enum status carry_into_operations(const struct runtime *runtime, struct error *err)
{
    FOR_EACH(operation, &runtime->open)
        TRY(carry_into(runtime, *operation, err));
    struct operation last = {0};
    TRY(operations_find_current(runtime->db, runtime->arena, runtime->instance.instance_id, &last,
                                err));
    return last.state == OP_FAILED ? carry_into(runtime, last, err) : ST_OK;
}

static enum status end_bindings(const struct runtime *runtime, const char *actor, struct error *err)
{
    binding_list ended = {0};
    TRY(bindings_end_all(runtime->db, runtime->arena, runtime->instance.runtime_id, &ended, err));
    FOR_EACH(binding, &ended)
        TRY(binding_add_event(runtime->db, binding, EVENT_INFO, actor,
                              "is to be removed, since the instance has moved", err));
    return ST_OK;
}

enum status handover(struct broker *broker, struct runtime *runtime, const struct order *order,
                     const char *actor, struct error *err)
{
    struct arena *arena = runtime->arena;
    struct instance *instance = &runtime->instance;
    struct runtime_spec *before = NULL;
    TRY(spec_parse(arena, instance->spec, &before, err));
    bool keeps_approver = false;
    FOR_EACH(name, &before->gpu.approvers)
        keeps_approver |= strings_contain(&order->spec->gpu.approvers, *name);

    instance->spec =
        rights_carry(arena, instance->spec, json_text(arena, spec_to_json(arena, order->spec)));
    instance->parameters =
        rights_carry(arena, instance->parameters, json_text(arena, order->parameters));
    TRY(carry_into_operations(runtime, err));
    TRY(end_bindings(runtime, actor, err));
    TRY(grants_hand_over(broker, runtime, keeps_approver, actor, err));
    TRY(idle_gpus_forget(runtime->db, instance->runtime_id, err));
    TRY(account_move_owe_administrators(runtime->db, instance->runtime_id, err));
    return upkeep_request(runtime->db, instance->runtime_id, err);
}

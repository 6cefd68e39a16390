#include "broker/core/events_store.h"
#include "broker/metering/nodes_store.h"
#include "broker/order/cluster/rights.h"
#include "broker/runtime/admission.h"
#include "broker/runtime/handover.h"
#include "broker/runtime/refusals.h"

/* An update whose room another order has just taken is judged anew, to get its alternatives. */
#define TRIES 3

struct update {
    struct broker *broker;
    const struct lifecycle_request *request;
    struct runtime runtime;
    struct admission admission;
    bool refused;
    bool lost_race;
};

/* After an update that could not be taken back, even the last good spec must be written again. */
static bool needs_operation(const struct update *update, const struct runtime_spec *spec)
{
    bool unsettled = !update->admission.pending && update->runtime.open.count > 0;
    const struct order_input *input = &update->admission.subject.input;
    struct runtime_spec base = *input->current;
    if (input->changes_hands) { /* the handover sets these itself */
        base.gpu.approvers = spec->gpu.approvers;
        base.administrators = spec->administrators;
    }
    return unsettled || !spec_equal(spec, &base);
}

static enum status check_turn(const struct update *update, struct error *err)
{
    const struct operation *pending = update->admission.pending;
    if (pending && !update->request->queues_updates)
        return error_set_code(err, ST_UNPROCESSABLE, "ConcurrencyError",
                              "The operation %s is still in progress on this instance. Send the "
                              "update again when it has ended.",
                              pending->id);
    return admission_check_async(update->request, err);
}

static enum status enqueue(struct update *update, const struct order *order,
                           struct operation *operation, struct error *err)
{
    struct arena *arena = update->runtime.arena;
    const struct lifecycle_request *request = update->request;
    json_t *asked = json_build(arena, "{ss* ss* sO sO*}", "planId", request->plan_id,
                               "maintenanceVersion", request->maintenance_version, "context",
                               request->context, "parameters", request->parameters);
    *operation = (struct operation){
        .kind = KIND_UPDATE,
        .actor = request->actor,
        .request = json_text(arena, asked),
        .parameters = json_text(arena, order->parameters),
        .spec = json_text(arena, spec_to_json(arena, order->spec)),
    };
    return runtime_enqueue(&update->runtime, operation, err);
}

static enum status record_move(struct update *update, struct error *err)
{
    struct runtime *runtime = &update->runtime;
    const struct instance *instance = &runtime->instance;
    struct event event = {instance->runtime_id, NULL, EVENT_INFO, update->request->actor,
                          arena_printf(runtime->arena,
                                       "Moved the instance to subaccount %s of global account %s.",
                                       instance->subaccount, instance->global_account)};
    TRY(events_add(runtime->db, &event, err));
    TRY(instances_update(runtime->db, instance, err));
    if (update->admission.subject.input.changes_hands)
        TRY(handover(update->broker, runtime, &update->admission.verdict.order,
                     update->request->actor, err));
    return nodes_follow_account(runtime->db, instance->runtime_id, clock_now(), err);
}

static enum status record_rights(const struct update *update, const struct operation *operation,
                                 struct error *err)
{
    const struct runtime *runtime = &update->runtime;
    rights_change_list changes =
        rights_changes(runtime->arena, update->admission.subject.input.current,
                       update->admission.verdict.order.spec);
    FOR_EACH(change, &changes) {
        struct event event = {runtime->instance.runtime_id, operation->id, EVENT_INFO,
                              update->request->actor,
                              arena_printf(runtime->arena, "Asked to change %s from %s to %s.",
                                           change->parameter, change->before, change->after)};
        TRY(events_add(runtime->db, &event, err));
    }
    return ST_OK;
}

static enum status store_update(struct update *update, bool moved, struct operation *operation,
                                struct error *err)
{
    struct runtime *runtime = &update->runtime;
    const struct order *order = &update->admission.verdict.order;
    const struct operation *pending = update->admission.pending;
    if (needs_operation(update, order->spec)) {
        TRY(enqueue(update, order, operation, err));
    } else if (!pending) { /* a declarative client reads back what it sent */
        runtime->instance.parameters = json_text(runtime->arena, order->parameters);
    } else if (pending->kind == KIND_UPDATE) {
        TRY(admission_check_async(update->request, err));
        *operation = *pending;
    }
    if (moved)
        TRY(record_move(update, err));
    TRY(record_rights(update, operation, err));
    enum status status = runtime_reserve(runtime, order->spec, err);
    update->lost_race = status == ST_INVALID;
    TRY(status);
    return runtime_commit(runtime, NULL, err);
}

static enum status try_once(struct broker *broker, struct update *update,
                            struct operation *operation, struct error *err)
{
    struct runtime *runtime = &update->runtime;
    const struct verdict *verdict = &update->admission.verdict;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    runtime->db = db;
    TRY(runtime_lock_live(runtime, update->request->instance_id, err));
    const struct instance before = runtime->instance;
    TRY(admission_judge_update(broker, runtime, update->request, &update->admission, err));
    if (verdict->sound && needs_operation(update, verdict->order.spec))
        TRY(check_turn(update, err));
    update->refused = verdict->problems.count > 0;
    if (update->refused) {
        refusals_note(runtime, &update->admission.subject.held, verdict);
        return ST_INVALID;
    }
    bool moved = !text_equal(before.global_account, runtime->instance.global_account) ||
                 !text_equal(before.subaccount, runtime->instance.subaccount);
    return store_update(update, moved, operation, err);
}

enum status lifecycle_update(struct broker *broker, struct arena *arena,
                             const struct lifecycle_request *request,
                             struct lifecycle_result *result, struct error *err)
{
    for (int tries = 1;; tries++) {
        struct update update = {.broker = broker, .request = request, .runtime = {.arena = arena}};
        *result = (struct lifecycle_result){0};
        enum status status = try_once(broker, &update, &result->operation, err);
        result->instance = update.runtime.instance;
        if (update.refused)
            return admission_refuse(arena, &update.admission, err);
        if (!update.lost_race || tries == TRIES)
            return status;
        error_clear(err);
    }
}

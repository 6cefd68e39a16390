#include "broker/runtime/refusals.h"

#include <string.h>

#include "broker/order/limits.h"
#include "broker/quota/quota_demand_store.h"
#include "common/log.h"
#include "common/text/encoding.h"

/* More quota would not help an order that is wrong, or beyond its allowance. */
static bool only_quota_is_lacking(const problem_list *problems)
{
    FOR_EACH(problem, problems) {
        if (!text_equal(problem->code, "QuotaExceeded") &&
            !text_equal(problem->code, "QuotaUnknown"))
            return false;
    }
    return true;
}

static struct refused_order refusal_key(const struct runtime *runtime,
                                        const struct runtime_spec *order, const hold_list *held)
{
    const struct instance *instance = &runtime->instance;
    struct refused_order refusal = {instance->runtime_id, instance->instance_id,
                                    instance->subaccount, .held = held};
    if (held->count > 0)
        return refusal;
    /* A platform may draw a new instance id for each try, so a new runtime is told by its name. */
    refusal.name = order->name;
    const char *key = arena_printf(runtime->arena, "%s\n%s\n%s", instance->global_account,
                                   instance->subaccount, order->name);
    refusal.order_key = sha256_hex(runtime->arena, key, strlen(key));
    return refusal;
}

void refusals_note(const struct runtime *runtime, const hold_list *held,
                   const struct verdict *verdict)
{
    if (!only_quota_is_lacking(&verdict->problems))
        return;

    const struct runtime_spec *order = verdict->order.spec;
    struct refused_order refusal = refusal_key(runtime, order, held);
    refusal.refused =
        order_refused_holds(runtime->arena, order, held, &verdict->wanted, &verdict->balances);
    struct error failure = {.arena = runtime->arena};
    if (db_rollback(runtime->db, &failure) != ST_OK ||
        quota_demand_note_refusal(runtime->db, &refusal, &failure) != ST_OK)
        log_warn("cannot record a refused order: %s", failure.description);
}

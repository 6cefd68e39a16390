/* From a part to its order, and the verdict on that. */
#include <math.h>

#include "broker/advice/rules/advice_parts.h"
#include "broker/order/pools/sharing.h"
#include "broker/order/pools/stock.h"

#define POOLS "additionalWorkerNodePools"

static bool has_room(const struct market *market, struct ledger_key key, int64_t amount)
{
    const struct balance *balance = balances_search(&market->standing->balances, &key);
    return balance && balance_free(balance) >= amount;
}

static bool account_has_room(const struct market *market, const struct part *part,
                             const char *account)
{
    FOR_EACH(use, &part->machine->quota) {
        const char *scope = use->project_wide ? LEDGER_GLOBAL : part->host->region->name;
        if (use->needs_limit &&
            !has_room(market, (struct ledger_key){LEDGER_QUOTA, account, scope, use->bucket},
                      (int64_t)use->per_node * part->nodes))
            return false;
    }
    return true;
}

bool part_may_fit(const struct market *market, const struct need *need, const struct part *part)
{
    const struct order_input *input = &part->host->subject.input;
    struct ledger_key allowance = {LEDGER_ALLOWANCE, market->global_account, LEDGER_ALL,
                                   LEDGER_ALL};
    if (!need->overlooks_allowance &&
        !has_room(market, allowance, (int64_t)part->nodes * part->machine->gpu_count))
        return false;
    if (need->overlooks_quota)
        return true;
    if (input->current)
        return account_has_room(market, part, input->current->account);
    FOR_EACH(account, &input->plan->accounts) {
        if (account_has_room(market, part, (*account)->name))
            return true;
    }
    return false;
}

static json_t *new_pool(struct arena *arena, const struct need *need, const struct part *part)
{
    const char *name = "gpu";
    for (int number = 2; order_case_has_pool(&part->host->subject, name); number++)
        name = arena_printf(arena, "gpu-%d", number);
    /* Interactive users should not wait for a node. */
    int minimum = need->interactive * (need->high_availability ? HA_ZONE_COUNT : 1);
    json_t *pool =
        json_build(arena, "{ss ss sb si si sb}", "name", name, "machineType", part->machine->name,
                   "haZones", need->high_availability, "autoScalerMin", minimum, "autoScalerMax",
                   part->nodes, "surge", need->surge);
    if (sharing_mode_of(&part->gpu) != SHARING_NONE)
        json_object_set(pool, "sharing", sharing_to_json(arena, &part->gpu));
    return pool;
}

static json_t *order_parameters(struct arena *arena, const struct need *need,
                                const struct host *host, json_t *pool)
{
    if (!host->instance_id)
        return json_build(arena, "{ss ss s[O]}", "name", need->runtime_name, "region",
                          host->region->name, POOLS, pool);
    json_t *pools = json_build(arena, "[]");
    json_array_extend(pools, json_at(host->subject.input.current_parameters, POOLS));
    json_array_append(pools, pool);
    return json_build(arena, "{sO}", POOLS, pools);
}

static bool is_accepted(const struct need *need, const struct verdict *verdict)
{
    FOR_EACH(problem, &verdict->problems) {
        if (!(need->overlooks_allowance && text_starts_with(problem->code, "Allowance")) &&
            !(need->overlooks_quota && text_starts_with(problem->code, "Quota")))
            return false;
    }
    return true;
}

bool part_passes(struct arena *arena, const struct market *market, const struct need *need,
                 struct part *part)
{
    if (part->parameters)
        return part->pool != NULL;

    json_t *entry = new_pool(arena, need, part);
    struct order_case subject = part->host->subject;
    subject.standing = market->standing;
    subject.input.parameters = part->parameters = order_parameters(arena, need, part->host, entry);
    part->verdict = order_judge(arena, &subject);
    const struct runtime_spec *spec = part->verdict.order.spec;
    const struct pool_spec *pool = spec_find_pool(spec, json_string_at(entry, "name"));
    /* An alias can turn the name into another type, whose figures these are not. */
    if (!pool || !is_accepted(need, &part->verdict) ||
        !text_equal(pool->machine_type, part->machine->name)) {
        part->pool = NULL;
        return false;
    }
    part->pool = pool;
    part->stock_risk = 0;
    FOR_EACH(zone, &pool->zones)
        part->stock_risk = fmax(part->stock_risk, stock_risk(&market->standing->stock_outs, spec,
                                                             pool, *zone, market->now));
    return true;
}

#include "broker/order/verdict.h"

#include "broker/catalog/rules/project.h"
#include "broker/order/account_choice.h"

void standing_settle(struct arena *arena, struct standing *standing, const char *global_account,
                     const balance_list *allowances, const balance_list *defaults)
{
    balance_list *balances = &standing->balances;
    bool has_own = false;
    FOR_EACH(own, allowances) {
        has_own |= own->limit != LIMIT_UNKNOWN;
        *LIST_PUSH(arena, balances) = *own;
    }
    FOR_EACH(fallback, defaults) {
        if (has_own)
            break;
        struct balance inherited = *fallback;
        inherited.key.owner = global_account;
        struct balance *own = (struct balance *)balances_find(balances, &inherited.key);
        inherited.reserved = own ? own->reserved : 0;
        if (!own)
            own = LIST_PUSH(arena, balances);
        *own = inherited;
    }
    balances_sort(balances);
}

static void count_demand(struct arena *arena, const struct order_case *subject,
                         struct verdict *verdict)
{
    spec_list specs = {0};
    FOR_EACH(spec, &subject->specs)
        *LIST_PUSH(arena, &specs) = *spec;
    *LIST_PUSH(arena, &specs) = verdict->order.spec;
    verdict->wanted = demand_of(arena, &specs, &subject->input.tenant);

    FOR_EACH(hold, &verdict->wanted) {
        const struct balance *balance = balances_search(&subject->standing->balances, &hold->key);
        if (balance)
            *LIST_PUSH(arena, &verdict->balances) = *balance;
    }
}

static struct verdict judge_in(struct arena *arena, const struct order_case *subject,
                               const struct cloud_account *account)
{
    struct order_input input = subject->input;
    input.account = account;
    input.stock_outs = &subject->standing->stock_outs;
    input.omits_advice = true;
    struct verdict verdict = {.account = account};
    struct error found = {.arena = arena};
    verdict.sound = order_resolve(arena, &input, &verdict.order, &found) == ST_OK;
    if (input.current)
        accounts_check_tenant(subject, &found);
    else
        verdict.project =
            project_pick(input.catalog, input.plan, account, subject->standing->shoots, &found);
    /* An order with problems still goes on to the limits, so that one answer lists them all. */
    if (verdict.order.spec) {
        count_demand(arena, subject, &verdict);
        if (order_check_limits(arena, verdict.order.spec, &subject->held, &verdict.wanted,
                               &verdict.balances, &found) == ST_OK)
            return verdict;
    }
    verdict.problems = found.problems;
    return verdict;
}

/* No account's limits are of interest then, but the order's other faults are. */
static struct verdict judge_without_account(struct arena *arena, const struct order_case *subject)
{
    struct order_input input = subject->input;
    input.omits_advice = true;
    struct error found = {.arena = arena};
    struct order order = {0};
    bool sound = order_resolve(arena, &input, &order, &found) == ST_OK;
    accounts_refuse(subject, &found);
    return (struct verdict){.problems = found.problems, .order = order, .sound = sound};
}

static bool is_closer(const struct verdict *one, const struct verdict *other)
{
    return one->sound != other->sound ? one->sound : one->problems.count < other->problems.count;
}

struct verdict order_judge(struct arena *arena, const struct order_case *subject)
{
    const struct order_input *input = &subject->input;
    if (input->current)
        return judge_in(arena, subject, catalog_account(input->catalog, input->current->account));

    account_list accounts = accounts_open_to(arena, subject);
    if (accounts.count == 0)
        return judge_without_account(arena, subject);
    struct verdict best = judge_in(arena, subject, accounts.items[0]);
    for (size_t i = 1; i < accounts.count && best.problems.count > 0; i++) {
        struct verdict next = judge_in(arena, subject, accounts.items[i]);
        if (is_closer(&next, &best))
            best = next;
    }
    return best;
}

bool order_case_has_pool(const struct order_case *subject, const char *name)
{
    FOR_EACH(spec, &subject->specs) {
        if (spec_find_pool(*spec, name))
            return true;
    }
    return false;
}

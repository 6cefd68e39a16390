/* The options for a need, with the split between on-premise and a cloud. */
#include "broker/advice/rules/advice.h"
#include "broker/advice/rules/rank.h"
#include "broker/order/pools/sharing.h"

void advice_add_new_hosts(struct arena *arena, const struct order_input *order, host_list *hosts)
{
    FOR_EACH(plan, &order->catalog->plans) {
        FOR_EACH(region, &plan_view(plan, order->platform_region)->regions) {
            struct host *host = LIST_PUSH(arena, hosts);
            *host = (struct host){.region = *region, .subject.input = *order};
            host->subject.input.plan = plan;
        }
    }
}

/* The part with as many nodes as pass, short of the whole need. It has no units if none do. */
static struct part fill_part(struct arena *arena, const struct market *market,
                             const struct need *need, struct part part)
{
    int per_node = sharing_units_per_node(&part.gpu);
    struct part fullest = {0};
    for (int low = 1, high = (need->gpus - 1) / per_node; low <= high;) {
        int nodes = (low + high) / 2;
        part_resize(&part, need, nodes * per_node);
        if (part_passes(arena, market, need, &part)) {
            fullest = part;
            low = nodes + 1;
        } else {
            high = nodes - 1;
        }
    }
    return fullest;
}

/* The best of the on-premise pools that cover the most of the need, or NULL. */
static const struct part *fill_on_premise(struct arena *arena, const struct market *market,
                                          const struct need *need, const part_list *parts)
{
    part_list fullest = {0};
    int most = 1;
    FOR_EACH(part, parts) {
        if (!part->host->region->on_premise)
            continue;
        struct part filled = fill_part(arena, market, need, *part);
        if (filled.units < most)
            continue;
        if (filled.units > most)
            fullest.count = 0;
        most = filled.units;
        *LIST_PUSH(arena, &fullest) = filled;
    }
    struct need share = *need;
    share.deadline_hours = 0; /* that is for both orders together */
    option_list ranked = rank_parts(arena, market, &share, NULL, &fullest);
    return ranked.count > 0 ? &ranked.items[0]->part : NULL;
}

/* The ledger once the part's order has been accepted. */
static const struct standing *standing_after(struct arena *arena, const struct standing *before,
                                             const struct part *part)
{
    struct standing *after = ARENA_NEW(arena, struct standing);
    *after = *before;
    after->balances = (balance_list){0};
    FOR_EACH(balance, &before->balances) {
        struct balance *copy = LIST_PUSH(arena, &after->balances);
        *copy = *balance;
        copy->reserved += holds_amount(&part->verdict.wanted, &balance->key) -
                          holds_amount(&part->host->subject.held, &balance->key);
    }
    return after;
}

static option_list burst(struct arena *arena, const struct market *market, const struct need *need,
                         const part_list *parts)
{
    const struct part *on_premise = fill_on_premise(arena, market, need, parts);
    if (!on_premise)
        return (option_list){0};
    struct market later = *market;
    later.standing = standing_after(arena, market->standing, on_premise);
    struct need rest = *need;
    rest.runtime_name = arena_printf(arena, "%s-burst", need->runtime_name);
    part_list cloud = parts_list(arena, &later, &rest, need->gpus - on_premise->units);
    return rank_parts(arena, &later, &rest, on_premise, &cloud);
}

option_list advice_options(struct arena *arena, const struct market *market,
                           const struct need *need)
{
    part_list parts = parts_list(arena, market, need, need->gpus);
    option_list whole = rank_parts(arena, market, need, NULL, &parts);
    bool fits_on_premise = whole.count > 0 && !whole.items[0]->passed_over;
    /* No interconnect is fast between two sites. */
    if (!need->on_premise_first || fits_on_premise || need->fast_interconnect)
        return whole;
    option_list split = burst(arena, market, need, &parts);
    return split.count > 0 ? split : whole;
}

bool advice_exists(const struct market *market, const struct need *need)
{
    auto_arena *scratch = arena_new();
    if (need->on_premise_first || need->deadline_hours > 0)
        return advice_options(scratch, market, need).count > 0;
    /* Otherwise figures play no part, so nothing has to be ranked. */
    part_list parts = parts_list(scratch, market, need, need->gpus);
    FOR_EACH(part, &parts) {
        if (part_may_fit(market, need, part) && part_passes(scratch, market, need, part))
            return true;
    }
    return false;
}

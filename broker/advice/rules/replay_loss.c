#include "broker/advice/rules/replay_loss.h"

#include <math.h>
#include <stdlib.h>

#include "broker/catalog/rules/closures.h"
#include "broker/order/pools/sharing.h"

#define MOST_REFUGES 3
#define MOST_CHECKS 20

static bool takes_zone(const struct loss *loss, const struct runtime_spec *spec, const char *zone)
{
    return loss->account ? text_equal(loss->account, spec->account)
                         : text_equal(loss->region, spec->region) && text_equal(loss->zone, zone);
}

static struct lost_pool lost_of(const struct loss *loss, const struct runtime_spec *spec,
                                const struct pool_change *change, bool is_down)
{
    struct lost_pool lost = {.pool = change->after};
    FOR_EACH(zone, &change->zones) {
        if (!is_down && !takes_zone(loss, spec, zone->zone))
            continue;
        lost.lost_nodes += zone->maximum;
        lost.lost_running_nodes += (int64_t)zone->running.count;
    }
    return lost;
}

struct loss_impact loss_impact(struct arena *arena, const struct loss *loss,
                               const struct runtime_spec *spec, const running_node_list *nodes)
{
    struct loss_impact impact = {0};
    pool_change_list layout = preview_changes(arena, spec, spec, nodes);
    FOR_EACH(change, &layout) {
        if (pool_is_main(change->after))
            impact.is_down =
                lost_of(loss, spec, change, false).lost_nodes == change->after->maximum;
    }
    FOR_EACH(change, &layout) {
        const struct pool_spec *pool = change->after;
        struct lost_pool lost = lost_of(loss, spec, change, impact.is_down);
        impact.gpus += (int64_t)pool->maximum * pool->gpu.count;
        impact.remaining_gpus += (int64_t)(pool->maximum - lost.lost_nodes) * pool->gpu.count;
        if (lost.lost_nodes > 0 || lost.lost_running_nodes > 0)
            *LIST_PUSH(arena, &impact.pools) = lost;
    }
    return impact;
}

/* Data may be bound to its country or to the EU, so borders count before distance. */
enum border {
    SAME_COUNTRY,
    WITHIN_EU,
    ABROAD
};

static enum border border_between(const struct region *home, const struct region *region)
{
    if (!home)
        return ABROAD;
    if (home == region || (*home->country && text_equal(home->country, region->country)))
        return SAME_COUNTRY;
    return home->eu && region->eu ? WITHIN_EU : ABROAD;
}

struct venue {
    const struct plan *plan; /* without the lost account */
    const struct region *region;
    enum border border;
    double distance;
    size_t position;
};

typedef LIST(struct venue) venue_list;

static int compare_venues(const void *left, const void *right)
{
    const struct venue *a = left;
    const struct venue *b = right;
    if (a->border != b->border)
        return a->border < b->border ? -1 : 1;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static venue_list venues_left(struct arena *arena, const struct loss *loss,
                              const struct runtime_spec *spec, const struct order_input *input)
{
    const struct provider *provider = catalog_provider(input->catalog, spec->provider);
    const struct region *home = provider ? provider_region(provider, spec->region) : NULL;
    venue_list venues = {0};
    FOR_EACH(whole, &input->catalog->plans) {
        struct plan *plan = ARENA_NEW(arena, struct plan);
        *plan = *whole;
        plan->accounts = (account_list){0};
        FOR_EACH(account, &whole->accounts) {
            if (!text_equal((*account)->name, loss->account))
                *LIST_PUSH(arena, &plan->accounts) = *account;
        }
        FOR_EACH(region, &plan_view(whole, input->platform_region)->regions) {
            double distance =
                home ? region_distance_km(*region, home->latitude, home->longitude) : NAN;
            struct venue venue = {plan, *region, border_between(home, *region),
                                  isnan(distance) ? INFINITY : distance, venues.count};
            if (plan->accounts.count > 0)
                *LIST_PUSH(arena, &venues) = venue;
        }
    }
    if (venues.items)
        qsort(venues.items, venues.count, sizeof(*venues.items), compare_venues);
    return venues;
}

static int unlikeness(const struct pool_spec *pool, const struct machine *machine)
{
    const int per_gpu = 10000; /* more than any difference in vCPUs */
    if (text_equal(pool->machine_type, machine->name))
        return -1;
    return abs(machine->gpu_count - pool->gpu.count) * per_gpu + abs(machine->vcpu - pool->vcpu);
}

/* The type most like the pool's among those with its GPU model that the venue has, or NULL. */
static const struct machine *like_machine(struct arena *arena, const struct order_input *input,
                                          const struct venue *venue, const struct pool_spec *pool)
{
    const struct machine *best = NULL;
    FOR_EACH(entry, &venue->plan->additional_machines) {
        const struct machine *machine = *entry;
        if (!machine->gpu || !text_equal(machine->gpu->name, pool->gpu.model) ||
            (best && unlikeness(pool, best) <= unlikeness(pool, machine)) ||
            !catalog_machine_is_offered(input->catalog, machine, venue->region, input->now))
            continue;
        FOR_EACH(account, &venue->plan->accounts) {
            if (catalog_open_offer(arena, input->catalog, *account, machine, venue->region)
                    .zones.count)
                best = machine;
        }
    }
    return best;
}

/* The lost pool's pods select its labels and ask for its kind of slice, and its taints keep other
 * pods away. */
static void carry_over_pool(struct arena *arena, const struct pool_spec *lost, json_t *pool)
{
    if (sharing_mode_of(&lost->gpu) != SHARING_NONE)
        json_object_set(pool, "sharing", sharing_to_json(arena, &lost->gpu));
    if (lost->extra_volume_gib > 0)
        json_object_set_new(pool, "additionalVolumeSizeGi", json_integer(lost->extra_volume_gib));
    FOR_EACH(label, &lost->labels)
        json_object_set_new(json_ensure_object(pool, "labels"), label->key,
                            json_string(label->value));
    FOR_EACH(note, &lost->annotations)
        json_object_set_new(json_ensure_object(pool, "annotations"), note->key,
                            json_string(note->value));
    FOR_EACH(taint, &lost->taints)
        json_array_append(json_ensure_array(pool, "taints"),
                          json_build(arena, "{ss ss* ss}", "key", taint->key, "value",
                                     text_is_empty(taint->value) ? NULL : taint->value, "effect",
                                     taint->effect));
}

/* NULL if the venue lacks one of the GPU models. */
static json_t *order_at(struct arena *arena, const struct order_input *input,
                        const struct venue *venue, const struct runtime_spec *spec,
                        const struct loss_impact *impact)
{
    json_t *pools = json_build(arena, "[]");
    FOR_EACH(lost, &impact->pools) {
        int gpus = lost->lost_nodes * lost->pool->gpu.count;
        if (gpus == 0)
            continue;
        const struct machine *machine = like_machine(arena, input, venue, lost->pool);
        if (!machine)
            return NULL;
        json_t *pool = json_build(
            arena, "{ss ss sb si si sb}", "name", lost->pool->name, "machineType", machine->name,
            "haZones", false, "autoScalerMin", 0, "autoScalerMax",
            (gpus + machine->gpu_count - 1) / machine->gpu_count, "surge", lost->pool->surge);
        carry_over_pool(arena, lost->pool, pool);
        json_array_append(pools, pool);
    }
    return json_build(arena, "{ss ss sO}", "name", spec->name, "region", venue->region->name,
                      "additionalWorkerNodePools", pools);
}

struct refuges loss_refuges(struct arena *arena, const struct loss *loss,
                            const struct runtime_spec *spec, const struct loss_impact *impact,
                            const struct order_case *subject)
{
    struct refuges refuges = {0};
    if (impact->remaining_gpus == impact->gpus)
        return refuges;
    const char *refusal = NULL;
    int checks = 0;
    venue_list venues = venues_left(arena, loss, spec, &subject->input);
    FOR_EACH(venue, &venues) {
        if (refuges.found.count == MOST_REFUGES || checks == MOST_CHECKS)
            break;
        struct order_case order = *subject;
        json_t *parameters = order_at(arena, &subject->input, venue, spec, impact);
        if (!parameters)
            continue;
        order.input.plan = venue->plan;
        order.input.parameters = parameters;
        struct verdict verdict = order_judge(arena, &order);
        checks++;
        if (verdict.problems.count > 0)
            refusal = text_or(refusal, verdict.problems.items[0].message);
        else if (loss_impact(arena, loss, verdict.order.spec, &(running_node_list){0})
                     .pools.count == 0)
            *LIST_PUSH(arena, &refuges.found) = (struct refuge){
                venue->plan->name, venue->region->name,    verdict.account->name,
                parameters,        venue->region->country, venue->border != SAME_COUNTRY};
    }
    refuges.were_refused = refuges.found.count == 0 && refusal;
    if (refuges.found.count == 0)
        refuges.obstacle = text_or(refusal, "No other region or account has these GPU models.");
    return refuges;
}

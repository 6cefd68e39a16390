#include "broker/order/pools/availability.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "broker/catalog/rules/closures.h"
#include "broker/order/pools/takeover.h"
#include "pricing/price_list.h"

/* Zones that nothing confirms weigh as much as being about three times off in one respect. */
#define ASSUMED_PENALTY 1.0

enum obstacle availability_obstacle(const struct check *check, const struct pool_spec *pool,
                                    const struct machine *machine)
{
    const struct order_input *input = check->input;
    const struct stack_pin *stack = &check->spec->stack;
    if (pool_is_main(pool) && !plan_allows_main_pool(input->plan, machine))
        return OBSTACLE_NOT_FOR_MAIN_POOL;
    FOR_EACH(restricted, &input->plan->internal_only_machines) {
        if (*restricted == machine && check_is_external(check))
            return OBSTACLE_INTERNAL_ONLY;
    }
    if (!machine->on_demand)
        return OBSTACLE_NOT_ON_DEMAND;
    if (!spec_has_own_driver(input->current) &&
        !catalog_has_driver(input->catalog, stack->driver_repository, stack->os_version,
                            stack->driver_branch, machine))
        return OBSTACLE_NO_DRIVER;
    if (!catalog_has_price(input->catalog, machine, check->region, input->now))
        return OBSTACLE_NO_PRICE;
    return machine->quota.count == 0 ? OBSTACLE_NO_BUCKET : OBSTACLE_NONE;
}

struct offer availability_offer(const struct check *check, const struct machine *machine)
{
    if (!check->account || !check->region)
        return (struct offer){0};
    return catalog_open_offer(check->arena, check->input->catalog, check->account, machine,
                              check->region);
}

size_t availability_zones_needed(const struct pool_spec *pool)
{
    if (pool->zones.count > 0)
        return pool->zones.count;
    return pool->ha_zones ? HA_ZONE_COUNT : 1;
}

static bool has_enough_zones(const struct pool_spec *pool, const struct offer *offer)
{
    return offer->zones.count >= availability_zones_needed(pool);
}

bool availability_fits(const struct pool_spec *pool, const struct offer *offer)
{
    FOR_EACH(zone, &pool->zones) {
        if (!strings_contain(&offer->zones, *zone))
            return false;
    }
    return has_enough_zones(pool, offer);
}

struct zone_candidate {
    const char *name;
    double distance;
};

typedef LIST(struct zone_candidate) candidate_list;

static int compare_candidates(const void *left, const void *right)
{
    const struct zone_candidate *a = left;
    const struct zone_candidate *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return strcmp(a->name, b->name);
}

static string_list nearest(struct arena *arena, candidate_list *candidates, size_t most)
{
    string_list names = {0};
    if (candidates->items)
        qsort(candidates->items, candidates->count, sizeof(struct zone_candidate),
              compare_candidates);
    FOR_EACH(candidate, candidates) {
        if (names.count < most)
            strings_add(arena, &names, candidate->name);
    }
    return names;
}

/* 0 for equal figures, and the same for half as for double. An unknown figure does not count. */
static double gap(double a, double b)
{
    return a > 0 && b > 0 ? fabs(log(a / b)) : 0;
}

static double price_of(const struct check *check, const struct machine *machine)
{
    const struct price_list *list = price_list_at(check->input->catalog->prices, check->input->now);
    const char *region = check->region ? check->region->name : NULL;
    micros rate = 0;
    return price_list_machine_rate(list, machine->name, region, &rate) ? (double)rate : 0;
}

string_list availability_like_machines(const struct check *check, const struct pool_spec *pool,
                                       const struct machine *machine, size_t most)
{
    const struct order_input *input = check->input;
    double price = price_of(check, machine);
    candidate_list candidates = {0};
    FOR_EACH(other, &input->plan->provider->machines) {
        if (other->gpu_count != machine->gpu_count || !plan_machine(input->plan, other->name))
            continue;
        struct offer offer = availability_offer(check, other);
        if ((check->placed && !availability_fits(pool, &offer)) ||
            availability_obstacle(check, pool, other) != OBSTACLE_NONE ||
            versions_lacks_image(check, other) ||
            !catalog_machine_is_offered(input->catalog, other, check->region, input->now))
            continue;
        double distance =
            gap(machine->vcpu, other->vcpu) + gap(machine->memory_gib, other->memory_gib) +
            gap(price, price_of(check, other)) + (offer.assumed ? ASSUMED_PENALTY : 0);
        *LIST_PUSH(check->arena, &candidates) = (struct zone_candidate){other->name, distance};
    }
    return nearest(check->arena, &candidates, most);
}

static double distance_between(const struct region *a, const struct region *b)
{
    double km = a ? region_distance_km(a, b->latitude, b->longitude) : NAN;
    return isnan(km) ? INFINITY : km;
}

string_list availability_other_regions(const struct check *check, const struct pool_spec *pool,
                                       const struct machine *machine, size_t most)
{
    const struct order_input *input = check->input;
    const struct cloud_account *account =
        check->account ? check->account : catalog_plan_account(input->catalog, input->plan);
    candidate_list candidates = {0};
    FOR_EACH(region, &check->view->regions) {
        struct offer offer =
            catalog_open_offer(check->arena, input->catalog, account, machine, *region);
        if (*region != check->region && has_enough_zones(pool, &offer) &&
            catalog_machine_is_offered(input->catalog, machine, *region, input->now))
            *LIST_PUSH(check->arena, &candidates) =
                (struct zone_candidate){(*region)->name, distance_between(check->region, *region)};
    }
    return nearest(check->arena, &candidates, most);
}

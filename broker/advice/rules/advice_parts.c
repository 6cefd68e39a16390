#include "broker/advice/rules/advice_parts.h"

#include <stdlib.h>
#include <string.h>

#include "broker/order/pools/sharing.h"

#define MIG_COMPUTE_UNITS 7.0
#define FAST_NETWORK_GBPS 100
#define FAST_GPU_LINK_GBS 300
#define MOST_NODES 300

void part_resize(struct part *part, const struct need *need, int units)
{
    int per_node = sharing_units_per_node(&part->gpu);
    part->units = units;
    part->nodes = (units + per_node - 1) / per_node;
    if (need->high_availability && part->nodes < HA_ZONE_COUNT)
        part->nodes = HA_ZONE_COUNT;
    part->parameters = NULL;
}

/* An unknown figure is not fast. */
static bool is_fast(const struct part *part)
{
    const struct machine *machine = part->machine;
    return (machine->gpu_count == 1 || machine->gpu->gpu_link_gbs >= FAST_GPU_LINK_GBS) &&
           (part->nodes == 1 || machine->network_gbps >= FAST_NETWORK_GBPS);
}

static void add_sized_part(struct arena *arena, const struct need *need, struct part part,
                           part_list *parts)
{
    part_resize(&part, need, part.units);
    if (part.memory_gib >= need->min_memory_gib && part.nodes <= MOST_NODES &&
        (!need->fast_interconnect || is_fast(&part)))
        *LIST_PUSH(arena, parts) = part;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

static void add_slices(struct arena *arena, const struct need *need, struct part part,
                       part_list *parts)
{
    const struct gpu_model *model = part.machine->gpu;
    int replicas =
        least(least(model->memory_gib / need->min_memory_gib, part.units), MOST_REPLICAS);
    if (replicas >= LEAST_REPLICAS) {
        part.gpu.resource = TIME_SLICE_RESOURCE;
        part.gpu.slices = replicas;
        part.share = 1.0 / replicas;
        part.memory_gib = model->memory_gib / replicas;
        add_sized_part(arena, need, part, parts);
    }
    FOR_EACH(profile, &model->mig_profiles) {
        if (profile->slices < 2)
            continue;
        /* The catalog's schema holds the name to "<compute units>g.<memory>gb". */
        part.gpu.resource = arena_printf(arena, MIG_RESOURCE_PREFIX "%s", profile->name);
        part.gpu.slices = profile->slices;
        part.share = (profile->name[0] - '0') / MIG_COMPUTE_UNITS;
        part.memory_gib = (int)strtol(profile->name + strlen("1g."), NULL, 10);
        add_sized_part(arena, need, part, parts);
    }
}

static bool is_offered(const struct market *market, const struct host *host,
                       const struct machine *machine)
{
    if (host->instance_id)
        return true; /* its account need not be one of the plan's; the check will tell */
    FOR_EACH(account, &host->subject.input.plan->accounts) {
        if (catalog_offer(market->catalog, *account, machine, host->region).zones.count > 0)
            return true;
    }
    return false;
}

static void add_machines(struct arena *arena, const struct market *market, const struct need *need,
                         struct part part, part_list *parts)
{
    bool shares =
        need->interactive && need->min_memory_gib > 0 && !need->fast_interconnect && part.units > 1;
    FOR_EACH(machine, &part.host->subject.input.plan->provider->machines) {
        if (!machine->gpu || !is_offered(market, part.host, machine))
            continue;
        part.machine = machine;
        part.gpu = (struct pool_gpu){machine->gpu_count, machine->gpu->name,
                                     .resource = GPU_RESOURCE, .slices = 1};
        part.share = 1;
        part.memory_gib = machine->gpu->memory_gib;
        add_sized_part(arena, need, part, parts);
        if (shares)
            add_slices(arena, need, part, parts);
    }
}

part_list parts_list(struct arena *arena, const struct market *market, const struct need *need,
                     int units)
{
    part_list parts = {0};
    FOR_EACH(host, &market->hosts) {
        if ((!need->eu_only || host->region->eu) &&
            (need->countries.count == 0 ||
             strings_contain(&need->countries, host->region->country)))
            add_machines(arena, market, need, (struct part){host, .units = units}, &parts);
    }
    return parts;
}

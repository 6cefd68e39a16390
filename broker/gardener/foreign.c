#include "broker/gardener/foreign.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/gardener/drift.h"
#include "broker/gardener/verdict.h"
#include "broker/gardener/workers.h"
#include "broker/order/order.h"
#include "common/text/quantity.h"

static struct pool_spec read_pool(struct arena *arena, const struct provider *provider,
                                  const json_t *shoot, const json_t *worker)
{
    const char *name = json_string_at(worker, "name");
    struct observed_pool found = drift_observe_pool(arena, shoot, name);
    struct pool_spec pool = {
        .name = name,
        .machine_type = text_or(found.machine_type, ""),
        .ha_zones = found.zones.count > 1,
        .zones = found.zones,
        .minimum = found.minimum,
        .maximum = found.maximum,
        .surge = json_int_at(worker, "maxSurge", 1) > 0,
        .volume_gib = quantity_gib(json_string_at(worker, "volume.size")),
    };
    const struct machine *machine = provider ? provider_machine(provider, pool.machine_type) : NULL;
    if (provider && !machine)
        machine = provider_guess_machine(arena, provider, pool.machine_type);
    if (machine)
        pool_set_machine(arena, &pool, machine);
    return pool;
}

const struct runtime_spec *foreign_observe(struct arena *arena, const struct provider *provider,
                                           const json_t *shoot, const struct runtime_spec *own,
                                           const struct runtime_spec *earlier)
{
    struct runtime_spec *foreign = ARENA_NEW(arena, struct runtime_spec);
    *foreign = *own;
    foreign->subnet_zones = spec_subnet_zones(arena, own);
    foreign->pools = (__typeof__(foreign->pools)){0};
    FOR_EACH_ITEM(worker, json_at(shoot, "spec.provider.workers")) {
        const char *name = json_string_at(worker, "name");
        if (name && !workers_has_as_ours(arena, shoot, name, own))
            *LIST_PUSH(arena, &foreign->pools) = read_pool(arena, provider, shoot, worker);
    }
    int64_t generation = json_int_at(shoot, "metadata.generation", 0);
    if (earlier && shoot_verdict(arena, shoot, generation).state != VERDICT_DONE) {
        FOR_EACH(pool, &earlier->pools) {
            if (!spec_find_pool(foreign, pool->name))
                *LIST_PUSH(arena, &foreign->pools) = *pool;
        }
    }
    return foreign->pools.count > 0 ? foreign : NULL;
}

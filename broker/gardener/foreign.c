#include "broker/gardener/foreign.h"

#include "broker/gardener/verdict.h"
#include "broker/gardener/worker_reader.h"
#include "broker/gardener/workers.h"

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
            *LIST_PUSH(arena, &foreign->pools) = worker_read(arena, provider, worker);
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

#include "broker/gardener/worker_reader.h"

#include <inttypes.h>

#include "broker/catalog/rules/catalog.h"
#include "broker/order/order.h"
#include "common/text/quantity.h"

json_t *worker_find(const json_t *shoot, const char *name)
{
    return json_find(json_at(shoot, "spec.provider.workers"), "name", name);
}

static int read_count(const json_t *worker, const char *path)
{
    int64_t count = json_int_at(worker, path, 0);
    return count < 0 ? 0 : (int)(count < LARGEST_COUNT ? count : LARGEST_COUNT);
}

static const char *read_count_or_percent(struct arena *arena, const json_t *worker,
                                         const char *field)
{
    return json_is_integer(json_at(worker, field))
               ? arena_printf(arena, "%" PRId64, json_int_at(worker, field, 0))
               : text_or(json_string_at(worker, field), "");
}

/* GPUs that the providerConfig attaches to a type without any. They count like those of a type that
 * has them built in. */
static void attach_gpus(struct arena *arena, const struct provider *provider, const json_t *worker,
                        struct pool_spec *pool)
{
    const char *accelerator = json_string_at(worker, "providerConfig.gpu.acceleratorType");
    int count = read_count(worker, "providerConfig.gpu.count");
    if (pool->gpu.count > 0 || !accelerator || count == 0)
        return;
    struct pool_spec like = {.gpu = {.model = UNKNOWN_GPU_MODEL,
                                     .accelerator = accelerator,
                                     .resource = GPU_RESOURCE,
                                     .slices = 1}};
    FOR_EACH(machine, &provider->machines) {
        if (like.quota.count == 0 && text_equal(machine->accelerator, accelerator))
            pool_set_machine(arena, &like, machine);
    }
    pool->gpu = like.gpu;
    pool->gpu.count = count;
    FOR_EACH(use, &like.quota) {
        use->per_node = count;
        if (text_equal(use->unit, UNIT_GPU))
            *LIST_PUSH(arena, &pool->quota) = *use;
    }
}

struct pool_spec worker_read(struct arena *arena, const struct provider *provider,
                             const json_t *worker)
{
    struct pool_spec pool = {
        .name = text_or(json_string_at(worker, "name"), ""),
        .machine_type = text_or(json_string_at(worker, "machine.type"), ""),
        .zones = json_strings_at(arena, worker, "zones"),
        .minimum = read_count(worker, "minimum"),
        .maximum = read_count(worker, "maximum"),
        .max_surge = read_count_or_percent(arena, worker, "maxSurge"),
        .max_unavailable = read_count_or_percent(arena, worker, "maxUnavailable"),
        .volume_gib = quantity_gib(json_string_at(worker, "volume.size")),
        .volume_type = json_string_at(worker, "volume.type"),
        .in_place =
            text_ends_with(text_or(json_string_at(worker, "updateStrategy"), ""), "InPlaceUpdate"),
    };
    pool.ha_zones = pool.zones.count > 1;
    pool.surge = *pool.max_surge ? *pool.max_surge != '0' : !pool.in_place;
    if (!provider)
        return pool;
    const struct machine *machine = provider_machine(provider, pool.machine_type);
    if (!machine)
        machine = provider_guess_machine(arena, provider, pool.machine_type);
    if (machine)
        pool_set_machine(arena, &pool, machine);
    attach_gpus(arena, provider, worker, &pool);
    return pool;
}

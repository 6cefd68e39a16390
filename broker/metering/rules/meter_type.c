#include "broker/metering/rules/meter_type.h"

#include "broker/catalog/rules/catalog.h"

static struct node_type type_of_pool(const struct pool_spec *pool)
{
    return (struct node_type){pool->machine_type, pool->gpu.count ? pool->gpu.model : NULL,
                              pool->gpu.count, .extra_volume_gib = pool->extra_volume_gib};
}

static struct node_type type_of_label(const char *label, const struct provider *provider)
{
    const struct machine *machine = provider ? provider_machine(provider, label) : NULL;

    if (!machine || !machine->gpu)
        return (struct node_type){.machine_type = label};
    return (struct node_type){label, machine->gpu->name, machine->gpu_count, .by_label = true};
}

struct node_type meter_type_of(const struct node_view *node, const spec_list *ordered,
                               const struct provider *provider)
{
    const struct pool_spec *candidate = NULL;
    bool ambiguous = false;

    FOR_EACH(spec, ordered) {
        const struct pool_spec *pool = node->pool ? spec_find_pool(*spec, node->pool) : NULL;
        if (!pool)
            continue;
        if (text_equal(pool->machine_type, node->machine_type))
            return type_of_pool(pool);
        ambiguous |= candidate && !text_equal(candidate->machine_type, pool->machine_type);
        candidate = candidate ? candidate : pool;
    }
    if (!candidate)
        return type_of_label(node->machine_type, provider);
    return ambiguous ? (struct node_type){0} : type_of_pool(candidate);
}

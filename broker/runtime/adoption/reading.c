#include "broker/runtime/adoption/reading.h"

#include "broker/catalog/rules/catalog.h"
#include "broker/order/check.h"

/* No platform updates an observed runtime, so the pools that its parameters lack are its own too.
 * NULL if there are none. */
static json_t *with_every_pool(struct arena *arena, const struct adopted_input *input,
                               const struct runtime_spec *spec)
{
    json_t *parameters = NULL;
    FOR_EACH_ITEM(worker, json_at(input->shoot, "spec.provider.workers")) {
        const char *name = json_string_at(worker, "name");
        if (!name || !input->parameters || spec_find_pool(spec, name))
            continue;
        parameters = parameters ? parameters : arena_json(arena, json_deep_copy(input->parameters));
        json_array_append(json_ensure_array(parameters, POOLS_PARAMETER),
                          json_build(arena, "{ss}", "name", name));
    }
    return parameters;
}

struct adopted reading_of_shoot(struct broker *broker, struct arena *arena,
                                const struct instance *instance, const json_t *given,
                                const json_t *shoot)
{
    const struct catalog *catalog = broker_catalog(broker, arena);
    struct adopted_input input = {
        .catalog = catalog,
        .shoot = shoot,
        .project = instance->project,
        .plan = instance->plan_id ? catalog_plan_by_id(catalog, instance->plan_id) : NULL,
        .platform_region = instance->platform_region,
        .parameters = json_at(given, "parameters"),
        .in_force = json_at(given, "access"),
        .context = arena_json(arena, json_loads(instance->context, 0, NULL)),
        .egress_cidrs = broker->order_policy.egress_cidrs,
        .now = clock_now(),
    };
    struct adopted reading = adopted_read(arena, &input);
    /* Its owner has moved it to a binding that no account has. Its nodes must still count. */
    if (!reading.spec && instance->cloud_account && instance_is_observed(instance)) {
        input.account = catalog_account(catalog, instance->cloud_account);
        reading = adopted_read(arena, &input);
    }
    if (!reading.spec || !instance_is_observed(instance))
        return reading;
    input.parameters = with_every_pool(arena, &input, reading.spec);
    return input.parameters ? adopted_read(arena, &input) : reading;
}

void reading_apply(struct arena *arena, const struct adopted *reading, struct instance *instance)
{
    instance->plan_id = reading->spec->plan_id;
    instance->cloud_account = reading->spec->account;
    instance->parameters = json_text(arena, reading->parameters);
    instance->spec = json_text(arena, spec_to_json(arena, reading->spec));
}

const char *reading_describe_pools(struct arena *arena, const struct runtime_spec *spec)
{
    string_list pools = {0};
    FOR_EACH(pool, &spec->pools)
        strings_add(arena, &pools,
                    arena_printf(arena, "%s (%d to %d of %s)", pool->name, pool->minimum,
                                 pool->maximum, pool->machine_type));
    return pools.count > 0 ? strings_enumerate(arena, &pools, "and") : "none";
}

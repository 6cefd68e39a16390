/* From parameters to pools, and the rules on their names and sizes. */
#include "broker/order/check.h"
#include "broker/order/pools/zones.h"
#include "broker/order/refusal.h"
#include "broker/order/repeats.h"

#define POOLS_PATH PARAMETERS "." POOLS_PARAMETER

static bool has_sound_bounds(const struct check *check, const struct pool_spec *pool)
{
    return check_is_sound(check, pool->path, "autoScalerMin") &&
           check_is_sound(check, pool->path, "autoScalerMax");
}

/* A value that the schema has refused may not even fit an int. */
static int read_number(const struct check *check, const json_t *parameters, const char *path,
                       const char *field, int fallback)
{
    return check_is_sound(check, path, field) ? (int)json_int_at(parameters, field, fallback)
                                              : fallback;
}

/* An adopted pool that is outside the schema's bounds may move within its own. */
static void allow_own_bound(const struct check *check, const json_t *parameters,
                            const struct pool_spec *pool, const char *field, int least)
{
    const struct pool_spec *before = pool->before;
    const json_t *sent = json_object_get(parameters, field);
    if (pool_is_main(pool) && before->minimum >= HA_ZONE_COUNT)
        least = HA_ZONE_COUNT;
    if (json_is_integer(sent) && json_integer_value(sent) >= least &&
        (json_integer_value(sent) <= before->maximum || json_integer_value(sent) < HA_ZONE_COUNT))
        check_withdraw(check, check_path(check, pool->path, field));
}

static void resolve_bounds(const struct check *check, const json_t *parameters,
                           struct pool_spec *pool)
{
    const struct plan *plan = check->input->plan;
    const struct pool_spec *before = pool->before;
    if (before && before->adopted) {
        bool is_main = pool_is_main(pool);
        allow_own_bound(check, parameters, pool, "autoScalerMin", is_main && before->minimum > 0);
        allow_own_bound(check, parameters, pool, "autoScalerMax",
                        is_main ? (int)before->zones.count : 1);
    }
    pool->minimum = read_number(check, parameters, pool->path, "autoScalerMin",
                                before ? before->minimum : plan->autoscaler_min);
    pool->maximum = read_number(check, parameters, pool->path, "autoScalerMax",
                                before ? before->maximum : plan->autoscaler_max);

    if (has_sound_bounds(check, pool) && pool->minimum > pool->maximum)
        problem_add(check->found, "MinAboveMax", check_path(check, pool->path, "autoScalerMin"),
                    "In %s, autoScalerMin (%d) is above autoScalerMax (%d). Lower autoScalerMin or "
                    "raise autoScalerMax.",
                    pool_title(check->arena, pool), pool->minimum, pool->maximum);
}

/* Gardener wants room for its system pods in every zone of a pool that takes them, as those without
 * GPUs do. The main pool has that room for a pool in exactly its zones. */
static void check_room_in_each_zone(const struct check *check, const struct pool_spec *pool)
{
    const struct pool_spec *first = spec_main_pool(check->spec);
    if (pool->before && pool_keeps_machine(pool) && pool->maximum >= pool->before->maximum &&
        pool->zones.count == pool->before->zones.count)
        return;
    if (pool->gpu.count > 0 || !check_is_sound(check, pool->path, NULL) ||
        pool->maximum >= (int)pool->zones.count || !check->placed || !first ||
        (first->zones.count == pool->zones.count &&
         zones_outside(check->arena, &pool->zones, &first->zones).count == 0))
        return;
    problem_add(check->found, "TooFewNodesForHa", check_path(check, pool->path, "autoScalerMax"),
                "In pool %s, autoScalerMax is %d, but Gardener needs room for a node in each of "
                "its %zu zones. Raise autoScalerMax to %zu; autoScalerMin may be 0.",
                pool->name, pool->maximum, pool->zones.count, pool->zones.count);
}

/* `kept` gives what is left out: only the fields of the main pool and of adopted ones outlast an
 * update. Needs the `gpu`. */
static void resolve_node_options(const struct check *check, const json_t *parameters,
                                 const struct pool_spec *kept, struct pool_spec *pool)
{
    pool->extra_volume_gib = read_number(check, parameters, pool->path, "additionalVolumeSizeGi",
                                         kept ? kept->extra_volume_gib : 0);
    pool->gvisor = json_bool_at(parameters, "gvisor.enabled", kept && kept->gvisor);
    bool ran_so = pool->before && pool->before->gvisor && pool_keeps_machine(pool);
    if (pool->gvisor && pool->gpu.count > 0 && !ran_so)
        problem_add(check->found, "NotSupported", check_path(check, pool->path, "gvisor"),
                    "In %s, gvisor cannot be enabled: its sandbox cannot reach the GPUs. Leave "
                    "gvisor out, or enable it on a pool without GPUs.",
                    pool_title(check->arena, pool));
}

const char *pools_main_name(const struct order_input *input)
{
    const struct pool_spec *pool = spec_main_pool(input->current);
    return pool ? pool->name : MAIN_POOL_NAME;
}

static struct pool_spec start_pool(const struct check *check, const char *name, const char *path)
{
    const struct pool_spec *before = spec_find_pool(check->input->current, name);
    struct pool_spec pool = {
        .name = name,
        .ha_zones = true,
        .zones = before ? before->zones : (string_list){0},
        .surge = true,
        .volume_gib = before ? before->volume_gib : check->input->plan->volume_gib,
    };
    if (before && before->adopted)
        pool = *before;
    pool.path = path;
    pool.before = before;
    pool.observed = before ? spec_find_pool(check->input->observed, name) : NULL;
    return pool;
}

/* A name that is sent again keeps the type that it got, whatever it is an alias of by now:
 * otherwise any update could replace a pool's nodes. */
static const char *resolve_type(const struct check *check, const json_t *parameters,
                                const struct pool_spec *pool)
{
    const char *sent = json_string_at(parameters, "machineType");
    if (pool->before && !json_object_get(parameters, "machineType"))
        return pool->before->machine_type;
    const json_t *earlier = check->input->current_parameters;
    if (!pool_is_main(pool))
        earlier = json_find(json_object_get(earlier, POOLS_PARAMETER), "name", pool->name);
    if (pool->before && text_equal(sent, text_or(json_string_at(earlier, "machineType"),
                                                 pool->before->machine_type)))
        return pool->before->machine_type;
    return provider_resolve_alias(check->input->plan->provider, sent);
}

static void resolve_main_pool(struct check *check, const json_t *parameters)
{
    struct pool_spec pool = start_pool(check, pools_main_name(check->input), PARAMETERS);
    resolve_bounds(check, parameters, &pool);
    if (pool.before || json_object_get(parameters, "machineType"))
        pool.machine_type = resolve_type(check, parameters, &pool);
    else
        pool.machine_type =
            arena_strdup(check->arena, check->input->plan->main_machines.items[0]->name);
    machine_resolve(check, &pool);
    resolve_node_options(check, parameters, pool.before, &pool);
    if (has_sound_bounds(check, &pool) && check_is_sound(check, PARAMETERS, "machineType"))
        *LIST_PUSH(check->arena, &check->spec->pools) = pool;
}

/* A pool without a usable name goes by its position, so that its other problems can be told. */
static const char *resolve_name(const struct check *check, const json_t *parameters, size_t index,
                                const char *path, string_list *names)
{
    const char *name = json_string_at(parameters, "name");
    if (name && check_is_sound(check, path, "name")) {
        if (!strings_contain(names, name)) {
            strings_add(check->arena, names, name);
            return name;
        }
        problem_add(check->found, "DuplicatePool", check_path(check, path, "name"),
                    "Two pools have the name %s. Give each pool its own name.", name);
    }
    return arena_printf(check->arena, "number %zu", index + 1);
}

/* The stored ones need not be what the Shoot had, nor what an order may name. */
static json_t *changed_fields(const struct check *check, json_t *parameters, const char *name)
{
    const json_t *stored = repeats_stored_pool(check, name);
    json_t *changed = json_build(check->arena, "{}");
    string_list fields = json_keys(check->arena, parameters);
    FOR_EACH(field, &fields) {
        if (!repeats_field(parameters, stored, *field))
            json_object_set(changed, *field, json_object_get(parameters, *field));
    }
    return changed;
}

static void resolve_surge(const json_t *parameters, struct pool_spec *pool)
{
    bool surge = json_bool_at(parameters, "surge", pool->surge);
    if (surge != pool->surge)
        pool->max_surge = pool->max_unavailable = NULL;
    pool->surge = surge;
}

static void resolve_additional_pools(struct check *check, const json_t *list)
{
    string_list names = {0};
    strings_add(check->arena, &names, pools_main_name(check->input));
    size_t index;
    json_t *parameters;
    json_array_foreach(list, index, parameters) {
        if (!json_is_object(parameters))
            continue;
        const char *path = arena_printf(check->arena, POOLS_PATH "[%zu]", index);
        const char *name = resolve_name(check, parameters, index, path, &names);
        struct pool_spec pool = start_pool(check, name, path);
        if (pool.adopted)
            parameters = changed_fields(check, parameters, name);
        resolve_surge(parameters, &pool);
        zones_read(check, parameters, &pool);
        resolve_bounds(check, parameters, &pool);
        pool.machine_type = resolve_type(check, parameters, &pool);
        machine_resolve(check, &pool);
        check_room_in_each_zone(check, &pool);
        sharing_resolve(check, parameters, &pool);
        resolve_node_options(check, parameters, pool.adopted ? pool.before : NULL, &pool);
        node_marks_resolve(check, parameters, &pool);
        if (check_is_sound(check, path, NULL))
            *LIST_PUSH(check->arena, &check->spec->pools) = pool;
    }
}

static void keep_additional_pools(struct check *check)
{
    FOR_EACH(before, &check->input->current->pools) {
        if (pool_is_main(before))
            continue;
        struct pool_spec *pool = LIST_PUSH(check->arena, &check->spec->pools);
        *pool = *before;
        pool->path = NULL;
        pool->before = before;
        pool->observed = spec_find_pool(check->input->observed, before->name);
    }
}

void pools_resolve(struct check *check, const json_t *parameters)
{
    resolve_main_pool(check, parameters);
    if (check_is_refused(check, POOLS_PATH))
        return;
    const json_t *list = json_object_get(parameters, POOLS_PARAMETER);
    if (list)
        resolve_additional_pools(check, list);
    else if (check->input->current)
        keep_additional_pools(check);
}

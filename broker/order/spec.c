#include "broker/order/spec.h"

#include <stdlib.h>
#include <string.h>

const struct pool_spec *spec_find_pool(const struct runtime_spec *spec, const char *name)
{
    if (!spec)
        return NULL;
    FOR_EACH(pool, &spec->pools) {
        if (text_equal(pool->name, name))
            return pool;
    }
    return NULL;
}

static const struct pool_spec *first_pool(const struct runtime_spec *spec,
                                          bool (*test)(const struct pool_spec *))
{
    for (size_t i = 0; spec && i < spec->pools.count; i++) {
        if (test(&spec->pools.items[i]))
            return &spec->pools.items[i];
    }
    return NULL;
}

static bool has_gpus(const struct pool_spec *pool)
{
    return pool->gpu.count > 0;
}

bool pool_is_guarded(const struct pool_spec *pool)
{
    return has_gpus(pool) && !pool->unguarded;
}

bool pool_is_on_stack(const struct pool_spec *pool)
{
    return has_gpus(pool) && !pool->own_driver;
}

const struct pool_spec *spec_main_pool(const struct runtime_spec *spec)
{
    return first_pool(spec, pool_is_main);
}

bool spec_has_gpus(const struct runtime_spec *spec)
{
    return first_pool(spec, has_gpus) != NULL;
}

bool spec_has_guarded_pools(const struct runtime_spec *spec)
{
    return first_pool(spec, pool_is_guarded) != NULL;
}

bool spec_has_pools_on_stack(const struct runtime_spec *spec)
{
    return first_pool(spec, pool_is_on_stack) != NULL;
}

bool spec_keeps(const struct runtime_spec *spec, const char *parameter)
{
    return spec && strings_contain(&spec->found.kept, parameter);
}

bool spec_changes_driver_branch(const struct runtime_spec *before, const struct runtime_spec *after)
{
    return before && after->stack.branch_is_chosen &&
           !text_equal(before->stack.driver_branch, after->stack.driver_branch);
}

string_list spec_zones(struct arena *arena, const struct runtime_spec *spec)
{
    string_list zones = {0};
    if (!spec)
        return zones;
    FOR_EACH(pool, &spec->pools) {
        FOR_EACH(zone, &pool->zones)
            strings_add_unique(arena, &zones, *zone);
    }
    return zones;
}

string_list spec_subnet_zones(struct arena *arena, const struct runtime_spec *spec)
{
    string_list zones = {0};
    if (!spec)
        return zones;
    string_list used = spec_zones(arena, spec);
    FOR_EACH(zone, &spec->subnet_zones)
        strings_add(arena, &zones, *zone);
    FOR_EACH(zone, &used)
        strings_add_unique(arena, &zones, *zone);
    return zones;
}

const struct pool_spec *spec_pool_in_zone(const struct runtime_spec *spec, const char *zone)
{
    FOR_EACH(pool, &spec->pools) {
        if (strings_contain(&pool->zones, zone))
            return pool;
    }
    return NULL;
}

int pool_disk_gib(const struct pool_spec *pool)
{
    return pool->volume_gib + pool->extra_volume_gib;
}

bool pool_is_main(const struct pool_spec *pool)
{
    return pool->is_main || text_equal(pool->name, MAIN_POOL_NAME);
}

const char *pool_title(struct arena *arena, const struct pool_spec *pool)
{
    return pool_is_main(pool) ? "the main pool" : arena_printf(arena, "pool %s", pool->name);
}

int pool_surge_nodes(const struct pool_spec *pool)
{
    int zones = (int)pool->zones.count;
    int64_t nodes = pool->surge ? zones : 0;
    if (!text_is_empty(pool->max_surge))
        nodes = (int32_t)strtol(pool->max_surge, NULL, 10);
    if (zones > 0 && text_ends_with(text_or(pool->max_surge, ""), "%")) {
        /* Of each zone's share of the maximum, rounded up. */
        int64_t percent = nodes;
        nodes = 0;
        for (int i = 0; i < zones; i++)
            nodes += ((pool->maximum / zones + (i < pool->maximum % zones)) * percent + 99) / 100;
    }
    /* A zone whose share of the maximum is 0 has nothing to roll. */
    return nodes < 0 ? 0 : (int)(nodes < pool->maximum ? nodes : pool->maximum);
}

bool pool_gets_new_nodes(const struct pool_spec *before, const struct pool_spec *after)
{
    return !before || !text_equal(before->machine_type, after->machine_type) ||
           before->volume_gib != after->volume_gib || after->minimum > before->minimum ||
           after->zones.count > before->zones.count ||
           before->extra_volume_gib != after->extra_volume_gib || before->gvisor != after->gvisor ||
           !text_equal(before->stack_version, after->stack_version);
}

bool version_is_newer(const char *version, const char *than)
{
    while (*version || *than) {
        unsigned long ours = strtoul(version, NULL, 10);
        unsigned long theirs = strtoul(than, NULL, 10);
        if (ours != theirs)
            return ours > theirs;
        version += strcspn(version, ".");
        than += strcspn(than, ".");
        version += *version == '.';
        than += *than == '.';
    }
    return false;
}

const char *version_suffix(const char *version)
{
    return version + strcspn(version, "-");
}

const char *version_base(struct arena *arena, const char *version)
{
    return arena_printf(arena, "%.*s", (int)(version_suffix(version) - version), version);
}

const char *pool_os_version(const struct runtime_spec *spec, const struct pool_spec *pool)
{
    return text_or(pool->os_version, spec->stack.os_version);
}

static int compare_pairs(const void *a, const void *b)
{
    return strcmp(((const struct pair *)a)->key, ((const struct pair *)b)->key);
}

void pairs_sort(pair_list *pairs)
{
    if (pairs->items)
        qsort(pairs->items, pairs->count, sizeof(*pairs->items), compare_pairs);
}

pair_list pairs_from_json(struct arena *arena, const json_t *object)
{
    pair_list pairs = {0};
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        if (json_is_string(value))
            *LIST_PUSH(arena, &pairs) = (struct pair){key, json_string_value(value)};
    }
    pairs_sort(&pairs);
    return pairs;
}

taint_list taints_from_json(struct arena *arena, const json_t *array)
{
    taint_list taints = {0};
    FOR_EACH_ITEM(taint, array) {
        *LIST_PUSH(arena, &taints) = (struct taint){
            .key = text_or(json_string_at(taint, "key"), ""),
            .value = text_or(json_string_at(taint, "value"), ""),
            .effect = text_or(json_string_at(taint, "effect"), ""),
        };
    }
    return taints;
}

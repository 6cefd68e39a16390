/* The zones of a new pool that names none. */
#include "broker/order/check.h"
#include "broker/order/pools/stock.h"
#include "broker/order/pools/zones.h"

static size_t position_among_new(const struct runtime_spec *before, const string_list *listed,
                                 const struct pool_spec *pool)
{
    size_t position = 0;
    for (size_t i = 0; i < listed->count && !text_equal(listed->items[i], pool->name); i++)
        position += !spec_find_pool(before, listed->items[i]);
    return position;
}

const struct pool_spec *zones_predecessor(const struct runtime_spec *before,
                                          const string_list *listed, const struct pool_spec *pool)
{
    if (!before)
        return NULL;
    size_t position = position_among_new(before, listed, pool);
    size_t leavers = 0;
    const struct pool_spec *best = NULL;
    int strongest = -1;
    FOR_EACH(other, &before->pools) {
        bool leaves = !strings_contain(listed, other->name);
        bool same_kind = (other->gpu.count > 0) == (pool->gpu.count > 0);
        if (pool_is_main(other) || !(leaves || same_kind))
            continue;
        bool takes_its_place = leaves && leavers++ == position;
        /* Each sign outweighs all that follow it. */
        int strength = same_kind * 32 + leaves * 16 +
                       text_equal(other->machine_type, pool->machine_type) * 8 +
                       (pool->gpu.count > 0 && text_equal(other->gpu.model, pool->gpu.model)) * 4 +
                       (other->ha_zones == pool->ha_zones) * 2 + takes_its_place;
        if (strength > strongest) {
            strongest = strength;
            best = other;
        }
    }
    return best;
}

/* FNV-1a. It spreads single-zone pools over the zones, which share a scarce stock, and gives a
 * preview the zone that the order will get. */
static size_t spread(const struct check *check, const struct pool_spec *pool)
{
    const char *seed =
        arena_printf(check->arena, "%s/%s/%s", text_or(check->input->tenant.global_account, ""),
                     check->spec->name, pool->name);
    uint32_t hash = 2166136261U;
    for (; *seed; seed++)
        hash = (hash ^ (unsigned char)*seed) * 16777619U;
    return hash >> 16;
}

static string_list listed_pools(const struct check *check)
{
    string_list names = {0};
    FOR_EACH_ITEM(entry, json_object_get(check->input->parameters, POOLS_PARAMETER))
        strings_add(check->arena, &names, text_or(json_string_at(entry, "name"), ""));
    return names;
}

static string_list safest(const struct check *check, const struct pool_spec *pool,
                          const string_list *zones, size_t needed)
{
    return stock_safest_zones(check->arena, check->input->stock_outs, check->spec, pool, zones,
                              needed, check->input->now);
}

/* A volume is bound to its zone, so the predecessor's zones come first. Then come the runtime's,
 * which need no new subnets and keep traffic within a zone. */
string_list zones_choose(const struct check *check, const struct pool_spec *pool,
                         const string_list *offered)
{
    struct arena *arena = check->arena;
    size_t needed = pool->ha_zones ? HA_ZONE_COUNT : 1;
    /* A stock-out is no reason to run into the limit on zones. */
    string_list zones = check->zones.count + needed > MAX_RUNTIME_ZONES
                            ? *offered
                            : safest(check, pool, offered, needed);

    string_list listed = listed_pools(check);
    const struct pool_spec *earlier = zones_predecessor(check->input->current, &listed, pool);
    string_list choice = {0};
    if (earlier) {
        /* Stock comes back, but the volumes of a pool that goes would be stranded for good. */
        bool leaves = !strings_contain(&listed, earlier->name);
        choice = zones_within(arena, &earlier->zones, leaves ? offered : &zones);
        if (pool->ha_zones && earlier->ha_zones && choice.count == earlier->zones.count &&
            (leaves || text_equal(earlier->machine_type, pool->machine_type)))
            return choice;
        choice = safest(check, pool, &choice, needed);
    }
    string_list own = zones_within(arena, &zones, &check->zones);
    if (choice.count < needed)
        choice = zones_union(arena, &choice, &own);
    if (choice.count < needed)
        choice = zones_union(arena, &choice, &zones);
    if (choice.count < needed)
        return (string_list){0};

    size_t first = pool->ha_zones ? 0 : spread(check, pool) % choice.count;
    return (string_list){choice.items + first, needed, needed};
}

/* The rules on a pool's zones. */
#include "broker/catalog/rules/closures.h"
#include "broker/catalog/rules/wording.h"
#include "broker/order/pools/availability.h"
#include "broker/order/pools/zones.h"
#include "broker/order/refusal.h"

/* In place of the schema, which lists every region's zones, and none that the catalog has dropped
 * from under the pool. */
static void check_named(const struct check *check, const struct pool_spec *pool, const char *zone,
                        const char *path, const string_list *earlier)
{
    check_withdraw(check, path);
    const string_list known = check->region ? check->region->zones : (string_list){0};
    if (!strings_contain(&known, zone) && !strings_contain(&pool->zones, zone))
        problem_add(check->found, "InvalidValue", path,
                    "In pool %s, zones has %s, which is no zone of %s. That region has %s.",
                    pool->name, wording_value(check->arena, json_build(check->arena, "s", zone)),
                    check->spec->region,
                    known.count > 0 ? zones_title(check->arena, &known) : "left the catalog");
    else if (strings_contain(earlier, zone))
        problem_add(check->found, "InvalidValue", path,
                    "In pool %s, zones has %s twice. Name each zone once.", pool->name, zone);
}

/* Empty if the pool names none, or if they have a problem. */
static string_list read_named(const struct check *check, const json_t *parameters,
                              const struct pool_spec *pool)
{
    const char *path = check_path(check, pool->path, "zones");
    if (check_is_refused(check, path))
        return (string_list){0};
    string_list named = {0};
    size_t index;
    json_t *item;
    json_array_foreach(json_object_get(parameters, "zones"), index, item) {
        const char *zone = json_string_value(item);
        if (zone && check->placed)
            check_named(check, pool, zone, arena_printf(check->arena, "%s[%zu]", path, index),
                        &named);
        strings_add(check->arena, &named, text_or(zone, ""));
    }
    return check_is_sound(check, path, NULL) ? named : (string_list){0};
}

void zones_read(const struct check *check, const json_t *parameters, struct pool_spec *pool)
{
    struct arena *arena = check->arena;
    const struct pool_spec *before = pool->before;
    string_list named = read_named(check, parameters, pool);
    string_list dropped = zones_outside(arena, &pool->zones, &named);
    bool several = named.count > 0 ? named.count > 1 : !before || before->ha_zones;
    pool->ha_zones = json_bool_at(parameters, "haZones", several);
    if (!check_is_sound(check, pool->path, "zones"))
        return;

    if (named.count > 0 && dropped.count > 0)
        problem_add(check->found, "Immutable", check_path(check, pool->path, "zones"),
                    "In pool %s, zones lacks %s, but Gardener only adds zones to a pool. To leave "
                    "a zone, replace the pool by one with a new name.",
                    pool->name, strings_enumerate(arena, &dropped, "and"));
    else if (named.count > 0 && pool->ha_zones != several)
        problem_add(check->found, "InvalidValue", check_path(check, pool->path, "haZones"),
                    "In pool %s, zones names %s, so haZones must be %s.", pool->name,
                    several ? "several zones" : "one zone", several ? "true" : "false");
    else if (before && pool->ha_zones != several)
        problem_add(check->found, "Immutable", check_path(check, pool->path, "haZones"),
                    "Pool %s is in %s, so haZones must stay %s. To get the other layout, %s.",
                    pool->name, zones_title(arena, &before->zones), several ? "true" : "false",
                    several ? "add a pool under a new name and remove this one"
                            : "list that zone and further ones under zones");
    /* Gardener knows a zone's machines by its position, so new zones go to the end. */
    if (dropped.count == 0)
        pool->zones = zones_union(arena, &pool->zones, &named);
}

static void refuse_region(const struct check *check, const struct pool_spec *pool,
                          const struct machine *machine)
{
    struct refusal refusal = {
        .code = "MachineNotInRegion",
        .field = "machineType",
        .reason = arena_printf(check->arena, "is not offered in %s", check->spec->region),
    };
    refusal_offer_like_machines(check, pool, machine, MOST_LIKE_MACHINES, &refusal);
    refusal_offer_other_regions(check, pool, machine, &refusal);
    refusal_report(check, pool, &refusal);
}

static void refuse_too_few_zones(const struct check *check, const struct pool_spec *pool,
                                 const struct machine *machine, const struct offer *offer)
{
    struct arena *arena = check->arena;
    bool is_main = pool_is_main(pool);
    struct refusal refusal = {
        .code = "NotEnoughZones",
        .field = is_main ? "machineType" : "haZones",
        .reason = arena_printf(arena, "is offered in %s only in %s, but %s needs %d zones",
                               check->spec->region, zones_title(arena, &offer->zones),
                               is_main ? "the main pool" : "haZones: true", HA_ZONE_COUNT),
    };
    if (!is_main && !check->input->omits_advice)
        strings_add(arena, &refusal.ways_out,
                    offer->zones.count > 1 ? "list these under zones, or set haZones: false"
                                           : "set haZones: false");
    refusal_offer_like_machines(check, pool, machine, 1, &refusal);
    if (refusal.ways_out.count < 2)
        refusal_offer_other_regions(check, pool, machine, &refusal);
    refusal_report(check, pool, &refusal);
}

/* The field that asks for the `lacking` zones: the type, unless the order itself adds them. */
static const char *field_to_blame(struct arena *arena, const struct pool_spec *pool,
                                  const string_list *lacking)
{
    bool has_them = pool->before && zones_within(arena, lacking, &pool->before->zones).count > 0;
    return has_them || pool->zones.count == 0 ? "machineType" : "zones";
}

static void offer_other_zones(const struct check *check, const struct pool_spec *pool,
                              const struct offer *offer, struct refusal *refusal)
{
    if (check->input->omits_advice || offer->zones.count == 0 || pool_is_main(pool))
        return;
    const char *way = "set haZones: false";
    if (text_equal(refusal->field, "zones"))
        way = "name other zones";
    else if (pool->before && offer->zones.count < HA_ZONE_COUNT)
        way = "add a pool under a new name with haZones: false";
    else if (pool->before)
        way = "add a pool under a new name";
    strings_add(check->arena, &refusal->ways_out, way);
}

static void refuse_bound_zones(const struct check *check, const struct pool_spec *pool,
                               const struct machine *machine, const struct offer *offer)
{
    struct arena *arena = check->arena;
    string_list lacking = zones_outside(arena, &pool->zones, &offer->zones);
    const char *field = field_to_blame(arena, pool, &lacking);
    bool is_named = text_equal(field, "zones");
    struct refusal refusal = {
        .code = "MachineNotInZones",
        .field = field,
        .reason = arena_printf(arena, "is offered in %s only in %s, but the pool %s %s",
                               check->spec->region, zones_title(arena, &offer->zones),
                               is_named ? "names" : "is bound to",
                               zones_title(arena, is_named ? &lacking : &pool->before->zones)),
    };
    refusal_offer_like_machines(check, pool, machine, MOST_LIKE_MACHINES, &refusal);
    offer_other_zones(check, pool, offer, &refusal);
    refusal_report(check, pool, &refusal);
}

/* Tells whether the pool would fit but for what the operator has closed, and then refuses it. */
static bool refuse_if_closed(const struct check *check, const struct pool_spec *pool,
                             const struct machine *machine, const struct offer *open)
{
    struct arena *arena = check->arena;
    if (!check->account || !check->region)
        return false;
    struct offer whole =
        catalog_offer(check->input->catalog, check->account, machine, check->region);
    string_list closed = zones_outside(arena, &whole.zones, &open->zones);
    if (pool->zones.count > 0)
        closed = zones_within(arena, &closed, &pool->zones);
    if (closed.count == 0 || (open->zones.count > 0 && !availability_fits(pool, &whole)))
        return false;
    string_list reasons = closure_reasons(arena, machine, check->region, &closed);
    struct refusal refusal = {
        .code = "Closed",
        .field = field_to_blame(arena, pool, &closed),
        .reason = arena_printf(arena, "is closed to new orders and growth in %s of %s: \"%s\"",
                               zones_title(arena, &closed), check->spec->region,
                               strings_join(arena, &reasons, "\", \"")),
    };
    offer_other_zones(check, pool, open, &refusal);
    refusal_offer_like_machines(check, pool, machine, MOST_LIKE_MACHINES, &refusal);
    refusal_offer_other_regions(check, pool, machine, &refusal);
    refusal_report(check, pool, &refusal);
    return true;
}

static void refuse_offer(const struct check *check, const struct pool_spec *pool,
                         const struct machine *machine, const struct offer *offer)
{
    if (refuse_if_closed(check, pool, machine, offer))
        return;
    if (offer->zones.count == 0)
        refuse_region(check, pool, machine);
    else if (pool->zones.count > 0)
        refuse_bound_zones(check, pool, machine, offer);
    else
        refuse_too_few_zones(check, pool, machine, offer);
}

static void take_zones(struct check *check, struct pool_spec *pool, const string_list *zones)
{
    struct arena *arena = check->arena;
    string_list all = zones_union(arena, &check->zones, zones);
    if (all.count > MAX_RUNTIME_ZONES) {
        struct refusal refusal = {
            .code = "TooManyZones",
            .field = pool->zones.count > 0 ? "zones" : "machineType",
            .reason = arena_printf(arena, "would spread the runtime over more than %d zones",
                                   MAX_RUNTIME_ZONES),
        };
        if (pool->zones.count > 0)
            strings_add(arena, &refusal.ways_out, "name fewer zones that are new to the runtime");
        refusal_report(check, pool, &refusal);
        return;
    }
    check->zones = all;
    string_list copies = {0};
    FOR_EACH(zone, zones)
        strings_add(arena, &copies, arena_strdup(arena, *zone));
    pool->zones = copies;
}

void zones_resolve(struct check *check, struct pool_spec *pool, const struct machine *machine)
{
    if (!check->placed) {
        size_t needed = availability_zones_needed(pool);
        while (pool->zones.count < needed)
            strings_add(check->arena, &pool->zones,
                        arena_printf(check->arena, "zone-%zu", pool->zones.count + 1));
        return;
    }

    struct offer offer = availability_offer(check, machine);
    if (pool->zones.count == 0 && offer.zones.count > 0 &&
        !(check_is_sound(check, pool->path, "haZones") &&
          check_is_sound(check, pool->path, "zones")))
        return;
    string_list zones =
        pool->zones.count > 0 ? pool->zones : zones_choose(check, pool, &offer.zones);
    if (zones.count > 0 && zones_outside(check->arena, &zones, &offer.zones).count == 0)
        take_zones(check, pool, &zones);
    else
        refuse_offer(check, pool, machine, &offer);
}

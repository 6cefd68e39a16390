/* Each kind of change is tried on the pools that the problems point at. If no single change is
 * enough, those that helped are combined with further ones. */
#include "broker/order/pools/alternatives.h"

#include <string.h>

#include "broker/order/pools/availability.h"
#include "broker/order/pools/node_loss.h"
#include "broker/order/pools/zones.h"
#include "broker/order/refusal.h"

#define MOST_JUDGEMENTS 250
#define MOST_CHANGES 4
#define MOST_POOLS_TRIED 4
#define LIKE_MACHINES_TRIED 4
#define REGIONS_TRIED 6
#define MOST_DESCRIBED 3
#define LONGEST_POOL_STEM 13
#define MAIN_POOL (-1)

struct alternative_search {
    struct arena *arena;
    struct order_case subject;
    int judgements;
    const struct alternative *base; /* what the changes are made to */
    alternative_list passed;
    alternative_list closer; /* better than their base, but still refused */
};

/* A pool as the parameters have it: the spec lacks those that break a rule. */
struct target_pool {
    int index;             /* in POOLS_PARAMETER, or MAIN_POOL */
    struct pool_spec pool; /* with only the zones that it has or names */
    string_list named_zones;
    const char *title;
};

typedef LIST(struct target_pool) target_list;

static json_t *pool_entry(const json_t *parameters, int index)
{
    return index == MAIN_POOL ? (json_t *)parameters
                              : json_array_get(json_object_get(parameters, POOLS_PARAMETER), index);
}

static struct alternative judge_alternative(struct alternative_search *search, json_t *parameters)
{
    search->subject.input.parameters = parameters;
    search->judgements++;
    return (struct alternative){.parameters = parameters,
                                .verdict = order_judge(search->arena, &search->subject)};
}

/* The base with `fields` set on one pool, judged. */
static struct alternative vary(struct alternative_search *search, int index, json_t *fields)
{
    json_t *parameters = arena_json(search->arena, json_deep_copy(search->base->parameters));
    json_object_update(pool_entry(parameters, index), fields);
    return judge_alternative(search, parameters);
}

/* Gives whether the variant passes. */
static bool consider(struct alternative_search *search, struct alternative variant,
                     const char *kind, const char *summary)
{
    struct arena *arena = search->arena;
    const struct alternative *base = search->base;
    FOR_EACH(earlier, &base->kinds)
        strings_add(arena, &variant.kinds, *earlier);
    strings_add(arena, &variant.kinds, kind);
    variant.summary =
        base->summary ? arena_printf(arena, "%s and %s", base->summary, summary) : summary;
    /* Nobody gives up running nodes to get fewer than they asked for. */
    variant.moves_pool |= base->moves_pool;
    if (variant.moves_pool && strings_contain(&variant.kinds, "smallerMaximum"))
        return false;

    const struct verdict *now = &variant.verdict;
    if (now->problems.count > 0) {
        if (now->sound != base->verdict.sound ? now->sound
                                              : now->problems.count < base->verdict.problems.count)
            *LIST_PUSH(arena, &search->closer) = variant;
        return false;
    }
    variant.replaced_pools = node_loss_pools(arena, &search->subject, now->order.spec);
    if (variant.replaced_pools.count > 0)
        variant.summary = arena_printf(arena, "%s (which %s)", variant.summary,
                                       node_loss_words(arena, &variant.replaced_pools));
    *LIST_PUSH(arena, &search->passed) = variant;
    return true;
}

static void try_no_surge(struct alternative_search *search, const struct target_pool *target)
{
    struct arena *arena = search->arena;
    if (target->index != MAIN_POOL && target->pool.surge)
        consider(search, vary(search, target->index, json_build(arena, "{sb}", "surge", false)),
                 "noSurge", arena_printf(arena, "set surge: false on %s", target->title));
}

static struct alternative resize(struct alternative_search *search,
                                 const struct target_pool *target, int maximum, bool drops_surge)
{
    json_t *fields = json_build(search->arena, "{si}", "autoScalerMax", maximum);
    if (maximum < target->pool.minimum)
        json_object_set_new(fields, "autoScalerMin", json_integer(maximum));
    if (drops_surge)
        json_object_set_new(fields, "surge", json_false());
    return vary(search, target->index, fields);
}

/* Finds the largest maximum that does as well as the smallest. Gives whether that passes. */
static bool try_maximum(struct alternative_search *search, const struct target_pool *target,
                        bool drops_surge)
{
    if (!spec_find_pool(search->base->verdict.order.spec, target->pool.name))
        return false; /* its own rules refuse it, and their message says what size may stay */
    int low = (int)availability_zones_needed(&target->pool);
    int high = target->pool.maximum;
    /* A pool that was not asked to shrink keeps the nodes that it may have. */
    const struct pool_spec *before = target->pool.before;
    if (pool_keeps_machine(&target->pool) && high >= before->maximum && low < before->maximum)
        low = before->maximum;
    if (low >= high)
        return false;
    struct alternative best = resize(search, target, low, drops_surge);
    size_t fewest = best.verdict.problems.count;
    if (fewest >= search->base->verdict.problems.count)
        return false;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        struct alternative variant = resize(search, target, middle, drops_surge);
        if (variant.verdict.problems.count <= fewest) {
            best = variant;
            low = middle;
        } else {
            high = middle;
        }
    }
    if (drops_surge)
        strings_add(search->arena, &best.kinds, "noSurge");
    return consider(search, best, "smallerMaximum",
                    arena_printf(search->arena, "lower %sautoScalerMax of %s to %d%s",
                                 low < target->pool.minimum ? "autoScalerMin and " : "",
                                 target->title, low, drops_surge ? " with surge: false" : ""));
}

static void try_smaller_maximum(struct alternative_search *search, const struct target_pool *target)
{
    if (!try_maximum(search, target, false) && search->passed.count == 0 &&
        target->index != MAIN_POOL && target->pool.surge)
        try_maximum(search, target, true);
}

/* Enough of a check to rank machines and regions by. */
static struct check ranking_check(const struct alternative_search *search)
{
    const struct order_input *input = &search->subject.input;
    const struct verdict *verdict = &search->base->verdict;
    return (struct check){
        .arena = search->arena,
        .input = input,
        .view = plan_view(input->plan, input->platform_region),
        .account = verdict->account,
        .region = provider_region(input->plan->provider, verdict->order.spec->region),
        .placed = true,
        .spec = verdict->order.spec,
    };
}

static const struct machine *machine_of(const struct alternative_search *search,
                                        const struct target_pool *target)
{
    return provider_machine(search->subject.input.plan->provider, target->pool.machine_type);
}

static bool is_taken(const struct alternative_search *search, const char *name)
{
    return order_case_has_pool(&search->subject, name) ||
           json_find(json_object_get(search->base->parameters, POOLS_PARAMETER), "name", name);
}

static const char *free_name(const struct alternative_search *search,
                             const struct target_pool *target)
{
    for (int number = 2;; number++) {
        const char *name = arena_printf(search->arena, "%.*s-%d", LONGEST_POOL_STEM - (number > 9),
                                        target->pool.name, number);
        if (!is_taken(search, name))
            return name;
    }
}

/* A pool that may not grow where it is keeps its nodes, and a second one takes the growth. */
static void try_second_pool(struct alternative_search *search, const struct target_pool *target)
{
    struct arena *arena = search->arena;
    const struct pool_spec *pool = &target->pool;
    const struct pool_spec *before = pool->before;
    if (target->index == MAIN_POOL || search->base->verdict.sound || !pool_keeps_machine(pool) ||
        pool->maximum <= before->maximum)
        return;
    int kept_minimum = pool->minimum < before->minimum ? pool->minimum : before->minimum;
    const char *name = free_name(search, target);
    for (int several = before->ha_zones; several >= 0; several--) {
        json_t *parameters = arena_json(arena, json_deep_copy(search->base->parameters));
        json_t *kept = pool_entry(parameters, target->index);
        json_object_del(kept, "zones");
        json_t *second = arena_json(arena, json_deep_copy(kept));
        json_object_update(kept, json_build(arena, "{sb si si}", "haZones", before->ha_zones,
                                            "autoScalerMin", kept_minimum, "autoScalerMax",
                                            before->maximum));
        json_object_update(second,
                           json_build(arena, "{ss sb si si}", "name", name, "haZones", several,
                                      "autoScalerMin", pool->minimum - kept_minimum,
                                      "autoScalerMax", pool->maximum - before->maximum));
        json_array_append(json_object_get(parameters, POOLS_PARAMETER), second);
        if (consider(search, judge_alternative(search, parameters), "secondPool",
                     arena_printf(arena, "keep %s at %d and add a pool %s%s for the other %d",
                                  target->title, before->maximum, name,
                                  several == before->ha_zones ? "" : " in one zone",
                                  pool->maximum - before->maximum)))
            return;
    }
}

/* A pool cannot leave a zone, so for one that exists, other zones mean another pool. */
static void consider_moving(struct alternative_search *search, const struct target_pool *target,
                            json_t *fields, const char *kind, const char *setting)
{
    struct arena *arena = search->arena;
    const char *summary = arena_printf(arena, "set %s on %s", setting, target->title);
    if (target->pool.before) {
        const char *name = free_name(search, target);
        /* Bounds that the order leaves out are the old pool's, and not the plan's. */
        json_object_update(fields,
                           json_build(arena, "{ss si si}", "name", name, "autoScalerMin",
                                      target->pool.minimum, "autoScalerMax", target->pool.maximum));
        summary = arena_printf(arena, "replace %s by a new pool %s with %s", target->title, name,
                               setting);
    }
    struct alternative variant = vary(search, target->index, fields);
    variant.moves_pool = target->pool.before != NULL;
    consider(search, variant, kind, summary);
}

/* Those of the wanted zones that have the type, else as many of the others as it wanted. */
static void try_other_zones(struct alternative_search *search, const struct target_pool *target)
{
    struct arena *arena = search->arena;
    const struct pool_spec *pool = &target->pool;
    if (target->index == MAIN_POOL || search->base->verdict.sound)
        return;
    struct check check = ranking_check(search);
    string_list offered = availability_offer(&check, machine_of(search, target)).zones;
    const string_list *wanted = target->named_zones.count > 0 ? &target->named_zones : &pool->zones;
    string_list zones = zones_within(arena, wanted, &offered);
    size_t most = wanted->count > 0 ? wanted->count : availability_zones_needed(pool);
    if (zones.count == 0)
        zones = offered;
    if (zones.count > most)
        zones.count = most;
    /* For a single zone that nobody named, try_zone_layout makes the better choice. */
    if (zones.count < (target->named_zones.count > 0 ? 1 : 2))
        return;
    json_t *fields = json_build(arena, "{so sb}", "zones", json_from_strings(&zones), "haZones",
                                zones.count > 1);
    const char *setting =
        arena_printf(arena, "zones: [%s]%s", strings_join(arena, &zones, ", "),
                     pool->ha_zones && zones.count == 1 ? " and haZones: false" : "");
    struct target_pool moved = *target;
    /* A pool that loses none of its zones can keep its name. */
    if (pool->before && zones_outside(arena, &pool->before->zones, &zones).count == 0)
        moved.pool.before = NULL;
    consider_moving(search, &moved, fields, "otherZones", setting);
}

static void try_zone_layout(struct alternative_search *search, const struct target_pool *target)
{
    const struct pool_spec *pool = &target->pool;
    if (target->index == MAIN_POOL || target->named_zones.count > 0 ||
        (pool->before ? search->base->verdict.sound : !pool->ha_zones))
        return;
    consider_moving(search, target, json_build(search->arena, "{sb}", "haZones", false),
                    "zoneLayout", "haZones: false");
}

static void try_like_machine(struct alternative_search *search, const struct target_pool *target)
{
    struct arena *arena = search->arena;
    struct check check = ranking_check(search);
    const struct machine *machine = machine_of(search, target);
    string_list names =
        availability_like_machines(&check, &target->pool, machine, LIKE_MACHINES_TRIED + 1);
    FOR_EACH(name, &names) {
        if (text_equal(*name, machine->name))
            continue;
        struct alternative variant =
            vary(search, target->index, json_build(arena, "{ss}", "machineType", *name));
        variant.moves_pool = pool_keeps_machine(&target->pool);
        if (consider(search, variant, "likeMachine",
                     arena_printf(arena, "use %s instead of %s in %s", *name, machine->name,
                                  target->title)))
            return;
    }
}

static void try_nearby_region(struct alternative_search *search, const struct target_pool *target)
{
    struct arena *arena = search->arena;
    if (search->subject.input.current || strings_contain(&search->base->kinds, "nearbyRegion"))
        return;
    struct check check = ranking_check(search);
    string_list names = availability_other_regions(&check, &target->pool,
                                                   machine_of(search, target), REGIONS_TRIED);
    FOR_EACH(name, &names) {
        if (consider(search, vary(search, MAIN_POOL, json_build(arena, "{ss}", "region", *name)),
                     "nearbyRegion", arena_printf(arena, "order the runtime in %s", *name)))
            return;
    }
}

/* A bound that the schema has refused may not fit an int. */
static int read_bound(const json_t *entry, const char *field, int fallback)
{
    int64_t bound = json_int_at(entry, field, fallback);
    return bound >= 0 && bound <= INT32_MAX ? (int)bound : fallback;
}

static struct target_pool read_target(const struct alternative_search *search, int index)
{
    const json_t *entry = pool_entry(search->base->parameters, index);
    const char *name = index == MAIN_POOL ? pools_main_name(&search->subject.input)
                                          : json_string_at(entry, "name");
    const struct pool_spec *resolved = spec_find_pool(search->base->verdict.order.spec, name);
    struct target_pool target = {.index = index};
    if (resolved) {
        target.pool = *resolved;
    } else {
        const struct pool_spec *before = spec_find_pool(search->subject.input.current, name);
        target.pool = (struct pool_spec){
            .name = text_or(name, ""),
            .machine_type = provider_resolve_alias(search->subject.input.plan->provider,
                                                   json_string_at(entry, "machineType")),
            .ha_zones = json_bool_at(entry, "haZones", !before || before->ha_zones),
            .is_main = before && before->is_main,
            .before = before,
        };
        if (before) {
            target.pool.minimum = read_bound(entry, "autoScalerMin", before->minimum);
            target.pool.maximum = read_bound(entry, "autoScalerMax", before->maximum);
        }
    }
    if (index != MAIN_POOL)
        target.named_zones = json_strings_at(search->arena, entry, "zones");
    target.pool.zones = target.pool.before ? zones_union(search->arena, &target.pool.before->zones,
                                                         &target.named_zones)
                                           : target.named_zones;
    target.title = pool_title(search->arena, &target.pool);
    return target;
}

/* Of all the pools together, whichever field it names. */
static bool lacks_room(const struct problem *problem)
{
    return text_equal(problem->code, "RangeTooSmall") || text_equal(problem->code, "TooManyNodes");
}

/* A limit's problem names the first pool that grows, but any that draws on it may give way. */
static bool is_blamed(const struct alternative_search *search, const struct target_pool *target)
{
    const struct verdict *verdict = &search->base->verdict;
    const char *path =
        target->index == MAIN_POOL
            ? PARAMETERS "."
            : arena_printf(search->arena, PARAMETERS "." POOLS_PARAMETER "[%d].", target->index);
    FOR_EACH(problem, &verdict->problems) {
        if (lacks_room(problem) ||
            (text_starts_with(problem->path, path) && !strchr(problem->path + strlen(path), '.')))
            return true;
    }
    return verdict->sound && target->index != MAIN_POOL;
}

static bool can_be_mended(const struct verdict *verdict)
{
    FOR_EACH(problem, &verdict->problems) {
        const char *field = text_or(strrchr(problem->path, '.'), "");
        if (!text_equal(field, ".machineType") && !text_equal(field, ".haZones") &&
            !text_equal(field, ".zones") && !text_starts_with(field, ".autoScalerM") &&
            !lacks_room(problem) && !text_equal(problem->code, "QuotaExceeded"))
            return false;
    }
    return verdict->problems.count > 0 && verdict->order.spec && verdict->account;
}

static void explore(struct alternative_search *search, const struct alternative *base)
{
    static void (*const changes[])(struct alternative_search *, const struct target_pool *) = {
        try_no_surge,    try_smaller_maximum, try_second_pool,
        try_other_zones, try_zone_layout,     try_like_machine};
    search->base = base;
    if (base->kinds.count >= MOST_CHANGES || !can_be_mended(&base->verdict))
        return;

    target_list targets = {0};
    int pools = (int)json_array_size(json_object_get(base->parameters, POOLS_PARAMETER));
    for (int index = pools - 1; index >= MAIN_POOL && targets.count < MOST_POOLS_TRIED; index--) {
        struct target_pool target = read_target(search, index);
        if (machine_of(search, &target) && is_blamed(search, &target))
            *LIST_PUSH(search->arena, &targets) = target;
    }
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        FOR_EACH(target, &targets) {
            if (search->judgements < MOST_JUDGEMENTS)
                changes[i](search, target);
        }
    }
    if (targets.count > 0)
        try_nearby_region(search, &targets.items[0]);
}

alternative_list alternatives_find(struct arena *arena, const struct order_case *subject,
                                   const struct verdict *verdict)
{
    struct alternative_search search = {.arena = arena, .subject = *subject};
    struct alternative base = {.parameters = json_build(arena, "{}"), .verdict = *verdict};
    json_object_update(base.parameters, (json_t *)subject->input.parameters);
    explore(&search, &base);
    for (size_t next = 0; search.passed.count == 0 && next < search.closer.count &&
                          search.judgements < MOST_JUDGEMENTS;
         next++) {
        base = search.closer.items[next];
        explore(&search, &base);
    }
    return search.passed;
}

enum status alternatives_refuse(const struct verdict *verdict, const alternative_list *alternatives,
                                struct error *err)
{
    err->problems = verdict->problems;
    enum status status = error_from_problems(err);
    string_list ways = {0};
    for (size_t i = 0; i < alternatives->count && i < MOST_DESCRIBED; i++)
        strings_add(err->arena, &ways, alternatives->items[i].summary);
    if (ways.count > 0)
        err->description = arena_printf(err->arena, "%s You can %s.", err->description,
                                        strings_join(err->arena, &ways, ", or "));
    return status;
}

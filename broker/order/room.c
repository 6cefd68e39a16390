/* Whether all the nodes that the pools may have can exist. Only growth is refused. */
#include <inttypes.h>

#include "broker/clouds/cloud.h"
#include "broker/order/cluster/ranges.h"
#include "broker/order/cluster/subnet_cuts.h"

/* Which nodes count against a limit. */
struct limit_scope {
    const char *zone; /* NULL: all */
    bool autoscaled;  /* only those that the autoscaler may keep: none of a roll */
};

struct node_load {
    int64_t least;
    int64_t most;
    int64_t surge;   /* these two are parts of `most` */
    int64_t leaving; /* of pools that go only when their successors run */
};

/* Gardener deals a pool's nodes out to its zones in turn. */
static int share(const struct check *check, const struct pool_spec *pool, struct limit_scope scope,
                 int nodes)
{
    int zones = (int)pool->zones.count;
    if (!scope.zone)
        return nodes;
    for (int i = 0; i < zones; i++) {
        /* Without a region, nobody knows which zone a pool of one will get. */
        if (text_equal(pool->zones.items[i], scope.zone) && (check->placed || zones > 1))
            return nodes / zones + (i < nodes % zones);
    }
    return 0;
}

static struct node_load pool_load(const struct check *check, const struct pool_spec *pool,
                                  struct limit_scope scope)
{
    if (!pool)
        return (struct node_load){0};
    int surge = scope.autoscaled ? 0 : share(check, pool, scope, pool_surge_nodes(pool));
    return (struct node_load){share(check, pool, scope, pool->minimum),
                              share(check, pool, scope, pool->maximum) + surge, .surge = surge};
}

static struct node_load spec_load(const struct check *check, const struct runtime_spec *spec,
                                  struct limit_scope scope)
{
    struct node_load sum = {0};
    FOR_EACH(pool, &spec->pools) {
        struct node_load load = pool_load(check, pool, scope);
        sum.least += load.least;
        sum.most += load.most;
        sum.surge += load.surge;
    }
    return sum;
}

/* Gardener removes a pool only when every new one has its minimum. */
static struct node_load peak_load(const struct check *check, struct limit_scope scope)
{
    struct node_load lasting = spec_load(check, check->spec, scope);
    if (!check->input->current || scope.autoscaled)
        return lasting;
    struct node_load passing = {.least = lasting.least};
    FOR_EACH(pool, &check->input->current->pools) {
        if (!spec_find_pool(check->spec, pool->name))
            passing.leaving += share(check, pool, scope, pool->maximum);
    }
    passing.most = passing.leaving;
    FOR_EACH(pool, &check->spec->pools)
        passing.most += share(check, pool, scope, pool->before ? pool->maximum : pool->minimum);
    return passing.most > lasting.most ? passing : lasting;
}

static bool outgrows(const struct check *check, struct limit_scope scope, int64_t room)
{
    const struct runtime_spec *current = check->input->current;
    struct node_load before = current ? spec_load(check, current, scope) : (struct node_load){0};
    struct node_load after = peak_load(check, scope);
    return (after.most > room && after.most > before.most) ||
           (after.least > room && after.least > before.least);
}

/* The field of the pool that grows most. */
static const char *growing_field(const struct check *check, struct limit_scope scope)
{
    const char *path = PARAMETERS;
    int64_t largest = 0;
    FOR_EACH(pool, &check->spec->pools) {
        struct node_load before = pool_load(check, pool->before, scope);
        struct node_load after = pool_load(check, pool, scope);
        bool by_maximum = after.most > before.most;
        int64_t growth = by_maximum ? after.most - before.most : after.least - before.least;
        if (pool->path && growth > largest) {
            largest = growth;
            path = check_path(check, pool->path, by_maximum ? "autoScalerMax" : "autoScalerMin");
        }
    }
    return path;
}

static const char *describe_load(const struct check *check, struct limit_scope scope)
{
    struct node_load load = peak_load(check, scope);
    struct builder text = {.arena = check->arena};
    builder_printf(&text, "the pools may have %" PRId64, load.most);
    if (load.surge > 0)
        builder_printf(&text, " (%" PRId64 " at autoScalerMax plus %" PRId64 " of surge)",
                       load.most - load.surge, load.surge);
    if (load.leaving > 0)
        builder_printf(&text,
                       " (%" PRId64 " of them in pools that go only when the new ones run, unless "
                       "an earlier update removes them)",
                       load.leaving);
    return builder_text(&text);
}

static int64_t room_in(const struct check *check, enum range_kind kind, int prefix, int position)
{
    const struct runtime_spec *spec = check->spec;
    const struct cloud *cloud = cloud_find(spec->provider);
    int per_node = spec->found.pods_per_node_prefix;
    if (kind == RANGE_PODS)
        return ((int64_t)1 << (per_node ? per_node : PODS_PER_NODE_PREFIX)) >> prefix;
    if (!spec->found.adopted)
        return cloud_subnet_room(cloud, prefix, position);
    if (spec->found.subnets)
        return subnet_cut_rooms(check->arena, spec)[position];
    return (int64_t)cidr_size((struct cidr){.prefix = prefix}) - cloud->reserved_addresses;
}

/* One range, and the zones that it is cut for. */
struct space {
    enum range_kind kind;
    const char *text;
    string_list zones; /* just NULL if it is not cut */
};

/* The position of the first zone that the pools outgrow, or -1. */
static int find_shortage(const struct check *check, const struct space *space, int prefix)
{
    for (int i = 0; i < (int)space->zones.count; i++) {
        if (outgrows(check, (struct limit_scope){.zone = space->zones.items[i]},
                     room_in(check, space->kind, prefix, i)))
            return i;
    }
    return -1;
}

static const char *advise_wider(const struct check *check, const struct space *space, int prefix,
                                struct networking *advised)
{
    if (check->input->current)
        return " The range cannot change.";
    while (prefix > 0 && find_shortage(check, space, prefix) >= 0)
        prefix--;
    const char *wider = ranges_advise(check, advised, space->kind, prefix);
    return wider ? arena_printf(check->arena, " Choose a wider range, such as %s.", wider) : "";
}

static void check_range(const struct check *check, const struct space *space,
                        struct networking *advised)
{
    struct arena *arena = check->arena;
    const char *path = check_path(check, NETWORKING_PATH, ranges_name(space->kind));
    struct cidr range;
    int position = cidr_parse(space->text, &range) ? find_shortage(check, space, range.prefix) : -1;
    if (position < 0)
        return;
    struct limit_scope scope = {.zone = space->zones.items[position]};
    int64_t room = room_in(check, space->kind, range.prefix, position);
    const char *wider = advise_wider(check, space, range.prefix, advised);
    const char *field = check->input->current ? growing_field(check, scope) : path;
    if (room > 0 || !scope.zone) {
        const char *where = !scope.zone     ? ""
                            : check->placed ? arena_printf(arena, " in zone %s", scope.zone)
                                            : " in each zone";
        problem_add(check->found, "RangeTooSmall", field,
                    "%s (%s) has room for %" PRId64 " node%s%s, but %s.%s%s", path, space->text,
                    room, room == 1 ? "" : "s", where, describe_load(check, scope), wider,
                    *wider && !check->input->current ? "" : " Order fewer nodes.");
        return;
    }
    const struct pool_spec *pool = spec_pool_in_zone(check->spec, scope.zone);
    if (check->spec->found.shares_network)
        wider = " It is part of a network whose other subnets the broker cannot see.";
    string_list usable = {0};
    for (int i = 0; i < (int)space->zones.count && room_in(check, space->kind, range.prefix, i) > 0;
         i++)
        strings_add(arena, &usable, space->zones.items[i]);
    problem_add(check->found, "RangeTooSmall",
                check->input->current && pool->path ? check_path(check, pool->path, "zones")
                                                    : field,
                "%s (%s) has no room for subnets in zone %s, which %s needs.%s It serves only "
                "pools whose zones are among %s.",
                path, space->text, scope.zone, pool_title(arena, pool), wider,
                strings_enumerate(arena, &usable, "and"));
}

static void check_total(const struct check *check, struct limit_scope scope, int64_t most,
                        const char *cause)
{
    if (most > 0 && outgrows(check, scope, most))
        problem_add(check->found, "TooManyNodes", growing_field(check, scope),
                    "A runtime can have %" PRId64 " nodes, by %s, but %s. Order fewer nodes.", most,
                    cause, describe_load(check, scope));
}

void room_check(const struct check *check)
{
    struct arena *arena = check->arena;
    const struct runtime_spec *spec = check->spec;
    const struct provider *provider = check->input->plan->provider;
    const struct cloud *cloud = cloud_find(spec->provider);
    if (check_is_sound(check, NETWORKING_PATH, NULL)) {
        const char *everywhere = NULL;
        string_list uncut = {&everywhere, 1, 1};
        bool is_cut = spec->found.adopted ? spec->found.subnets != NULL : cloud->cut != NULL;
        struct networking advised = spec->networking;
        check_range(check, &(struct space){RANGE_PODS, spec->networking.pods, uncut}, &advised);
        check_range(check,
                    &(struct space){RANGE_NODES, spec->networking.nodes,
                                    is_cut ? spec_subnet_zones(arena, spec) : uncut},
                    &advised);
    }
    if (provider->most_nodes > 0)
        check_total(check, (struct limit_scope){0}, provider->most_nodes, "the catalog's maxNodes");
    else
        check_total(check, (struct limit_scope){0}, cloud->most_routes,
                    "the cloud's limit on routes");
    check_total(check, (struct limit_scope){.autoscaled = true},
                provider->profile_limits.most_nodes, "the CloudProfile's limits.maxNodesTotal");
}

#include "broker/order/cluster/ranges.h"

#include "broker/clouds/cloud.h"

#define WIDEST 8
#define NARROWEST_NODES 23
#define NARROWEST_SERVICES 24
/* Before this version, kube-apiserver does not start with more than 2^20 service addresses. */
#define WIDE_SERVICES_SINCE "1.34"
#define WIDEST_OLD_SERVICES 12

struct taken_range {
    const char *text;
    const char *use; /* follows "which" */
    struct cidr range;
};

typedef LIST(struct taken_range) taken_list;

static const struct {
    const char *text, *use;
} reserved[] = {
    {"0.0.0.0/8", "no host can have"},    {"127.0.0.0/8", "is for loopback"},
    {"169.254.0.0/16", "is link-local"},  {"224.0.0.0/4", "is for multicast"},
    {"240.0.0.0/8", "Gardener reserves"}, {"241.0.0.0/8", "Gardener reserves"},
    {"242.0.0.0/8", "Gardener reserves"}, {"243.0.0.0/8", "Gardener reserves"},
    {"244.0.0.0/8", "Gardener reserves"}, {"255.255.255.255/32", "is for broadcast"},
};

static const char *const private_ranges[] = {"10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12"};

const char *ranges_name(enum range_kind kind)
{
    static const char *const names[] = {"nodes", "pods", "services"};
    return names[kind];
}

static const char **text_of(struct networking *networking, enum range_kind kind)
{
    const char **texts[] = {&networking->nodes, &networking->pods, &networking->services};
    return texts[kind];
}

static void take_range(struct arena *arena, taken_list *taken, const char *text, const char *use)
{
    struct cidr range;
    if (cidr_parse(text, &range))
        *LIST_PUSH(arena, taken) = (struct taken_range){text, use, range};
}

static taken_list taken_by_others(const struct check *check)
{
    const struct cloud *cloud = cloud_find(check->spec->provider);
    taken_list taken = {0};
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        take_range(check->arena, &taken, reserved[i].text, reserved[i].use);
    FOR_EACH(own, &cloud->own_ranges)
        take_range(check->arena, &taken, *own, "the cloud's own services use");
    FOR_EACH(seed, &check->input->catalog->seed_ranges)
        take_range(check->arena, &taken, *seed, "Gardener's seeds use");
    return taken;
}

static const struct taken_range *find_overlap(const taken_list *taken, struct cidr range)
{
    FOR_EACH(other, taken) {
        if (cidr_overlaps(other->range, range))
            return other;
    }
    return NULL;
}

static int widest(const struct check *check, enum range_kind kind)
{
    if (kind == RANGE_NODES)
        return cloud_find(check->spec->provider)->widest_nodes;
    return kind == RANGE_SERVICES &&
                   version_is_newer(WIDE_SERVICES_SINCE, check->spec->kubernetes_version)
               ? WIDEST_OLD_SERVICES
               : WIDEST;
}

static uint64_t end_of(struct cidr range)
{
    return range.first + cidr_size(range);
}

static bool find_free(const taken_list *taken, struct cidr within, struct cidr *range)
{
    uint64_t size = cidr_size(*range);
    for (range->first = within.first; end_of(*range) <= end_of(within);) {
        const struct taken_range *other = find_overlap(taken, *range);
        if (!other)
            return true;
        range->first = (end_of(other->range) + size - 1) / size * size;
    }
    return false;
}

const char *ranges_advise(const struct check *check, struct networking *advised,
                          enum range_kind kind, int prefix)
{
    if (prefix < widest(check, kind))
        return NULL;
    taken_list taken = taken_by_others(check);
    for (enum range_kind other = 0; other < RANGE_KINDS; other++) {
        if (other != kind)
            take_range(check->arena, &taken, *text_of(advised, other), NULL);
    }
    struct cidr range = {.prefix = prefix};
    for (size_t i = 0; i < COUNT_OF(private_ranges); i++) {
        struct cidr within;
        if (cidr_parse(private_ranges[i], &within) && find_free(&taken, within, &range))
            return *text_of(advised, kind) = cidr_text(check->arena, range);
    }
    return NULL;
}

static void refuse_overlap(const struct check *check, struct networking *advised,
                           enum range_kind kind, struct cidr range, const char *other)
{
    const char *path = check_path(check, NETWORKING_PATH, ranges_name(kind));
    const char *instead = ranges_advise(check, advised, kind, range.prefix);
    problem_add(check->found, "RangeOverlap", path, "%s (%s) overlaps %s. Choose %s%s.", path,
                cidr_text(check->arena, range), other,
                instead ? "another range, such as " : "a narrower range elsewhere",
                text_or(instead, ""));
}

static bool check_prefix(const struct check *check, enum range_kind kind, struct cidr *range)
{
    static const int narrowest[] = {NARROWEST_NODES, PODS_PER_NODE_PREFIX, NARROWEST_SERVICES};
    const char *path = check_path(check, NETWORKING_PATH, ranges_name(kind));
    const char *text = *text_of(&check->spec->networking, kind);
    if (!network_check_range(check, text, path, range))
        return false;
    if (range->prefix >= widest(check, kind) && range->prefix <= narrowest[kind])
        return true;
    problem_add(check->found, "InvalidValue", path,
                "%s is %s, but its prefix must be from /%d to /%d.", path, text,
                widest(check, kind), narrowest[kind]);
    return false;
}

void ranges_check(const struct check *check)
{
    struct arena *arena = check->arena;
    struct networking advised = check->spec->networking;
    struct cidr ranges[RANGE_KINDS];
    bool valid[RANGE_KINDS];
    for (enum range_kind kind = 0; kind < RANGE_KINDS; kind++)
        valid[kind] = check_prefix(check, kind, &ranges[kind]);

    taken_list taken = taken_by_others(check);
    for (enum range_kind kind = 0; kind < RANGE_KINDS; kind++) {
        if (!valid[kind])
            continue;
        const struct taken_range *found = find_overlap(&taken, ranges[kind]);
        const char *other =
            found ? arena_printf(arena, "%s, which %s", found->text, found->use) : NULL;
        for (enum range_kind later = kind + 1; !other && later < RANGE_KINDS; later++) {
            if (valid[later] && cidr_overlaps(ranges[kind], ranges[later]))
                other = arena_printf(arena, "%s (%s)", ranges_name(later),
                                     cidr_text(arena, ranges[later]));
        }
        if (other)
            refuse_overlap(check, &advised, kind, ranges[kind], other);
    }
}

/* What the cloud and the CloudProfile ask of each node and its place. What a pool has already is
 * not judged. */
#include <string.h>

#include "broker/clouds/cloud.h"
#include "broker/order/check.h"

static void check_disk(const struct check *check, const struct pool_spec *pool,
                       const struct profile_limits *limits)
{
    int size = pool_disk_gib(pool);
    const struct pool_spec *before = pool->before;
    const char *path = check_path(check, pool->path, "additionalVolumeSizeGi");
    const char *title = pool_title(check->arena, pool);
    if (before && before->volume_gib == 0) {
        if (size > 0)
            problem_add(check->found, "NotSupported", path,
                        "The Shoot gives %s no volume, so there is no size to add to. Leave "
                        "additionalVolumeSizeGi out, or add a pool under a new name.",
                        title);
        return;
    }
    int largest = cloud_find(check->spec->provider)->largest_disk_gib;
    if (largest > 0 && size > largest && (!before || size > pool_disk_gib(before)))
        problem_add(check->found, "InvalidValue", path,
                    "In %s, each node's disk would have %d GiB, but %s boots from at most %d. %s.",
                    title, size, check->spec->provider, largest,
                    pool->volume_gib > largest
                        ? "Ask an operator to lower the plan's volumeGiB"
                        : arena_printf(check->arena, "Lower additionalVolumeSizeGi to %d",
                                       largest - pool->volume_gib));
    if (before && size == pool_disk_gib(before) &&
        text_equal(before->machine_type, pool->machine_type))
        return;
    int smallest = profile_smallest_disk(limits, pool->machine_type,
                                         text_or(pool->volume_type, check->spec->volume_type));
    if (size < smallest)
        problem_add(check->found, "InvalidValue", path,
                    "In %s, each node's disk would have %d GiB, but the CloudProfile asks for at "
                    "least %d. Raise additionalVolumeSizeGi to %d.",
                    title, size, smallest, smallest - pool->volume_gib);
}

static void check_in_place(const struct check *check, const struct pool_spec *pool)
{
    if (!pool->in_place)
        return;
    bool keeps_type = text_equal(pool->before->machine_type, pool->machine_type);
    const char *field = keeps_type ? "additionalVolumeSizeGi" : "machineType";
    if (!keeps_type || pool_disk_gib(pool) != pool_disk_gib(pool->before))
        problem_add(check->found, "Immutable", check_path(check, pool->path, field),
                    "Gardener updates the nodes of %s in place, so its %s cannot change. Add a "
                    "pool under a new name.",
                    pool_title(check->arena, pool), field);
}

static void check_volume_type(const struct check *check, const struct pool_spec *pool,
                              const struct profile_limits *limits)
{
    const struct runtime_spec *spec = check->spec;
    if (pool->before || text_is_empty(spec->volume_type))
        return;
    FOR_EACH(zone, &pool->zones) {
        if (!profile_lacks_volume_type(limits, spec->volume_type, spec->region, *zone))
            continue;
        problem_add(check->found, "NotSupported", check_path(check, pool->path, "machineType"),
                    "The CloudProfile %s does not offer the volume type %s in zone %s, which %s "
                    "needs. Ask an operator to correct the catalog or the CloudProfile.",
                    spec->cloud_profile, spec->volume_type, *zone, pool_title(check->arena, pool));
        return;
    }
}

static void check_gvisor(const struct check *check, const struct pool_spec *pool,
                         const struct profile_limits *limits)
{
    const struct stack_pin *stack = &check->spec->stack;
    if (pool->gvisor && !(pool->before && pool->before->gvisor) &&
        profile_lacks_gvisor(limits, stack->os_name, stack->os_version))
        problem_add(check->found, "NotSupported", check_path(check, pool->path, "gvisor"),
                    "In %s, gvisor cannot be enabled: the CloudProfile does not offer it with %s "
                    "%s. Leave gvisor out.",
                    pool_title(check->arena, pool), stack->os_name, stack->os_version);
}

static bool had_label(const struct pool_spec *pool, const char *key)
{
    if (!pool->before)
        return false;
    FOR_EACH(label, &pool->before->labels) {
        if (text_equal(label->key, key))
            return true;
    }
    return false;
}

static void check_labels(const struct check *check, const struct pool_spec *pool)
{
    const struct cloud *cloud = cloud_find(check->spec->provider);
    const char *path = check_path(check, pool->path, "labels");
    int count = (int)pool->labels.count;
    int room = cloud->most_labels - ((int)pool_node_labels(check->arena, pool).count - count);
    if (cloud->most_labels > 0 && count > room &&
        (!pool->before || pool->labels.count > pool->before->labels.count))
        problem_add(check->found, "InvalidValue", path,
                    "Pool %s has %d labels. They become tags of its machines, where %s leaves room "
                    "for %d. Remove %d.",
                    pool->name, count, cloud->name, room, count - room);
    FOR_EACH(label, &pool->labels) {
        if (cloud->longest_label_key > 0 && (int)strlen(label->key) > cloud->longest_label_key &&
            !had_label(pool, label->key))
            problem_add(check->found, "InvalidKey", check_path(check, path, label->key),
                        "In pool %s, the label %s becomes a tag of its machines, whose key has at "
                        "most %d characters on %s. Shorten it.",
                        pool->name, label->key, cloud->longest_label_key, cloud->name);
    }
}

void node_limits_check(const struct check *check)
{
    const struct profile_limits *limits = &check->input->plan->provider->profile_limits;
    const struct runtime_spec *spec = check->spec;
    if (!check->input->current && spec->eu_access && profile_lacks_eu_access(limits, spec->region))
        problem_add(check->found, "NotSupported", PARAMETERS ".region",
                    "The platform region %s needs EU access, which the CloudProfile %s does not "
                    "offer in %s. Ask an operator to correct the catalog or the CloudProfile.",
                    check->input->platform_region, spec->cloud_profile, spec->region);
    FOR_EACH(pool, &spec->pools) {
        if (!pool->path)
            continue;
        check_in_place(check, pool);
        check_disk(check, pool, limits);
        check_volume_type(check, pool, limits);
        check_gvisor(check, pool, limits);
        check_labels(check, pool);
    }
}

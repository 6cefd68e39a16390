#include "broker/order/pools/takeover.h"

bool spec_is_unguarded(const struct runtime_spec *spec)
{
    return spec_has_gpus(spec) && !spec_has_guarded_pools(spec);
}

bool spec_has_own_driver(const struct runtime_spec *spec)
{
    return spec_has_gpus(spec) && !spec_has_pools_on_stack(spec);
}

enum takeover takeover_between(const struct runtime_spec *before, const struct runtime_spec *after)
{
    if (spec_is_unguarded(before) && spec_has_guarded_pools(after))
        return TAKEOVER_GUARD;
    return spec_has_own_driver(before) && spec_has_pools_on_stack(after) ? TAKEOVER_STACK
                                                                         : TAKEOVER_NONE;
}

const char *takeover_parameter(enum takeover takeover)
{
    return takeover == TAKEOVER_GUARD ? "gpu.guard" : "gpu.stack";
}

void takeover_add_notes(struct arena *arena, const struct runtime_spec *before,
                        const struct runtime_spec *after, string_list *notes)
{
    if (!before || !after)
        return;
    if (spec_is_unguarded(after) &&
        (before->gpu.open != after->gpu.open ||
         !text_equal(strings_join(arena, &before->gpu.system_namespaces, " "),
                     strings_join(arena, &after->gpu.system_namespaces, " "))))
        strings_add(arena, notes,
                    "The GPU pools are unguarded, so gpu.access and gpu.systemNamespaces take "
                    "effect only once gpu.guard is " GPU_GUARD_ENFORCED ".");
    if (!spec_has_own_driver(after))
        return;
    if (spec_changes_driver_branch(before, after))
        strings_add(arena, notes,
                    "The GPU pools have their own driver, so gpu.driverBranch takes effect only "
                    "once gpu.stack is " GPU_STACK_BROKER ".");
    FOR_EACH(pool, &after->pools) {
        const struct pool_spec *earlier = spec_find_pool(before, pool->name);
        if (pool->gpu.count > 0 && earlier &&
            (!text_equal(earlier->machine_type, pool->machine_type) ||
             !text_equal(pool_os_version(before, earlier), pool_os_version(after, pool))))
            strings_add(arena, notes,
                        arena_printf(arena,
                                     "Pool %s has its own driver, so the broker does not check "
                                     "that its new nodes offer GPUs.",
                                     pool->name));
    }
}

/* The parameters gpu.guard and gpu.stack. */
#include "broker/order/check.h"
#include "broker/order/pools/takeover.h"

#define GPU_PATH PARAMETERS ".gpu"

/* Whether the pools stay as they were adopted, which is `adopted` in the parameter `field`. */
static bool stays_adopted(const struct check *check, const json_t *parameters, const char *field,
                          const char *adopted, bool is_adopted)
{
    const char *sent =
        json_string_value(check_given(check, json_object_get(parameters, "gpu"), GPU_PATH, field));
    if (text_equal(sent, adopted) && !is_adopted)
        problem_add(check->found, "Immutable", check_path(check, GPU_PATH, field),
                    "gpu.%s can be %s only while the runtime has GPU pools that are so since their "
                    "adoption, and there is no way back. Leave gpu.%s out.",
                    field, adopted, field);
    return is_adopted && (!sent || text_equal(sent, adopted));
}

static void refuse_new_pool(const struct check *check, const struct pool_spec *pool, bool unguarded,
                            bool own_driver)
{
    string_list reasons = {0};
    string_list updates = {0};
    if (own_driver) {
        strings_add(check->arena, &reasons,
                    "the broker's GPU operator would clash with the cluster's own driver");
        strings_add(check->arena, &updates, "gpu.stack to " GPU_STACK_BROKER);
    }
    if (unguarded) {
        strings_add(check->arena, &reasons,
                    "the broker's policies would also judge the pods of the adopted GPU pools");
        strings_add(check->arena, &updates, "gpu.guard to " GPU_GUARD_ENFORCED);
    }
    problem_add(check->found, "AdoptedGpuPools",
                check_path(check, text_or(pool->path, PARAMETERS), "machineType"),
                "GPUs cannot be added as %s yet: %s. Grow an adopted pool, or first set %s.",
                pool_title(check->arena, pool), strings_enumerate(check->arena, &reasons, "and"),
                strings_join(check->arena, &updates, " and, in another update, "));
}

/* Gardener's own pods need a pool without the taint. */
static void check_guard(const struct check *check)
{
    const struct pool_spec *first = check->spec->pools.items;
    if (first && pool_is_main(first) && first->gpu.count > 0)
        problem_add(check->found, "NotSupported", GPU_PATH ".guard",
                    "gpu.guard cannot be " GPU_GUARD_ENFORCED " while the main pool has GPUs: its "
                    "taint would keep the cluster's own pods off it. Leave gpu.guard out.");
}

/* These name entries of the cluster's own configuration, or keep parts of the stack off a node. */
static void check_labels(const struct check *check, const struct pool_spec *pool)
{
    FOR_EACH(label, &pool->labels) {
        if (text_starts_with(label->key, "nvidia.com/device-plugin.") ||
            text_starts_with(label->key, "nvidia.com/mig.") ||
            text_starts_with(label->key, "nvidia.com/gpu.deploy."))
            problem_add(check->found, "ReservedKey", GPU_PATH ".stack",
                        "gpu.stack cannot be " GPU_STACK_BROKER " while pool %s has the label %s, "
                        "which would steer the broker's stack. Remove it in the same update.",
                        pool->name, label->key);
    }
}

void takeover_resolve(const struct check *check, const json_t *parameters)
{
    const struct runtime_spec *current = check->input->current;
    if (!current)
        return;
    bool was_unguarded = spec_is_unguarded(current);
    bool had_own_driver = spec_has_own_driver(current);
    bool unguarded = stays_adopted(check, parameters, "guard", GPU_GUARD_NONE, was_unguarded);
    bool own_driver = stays_adopted(check, parameters, "stack", GPU_STACK_OWN, had_own_driver);
    if (unguarded != was_unguarded && own_driver != had_own_driver)
        problem_add(check->found, "InvalidValue", GPU_PATH ".stack",
                    "gpu.guard and gpu.stack cannot change together, so that each can be previewed "
                    "and taken back alone. Send two updates, in either order.");
    if (unguarded != was_unguarded)
        check_guard(check);
    FOR_EACH(pool, &check->spec->pools) {
        bool has_gpus = pool->gpu.count > 0;
        pool->unguarded = has_gpus && unguarded;
        pool->own_driver = has_gpus && own_driver;
        if (has_gpus && (unguarded || own_driver) && !(pool->before && pool->before->gpu.count > 0))
            refuse_new_pool(check, pool, unguarded, own_driver);
        if (has_gpus && own_driver != had_own_driver)
            check_labels(check, pool);
    }
}

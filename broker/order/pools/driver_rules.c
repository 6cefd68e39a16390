/* The parameter gpu.driverBranch. */
#include "broker/order/check.h"
#include "broker/order/pools/takeover.h"

#define BRANCH_PATH PARAMETERS ".gpu.driverBranch"

/* Those of the runtime's repository that have this OS version and, unless it is NULL, `machine`. */
static string_list find_branches(const struct check *check, const char *os_version,
                                 const struct machine *machine)
{
    const struct catalog *catalog = check->input->catalog;
    const char *repository = check->spec->stack.driver_repository;
    string_list branches = {0};
    FOR_EACH(driver, &catalog->drivers) {
        if (text_equal(driver->repository, repository) &&
            strings_contain(&driver->os_versions, os_version) &&
            (!machine ||
             catalog_has_driver(catalog, repository, os_version, driver->branch, machine)))
            strings_add(check->arena, &branches, driver->branch);
    }
    return branches;
}

static bool check_exists(const struct check *check, const char *branch, const char *os_version,
                         const struct pool_spec *pool)
{
    struct arena *arena = check->arena;
    const struct machine *machine =
        pool ? provider_machine(check->input->plan->provider, pool->machine_type) : NULL;
    string_list branches = find_branches(check, os_version, machine);
    if (strings_contain(&branches, branch))
        return true;
    problem_add(
        check->found, "NoDriver", BRANCH_PATH, "gpu.driverBranch %s has no driver for %s %s%s. %s.",
        branch, check->spec->stack.os_name, os_version,
        pool ? arena_printf(arena, " with the %s GPUs of pool %s", pool->gpu.model, pool->name)
             : "",
        branches.count > 0
            ? arena_printf(arena, "Choose %s", strings_enumerate(arena, &branches, "or"))
            : "No branch has one, so keep the present branch");
    return false;
}

static void check_no_gpu_nodes(const struct check *check)
{
    const struct order_input *input = check->input;
    const char *obstacle = NULL;
    if (input->driver_use.gpu_nodes > 0)
        obstacle = arena_printf(check->arena, "the runtime has %d", input->driver_use.gpu_nodes);
    FOR_EACH(pool, &input->current->pools) {
        if (pool->gpu.count > 0 && pool->minimum > 0)
            obstacle =
                arena_printf(check->arena, "pool %s keeps at least %d", pool->name, pool->minimum);
    }
    if (obstacle)
        problem_add(check->found, "GpuNodesRunning", BRANCH_PATH,
                    "gpu.driverBranch can change from %s only while there are no GPU nodes, and "
                    "%s. First remove the GPU pools, or "
                    "set their autoScalerMin to 0 and wait until they are empty.",
                    input->current->stack.driver_branch, obstacle);
}

void driver_resolve(const struct check *check, const json_t *parameters)
{
    const struct runtime_spec *current = check->input->current;
    struct stack_pin *pin = &check->spec->stack;
    const char *branch = json_string_value(
        check_given(check, json_object_get(parameters, "gpu"), PARAMETERS ".gpu", "driverBranch"));
    if (!branch && current && current->stack.branch_is_chosen)
        branch = current->stack.driver_branch;
    if (!branch)
        return;

    bool stays = current && text_equal(branch, current->stack.driver_branch);
    bool is_in_place = stays && text_equal(pin->version, current->stack.version);
    if (!is_in_place && !check_exists(check, branch, pin->os_version, NULL))
        return;
    if (current && !stays && !spec_has_own_driver(current))
        check_no_gpu_nodes(check);
    pin->driver_branch = branch;
    pin->branch_is_chosen = true;
}

/* Gardener's maintenance may have moved a pool beyond the version that was ordered. */
static const char *os_version_of(const struct check *check, const struct pool_spec *pool)
{
    const char *ordered = pool_os_version(check->spec, pool);
    const char *running = pool->before ? versions_running_os(check, pool->before) : ordered;
    return version_base(check->arena, version_is_newer(running, ordered) ? running : ordered);
}

static void check_can_move(const struct check *check, const struct pool_spec *pool)
{
    struct arena *arena = check->arena;
    const struct stack_pin *pin = &check->spec->stack;
    const struct machine *machine =
        provider_machine(check->input->plan->provider, pool->machine_type);
    const char *os_version = os_version_of(check, pool);
    string_list branches = {0};
    if (machine && !pool->os_name)
        branches = find_branches(check, os_version, machine);
    if (strings_contain(&branches, pin->driver_branch))
        return;
    const char *remedy =
        arena_printf(arena, "Move the pool to %s %s first", pin->os_name, pin->os_version);
    if (!machine)
        remedy = "Ask an operator to add that type to the catalog";
    if (branches.count > 0)
        remedy = arena_printf(arena, "Set gpu.driverBranch to %s",
                              strings_enumerate(arena, &branches, "or"));
    problem_add(check->found, "NoDriver", PARAMETERS ".gpu.stack",
                "gpu.stack cannot be " GPU_STACK_BROKER ": branch %s has no driver for pool %s, "
                "which is %s on %s %s. %s.",
                pin->driver_branch, pool->name, pool->machine_type,
                text_or(pool->os_name, pin->os_name), os_version, remedy);
}

void driver_recheck(const struct check *check)
{
    const struct runtime_spec *spec = check->spec;
    bool moves = spec_has_own_driver(check->input->current);
    bool changes_branch = spec_changes_driver_branch(check->input->current, spec);
    FOR_EACH(pool, &spec->pools) {
        if (pool_is_on_stack(pool) && moves)
            check_can_move(check, pool);
        else if (pool_is_on_stack(pool) && changes_branch)
            check_exists(check, spec->stack.driver_branch, os_version_of(check, pool), pool);
    }
}

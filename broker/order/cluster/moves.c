/* Moving a runtime to another plan or a newer stack. */
#include "broker/order/pools/availability.h"

#define MAINTENANCE_PATH "maintenance_info.version"

static bool changes_plan(const struct order_input *input)
{
    return input->current && !text_equal(input->current->plan_id, input->plan->id);
}

enum status moves_check_plan(struct arena *arena, const struct order_input *input,
                             struct error *err)
{
    if (!changes_plan(input))
        return ST_OK;
    const struct plan *present = catalog_plan_by_id(input->catalog, input->current->plan_id);
    const string_list targets = present ? present->upgradable_to : (string_list){0};
    if (strings_contain(&targets, input->plan->name))
        return ST_OK;
    return error_invalid(err, "PlanChangeNotSupported", "plan_id",
                         "plan_id cannot change to that of the plan %s. Keep the plan%s%s.",
                         input->plan->name, targets.count > 0 ? ", or change to " : "",
                         strings_enumerate(arena, &targets, "or"));
}

void moves_resolve_stack(struct check *check)
{
    const struct stack *stack = check->input->catalog->current_stack;
    struct stack_pin *pin = &check->spec->stack;
    if (!text_equal(check->input->maintenance_version, stack->version) ||
        text_equal(pin->version, stack->version))
        return;
    struct stack_pin next = versions_pin_stack(check, stack);
    if (version_is_newer(stack->version, pin->version) &&
        text_equal(stack->os_name, pin->os_name) &&
        !version_is_newer(pin->os_version, next.os_version))
        *pin = next;
    else
        problem_add(check->found, "NotAnUpgrade", MAINTENANCE_PATH,
                    MAINTENANCE_PATH " %s (%s %s) is no upgrade from the runtime's %s (%s %s), and "
                                     "a runtime only moves forward. Leave maintenance_info out.",
                    stack->version, stack->os_name, next.os_version, pin->version, pin->os_name,
                    pin->os_version);
}

static void recheck_driver(const struct check *check, const struct pool_spec *pool)
{
    const struct stack_pin *pin = &check->spec->stack;
    const struct order_input *input = check->input;
    const struct machine *machine = provider_machine(input->plan->provider, pool->machine_type);
    const char *os_version = version_base(check->arena, pool_os_version(check->spec, pool));
    if (!pool_is_on_stack(pool) ||
        (machine && catalog_has_driver(input->catalog, pin->driver_repository, os_version,
                                       pin->driver_branch, machine)))
        return;
    problem_add(check->found, "NoDriver", MAINTENANCE_PATH,
                MAINTENANCE_PATH " %s has no driver for the machine type %s of pool %s: branch %s "
                                 "on %s %s does not support it. Change or remove that pool, or "
                                 "leave maintenance_info out.",
                pin->version, pool->machine_type, pool->name, pin->driver_branch, pin->os_name,
                os_version);
}

static void recheck_in_plan(const struct check *check, const struct pool_spec *pool)
{
    const struct plan *plan = check->input->plan;
    const struct machine *machine = plan_machine(plan, pool->machine_type);
    enum obstacle obstacle =
        machine ? availability_obstacle(check, pool, machine) : OBSTACLE_NOT_FOR_MAIN_POOL;
    if (obstacle == OBSTACLE_NONE)
        return;
    bool licence = obstacle == OBSTACLE_INTERNAL_ONLY;
    problem_add(check->found, licence ? "InternalOnly" : "MachineNotOffered", "plan_id",
                "The plan %s does not offer the machine type %s for %s%s. Change that type too, or "
                "keep the plan.",
                plan->name, pool->machine_type, pool_title(check->arena, pool),
                licence ? " under this account's licence" : "");
}

/* Gardener never lets a highly available control plane go, or change its kind. */
static void resolve_control_plane(const struct check *check)
{
    const struct order_input *input = check->input;
    struct runtime_spec *spec = check->spec;
    const char *wanted = input->plan->failure_tolerance;
    if (!wanted || (input->current && !changes_plan(input) &&
                    text_equal(input->current->stack.version, spec->stack.version)))
        return;
    if (!spec->failure_tolerance)
        spec->failure_tolerance = arena_strdup(check->arena, wanted);
    else if (changes_plan(input) && !text_equal(spec->failure_tolerance, wanted))
        problem_add(check->found, "Immutable", "plan_id",
                    "The plan %s has a control plane that tolerates the failure of a %s, and "
                    "Gardener cannot change the runtime's, which is for a %s. Keep the plan.",
                    input->plan->name, wanted, spec->failure_tolerance);
}

void moves_recheck(struct check *check)
{
    const struct order_input *input = check->input;
    struct runtime_spec *spec = check->spec;
    if (changes_plan(input) && !plan_region(input->plan, input->platform_region, spec->region))
        problem_add(check->found, "PlanNotOffered", "plan_id",
                    "The plan %s is not offered in the runtime's region, %s. Keep the plan.",
                    input->plan->name, spec->region);
    resolve_control_plane(check);
    FOR_EACH(pool, &spec->pools) {
        pool->stack_version = spec->stack.version;
        if (input->current && !text_equal(input->current->stack.version, spec->stack.version))
            recheck_driver(check, pool);
        if (changes_plan(input))
            recheck_in_plan(check, pool);
    }
}

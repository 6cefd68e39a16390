/* The rules on a pool's machine type. */
#include "broker/catalog/rules/closures.h"
#include "broker/order/order.h"
#include "broker/order/pools/availability.h"
#include "broker/order/pools/zones.h"
#include "broker/order/refusal.h"

static bool grows(const struct pool_spec *pool)
{
    return pool->maximum > pool->before->maximum || pool->minimum > pool->before->minimum ||
           pool->zones.count > pool->before->zones.count;
}

static void keep_facts(struct pool_spec *pool)
{
    pool->vcpu = pool->before->vcpu;
    pool->memory_gib = pool->before->memory_gib;
    pool->gpu = pool->before->gpu;
    pool->quota = pool->before->quota;
}

static void take_quota(struct arena *arena, struct pool_spec *pool, const struct machine *machine)
{
    pool->quota = (__typeof__(pool->quota)){0};
    FOR_EACH(use, &machine->quota)
        *LIST_PUSH(arena, &pool->quota) =
            (struct quota_use){arena_strdup(arena, use->bucket), arena_strdup(arena, use->unit),
                               use->per_node, use->project_wide, use->needs_limit};
}

void pool_set_machine(struct arena *arena, struct pool_spec *pool, const struct machine *machine)
{
    pool->machine_type = arena_strdup(arena, machine->name);
    pool->gpu = (struct pool_gpu){0};
    pool->vcpu = machine->vcpu;
    pool->memory_gib = machine->memory_gib;
    if (machine->gpu_count > 0)
        pool->gpu = (struct pool_gpu){
            .count = machine->gpu_count,
            .model = arena_strdup(arena, machine->gpu->name),
            .memory_gib = machine->gpu->memory_gib,
            .accelerator = arena_strdup(arena, machine->accelerator),
            .resource = GPU_RESOURCE,
            .slices = 1,
            .node_template = machine->needs_node_template,
        };
    take_quota(arena, pool, machine);
}

static void refuse_obstacle(const struct check *check, const struct pool_spec *pool,
                            const struct machine *machine, enum obstacle obstacle)
{
    const struct stack_pin *stack = &check->spec->stack;
    struct refusal refusal = {.code = "MachineNotOffered", .field = "machineType"};
    if (obstacle == OBSTACLE_NOT_FOR_MAIN_POOL) {
        refusal.reason = "serves additional pools only";
        strings_add(check->arena, &refusal.ways_out, "order it under " POOLS_PARAMETER);
    } else if (obstacle == OBSTACLE_NO_DRIVER) {
        refusal.code = "NoDriver";
        refusal.reason =
            arena_printf(check->arena, "has no driver of branch %s for the runtime's OS, %s %s",
                         stack->driver_branch, stack->os_name, stack->os_version);
        const struct order_input *input = check->input;
        if (catalog_machine_is_offered(input->catalog, machine, check->region, input->now))
            strings_add(check->arena, &refusal.ways_out,
                        stack->branch_is_chosen ? "choose another gpu.driverBranch"
                                                : "upgrade the runtime through maintenance_info");
    } else if (obstacle == OBSTACLE_INTERNAL_ONLY) {
        refusal.code = "InternalOnly";
        refusal.reason =
            arena_printf(check->arena, "is for internal licences only, and this account's is %s",
                         check->input->license_type);
    } else if (obstacle == OBSTACLE_NOT_ON_DEMAND) {
        refusal.reason = "is not sold on demand, and Gardener cannot ask for it in another way";
    } else if (obstacle == OBSTACLE_NO_PRICE) {
        refusal.code = "NoPrice";
        refusal.reason = "has no price in the current price list or in a coming one";
    } else {
        refusal.reason = "is not offered, because its cloud quota cannot be counted";
    }
    refusal_offer_like_machines(check, pool, machine, MOST_LIKE_MACHINES, &refusal);
    refusal_report(check, pool, &refusal);
}

/* A running pool shows that its type works in its zones, and a plan has no say in what was
 * adopted. Quota still has. */
static void check_adopted_growth(const struct check *check, const struct pool_spec *pool,
                                 const struct machine *machine)
{
    struct refusal refusal = {.code = "MachineNotOffered", .field = "machineType"};
    string_list closed = {0};
    if (machine && check->region)
        closed = closure_reasons(check->arena, machine, check->region, &pool->zones);
    if (pool->vcpu == 0) {
        refusal.reason = "was of unknown size at the adoption, so the pool cannot grow";
        strings_add(check->arena, &refusal.ways_out,
                    "have an operator add it to the catalog and adopt the Shoot anew");
    } else if (closed.count > 0) {
        refusal.code = "Closed";
        refusal.reason =
            arena_printf(check->arena, "is closed to growth in %s: \"%s\"", check->spec->region,
                         strings_join(check->arena, &closed, "\", \""));
    }
    if (refusal.reason)
        refusal_report(check, pool, &refusal);
}

/* False if it gains a zone in which nothing is known of its type. */
static bool grow_adopted(struct check *check, struct pool_spec *pool)
{
    const struct machine *machine =
        provider_machine(check->input->plan->provider, pool->machine_type);
    if (pool->vcpu == 0 || pool->zones.count == pool->before->zones.count)
        check_adopted_growth(check, pool, machine);
    else if (machine)
        zones_resolve(check, pool, machine);
    else
        return false;
    return true;
}

/* Quota would be checked for one type, and taken by another. */
static bool refuse_other_type(const struct check *check, const struct pool_spec *pool)
{
    if (!pool->observed || text_equal(pool->observed->machine_type, pool->machine_type))
        return false;
    problem_add(check->found, "MachineChanged", check_path(check, pool->path, "machineType"),
                "Someone else changed the machine type of %s to %s in the Shoot, so it cannot grow "
                "as %s. Set machineType to %s, which replaces no node.",
                pool_title(check->arena, pool), pool->observed->machine_type, pool->machine_type,
                pool->observed->machine_type);
    return true;
}

void machine_resolve(struct check *check, struct pool_spec *pool)
{
    const struct machine *machine = plan_machine(check->input->plan, pool->machine_type);
    if (pool_keeps_machine(pool)) {
        /* What runs may stay or shrink, whatever has become of its type in the catalog. */
        check_withdraw(check, check_path(check, pool->path, "machineType"));
        keep_facts(pool);
        if (!grows(pool) || refuse_other_type(check, pool))
            return;
        if (pool->adopted && grow_adopted(check, pool))
            return;
        if (!machine)
            refusal_report(
                check, pool,
                &(struct refusal){.code = "MachineNotOffered",
                                  .field = "machineType",
                                  .reason = "is no longer offered, so the pool cannot grow"});
    } else if (machine) {
        pool_set_machine(check->arena, pool, machine);
    }
    /* The schema has refused a new type that the plan does not list. */
    if (!machine)
        return;

    enum obstacle obstacle = availability_obstacle(check, pool, machine);
    if (obstacle != OBSTACLE_NONE)
        refuse_obstacle(check, pool, machine, obstacle);
    else
        zones_resolve(check, pool, machine);
}

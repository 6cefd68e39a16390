#include "broker/order/refusal.h"

#include "broker/order/pools/availability.h"

#define MOST_OTHER_REGIONS 5

bool pool_keeps_machine(const struct pool_spec *pool)
{
    return pool->before && text_equal(pool->before->machine_type, pool->machine_type);
}

/* A rule's own words replace the schema's, which can only say that the type is not in its list. */
void refusal_report(const struct check *check, const struct pool_spec *pool,
                    struct refusal *refusal)
{
    struct arena *arena = check->arena;
    if (pool_keeps_machine(pool) && pool->zones.count > pool->before->zones.count)
        strings_add(arena, &refusal->ways_out, "keep the pool's zones and size");
    else if (pool_keeps_machine(pool))
        strings_add(arena, &refusal->ways_out,
                    arena_printf(arena, "keep autoScalerMin within %d and autoScalerMax within %d",
                                 pool->before->minimum, pool->before->maximum));
    bool is_advice = !check->input->omits_advice;
    if (is_advice && refusal->ways_out.count == 0)
        strings_add(arena, &refusal->ways_out, "choose another machineType");
    const char *ways = refusal->ways_out.count == 0
                           ? ""
                           : arena_printf(arena, " %s %s.", is_advice ? "You can" : "Try to",
                                          strings_join(arena, &refusal->ways_out, ", or "));
    check_withdraw(check, check_path(check, pool->path, "machineType"));
    problem_add(check->found, refusal->code, check_path(check, pool->path, refusal->field),
                "The machine type %s of %s %s.%s", pool->machine_type, pool_title(arena, pool),
                refusal->reason, ways);
}

void refusal_offer_like_machines(const struct check *check, const struct pool_spec *pool,
                                 const struct machine *machine, size_t most,
                                 struct refusal *refusal)
{
    if (check->input->omits_advice)
        return;
    string_list names = availability_like_machines(check, pool, machine, most);
    if (names.count > 0)
        strings_add(check->arena, &refusal->ways_out,
                    arena_printf(check->arena, "use %s instead",
                                 strings_enumerate(check->arena, &names, "or")));
}

void refusal_offer_other_regions(const struct check *check, const struct pool_spec *pool,
                                 const struct machine *machine, struct refusal *refusal)
{
    /* Zones that a new pool names belong to this region. */
    if (check->input->omits_advice || (!pool->before && pool->zones.count > 0))
        return;
    string_list names = availability_other_regions(check, pool, machine, MOST_OTHER_REGIONS);
    if (names.count > 0)
        strings_add(check->arena, &refusal->ways_out,
                    arena_printf(check->arena, "order %s in %s",
                                 check->input->current ? "a new runtime" : "the runtime",
                                 strings_enumerate(check->arena, &names, "or")));
}

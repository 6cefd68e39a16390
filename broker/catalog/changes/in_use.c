#include "broker/catalog/changes/in_use.h"

#include "pricing/price_history.h"

struct review {
    const struct catalog *before;
    const struct catalog *after;
    const struct catalog_use *use;
    string_list reported;
    struct error *err;
};

static void report_in_use(struct review *review, const char *path, const char *kind,
                          const char *name)
{
    struct arena *arena = review->err->arena;
    const char *demand = arena_printf(arena, "%s must keep the %s %s", path, kind, name);
    if (strings_contain(&review->reported, demand))
        return;
    strings_add(arena, &review->reported, demand);
    problem_add(review->err, "InUse", path,
                "%s while runtimes use it, such as the instance %s. Change or delete them first.",
                demand, review->use->instance_id);
}

static void check_plan(struct review *review)
{
    const struct catalog_use *use = review->use;
    const struct plan *was = catalog_plan_by_id(review->before, use->plan_id);
    const struct plan *is = catalog_plan_by_id(review->after, use->plan_id);
    struct arena *arena = review->err->arena;
    if (was && !is)
        report_in_use(review, "plans", "plan", arena_printf(arena, "%s (%s)", was->name, was->id));
    if (!was || !is)
        return;
    const char *path = arena_printf(arena, "plans.%s", is->name);
    if (plan_machine(was, use->machine_type) && !plan_machine(is, use->machine_type))
        report_in_use(review, path, "machine type", use->machine_type);
    if (plan_region(was, use->platform_region, use->region) &&
        !plan_region(is, use->platform_region, use->region))
        report_in_use(review, arena_printf(arena, "%s.regions", path), "region",
                      arena_printf(arena, "%s for the platform region %s", use->region,
                                   use->platform_region));
}

static void check_account(struct review *review)
{
    const struct cloud_account *was = catalog_account(review->before, review->use->account);
    const struct cloud_account *is = catalog_account(review->after, review->use->account);
    if (was && !(is && text_equal(is->provider->name, was->provider->name)))
        report_in_use(review, "accounts",
                      arena_printf(review->err->arena, "%s account", was->provider->name),
                      was->name);
}

void catalog_check_in_use(const struct catalog *before, const struct catalog *after,
                          const catalog_use_list *uses, struct error *err)
{
    struct review review = {.before = before, .after = after, .err = err};
    FOR_EACH(use, uses) {
        review.use = use;
        if (!text_equal(before->service.id, after->service.id))
            report_in_use(&review, "service.id", "value", before->service.id);
        check_plan(&review);
        check_account(&review);
        if (use->machine_type)
            price_history_check_covered(before->prices, after->prices, use->machine_type,
                                        use->region, clock_now(), err);
        if (catalog_stack(before, use->stack) && !catalog_stack(after, use->stack))
            report_in_use(&review, "stacks", "stack", use->stack);
    }
}

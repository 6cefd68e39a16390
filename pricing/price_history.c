#include "pricing/price_history.h"

#define IN_FORCE "PriceInForce"
#define WAY_OUT "Add a price list with a validFrom in the future instead."

struct price_comparison {
    const struct price_list *before;
    const struct price_list *after;
    const char *path;
    struct error *err;
};

/* Many uses can stand behind one field. */
static bool is_reported(const struct error *err, const char *path)
{
    FOR_EACH(problem, &err->problems)
        if (text_equal(problem->path, path))
            return true;
    return false;
}

static void refuse(const struct price_comparison *pair, const char *field, const char *way_out)
{
    const char *path = arena_printf(pair->err->arena, "%s.%s", pair->path, field);
    if (!is_reported(pair->err, path))
        problem_add(pair->err, IN_FORCE, path,
                    "%s cannot change, because usage was billed by it, in the price list %s. %s",
                    path, pair->before->id, way_out);
}

static void require_same(const struct price_comparison *pair, const char *field, bool same)
{
    if (!same)
        refuse(pair, field, WAY_OUT);
}

static bool has_regional_rate(const struct price_list *list, const struct price_use *use)
{
    FOR_EACH(rate, &list->machines)
        if (text_equal(rate->name, use->machine_type) && text_equal(rate->region, use->region))
            return true;
    return false;
}

static void keep_machine_rate(const struct price_comparison *pair, const struct price_use *use)
{
    struct arena *arena = pair->err->arena;
    const char *type = use->machine_type;
    micros was = 0;
    micros is = 0;
    if (!price_list_machine_rate(pair->before, type, use->region, &was) ||
        (price_list_machine_rate(pair->after, type, use->region, &is) && is == was))
        return;
    refuse(pair,
           has_regional_rate(pair->before, use) || has_regional_rate(pair->after, use)
               ? arena_printf(arena, "regions.%s.%s", use->region, type)
               : arena_printf(arena, "machines.%s", type),
           WAY_OUT
           " To stop selling a type, keep its rate and list it under the provider's closed.");
}

static bool is_same_gib_price(const struct price_list *before, const struct price_list *after,
                              const char *meter)
{
    const struct gib_price *a = price_list_gib_price(before, meter);
    const struct gib_price *b = price_list_gib_price(after, meter);
    return a->cu_per_hour == b->cu_per_hour && a->free_gib == b->free_gib &&
           a->block_gib == b->block_gib;
}

static void keep_terms(const struct price_comparison *pair, const struct price_use *use)
{
    const struct price_list *before = pair->before;
    const struct price_list *after = pair->after;
    require_same(pair, "id", text_equal(before->id, after->id));
    require_same(pair, "validFrom", before->valid_from == after->valid_from);
    require_same(pair, "currency", text_equal(before->currency, after->currency));
    require_same(pair, "currencyPerCu", before->currency_per_cu == after->currency_per_cu);
    if (use->gib_meter)
        require_same(pair, use->gib_meter, is_same_gib_price(before, after, use->gib_meter));
    if (use->machine_type)
        keep_machine_rate(pair, use);
}

static void keep_use(const price_lists *before, const price_lists *after,
                     const struct price_use *use, struct error *err)
{
    const struct price_list *was = &before->items[use->list];
    const char *path = arena_printf(err->arena, "priceLists[%zu]", use->list);
    if (use->list >= after->count) {
        if (!is_reported(err, path))
            problem_add(err, IN_FORCE, path,
                        "%s cannot be removed, because usage was billed by the price list %s. %s",
                        path, was->id, WAY_OUT);
        return;
    }
    const struct price_list *is = &after->items[use->list];
    keep_terms(&(struct price_comparison){was, is, path, err}, use);
    path = arena_printf(err->arena, "priceLists[%zu].validFrom", use->list + 1);
    if (is->valid_until && is->valid_until < use->until && !is_reported(err, path))
        problem_add(err, IN_FORCE, path,
                    "%s must be in the future, because usage since then has its prices already.",
                    path);
}

static bool is_same_list(const struct price_list *a, const struct price_list *b)
{
    bool same = text_equal(a->id, b->id) && a->valid_from == b->valid_from &&
                text_equal(a->currency, b->currency) && a->currency_per_cu == b->currency_per_cu &&
                a->machines.count == b->machines.count;
    for (const struct gib_meter *meter = gib_meters; same && meter->name; meter++)
        same = !meter->title || is_same_gib_price(a, b, meter->name);
    for (size_t i = 0; same && i < a->machines.count; i++) {
        const struct rate *was = &a->machines.items[i];
        const struct rate *is = &b->machines.items[i];
        same = text_equal(was->name, is->name) && text_equal(was->region, is->region) &&
               was->cu_per_hour == is->cu_per_hour;
    }
    return same;
}

bool price_history_bills_alike(const price_lists *before, const price_lists *after)
{
    bool same = before->count == after->count;
    for (size_t i = 0; same && i < before->count; i++)
        same = is_same_list(&before->items[i], &after->items[i]);
    return same;
}

void price_history_check(const price_lists *before, const price_lists *after,
                         const price_use_list *uses, millis now, struct error *err)
{
    FOR_EACH(use, uses)
        keep_use(before, after, use, err);
    FOR_EACH(use, uses)
        if (use->is_running && use->machine_type)
            price_history_check_covered(before, after, use->machine_type, use->region, now, err);
}

/* Whether the type had a rate at some time that `list` is to cover from `now` on. */
static bool had_rate(const price_lists *before, const struct price_list *list,
                     const char *machine_type, const char *region, millis now)
{
    micros rate = 0;
    for (const struct price_list *was = price_list_at(before, time_later(list->valid_from, now));
         was < before->items + before->count; was++)
        if ((!list->valid_until || was->valid_from < list->valid_until) &&
            price_list_machine_rate(was, machine_type, region, &rate))
            return true;
    return false;
}

void price_history_check_covered(const price_lists *before, const price_lists *after,
                                 const char *machine_type, const char *region, millis now,
                                 struct error *err)
{
    micros rate = 0;
    for (const struct price_list *list = price_list_at(after, now);
         list < after->items + after->count; list++) {
        if (price_list_machine_rate(list, machine_type, region, &rate) ||
            !had_rate(before, list, machine_type, region, now))
            continue;
        const char *path = arena_printf(err->arena, "priceLists[%td].machines.%s",
                                        list - after->items, machine_type);
        if (!is_reported(err, path))
            problem_add(err, "InUse", path,
                        "%s is needed, because runtimes in %s use that type and would run "
                        "unpriced. A price list inherits nothing from the one before.",
                        path, region);
    }
}

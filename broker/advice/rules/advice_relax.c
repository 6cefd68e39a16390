/* Which constraint to give up when nothing fits, found by giving each up in turn. */
#include <math.h>
#include <string.h>

#include "broker/advice/rules/advice.h"

/* In a set of changes, the earlier ones are the first to be done without. */
enum constraint {
    GPUS,
    MEMORY,
    EU_ONLY,
    COUNTRIES,
    DEADLINE,
    INTERCONNECT,
    AVAILABILITY,
    QUOTA,
    ALLOWANCE,
    SURGE,
    CONSTRAINTS
};

#define BIT(constraint) (1U << (unsigned)(constraint))

static const struct {
    const char *field;
    const char *change; /* NULL where it has a figure */
} constraints[CONSTRAINTS] = {
    [GPUS] = {"gpus", NULL},
    [MEMORY] = {"minGpuMemoryGiB", NULL},
    [EU_ONLY] = {"euOnly", "drop euOnly"},
    [COUNTRIES] = {"countries", "allow more countries"},
    [DEADLINE] = {"deadlineHours", NULL},
    [INTERCONNECT] = {"fastInterconnect", "drop fastInterconnect"},
    [AVAILABILITY] = {"highAvailability", "drop highAvailability"},
    [QUOTA] = {"quota", "ask an operator for more cloud quota"},
    [ALLOWANCE] = {"allowance", "ask an operator for a larger GPU allowance"},
    [SURGE] = {"surge", "set surge: false"},
};

static unsigned constraints_in_force(const struct need *need)
{
    const bool in_force[CONSTRAINTS] = {
        [GPUS] = need->gpus > 1 + need->fast_interconnect,
        [MEMORY] = need->min_memory_gib > 1,
        [EU_ONLY] = need->eu_only,
        [COUNTRIES] = need->countries.count > 0,
        [DEADLINE] = need->deadline_hours > 0,
        [INTERCONNECT] = need->fast_interconnect,
        [AVAILABILITY] = need->high_availability,
        [QUOTA] = true,
        [ALLOWANCE] = true,
        [SURGE] = need->surge,
    };
    unsigned set = 0;
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++)
        set |= in_force[constraint] ? BIT(constraint) : 0;
    return set;
}

static struct need without(const struct need *need, unsigned set)
{
    struct need eased = *need;
    eased.limit = 1;
    if (set & BIT(GPUS))
        eased.gpus = 1 + need->fast_interconnect;
    if (set & BIT(MEMORY))
        eased.min_memory_gib = 1;
    if (set & BIT(COUNTRIES))
        eased.countries.count = 0;
    if (set & BIT(DEADLINE)) {
        /* The fastest option tells the nearest deadline that can be met. */
        eased.deadline_hours = INFINITY;
        memset(eased.weights, 0, sizeof(eased.weights));
        eased.weights[COUNT_TIME] = 1;
    }
    eased.eu_only &= !(set & BIT(EU_ONLY));
    eased.fast_interconnect &= !(set & BIT(INTERCONNECT));
    eased.high_availability &= !(set & BIT(AVAILABILITY));
    eased.surge &= !(set & BIT(SURGE));
    eased.overlooks_quota = set & BIT(QUOTA);
    eased.overlooks_allowance = set & BIT(ALLOWANCE);
    return eased;
}

/* Raises `value`, a field of `need` that fits, as close to `asked` as still fits. */
static void raise_while_it_fits(const struct market *market, const struct need *need, int *value,
                                int asked)
{
    int low = *value;
    while (asked - low > 1) {
        *value = low + (asked - low) / 2;
        if (advice_exists(market, need))
            low = *value;
        else
            asked = *value;
    }
    *value = low;
}

/* Fewer GPUs can miss a deadline that more would meet, so the fewest need not fit. */
static bool ease(const struct market *market, const struct need *need, unsigned set,
                 struct need *eased)
{
    *eased = without(need, set);
    if (!(set & BIT(GPUS)))
        return advice_exists(market, eased);
    struct need untimed = *eased;
    untimed.deadline_hours = 0;
    if (!advice_exists(market, &untimed))
        return false;
    raise_while_it_fits(market, &untimed, &untimed.gpus, need->gpus);
    eased->gpus = untimed.gpus;
    return advice_exists(market, eased);
}

static const char *describe_relaxation(struct arena *arena, enum constraint constraint,
                                       const struct need *eased, const struct option *option)
{
    if (constraint == GPUS)
        return arena_printf(arena, "lower gpus to %d", eased->gpus);
    if (constraint == MEMORY)
        return arena_printf(arena, "lower minGpuMemoryGiB to %d", eased->min_memory_gib);
    if (constraint == DEADLINE)
        return arena_printf(arena, "raise deadlineHours to %.1f",
                            ceil(option->figures.hours * 10) / 10);
    return constraints[constraint].change;
}

static void try_set(struct arena *arena, const struct market *market, const struct need *need,
                    unsigned set, relaxation_list *found)
{
    struct need eased;
    if (!ease(market, need, set, &eased))
        return;
    if (set & BIT(MEMORY))
        raise_while_it_fits(market, &eased, &eased.min_memory_gib, need->min_memory_gib);
    struct relaxation *relaxation = LIST_PUSH(arena, found);
    relaxation->option = advice_options(arena, market, &eased).items[0];
    string_list changes = {0};
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
        if (!(set & BIT(constraint)))
            continue;
        strings_add(arena, &relaxation->fields, constraints[constraint].field);
        strings_add(arena, &changes,
                    describe_relaxation(arena, constraint, &eased, relaxation->option));
    }
    const struct part *part = &relaxation->option->part;
    relaxation->message =
        arena_printf(arena, "If you %s, %s in %s fits.", strings_enumerate(arena, &changes, "and"),
                     part->machine->name, part->host->region->name);
}

relaxation_list advice_relax(struct arena *arena, const struct market *market,
                             const struct need *need)
{
    relaxation_list found = {0};
    unsigned set = constraints_in_force(need);
    for (int constraint = CONSTRAINTS - 1; constraint >= 0; constraint--) {
        if (set & BIT(constraint))
            try_set(arena, market, need, BIT(constraint), &found);
    }
    if (found.count > 0)
        return found;
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
        struct need stricter = without(need, set & ~BIT(constraint));
        if ((set & BIT(constraint)) && advice_exists(market, &stricter))
            set &= ~BIT(constraint);
    }
    try_set(arena, market, need, set, &found);
    return found;
}

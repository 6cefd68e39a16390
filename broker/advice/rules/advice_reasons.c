/* Why an option ranks where it does, in words. */
#include <math.h>

#include "broker/advice/rules/advice.h"
#include "broker/order/pools/node_loss.h"
#include "broker/order/pools/sharing.h"

/* A smaller difference is rounding, also to the ranking. */
#define PRECISION 1e-9

/* `change` is in `unit`s, and infinite against an option that has none of the count. */
static const char *difference(struct arena *arena, double change, const char *unit,
                              const char *name)
{
    const char *what = arena_printf(arena, "%s %s", change > 0 ? "more" : "less", name);
    if (isinf(change))
        return what;
    return fabs(change) < 1 ? arena_printf(arena, "under 1%s %s", unit, what)
                            : arena_printf(arena, "%.0f%s %s", fabs(change), unit, what);
}

/* "Against the first option: 20% more cost and 50% less time." */
static const char *contrast(struct arena *arena, const struct need *need,
                            const struct option *option, const struct option *other,
                            const char *title)
{
    string_list differences = {0};
    for (int count = 0; count < COUNTS; count++) {
        double change = count == COUNT_DISTANCE
                            ? option->figures.distance_km - other->figures.distance_km
                            : option->counts[count] / other->counts[count] - 1;
        if (need->weights[count] == 0 || !isfinite(option->counts[count] + other->counts[count]) ||
            isnan(change) || fabs(change) < PRECISION)
            continue;
        strings_add(arena, &differences,
                    count == COUNT_DISTANCE
                        ? difference(arena, change, " km", count_names[count])
                        : difference(arena, change * 100, "%", count_names[count]));
    }
    return arena_printf(arena, "Against %s: %s.", title,
                        differences.count > 0 ? strings_enumerate(arena, &differences, "and")
                                              : "no known difference in what you weigh");
}

static void explain_part(struct arena *arena, const struct part *part, string_list *reasons)
{
    const char *what = sharing_describe(arena, &part->gpu, part->units);
    const struct host *host = part->host;
    strings_add(arena, reasons,
                host->instance_id
                    ? arena_printf(arena,
                                   "It adds %s to the instance %s, which is preferred to a "
                                   "new runtime.",
                                   what, host->instance_id)
                    : arena_printf(arena,
                                   "It orders %s with a new runtime in %s, whose main pool "
                                   "counts in the figures.",
                                   what, host->region->name));
    string_list lost = node_loss_pools(arena, &host->subject, part->verdict.order.spec);
    if (lost.count > 0)
        strings_add(arena, reasons,
                    arena_printf(arena, "It undoes someone's edit of the Shoot, which %s.",
                                 node_loss_words(arena, &lost)));
    if (part->stock_risk > 0)
        strings_add(arena, reasons,
                    arena_printf(arena,
                                 "%s ran out of stock lately in a zone that the pool needs "
                                 "in %s, which ranks it lower.",
                                 part->machine->name, host->region->name));
}

string_list advice_reasons(struct arena *arena, const struct need *need, const option_list *options,
                           size_t index)
{
    const struct option *option = options->items[index];
    string_list reasons = {0};
    if (options->count > 1)
        strings_add(arena, &reasons,
                    contrast(arena, need, option, options->items[index == 0 ? 1 : 0],
                             index == 0 ? "the second option" : "the first option"));
    if (option->on_premise) {
        strings_add(arena, &reasons, "On-premise capacity is filled first, and the rest bursts.");
        explain_part(arena, option->on_premise, &reasons);
    } else if (need->on_premise_first) {
        strings_add(arena, &reasons,
                    option->passed_over
                        ? "It is in a cloud, so it ranks after any on-premise option."
                        : "It is on-premise, which goes first.");
    }
    explain_part(arena, &option->part, &reasons);
    if (option->on_premise && !text_equal(option->on_premise->gpu.model, option->part.gpu.model))
        strings_add(arena, &reasons,
                    arena_printf(arena,
                                 "It mixes GPU models: %s on-premise and %s in the cloud. Check "
                                 "that the work runs on both.",
                                 option->on_premise->gpu.model, option->part.gpu.model));
    for (int count = 0; count < COUNTS; count++) {
        if (need->weights[count] > 0 && isinf(option->counts[count]))
            strings_add(arena, &reasons,
                        arena_printf(arena,
                                     "Its %s is unknown, so it ranks after the options that "
                                     "have every figure.",
                                     count_names[count]));
    }
    return reasons;
}

/* A score is the weighted geometric mean of an option's counts. It needs no common unit and does
 * not depend on the other options, so the order check has to run only on the best ones. */
#include "broker/advice/rules/rank.h"

#include <math.h>
#include <stdlib.h>

/* Keeps the logarithm finite for a free machine or a clean grid. */
#define LEAST_COUNT 1e-12
/* Differences below this are rounding. */
#define PRECISION 1e-9

static void score(const struct need *need, struct option *option)
{
    option->passed_over =
        need->on_premise_first && !option->on_premise && !option->part.host->region->on_premise;
    option->log_score = option->part.host->instance_id ? 0 : log(NEW_RUNTIME_HANDICAP);
    for (int count = 0; count < COUNTS; count++) {
        if (need->weights[count] == 0)
            continue;
        if (isinf(option->counts[count]))
            option->unknowns++;
        else
            option->log_score +=
                need->weights[count] * log(fmax(option->counts[count], LEAST_COUNT));
    }
    option->log_score = round(option->log_score / PRECISION) * PRECISION;
}

static int compare_options(const void *first, const void *second)
{
    const struct option *a = *(struct option *const *)first;
    const struct option *b = *(struct option *const *)second;
    if (a->passed_over != b->passed_over)
        return a->passed_over - b->passed_over;
    if (a->unknowns != b->unknowns)
        return a->unknowns - b->unknowns;
    if (a->log_score != b->log_score)
        return a->log_score < b->log_score ? -1 : 1;
    for (int count = 0; count < COUNTS; count++) {
        if (a->counts[count] != b->counts[count])
            return a->counts[count] < b->counts[count] ? -1 : 1;
    }
    return (a->position > b->position) - (a->position < b->position);
}

static void sort(option_list *options)
{
    if (options->items)
        qsort((void *)options->items, options->count, sizeof(struct option *), compare_options);
}

static option_list list_candidates(struct arena *arena, const struct market *market,
                                   const struct need *need, const struct part *on_premise,
                                   const part_list *parts)
{
    option_list candidates = {0};
    FOR_EACH(part, parts) {
        if ((on_premise && part->host->region->on_premise) || !part_may_fit(market, need, part))
            continue;
        struct option *option = ARENA_NEW(arena, struct option);
        *option = (struct option){on_premise, *part, .position = candidates.count};
        option_estimate(market, need, option);
        score(need, option);
        /* An unknown time meets no deadline. */
        if (need->deadline_hours == 0 || option->figures.hours <= need->deadline_hours + PRECISION)
            *LIST_PUSH(arena, &candidates) = option;
    }
    sort(&candidates);
    return candidates;
}

/* The same pool in the same place, whichever runtime takes it. */
static bool is_same_offer(const struct part *a, const struct part *b)
{
    return a->machine == b->machine && a->host->region == b->host->region &&
           a->host->subject.input.plan == b->host->subject.input.plan &&
           text_equal(a->gpu.resource, b->gpu.resource);
}

static void keep_option(struct arena *arena, option_list *best, struct option *option, size_t limit)
{
    struct option **slot = NULL;
    FOR_EACH(kept, best) {
        if (is_same_offer(&(*kept)->part, &option->part))
            slot = kept;
    }
    if (!slot)
        *LIST_PUSH(arena, best) = option;
    else if (compare_options((void *)&option, (void *)slot) < 0)
        *slot = option;
    sort(best);
    if (best->count > limit)
        best->count = limit;
}

/* An unknown figure could be the best of all, so it neither beats nor is beaten. */
static bool beats(const struct need *need, const struct option *a, const struct option *b)
{
    bool better = false;
    for (int count = 0; count < COUNTS; count++) {
        if (count == COUNT_DISTANCE && need->places.count == 0)
            continue;
        if (isinf(b->counts[count]) || a->counts[count] > b->counts[count] * (1 + PRECISION))
            return false;
        better |= a->counts[count] * (1 + PRECISION) < b->counts[count];
    }
    return better;
}

option_list rank_parts(struct arena *arena, const struct market *market, const struct need *need,
                       const struct part *on_premise, const part_list *parts)
{
    option_list candidates = list_candidates(arena, market, need, on_premise, parts);
    option_list best = {0};
    FOR_EACH(next, &candidates) {
        /* Stock-outs only ever worsen a score, so no later candidate can do better. */
        if (best.count > 0 && best.count == need->limit &&
            compare_options((void *)next, (void *)&best.items[best.count - 1]) > 0)
            break;
        if (!part_passes(arena, market, need, &(*next)->part))
            continue;
        (*next)->log_score += log1p((*next)->part.stock_risk);
        keep_option(arena, &best, *next, need->limit);
    }
    FOR_EACH(option, &best) {
        FOR_EACH(rival, &candidates) {
            if (beats(need, *rival, *option) && part_passes(arena, market, need, &(*rival)->part)) {
                (*option)->beaten_by = *rival;
                break;
            }
        }
    }
    return best;
}

#include "broker/advice/rules/demand_curve.h"

#include <math.h>
#include <stdlib.h>

#define MINIMUM_BUSY_PERCENT 90
#define MAXIMUM_COVERS_PERCENT 99

enum {
    WANTED,
    SUPPLIED
};

void demand_add(struct arena *arena, demand_curve *curve, struct time_span span, size_t queue,
                micros amount)
{
    if (span.to <= span.from || amount == 0)
        return;
    *LIST_PUSH(arena, curve) = (struct demand_step){span.from, queue, amount};
    *LIST_PUSH(arena, curve) = (struct demand_step){span.to, queue, -amount};
}

static int compare_steps(const void *left, const void *right)
{
    millis a = ((const struct demand_step *)left)->at;
    millis b = ((const struct demand_step *)right)->at;
    return (a > b) - (a < b);
}

void demand_sort(demand_curve *curve)
{
    if (curve->items)
        qsort(curve->items, curve->count, sizeof(*curve->items), compare_steps);
}

struct demand_match demand_match(const demand_curve *demand, const demand_curve *supply)
{
    auto_arena *arena = arena_new();
    demand_curve both = {0};
    FOR_EACH(step, demand)
        *LIST_PUSH(arena, &both) = (struct demand_step){step->at, WANTED, step->change};
    FOR_EACH(step, supply)
        *LIST_PUSH(arena, &both) = (struct demand_step){step->at, SUPPLIED, step->change};
    demand_sort(&both);

    double level[2] = {0};
    double area[2] = {0};
    double used = 0;
    double peak = 0;
    for (size_t i = 0; i + 1 < both.count; i++) {
        const struct demand_step *step = &both.items[i];
        double time = (double)(both.items[i + 1].at - step->at);
        level[step->queue] += (double)step->change;
        area[WANTED] += level[WANTED] * time;
        area[SUPPLIED] += level[SUPPLIED] * time;
        used += fmin(level[WANTED], level[SUPPLIED]) * time;
        peak = time > 0 ? fmax(peak, level[WANTED]) : peak;
    }
    return (struct demand_match){.peak = llround(peak),
                                 .wanted = llround(area[WANTED] / HOUR),
                                 .supplied = llround(area[SUPPLIED] / HOUR),
                                 .idle = llround((area[SUPPLIED] - used) / HOUR),
                                 .unmet = llround((area[WANTED] - used) / HOUR)};
}

struct stretch {
    int64_t nodes;
    millis length;
};

static int compare_stretches(const void *left, const void *right)
{
    int64_t a = ((const struct stretch *)left)->nodes;
    int64_t b = ((const struct stretch *)right)->nodes;
    return (a > b) - (a < b);
}

/* Pods state their own demand, so the work must not grow with its size. */
struct demand_bounds demand_bounds(const demand_curve *demand, struct time_span span,
                                   int gpus_per_node)
{
    auto_arena *arena = arena_new();
    LIST(struct stretch) stretches = {0};
    micros per_node = gpus_per_node * MICROS_PER_UNIT;
    micros level = 0;
    millis busy = 0;
    for (size_t i = 0; i + 1 < demand->count; i++) {
        level += demand->items[i].change;
        millis time = demand->items[i + 1].at - demand->items[i].at;
        if (time == 0 || level <= 0)
            continue;
        *LIST_PUSH(arena, &stretches) = (struct stretch){(level + per_node - 1) / per_node, time};
        busy += time;
    }
    if (stretches.items)
        qsort(stretches.items, stretches.count, sizeof(*stretches.items), compare_stretches);

    struct demand_bounds bounds = {0};
    millis at_least = busy;
    FOR_EACH(stretch, &stretches) {
        bounds.peak = stretch->nodes;
        if (at_least * 100 >= (span.to - span.from) * MINIMUM_BUSY_PERCENT)
            bounds.minimum = bounds.peak;
        if (at_least * 100 > busy * (100 - MAXIMUM_COVERS_PERCENT))
            bounds.maximum = bounds.peak;
        at_least -= stretch->length;
    }
    return bounds;
}

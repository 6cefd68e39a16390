#include "broker/advice/rules/replay_autoscaler.h"

#include <string.h>

#define NEVER INT64_MAX

/* A pool's n-th node. The one that came last goes first. */
struct slot {
    millis since; /* when it last became needed or unneeded */
    millis started;
};

struct scaled_pool {
    const struct model_pool *pool;
    LIST(struct slot) slots;
    int64_t needed;
    int64_t running;
};

struct autoscaler_run {
    struct arena *arena;
    const struct autoscaler *autoscaler;
    LIST(struct scaled_pool) pools;
    int64_t gpus;
    millis now;
};

micros autoscaler_node_capacity(const struct usage_interval *node)
{
    return (node->gpu_count ? node->gpu_count : 1) * MICROS_PER_UNIT;
}

static void set_needed(struct autoscaler_run *run, struct scaled_pool *state, int64_t needed)
{
    while ((int64_t)state->slots.count < needed)
        *LIST_PUSH(run->arena, &state->slots) = (struct slot){0};
    while (state->needed < needed)
        state->slots.items[state->needed++].since = run->now;
    while (state->needed > needed)
        state->slots.items[--state->needed].since = run->now;
}

/* The nodes that must run anyway serve first. `left` starts as each queue's demand. */
static void share_out(struct autoscaler_run *run, micros *left)
{
    FOR_EACH(state, &run->pools)
        left[state->pool->queue] -=
            state->pool->minimum * autoscaler_node_capacity(&state->pool->node);
    FOR_EACH(state, &run->pools) {
        const struct model_pool *pool = state->pool;
        micros capacity = autoscaler_node_capacity(&pool->node);
        int64_t more = left[pool->queue] > 0 ? (left[pool->queue] + capacity - 1) / capacity : 0;
        if (more > pool->maximum - pool->minimum)
            more = pool->maximum - pool->minimum;
        left[pool->queue] -= more * capacity;
        set_needed(run, state, pool->minimum + more);
    }
}

static millis next_removal(const struct autoscaler_run *run, const struct scaled_pool *state)
{
    return state->running > state->needed
               ? state->slots.items[state->running - 1].since + run->autoscaler->down_delay
               : NEVER;
}

static millis next_addition(const struct autoscaler_run *run, const struct scaled_pool *state)
{
    if (state->running >= state->needed ||
        run->gpus + state->pool->node.gpu_count > run->autoscaler->gpu_limit)
        return NEVER;
    return state->slots.items[state->running].since + run->autoscaler->up_delay;
}

static void add_node(struct autoscaler_run *run, struct scaled_pool *state)
{
    state->slots.items[state->running++].started = run->now;
    run->gpus += state->pool->node.gpu_count;
}

static void remove_node(struct autoscaler_run *run, struct scaled_pool *state)
{
    struct usage_interval *node = LIST_PUSH(run->arena, state->pool->ran);
    *node = state->pool->node;
    node->start = state->slots.items[--state->running].started;
    node->end = run->now;
    run->gpus -= node->gpu_count;
}

/* Gives the time of the next change, should the demand stay as it is. */
static millis scale(struct autoscaler_run *run)
{
    FOR_EACH(state, &run->pools) {
        while (next_removal(run, state) <= run->now)
            remove_node(run, state);
        while (state->running < state->pool->minimum)
            add_node(run, state);
    }
    millis next = NEVER;
    FOR_EACH(state, &run->pools) {
        while (next_addition(run, state) <= run->now)
            add_node(run, state);
        next =
            time_earlier(next, time_earlier(next_addition(run, state), next_removal(run, state)));
    }
    return next;
}

void autoscaler_run(struct arena *arena, const struct autoscaler *autoscaler,
                    const model_pool_list *pools, const demand_curve *demand, struct time_span span)
{
    if (pools->count == 0)
        return;
    struct autoscaler_run run = {arena, autoscaler, .now = span.from};
    FOR_EACH(pool, pools)
        *LIST_PUSH(arena, &run.pools) = (struct scaled_pool){.pool = pool};
    size_t size = (pools->items[pools->count - 1].queue + 1) * sizeof(micros);
    micros *wanted = arena_alloc(arena, size);
    micros *left = arena_alloc(arena, size);

    for (size_t i = 0; run.now < span.to;) {
        for (; i < demand->count && demand->items[i].at <= run.now; i++)
            wanted[demand->items[i].queue] += demand->items[i].change;
        share_out(&run, memcpy(left, wanted, size));
        millis next = time_earlier(scale(&run), span.to);
        run.now = i < demand->count ? time_earlier(next, demand->items[i].at) : next;
    }
    FOR_EACH(state, &run.pools) {
        while (state->running > 0)
            remove_node(&run, state);
    }
}

#include "broker/core/chore.h"

#include "broker/core/threads.h"
#include "common/log.h"

struct chore {
    struct arena *arena;
    struct broker *broker;
    const char *purpose;
    chore_task *task;
    struct threads *threads;
};

static void *run(void *argument)
{
    struct chore *chore = argument;
    bool more = true;
    while (
        threads_wait(chore->threads, more ? 0 : clock_monotonic() + chore->broker->settings.poll)) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        more = false;
        if (chore->task(chore->broker, &more, &err) != ST_OK)
            log_warn("cannot %s: %s", chore->purpose, err.description);
    }
    return NULL;
}

struct chore *chore_start(struct broker *broker, const char *purpose, chore_task *task)
{
    struct arena *arena = arena_new();
    struct chore *chore = ARENA_NEW(arena, struct chore);
    *chore = (struct chore){arena, broker, purpose, task, threads_new(arena)};
    threads_start(chore->threads, run, chore);
    return chore;
}

void chore_nudge(struct chore *chore)
{
    threads_nudge(chore->threads);
}

void chore_stop(struct chore *chore)
{
    threads_stop(chore->threads);
    arena_free(chore->arena);
}

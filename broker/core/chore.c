#include "broker/core/chore.h"

#include "common/log.h"
#include "common/threads.h"

struct chore {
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

struct threads *chore_start(struct arena *arena, struct broker *broker, const char *purpose,
                            chore_task *task)
{
    struct chore *chore = ARENA_NEW(arena, struct chore);
    *chore = (struct chore){broker, purpose, task, threads_new(arena)};
    threads_start(chore->threads, run, chore);
    return chore->threads;
}

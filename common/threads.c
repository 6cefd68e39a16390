#include "common/threads.h"

#include <stdatomic.h>

#include "common/sync.h"

struct threads {
    struct arena *arena;
    LIST(pthread_t) started;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    bool nudged;
    atomic_bool stopping;
};

struct threads *threads_new(struct arena *arena)
{
    struct threads *threads = ARENA_NEW(arena, struct threads);
    *threads = (struct threads){
        .arena = arena, .mutex = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    return threads;
}

void threads_start(struct threads *threads, void *(*run)(void *), void *argument)
{
    pthread_t *thread = LIST_PUSH(threads->arena, &threads->started);
    *thread = sync_start_thread(run, argument);
}

void threads_nudge(struct threads *threads)
{
    LOCK_SCOPE(&threads->mutex);
    threads->nudged = true;
    pthread_cond_signal(&threads->changed);
}

bool threads_wait(struct threads *threads, millis deadline)
{
    LOCK_SCOPE(&threads->mutex);
    for (bool is_early = true; is_early && !threads->nudged && !threads->stopping;) {
        if (deadline == UNTIL_NUDGED)
            pthread_cond_wait(&threads->changed, &threads->mutex);
        else
            is_early = sync_wait_until(&threads->changed, &threads->mutex, deadline);
    }
    threads->nudged = false;
    return !threads->stopping;
}

void threads_rest(struct threads *threads, millis deadline)
{
    LOCK_SCOPE(&threads->mutex);
    while (!threads->stopping && sync_wait_until(&threads->changed, &threads->mutex, deadline))
        continue;
}

bool threads_are_stopping(const struct threads *threads)
{
    return threads->stopping;
}

void threads_stop(struct threads *threads)
{
    {
        LOCK_SCOPE(&threads->mutex);
        threads->stopping = true;
        pthread_cond_broadcast(&threads->changed);
    }
    FOR_EACH(thread, &threads->started)
        pthread_join(*thread, NULL);
}

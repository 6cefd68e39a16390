#include "broker/db/announcer.h"

#include <stdatomic.h>

#include "broker/db/query.h"
#include "common/log.h"
#include "common/threads.h"

/* After a sending. Each wakes every replica, and has their workers query the queue. */
#define PAUSE ((millis)5)
#define PAUSE_AFTER_FAILURE SECOND

struct announcer {
    struct db_pool *pool;
    struct threads *threads;
    atomic_uint topics;
};

static enum status send_topics(struct db_pool *pool, unsigned topics, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(pool, &db, err));
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (topics & 1U << topic)
            TRY(db_execute(db, "SELECT pg_notify('gpu_broker', $1)",
                           ARGS(sql_int(err->arena, topic)), err));
    }
    return ST_OK;
}

/* The last round sends what has been added, but gives up on what has failed before. */
static void *run(void *argument)
{
    struct announcer *announcer = argument;
    unsigned unsent = 0;
    for (bool running = true; running;) {
        running = threads_wait(announcer->threads, unsent ? 0 : UNTIL_NUDGED);
        unsigned topics = atomic_exchange(&announcer->topics, 0) | (running ? unsent : 0);
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        bool failed = topics && send_topics(announcer->pool, topics, &err) != ST_OK;
        if (failed && !unsent)
            log_warn("cannot tell the other replicas for now: %s", err.description);
        unsent = failed ? topics : 0;
        threads_rest(announcer->threads,
                     clock_monotonic() + (failed ? PAUSE_AFTER_FAILURE : PAUSE));
    }
    return NULL;
}

struct announcer *announcer_start(struct arena *arena, struct db_pool *pool)
{
    struct announcer *announcer = ARENA_NEW(arena, struct announcer);
    *announcer = (struct announcer){.pool = pool, .threads = threads_new(arena)};
    threads_start(announcer->threads, run, announcer);
    return announcer;
}

void announcer_stop(struct announcer *announcer)
{
    threads_stop(announcer->threads);
}

void announcer_add(struct announcer *announcer, unsigned topics)
{
    /* Whoever added the ones that wait has nudged it. */
    if (atomic_fetch_or(&announcer->topics, topics) == 0)
        threads_nudge(announcer->threads);
}

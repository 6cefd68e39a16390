#include "broker/db/announcer.h"

#include "broker/db/query.h"
#include "common/log.h"
#include "common/sync.h"

/* After a sending. Each wakes every replica, and has their workers query the queue. */
#define PAUSE ((millis)5)
#define PAUSE_AFTER_FAILURE SECOND

struct announcer {
    struct arena *arena; /* owns this */
    struct db_pool *pool;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    unsigned topics;
    bool idle;
    bool stopping;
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

/* 0 when it is time to stop. `unsent` are tried again until then. */
static unsigned await_topics(struct announcer *announcer, unsigned unsent)
{
    millis rested = clock_monotonic() + (unsent ? PAUSE_AFTER_FAILURE : PAUSE);
    LOCK_SCOPE(&announcer->lock);
    while (!announcer->stopping && sync_wait_until(&announcer->changed, &announcer->lock, rested))
        continue;
    if (!announcer->stopping)
        announcer->topics |= unsent;
    announcer->idle = true;
    while (!announcer->stopping && !announcer->topics)
        pthread_cond_wait(&announcer->changed, &announcer->lock);
    announcer->idle = false;
    unsigned topics = announcer->topics;
    announcer->topics = 0;
    return topics;
}

static void *run(void *argument)
{
    struct announcer *announcer = argument;
    unsigned unsent = 0;
    for (unsigned topics = 0; (topics = await_topics(announcer, unsent));) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        bool failed = send_topics(announcer->pool, topics, &err) != ST_OK;
        if (failed && !unsent)
            log_warn("cannot tell the other replicas for now: %s", err.description);
        unsent = failed ? topics : 0;
    }
    return NULL;
}

struct announcer *announcer_new(struct db_pool *pool)
{
    struct arena *arena = arena_new();
    struct announcer *announcer = ARENA_NEW(arena, struct announcer);
    *announcer = (struct announcer){.arena = arena, .pool = pool};
    pthread_mutex_init(&announcer->lock, NULL);
    pthread_cond_init(&announcer->changed, NULL);
    announcer->thread = sync_start_thread(run, announcer);
    return announcer;
}

void announcer_free(struct announcer *announcer)
{
    pthread_mutex_lock(&announcer->lock);
    announcer->stopping = true;
    pthread_cond_signal(&announcer->changed);
    pthread_mutex_unlock(&announcer->lock);
    pthread_join(announcer->thread, NULL);
    pthread_cond_destroy(&announcer->changed);
    pthread_mutex_destroy(&announcer->lock);
    arena_free(announcer->arena);
}

void announcer_add(struct announcer *announcer, unsigned topics)
{
    LOCK_SCOPE(&announcer->lock);
    announcer->topics |= topics;
    if (announcer->idle)
        pthread_cond_signal(&announcer->changed);
}

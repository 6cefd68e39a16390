#include "broker/operation/operation_worker.h"

#include "broker/db/lease.h"
#include "broker/operation/runner.h"
#include "common/log.h"
#include "common/threads.h"

struct crew {
    struct broker *broker;
    struct threads *threads;
};

static enum status claim(struct broker *broker, struct arena *arena, struct operation *operation,
                         struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    const char *owner = lease_owner_new(broker->leases, arena);
    return operations_claim(db, arena, owner, broker->settings.lease, operation, err);
}

static void *work(void *argument)
{
    struct crew *crew = argument;
    while (threads_wait(crew->threads, UNTIL_NUDGED)) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        struct operation operation = {0};
        enum status status = claim(crew->broker, arena, &operation, &err);
        /* The listener reports an outage of the database, once. */
        if (status != ST_OK && status != ST_NOT_FOUND && status != ST_UNAVAILABLE)
            log_error("cannot claim an operation: %s", err.description);
        if (status != ST_OK)
            continue;
        /* More may be due now, and this one's successor afterwards. */
        threads_nudge(crew->threads);
        runner_advance(crew->broker, arena, &operation);
        threads_nudge(crew->threads);
    }
    return NULL;
}

struct threads *crew_start(struct arena *arena, struct broker *broker)
{
    struct crew *crew = ARENA_NEW(arena, struct crew);
    *crew = (struct crew){broker, threads_new(arena)};
    for (int i = 0; i < broker->settings.workers; i++)
        threads_start(crew->threads, work, crew);
    return crew->threads;
}

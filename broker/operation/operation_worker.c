#include "broker/operation/operation_worker.h"

#include "broker/core/threads.h"
#include "broker/operation/runner.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/text/encoding.h"

struct worker {
    struct crew *crew;
    /* New for each claim, so that a lease which could not be given back is not renewed. */
    const char *lease_owner;
};

struct crew {
    struct arena *arena;
    struct broker *broker;
    LIST(struct worker) workers;
    struct threads *threads;
    pthread_mutex_t mutex; /* guards the lease owners */
};

void crew_nudge(struct crew *crew)
{
    threads_nudge(crew->threads);
}

static void set_lease_owner(struct worker *worker, const char *owner)
{
    LOCK_SCOPE(&worker->crew->mutex);
    worker->lease_owner = owner;
}

static enum status claim(struct broker *broker, struct arena *arena, struct operation *operation,
                         struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    const char *owner = arena_printf(arena, "%s/%s", broker->replica_id, uuid_new(arena));
    return operations_claim(db, arena, owner, broker->settings.lease, operation, err);
}

static void *work(void *argument)
{
    struct worker *worker = argument;
    struct crew *crew = worker->crew;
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
        crew_nudge(crew);
        set_lease_owner(worker, operation.lease_owner);
        runner_advance(crew->broker, arena, &operation);
        set_lease_owner(worker, NULL);
        crew_nudge(crew);
    }
    return NULL;
}

enum status crew_renew_leases(struct crew *crew, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list owners = {0};
    {
        LOCK_SCOPE(&crew->mutex);
        FOR_EACH(worker, &crew->workers) {
            if (worker->lease_owner)
                strings_add(arena, &owners, arena_strdup(arena, worker->lease_owner));
        }
    }
    if (owners.count == 0)
        return ST_OK;
    auto_db *db = NULL;
    TRY(db_acquire(crew->broker->db, &db, err));
    return operations_renew(db, &owners, crew->broker->settings.lease, err);
}

struct crew *crew_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct crew *crew = ARENA_NEW(arena, struct crew);
    *crew = (struct crew){.arena = arena, .broker = broker, .threads = threads_new(arena)};
    pthread_mutex_init(&crew->mutex, NULL);
    for (int i = 0; i < broker->settings.workers; i++)
        *LIST_PUSH(arena, &crew->workers) = (struct worker){.crew = crew};
    FOR_EACH(worker, &crew->workers)
        threads_start(crew->threads, work, worker);
    return crew;
}

void crew_stop(struct crew *crew)
{
    threads_stop(crew->threads);
    pthread_mutex_destroy(&crew->mutex);
    arena_free(crew->arena);
}

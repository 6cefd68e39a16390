#include "broker/gpu/upkeep_worker.h"

#include "broker/core/threads.h"
#include "common/log.h"
#include "common/sync.h"

#define THREADS 8
/* Clusters that have only just begun to hang are not known as slow yet, so one thread is kept for
 * requested visits. */
#define MOST_ROUTINE (THREADS - 1)
#define MOST_SLOW 3

struct visitor {
    struct upkeep *upkeep;
    struct upkeep_lease lease; /* its runtime id is NULL while the thread is idle */
};

struct upkeep {
    struct arena *arena;
    struct broker *broker;
    const struct upkeep_task_row *tasks;
    struct threads *threads;
    pthread_mutex_t turn;  /* one thread claims at a time, so that the room is counted rightly */
    pthread_mutex_t mutex; /* guards the visitors' leases */
    struct visitor visitors[THREADS];
};

static struct upkeep_room find_room(struct upkeep *upkeep)
{
    LOCK_SCOPE(&upkeep->mutex);
    int busy = 0;
    int slow = 0;
    for (int i = 0; i < THREADS; i++) {
        busy += upkeep->visitors[i].lease.runtime_id != NULL;
        slow += upkeep->visitors[i].lease.slow;
    }
    return (struct upkeep_room){.routine = busy < MOST_ROUTINE, .slow = slow < MOST_SLOW};
}

/* More may be due after a claim, and there is more room after a visit. */
static void set_lease(struct visitor *visitor, struct upkeep_lease lease)
{
    LOCK_SCOPE(&visitor->upkeep->mutex);
    visitor->lease = lease;
    threads_nudge(visitor->upkeep->threads);
}

static enum status claim(struct broker *broker, struct arena *arena, struct upkeep_room room,
                         struct upkeep_lease *lease, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return upkeep_claim(db, arena, broker->replica_id, broker->settings.lease, room, lease, err);
}

/* False when it is time to stop. Leaves the lease empty when no visit is due. */
static bool take_turn(struct visitor *visitor, struct arena *arena, struct upkeep_lease *lease)
{
    struct upkeep *upkeep = visitor->upkeep;
    struct error err = {.arena = arena};
    LOCK_SCOPE(&upkeep->turn);
    if (!threads_wait(upkeep->threads, UNTIL_NUDGED))
        return false;
    enum status status = claim(upkeep->broker, arena, find_room(upkeep), lease, &err);
    if (status == ST_OK)
        set_lease(visitor, *lease);
    else if (status != ST_NOT_FOUND && status != ST_UNAVAILABLE)
        log_warn("cannot look for clusters to visit: %s", err.description);
    return true;
}

static void *run(void *argument)
{
    struct visitor *visitor = argument;
    for (;;) {
        auto_arena *arena = arena_new();
        struct upkeep_lease lease = {0};
        if (!take_turn(visitor, arena, &lease))
            return NULL;
        if (lease.runtime_id) {
            visit_cluster(visitor->upkeep->broker, visitor->upkeep->tasks, arena, &lease);
            set_lease(visitor, (struct upkeep_lease){0});
        }
    }
}

struct upkeep *upkeep_start(struct broker *broker, const struct upkeep_task_row *tasks)
{
    struct arena *arena = arena_new();
    struct upkeep *upkeep = ARENA_NEW(arena, struct upkeep);
    *upkeep = (struct upkeep){
        .arena = arena, .broker = broker, .tasks = tasks, .threads = threads_new(arena)};
    pthread_mutex_init(&upkeep->turn, NULL);
    pthread_mutex_init(&upkeep->mutex, NULL);
    for (int i = 0; i < THREADS; i++) {
        upkeep->visitors[i].upkeep = upkeep;
        threads_start(upkeep->threads, run, &upkeep->visitors[i]);
    }
    return upkeep;
}

void upkeep_nudge(struct upkeep *upkeep)
{
    threads_nudge(upkeep->threads);
}

static string_list runtimes_in_hand(struct upkeep *upkeep, struct arena *arena)
{
    string_list ids = {0};
    LOCK_SCOPE(&upkeep->mutex);
    for (int i = 0; i < THREADS; i++) {
        if (upkeep->visitors[i].lease.runtime_id)
            strings_add(arena, &ids, arena_strdup(arena, upkeep->visitors[i].lease.runtime_id));
    }
    return ids;
}

enum status upkeep_renew_leases(struct upkeep *upkeep, struct error *err)
{
    auto_arena *arena = arena_new();
    struct broker *broker = upkeep->broker;
    string_list ids = runtimes_in_hand(upkeep, arena);
    if (ids.count == 0)
        return ST_OK;
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return upkeep_renew(db, broker->replica_id, &ids, broker->settings.lease, err);
}

void upkeep_stop(struct upkeep *upkeep)
{
    threads_stop(upkeep->threads);
    pthread_mutex_destroy(&upkeep->turn);
    pthread_mutex_destroy(&upkeep->mutex);
    arena_free(upkeep->arena);
}

#include "broker/gpu/upkeep_worker.h"

#include <stdatomic.h>

#include "broker/db/lease.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/threads.h"

#define THREADS 8
/* Clusters that have only just begun to hang are not known as slow yet, so one thread is kept for
 * requested visits. */
#define MOST_ROUTINE (THREADS - 1)
#define MOST_SLOW 3

struct upkeep {
    struct broker *broker;
    const struct upkeep_task_row *tasks;
    struct threads *threads;
    pthread_mutex_t turn; /* one thread claims at a time, so that the room is counted rightly */
    atomic_int visits;    /* under way */
    atomic_int slow_visits;
};

/* More may be due after a claim, and there is more room after a visit. */
static void count_visit(struct upkeep *upkeep, bool slow, int change)
{
    upkeep->visits += change;
    upkeep->slow_visits += slow ? change : 0;
    threads_nudge(upkeep->threads);
}

static enum status claim(struct broker *broker, struct arena *arena, struct upkeep_room room,
                         struct upkeep_lease *lease, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    const char *owner = lease_owner_new(broker->leases, arena);
    return upkeep_claim(db, arena, owner, broker->settings.lease, room, lease, err);
}

/* False when it is time to stop. Leaves the lease empty when no visit is due. */
static bool take_turn(struct upkeep *upkeep, struct arena *arena, struct upkeep_lease *lease)
{
    struct error err = {.arena = arena};
    LOCK_SCOPE(&upkeep->turn);
    if (!threads_wait(upkeep->threads, UNTIL_NUDGED))
        return false;
    struct upkeep_room room = {upkeep->visits < MOST_ROUTINE, upkeep->slow_visits < MOST_SLOW};
    enum status status = claim(upkeep->broker, arena, room, lease, &err);
    if (status == ST_OK)
        count_visit(upkeep, lease->slow, 1);
    else if (status != ST_NOT_FOUND && status != ST_UNAVAILABLE)
        log_warn("cannot look for clusters to visit: %s", err.description);
    return true;
}

static void *run(void *argument)
{
    struct upkeep *upkeep = argument;
    for (;;) {
        auto_arena *arena = arena_new();
        struct upkeep_lease lease = {0};
        if (!take_turn(upkeep, arena, &lease))
            return NULL;
        if (lease.runtime_id) {
            bool was_slow = lease.slow;
            visit_cluster(upkeep->broker, upkeep->tasks, arena, &lease);
            count_visit(upkeep, was_slow, -1);
        }
    }
}

struct threads *upkeep_start(struct arena *arena, struct broker *broker,
                             const struct upkeep_task_row *tasks)
{
    struct upkeep *upkeep = ARENA_NEW(arena, struct upkeep);
    *upkeep = (struct upkeep){broker, tasks, threads_new(arena), .turn = PTHREAD_MUTEX_INITIALIZER};
    for (int i = 0; i < THREADS; i++)
        threads_start(upkeep->threads, run, upkeep);
    return upkeep->threads;
}

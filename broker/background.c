#include "broker/background.h"

#include "broker/billing/outbox.h"
#include "broker/billing/usage_books.h"
#include "broker/bindings/bindings.h"
#include "broker/bindings/kubeconfigs.h"
#include "broker/catalog/changes/garden_facts_worker.h"
#include "broker/core/chore.h"
#include "broker/core/cluster_access.h"
#include "broker/db/lease.h"
#include "broker/gpu/daemon_set_survey.h"
#include "broker/gpu/idle_watch.h"
#include "broker/gpu/repairs.h"
#include "broker/gpu/upkeep_worker.h"
#include "broker/grants/grant_upkeep.h"
#include "broker/grants/pod_meter_worker.h"
#include "broker/grants/queue_upkeep.h"
#include "broker/metering/meter_worker.h"
#include "broker/operation/operation_worker.h"
#include "broker/quota/quotas.h"
#include "broker/runtime/bucket_moves.h"
#include "broker/runtime/handover_upkeep.h"
#include "broker/runtime/restore/grant_note.h"
#include "broker/runtime/restore/restore.h"
#include "broker/runtime/shoot_worker.h"
#include "broker/runtime/stored_holds.h"
#include "common/heap.h"
#include "common/log.h"
#include "common/net/http_client.h"

/* How often operations are looked for whose pause or lease has run out. */
#define TICK (SECOND / 4)
#define RETURN_MEMORY_EVERY (30 * SECOND)

static const struct {
    const char *purpose;
    chore_task *task;
} chores[] = {
    {"sweep bindings", binding_sweep},         {"make usage final", books_settle_due},
    {"sample reservations", quotas_sample},    {"push usage", outbox_push},
    {"complete holds", stored_holds_complete}, {"move holds", bucket_moves_catch_up},
    {"notice a restore", restore_notice},
};

/* What is done on each visit, in this order. The first is done without the cluster. */
static const struct upkeep_task_row upkeep_tasks[] = {
    {"note the grants on the Shoot", grant_note_keep},
    {"replace the administrators", hand_over_cluster},
    {"put back the GPU policies", repair_policies},
    {"put back the GPU stack", repair_gpu_stack},
    {"carry out the grants", grant_upkeep},
    {"show the grants' events", grant_show_events},
    {"list the DaemonSets", survey_daemon_sets},
    {"keep the batch queues", queue_upkeep},
    {"sample the GPUs", sample_idle_gpus},
    {0},
};

struct background {
    struct arena *arena;
    struct broker *broker;
    struct threads *crew; /* NULL, like all workers below, when only the catalog is followed */
    struct meter *meter;
    struct pod_meter *pods;
    struct threads *upkeep;
    struct shoot_watch *shoots;
    struct garden_watch *garden;
    struct threads *endpoints; /* apart, since news of clusters nudges it */
    struct threads *chores[COUNT_OF(chores)];
    millis next_upkeep;
    millis next_moves;
    millis next_trim;
    struct threads *dispatcher;
};

static bool is_due(millis *next, millis interval)
{
    if (clock_monotonic() < *next)
        return false;
    *next = clock_monotonic() + interval;
    return true;
}

/* Passes on what other replicas announce, and keeps this one's leases. */
static void tend_work(struct background *background, unsigned heard)
{
    struct broker *broker = background->broker;
    threads_nudge(background->crew);
    if (!heard || is_due(&background->next_upkeep, TICK)) /* not for each order of a burst */
        threads_nudge(background->upkeep);
    if (heard & 1U << TOPIC_CLUSTERS) {
        meter_nudge(background->meter);
        threads_nudge(background->endpoints);
    }
    if (is_due(&background->next_moves, broker->settings.poll))
        shoot_watch_seek_moves(background->shoots);
    leases_keep(broker->leases, broker->db, broker->settings.lease);
    /* Lists and TLS handshakes leave gaps between long-lived watches, which malloc would keep. */
    if (is_due(&background->next_trim, RETURN_MEMORY_EVERY))
        heap_trim();
}

static void *dispatch(void *argument)
{
    struct background *background = argument;
    struct broker *broker = background->broker;
    struct db_listener *listener = db_listener_new(broker->db);
    millis next_catalog_poll = 0;
    while (!threads_are_stopping(background->dispatcher)) {
        unsigned heard = db_listener_wait(listener, TICK);
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        if (background->crew)
            tend_work(background, heard);
        if (((heard & 1U << TOPIC_CATALOG) || is_due(&next_catalog_poll, broker->settings.poll)) &&
            broker_refresh_catalog(broker, &err) != ST_OK)
            log_warn("keeping the present catalog: %s", err.description);
        if (background->crew && (heard & 1U << TOPIC_CATALOG))
            shoot_watch_follow_catalog(background->shoots);
    }
    db_listener_free(listener);
    return NULL;
}

static struct background *background_new(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct background *background = ARENA_NEW(arena, struct background);
    *background = (struct background){arena, broker, .dispatcher = threads_new(arena)};
    return background;
}

struct background *background_follow_catalog(struct broker *broker)
{
    struct background *background = background_new(broker);
    threads_start(background->dispatcher, dispatch, background);
    return background;
}

struct background *background_start(struct broker *broker)
{
    struct background *background = background_new(broker);
    struct arena *arena = background->arena;
    background->crew = crew_start(arena, broker);
    background->upkeep = upkeep_start(arena, broker, upkeep_tasks);
    background->meter = meter_start(broker);
    background->pods = pod_meter_start(broker);
    background->shoots = shoot_watch_start(broker);
    background->garden = garden_watch_start(broker);
    background->endpoints =
        chore_start(arena, broker, "record API servers", kubeconfigs_refresh_endpoints);
    for (size_t i = 0; i < COUNT_OF(chores); i++)
        background->chores[i] = chore_start(arena, broker, chores[i].purpose, chores[i].task);
    threads_start(background->dispatcher, dispatch, background);
    return background;
}

static void stop_work(struct background *background)
{
    FOR_EACH(project, &background->broker->projects)
        kube_client_cancel(project->client);
    cluster_clients_cancel(background->broker->clusters);
    if (background->broker->usage_endpoint)
        http_client_cancel(background->broker->usage_endpoint);
    threads_stop(background->crew);
    threads_stop(background->upkeep);
    shoot_watch_stop(background->shoots);
    garden_watch_stop(background->garden);
    pod_meter_stop(background->pods);
    meter_stop(background->meter);
    threads_stop(background->endpoints);
    for (size_t i = 0; i < COUNT_OF(chores); i++)
        threads_stop(background->chores[i]);
}

void background_stop(struct background *background)
{
    threads_stop(background->dispatcher);
    if (background->crew)
        stop_work(background);
    arena_free(background->arena);
}

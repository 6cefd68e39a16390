/* Credentials and watches for the clusters that the meter follows. */
#include "broker/core/cluster_access.h"
#include "broker/metering/meter_state.h"
#include "common/log.h"

/* Client certificates expire. Asking is cheap until the cached one needs renewal. */
#define RECONNECT_EVERY (2 * MINUTE)
#define FIRST_PAUSE ((millis)250)
#define LONGEST_PAUSE (30 * SECOND)

static void wake_keeper(struct metered_cluster *cluster)
{
    if (cluster->journal.pending.sightings.count > 0)
        threads_nudge(cluster->meter->keeper);
}

static void on_list(void *context, struct arena *arena, json_t *items)
{
    struct metered_cluster *cluster = context;
    node_view_list nodes = node_views_read(arena, items);
    LOCK_SCOPE(&cluster->meter->lock);

    if (cluster->failing)
        log_info("metering reaches the Nodes of %s again", cluster->shoot_name);
    cluster->failing = false;
    if (!cluster->retired)
        journal_note_list(&cluster->journal, &nodes, clock_now());
    wake_keeper(cluster);
}

static void on_event(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    struct metered_cluster *cluster = context;
    struct node_view node = {0};

    (void)arena;
    if (!node_view_read(object, &node))
        return;
    LOCK_SCOPE(&cluster->meter->lock);
    if (!cluster->retired)
        journal_note_node(&cluster->journal, &node, event == KUBE_DELETED, clock_now());
    wake_keeper(cluster);
}

static void on_proof(void *context, millis time)
{
    struct metered_cluster *cluster = context;
    LOCK_SCOPE(&cluster->meter->lock);

    if (!cluster->retired)
        journal_note_proof(&cluster->journal, time);
    wake_keeper(cluster);
}

/* Warns once per outage. */
static void log_failure(struct metered_cluster *cluster, const struct error *err)
{
    bool is_news = !cluster->failing && !threads_are_stopping(cluster->meter->connector);

    log_write(is_news ? LEVEL_WARN : LEVEL_DEBUG, NULL, "metering cannot reach the Nodes of %s: %s",
              cluster->shoot_name, err->description);
    cluster->failing = true;
}

static void on_error(void *context, const struct error *err)
{
    struct metered_cluster *cluster = context;
    millis soon = clock_monotonic() + SECOND;
    LOCK_SCOPE(&cluster->meter->lock);

    log_failure(cluster, err);
    journal_note_error(&cluster->journal);
    if (err->status == ST_UNAUTHENTICATED && cluster->connect_due > soon) {
        cluster->connect_due = soon;
        threads_nudge(cluster->meter->connector);
    }
}

static enum status watch_nodes(struct metered_cluster *cluster, struct error *err)
{
    struct kube_watch_handler handler = {on_list, on_event, on_error, cluster, NULL};
    struct kube_proofs proofs = {
        time_later(time_floor(meter_round_length(cluster->meter), SECOND), SECOND), on_proof};
    struct kube_client *client = NULL;

    TRY(cluster_connect(cluster->meter->broker, err->arena, cluster->shoot_name, &client, err));
    if (cluster->watch)
        kube_watch_set_client(cluster->watch, client);
    else
        cluster->watch =
            kube_watch_add_proven(cluster->meter->watcher, client, NODES_PATH, &handler, proofs);
    return ST_OK;
}

/* These two are called with the lock, and give it up while they wait. */

static void reconnect(struct metered_cluster *cluster)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};

    cluster->connect_due = clock_monotonic() + RECONNECT_EVERY;
    pthread_mutex_unlock(&cluster->meter->lock);
    enum status status = watch_nodes(cluster, &err);
    pthread_mutex_lock(&cluster->meter->lock);

    if (status == ST_OK) {
        cluster->connect_pause = 0;
        return;
    }
    millis pause = cluster->connect_pause ? 2 * cluster->connect_pause : FIRST_PAUSE;
    cluster->connect_pause = pause < LONGEST_PAUSE ? pause : LONGEST_PAUSE;
    cluster->connect_due = clock_monotonic() + cluster->connect_pause;
    if (!cluster->journal.in_touch)
        log_failure(cluster, &err);
}

static void detach(struct metered_cluster *cluster)
{
    pthread_mutex_unlock(&cluster->meter->lock);
    kube_watch_remove(cluster->watch);
    pthread_mutex_lock(&cluster->meter->lock);
    cluster->watch = NULL;
    cluster->detached = true;
}

/* Gives the time at which the next cluster is due. */
static millis serve_clusters(struct meter *meter)
{
    millis due = clock_monotonic() + RECONNECT_EVERY;
    LOCK_SCOPE(&meter->lock);

    for (struct metered_cluster *cluster = TAILQ_FIRST(&meter->clusters);
         cluster && !threads_are_stopping(meter->connector); cluster = TAILQ_NEXT(cluster, link)) {
        if (cluster->retired) {
            if (!cluster->detached)
                detach(cluster);
            continue;
        }
        if (cluster->connect_due <= clock_monotonic())
            reconnect(cluster);
        if (cluster->connect_due < due)
            due = cluster->connect_due;
    }
    return due;
}

void *meter_connector_run(void *argument)
{
    struct meter *meter = argument;

    for (millis due = 0; threads_wait(meter->connector, due);)
        due = serve_clusters(meter);
    return NULL;
}

/* The meter's life, and its keeper: the thread that holds the leases and does all writing. */
#include "broker/metering/meter_worker.h"

#include "broker/db/lease.h"
#include "broker/metering/meter_state.h"
#include "common/log.h"

/* The poll backs up the news of clusters that come and go. */
static millis round_length(const struct broker_settings *settings)
{
    return time_earlier(settings->lease / RENEWALS_PER_LEASE, settings->poll);
}

struct metered_cluster *meter_add_cluster(struct meter *meter,
                                          const struct followed_cluster *leased)
{
    struct arena *arena = arena_new();
    struct metered_cluster *cluster = ARENA_NEW(arena, struct metered_cluster);

    *cluster = (struct metered_cluster){.arena = arena,
                                        .meter = meter,
                                        .runtime_id = arena_strdup(arena, leased->runtime_id),
                                        .shoot = shoot_ref_copy(arena, leased->shoot),
                                        .claimed_at = leased->claimed_at,
                                        .journal = journal_open(leased->claimed_at)};
    cluster->watch = cluster_watch_add(meter->watcher, cluster->shoot, cluster);
    cluster->volume_watch = cluster_watch_add(meter->volume_watcher, cluster->shoot, cluster);
    TAILQ_INSERT_TAIL(&meter->clusters, cluster, link);
    return cluster;
}

static void free_cluster(struct metered_cluster *cluster)
{
    TAILQ_REMOVE(&cluster->meter->clusters, cluster, link);
    journal_close(&cluster->journal);
    sighting_batch_clear(&cluster->unstored);
    arena_free(cluster->arena);
}

/* Retires the clusters that are no longer leased, and adds the new ones. */
static void follow_leased(struct meter *meter, const followed_cluster_list *leased)
{
    json_auto_t *unfollowed = json_object();

    FOR_EACH(entry, leased)
        json_object_set_new(unfollowed, entry->runtime_id, json_integer(entry->claimed_at));

    LOCK_SCOPE(&meter->lock);
    for (struct metered_cluster *cluster = TAILQ_FIRST(&meter->clusters); cluster;
         cluster = TAILQ_NEXT(cluster, link)) {
        json_t *claim = json_object_get(unfollowed, cluster->runtime_id);
        bool retires = cluster->silent_until ? claim || clock_monotonic() > cluster->silent_until
                                             : json_integer_value(claim) != cluster->claimed_at;
        if (cluster->watch && retires) {
            cluster_watch_remove(cluster->watch);
            cluster_watch_remove(cluster->volume_watch);
            cluster->watch = NULL;
        }
        if (cluster->watch)
            json_object_del(unfollowed, cluster->runtime_id);
    }
    FOR_EACH(entry, leased)
        if (json_object_get(unfollowed, entry->runtime_id))
            meter_add_cluster(meter, entry);
}

static enum status renew_leases(struct meter *meter, size_t *held, struct error *err)
{
    struct broker *broker = meter->broker;
    followed_cluster_list leased = {0};
    auto_db *db = NULL;

    TRY(db_acquire(broker->db, &db, err));
    TRY(followers_lease(db, err->arena, broker->replica_id, broker->settings.lease,
                        broker->settings.max_clusters, clock_now(), &leased, err));
    follow_leased(meter, &leased);
    *held = leased.count;
    return ST_OK;
}

static enum status reach_database(const struct meter *meter, struct error *err)
{
    auto_db *db = NULL;

    return db_acquire(meter->broker->db, &db, err);
}

/* One cluster's failure holds up no other, unless the database is away. A deadlock or a timeout
 * has the same status as that, so the database is asked. */
static enum status store_journals(struct meter *meter, struct error *err)
{
    for (struct metered_cluster *cluster = TAILQ_FIRST(&meter->clusters); cluster;
         cluster = TAILQ_NEXT(cluster, link)) {
        enum status status = cluster->silent_until ? ST_OK : meter_store_sightings(cluster, err);
        if (status == ST_UNAVAILABLE)
            TRY(reach_database(meter, err));
        if (status != ST_OK) {
            log_error("cannot store the Nodes of %s: %s", cluster->shoot.name, err->description);
            error_clear(err);
        }
    }
    return ST_OK;
}

static bool is_stored(const struct metered_cluster *cluster)
{
    return cluster->unstored.sightings.count == 0 && cluster->journal.pending.sightings.count == 0;
}

/* The latest proof of each cluster of which all that it proves is in the database. */
static node_proof_list stored_proofs(struct meter *meter, struct arena *arena)
{
    node_proof_list proofs = {0};
    LOCK_SCOPE(&meter->lock);

    for (struct metered_cluster *cluster = TAILQ_FIRST(&meter->clusters); cluster;
         cluster = TAILQ_NEXT(cluster, link))
        if (!cluster->silent_until && cluster->journal.observed_until && is_stored(cluster))
            *LIST_PUSH(arena, &proofs) = (struct node_proof){
                cluster->runtime_id, cluster->claimed_at, cluster->journal.observed_until};
    return proofs;
}

static enum status store_all(struct meter *meter, struct error *err)
{
    auto_db *db = NULL;

    TRY(store_journals(meter, err));
    node_proof_list proofs = stored_proofs(meter, err->arena);
    if (proofs.count == 0)
        return ST_OK;
    TRY(db_acquire(meter->broker->db, &db, err));
    return nodes_prove(db, &proofs, err);
}

static void free_retired(struct meter *meter)
{
    struct metered_cluster *next = NULL;
    LOCK_SCOPE(&meter->lock);

    for (struct metered_cluster *cluster = TAILQ_FIRST(&meter->clusters); cluster; cluster = next) {
        next = TAILQ_NEXT(cluster, link);
        if (!cluster->watch && (cluster->silent_until || is_stored(cluster)))
            free_cluster(cluster);
    }
}

/* While the database is away the clusters stay followed, whatever becomes of their leases. */
static enum status run_round(struct meter *meter, struct error *err)
{
    size_t held = 0;

    TRY(renew_leases(meter, &held, err));
    TRY(store_all(meter, err));
    free_retired(meter);
    return meter_even_out(meter, held, err);
}

static void *run_keeper(void *argument)
{
    struct meter *meter = argument;
    millis next_round = 0;
    bool failing = false;

    while (threads_wait(meter->keeper, next_round)) {
        bool round = atomic_exchange(&meter->wants_round, false) || clock_monotonic() >= next_round;
        if (failing && !round)
            continue;
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        if (round)
            next_round = clock_monotonic() + round_length(&meter->broker->settings);
        enum status status = round ? run_round(meter, &err) : store_journals(meter, &err);
        if (status != ST_OK && !failing)
            log_warn("metering keeps what it sees in memory for now: %s", err.description);
        failing = status != ST_OK;
    }
    return NULL;
}

struct meter *meter_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct meter *meter = ARENA_NEW(arena, struct meter);
    struct cluster_collection nodes = meter_nodes(broker->settings.lease / RENEWALS_PER_LEASE);
    struct cluster_collection volumes = meter_volumes(broker->settings.upkeep);

    *meter = (struct meter){.arena = arena, .broker = broker, .keeper = threads_new(arena)};
    pthread_mutex_init(&meter->lock, NULL);
    TAILQ_INIT(&meter->clusters);
    meter->watcher = cluster_watcher_start(arena, broker, &nodes, &meter->lock);
    meter->volume_watcher = cluster_watcher_start(arena, broker, &volumes, &meter->lock);
    threads_start(meter->keeper, run_keeper, meter);
    return meter;
}

void meter_nudge(struct meter *meter)
{
    meter->wants_round = true;
    threads_nudge(meter->keeper);
}

static enum status hand_back_clusters(struct meter *meter, struct error *err)
{
    auto_db *db = NULL;

    if (TAILQ_EMPTY(&meter->clusters))
        return ST_OK;
    TRY(store_all(meter, err));
    TRY(db_acquire(meter->broker->db, &db, err));
    TRY(followers_release(db, meter->broker->replica_id, err));
    db_announce(db, TOPIC_CLUSTERS);
    return ST_OK;
}

void meter_stop(struct meter *meter)
{
    if (!meter)
        return;
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};

    threads_stop(meter->keeper);
    cluster_watcher_stop(meter->watcher);
    cluster_watcher_stop(meter->volume_watcher);
    if (hand_back_clusters(meter, &err) != ST_OK)
        log_warn("metering stops without storing what it saw last: %s", err.description);
    while (!TAILQ_EMPTY(&meter->clusters))
        free_cluster(TAILQ_FIRST(&meter->clusters));
    pthread_mutex_destroy(&meter->lock);
    arena_free(meter->arena);
}

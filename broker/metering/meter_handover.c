/* Evening out the clusters among replicas. A replica with few follows some of the busiest one's in
 * silence, and takes each lease only once the holder has stored all that came before its own list.
 * So no moment goes unobserved, and nothing is estimated. */
#include "broker/metering/meter_state.h"
#include "common/log.h"

/* Connecting to these comes before the next new cluster, so it must not take long. */
#define MOST_AT_ONCE 100
#define LEASES_OF_PATIENCE 3

/* 0 unless it is in touch. */
static millis latest_list(struct metered_cluster *cluster)
{
    millis at = 0;
    LOCK_SCOPE(&cluster->meter->lock);

    FOR_EACH(seen, &cluster->journal.pending.sightings)
        if (seen->kind == SIGHTING_LIST)
            at = seen->at;
    return cluster->journal.in_touch && cluster->watch ? at : 0;
}

/* The holder has stored what these lists show, and may have stored newer nodes that they lack. */
static void become_holder(struct metered_cluster *cluster, millis listed_at, millis claimed_at)
{
    LOCK_SCOPE(&cluster->meter->lock);

    FOR_EACH(seen, &cluster->journal.pending.sightings)
        if (seen->kind == SIGHTING_LIST && seen->at <= listed_at)
            seen->kind = SIGHTING_PROOF;
    cluster->claimed_at = claimed_at;
    cluster->silent_until = 0;
}

static enum status try_to_take(struct metered_cluster *cluster, struct db *db, struct error *err)
{
    const struct broker *broker = cluster->meter->broker;
    const struct followed_cluster held = {cluster->runtime_id, cluster->shoot, cluster->claimed_at};
    millis listed_at = latest_list(cluster);
    millis now = time_later(clock_now(), cluster->claimed_at + 1);
    bool taken = false;

    if (listed_at)
        TRY(followers_take(db, &held, listed_at, broker->replica_id, now, &taken, err));
    if (taken) {
        become_holder(cluster, listed_at, now);
        db_announce(db, TOPIC_CLUSTERS);
    }
    return ST_OK;
}

enum status meter_even_out(struct meter *meter, size_t held, struct error *err)
{
    const struct broker *broker = meter->broker;
    int64_t room = broker->settings.max_clusters - (int64_t)held;
    followed_cluster_list surplus = {0};
    bool is_taking = false;
    auto_db *db = NULL;

    if (room <= 0 && !meter->is_full)
        log_warn("this replica has reached max-clusters, and meters more only if no other does; "
                 "add a replica");
    meter->is_full = room <= 0;
    TRY(db_acquire(broker->db, &db, err));
    for (struct metered_cluster *cluster = TAILQ_FIRST(&meter->clusters); cluster;
         cluster = TAILQ_NEXT(cluster, link)) {
        if (!cluster->silent_until)
            continue;
        is_taking = true;
        if (room > 0)
            TRY(try_to_take(cluster, db, err));
        room -= !cluster->silent_until;
    }
    if (is_taking || room <= 0)
        return ST_OK;

    TRY(followers_surplus(db, err->arena, broker->replica_id,
                          room < MOST_AT_ONCE ? room : MOST_AT_ONCE, &surplus, err));
    millis until = clock_monotonic() + LEASES_OF_PATIENCE * broker->settings.lease;
    LOCK_SCOPE(&meter->lock);
    FOR_EACH(entry, &surplus)
        meter_add_cluster(meter, entry)->silent_until = until;
    return ST_OK;
}

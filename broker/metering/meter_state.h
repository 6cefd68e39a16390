/* What the meter's threads share. Each waits for one kind of service, so that none holds up
 * the others: the keeper for the database, the connector for Gardener, the watcher for clusters. */
#pragma once

#include <stdatomic.h>
#include <sys/queue.h>

#include "broker/metering/cluster_watcher.h"
#include "broker/metering/followers_store.h"
#include "broker/metering/meter_journal.h"
#include "common/sync.h"
#include "common/threads.h"

/* Made and freed by the keeper, which alone changes the list. */
struct metered_cluster {
    struct arena *arena; /* owns this */
    struct meter *meter;
    const char *runtime_id;
    struct shoot_ref shoot;
    millis claimed_at;
    TAILQ_ENTRY(metered_cluster) link;

    /* Under the meter's lock. */
    struct journal journal;
    struct cluster_watch *watch; /* NULL once it is retired: its lease is gone */
    struct cluster_watch *volume_watch;

    /* The keeper's own. */
    struct sighting_batch unstored;
    millis silent_until; /* monotonic; if not 0, another replica holds it, and nothing is stored */
};

struct meter {
    struct arena *arena;
    struct broker *broker;
    struct cluster_watcher *watcher;
    struct cluster_watcher *volume_watcher;
    struct threads *keeper; /* a nudge has it store the journals, or run a round that is wanted */
    atomic_bool wants_round;
    bool is_full; /* the keeper's own */

    pthread_mutex_t lock; /* guards the list */
    TAILQ_HEAD(, metered_cluster) clusters;
};

/* For the keeper, with the lock. The meter owns it. */
struct metered_cluster *meter_add_cluster(struct meter *meter,
                                          const struct followed_cluster *leased);
/* For the keeper: takes clusters over from a replica that has more than the `held` of this one. */
MUST_CHECK enum status meter_even_out(struct meter *meter, size_t held, struct error *err);

/* Keeps the journal of a struct metered_cluster, with a proof for each `renewal` of its lease. */
struct cluster_collection meter_nodes(millis renewal);
/* Likewise, with a short watch after each `rest`. */
struct cluster_collection meter_volumes(millis rest);

/* For the keeper: stores the cluster's journal. After a failure, the next call goes on there. */
MUST_CHECK enum status meter_store_sightings(struct metered_cluster *cluster, struct error *err);

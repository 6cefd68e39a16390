/* Leases on clusters: each is followed by one replica at a time. */
#pragma once

#include "broker/core/garden_project.h"
#include "broker/db/db.h"
#include "common/text/text.h"

struct followed_cluster {
    const char *runtime_id;
    struct shoot_ref shoot;
    millis claimed_at; /* changes when another replica has held the lease in between */
};

typedef LIST(struct followed_cluster) followed_cluster_list;

/* Renews the owner's leases, takes those that are free or have run out until it has `most`, or
 * more if nobody has taken them for a lease, and gives all that it then holds. Only clusters that
 * have an address, and are neither deleted nor hibernated, are leased. */
MUST_CHECK enum status followers_lease(struct db *db, struct arena *arena, const char *owner,
                                       millis lease, int64_t most, millis now,
                                       followed_cluster_list *clusters, struct error *err);
/* Up to `most` clusters of the busiest replica, as many as bring `owner` level with it. Only those
 * that it reaches can be handed over. */
MUST_CHECK enum status followers_surplus(struct db *db, struct arena *arena, const char *owner,
                                         int64_t most, followed_cluster_list *clusters,
                                         struct error *err);
/* Takes the lease, if it has not changed hands and its holder has stored all up to `listed_at`. */
MUST_CHECK enum status followers_take(struct db *db, const struct followed_cluster *cluster,
                                      millis listed_at, const char *owner, millis now, bool *taken,
                                      struct error *err);
/* Waits a few seconds for a row that is locked. Call it outside a transaction. */
MUST_CHECK enum status followers_release(struct db *db, const char *owner, struct error *err);

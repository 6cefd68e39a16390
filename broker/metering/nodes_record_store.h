/* Storing what the meter has seen of one cluster. Sightings may come twice, late, or from a
 * replica that has lost its lease: none of that bills a second twice or reopens an interval. */
#pragma once

#include "broker/db/db.h"
#include "broker/metering/rules/meter_type.h"
#include "broker/metering/volumes_store.h"

enum sighting_kind {
    SIGHTING_LIST, /* all the nodes that there are; a SIGHTING_PRESENT follows for new ones */
    SIGHTING_PRESENT,
    SIGHTING_DELETED,
    SIGHTING_VOLUMES,
    SIGHTING_PROOF /* only `observed_until` */
};

struct sighting {
    enum sighting_kind kind;
    millis at;             /* when it was heard of, which may be long after it happened */
    millis observed_until; /* the sender has passed on every change up to this time; may be 0 */
    string_list uids;      /* of a list */
    millis oldest;         /* of a list: when its first node was created, or else `at` */
    struct node_view node; /* of a node that is present or deleted */
    struct node_type type;
    struct volume_news volumes;
};

typedef LIST(struct sighting) sighting_list;

struct ordered_specs {
    const char *provider;
    /* The last good one, and those of operations whose nodes may exist. A new node is likeliest to
     * be of the first. */
    string_list specs;
};

MUST_CHECK enum status nodes_ordered_specs(struct db *db, struct arena *arena,
                                           const char *runtime_id, struct ordered_specs *ordered,
                                           struct error *err);
/* Stores all or none, in a transaction of its own. `claimed_at` names the lease under which they
 * were seen, and `list_pause` lies between two proofs of volumes. */
MUST_CHECK enum status nodes_record(struct db *db, const char *runtime_id, millis claimed_at,
                                    millis list_pause, const sighting_list *sightings,
                                    struct error *err);
/* For the transaction that stores a runtime's foreign pools: their Nodes may have been seen first,
 * and taken for mislabelled. */
MUST_CHECK enum status nodes_follow_foreign_pools(struct db *db, const char *runtime_id,
                                                  struct error *err);

/* Every change until `time` is stored. */
struct node_proof {
    const char *runtime_id;
    millis claimed_at;
    millis time;
};

typedef LIST(struct node_proof) node_proof_list;

/* Passes over rows that are locked, and leases that have changed hands. */
MUST_CHECK enum status nodes_prove(struct db *db, const node_proof_list *proofs, struct error *err);

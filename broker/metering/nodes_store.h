/* The nodes that run now, as the meter last saw them. */
#pragma once

#include "broker/cluster/nodes.h"
#include "broker/store/db.h"

struct live_nodes {
    const char *runtime_id;
    millis observed_at; /* 0 when the cluster has never been read */
    bool is_current;    /* it was read within two leases */
    bool shoot_is_gone;
    node_view_list nodes; /* oldest first; `machine_type` is the one that is billed */
};

typedef LIST(struct live_nodes) live_nodes_list;

/* One entry for each of `runtime_ids`, in their order. */
MUST_CHECK enum status nodes_live(struct db *db, struct arena *arena,
                                  const string_list *runtime_ids, live_nodes_list *live,
                                  struct error *err);
MUST_CHECK enum status nodes_live_in(struct db *db, struct arena *arena, const char *runtime_id,
                                     node_view_list *nodes, struct error *err);

struct node_count {
    const char *cloud_account;
    const char *region;
    const char *machine_type;
    int64_t nodes;
    int64_t disk_gib; /* of them all; 0 where no quota counts it */
};

/* SQL for the disk of one node of the pool `n.pool` of the instance `i`. A pool that is still being
 * added has the main pool's. Specs are parsed only where a quota counts disks. */
#define NODE_DISK_GIB                                                                              \
    "CASE WHEN i.provider IN ('gcp', 'openstack') THEN (SELECT (p->>'volumeGiB')::int"             \
    " + coalesce((p->>'extraVolumeGiB')::int, 0) FROM json_array_elements(i.spec::json->'pools')"  \
    " WITH ORDINALITY AS pools (p, place)"                                                         \
    " ORDER BY p->>'name' IS DISTINCT FROM n.pool, place LIMIT 1) ELSE 0 END"

typedef LIST(struct node_count) node_count_list;

/* Over all runtimes. Nodes whose type is not known yet are left out. */
MUST_CHECK enum status nodes_count_live(struct db *db, struct arena *arena, node_count_list *counts,
                                        struct error *err);
/* Likewise, but without the pools that someone else added to a Shoot, which hold no quota. */
MUST_CHECK enum status nodes_count_ordered_at(struct db *db, struct arena *arena, millis at,
                                              node_count_list *counts, struct error *err);

struct node_ending {
    millis proven; /* their last proof of life, where they end; 0 if there is none */
    millis gone_by;
    string_list survivors; /* the UIDs of those that go on */
    const char *only;      /* the UID of the one that ends; NULL: all others do */
};

/* Ends running nodes. The caller has locked the runtime's row in metered_runtimes. */
MUST_CHECK enum status nodes_end(struct db *db, const char *runtime_id,
                                 const struct node_ending *ending, struct error *err);

/* For the transaction that records the Shoot as gone or hibernated by `at`: ends the runtime's open
 * intervals at their last proof. No later observation reopens them. Safe to repeat. */
MUST_CHECK enum status nodes_end_all(struct db *db, const char *runtime_id, millis at,
                                     struct error *err);

/* For the transaction that changes an instance's global account or subaccount, after that change:
 * its nodes run for the new account from `at`. Does nothing if the account is the same. */
MUST_CHECK enum status nodes_follow_account(struct db *db, const char *runtime_id, millis at,
                                            struct error *err);

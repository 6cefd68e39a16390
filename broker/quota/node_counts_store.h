/* What the nodes that the meter has seen take of cloud quota. */
#pragma once

#include "broker/db/db.h"

struct node_count {
    const char *cloud_account;
    const char *region;
    const char *machine_type;
    int64_t nodes;
    int64_t disk_gib; /* of them all; 0 where no quota counts it */
};

/* SQL for the disk of one node of the pool `n.pool` of the instance `i`. A pool that is still being
 * added has the main pool's. It parses the spec, so ask only where a quota counts disks. */
#define NODE_DISK_GIB                                                                              \
    "(SELECT (p->>'volumeGiB')::int"                                                               \
    " + coalesce((p->>'extraVolumeGiB')::int, 0) FROM json_array_elements(i.spec::json->'pools')"  \
    " WITH ORDINALITY AS pools (p, place)"                                                         \
    " ORDER BY p->>'name' IS DISTINCT FROM n.pool, place LIMIT 1)"

typedef LIST(struct node_count) node_count_list;

/* Over all runtimes. Nodes whose type is not known yet are left out. */
MUST_CHECK enum status nodes_count_live(struct db *db, struct arena *arena, node_count_list *counts,
                                        struct error *err);
/* Likewise, but without the pools that someone else added to a Shoot, which hold no quota. */
MUST_CHECK enum status nodes_count_ordered_at(struct db *db, struct arena *arena, millis at,
                                              node_count_list *counts, struct error *err);

/* The time for which pods held GPUs. A pod is one row, so storing it again changes nothing. */
#pragma once

#include "broker/core/garden_project.h"
#include "broker/db/db.h"
#include "common/text/decimal.h"
#include "common/text/text.h"

struct pod_cluster {
    const char *runtime_id;
    struct shoot_ref shoot;
};

typedef LIST(struct pod_cluster) pod_cluster_list;

/* Of the clusters that `owner` meters, those with GPU pools or with pods that still hold GPUs. */
MUST_CHECK enum status pod_clusters_to_follow(struct db *db, struct arena *arena, const char *owner,
                                              pod_cluster_list *clusters, struct error *err);
/* NULL for a node that is not known. */
MUST_CHECK enum status pod_node_pool(struct db *db, struct arena *arena, const char *runtime_id,
                                     const char *node, const char **pool, struct error *err);

struct pod_interval {
    const char *uid;
    const char *namespace;
    const char *name;
    micros gpus; /* physical */
    millis started_at;
    millis ended_at; /* 0 while it holds them */
    millis seen_at;
};

/* The first start, size and end that were seen stay. */
MUST_CHECK enum status pod_intervals_record(struct db *db, const char *runtime_id,
                                            const struct pod_interval *pod, struct error *err);
/* Ends the running pods that are not among `uids`, at the time they were last seen. */
MUST_CHECK enum status pod_intervals_end_others(struct db *db, const char *runtime_id,
                                                const string_list *uids, struct error *err);
/* The same for every pod of a hibernated or deleted cluster. */
MUST_CHECK enum status pod_intervals_end_stopped(struct db *db, struct error *err);
/* The running pods of these runtimes were still there at `time`. */
MUST_CHECK enum status pod_intervals_confirm(struct db *db, const string_list *runtime_ids,
                                             millis time, struct error *err);
/* Those in which a pod held GPUs when it was last seen. */
MUST_CHECK enum status pod_namespaces(struct db *db, struct arena *arena, const char *runtime_id,
                                      string_list *namespaces, struct error *err);

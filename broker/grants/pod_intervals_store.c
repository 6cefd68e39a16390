#include "broker/grants/pod_intervals_store.h"

#include "broker/db/query.h"
#include "broker/instance/instances_store.h"

#define END_UNSEEN                                                                                 \
    "UPDATE pod_intervals SET ended_at = greatest(started_at, seen_at), missed = true"             \
    " WHERE ended_at IS NULL"

enum status pod_clusters_to_follow(struct db *db, struct arena *arena, const char *owner,
                                   pod_cluster_list *clusters, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, project, shoot_name, shoot_uid FROM metered_runtimes"
                 " JOIN instances USING (runtime_id) WHERE lease_owner = $1 AND deleted_at IS NULL"
                 " AND NOT hibernated AND runtime_id IN (SELECT runtime_id FROM upkeep"
                 "  UNION SELECT runtime_id FROM pod_intervals WHERE ended_at IS NULL)",
                 ARGS(owner), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, clusters) = (struct pod_cluster){rows_text(rows, row, "runtime_id"),
                                                           instance_shoot_from_row(rows, row)};
    return ST_OK;
}

enum status pod_node_pool(struct db *db, struct arena *arena, const char *runtime_id,
                          const char *node, const char **pool, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT pool FROM node_intervals WHERE runtime_id = $1 AND node_name = $2"
                 " ORDER BY coalesce(ended_at, 'infinity') DESC LIMIT 1",
                 ARGS(runtime_id, node), &rows, err));
    *pool = rows_count(rows) > 0 ? rows_text(rows, 0, "pool") : NULL;
    return ST_OK;
}

enum status pod_intervals_record(struct db *db, const char *runtime_id,
                                 const struct pod_interval *pod, struct error *err)
{
    auto_arena *arena = arena_new();
    /* The start is by the cluster's clock, and the end may be by the broker's. A status
     * takes back no time for which the pod was seen: it can be forged, and on a lost node only the
     * init containers state an end. */
    return db_execute(
        db,
        "INSERT INTO pod_intervals AS p (runtime_id, pod_uid, namespace, pod, gpu_micros,"
        " started_at, ended_at, seen_at) VALUES ($1, $2, $3, $4, $5, $6,"
        " CASE WHEN $7::timestamptz IS NOT NULL THEN greatest($6::timestamptz, $7) END, $8)"
        " ON CONFLICT (runtime_id, pod_uid) DO UPDATE SET seen_at = $8, missed = false,"
        " ended_at = CASE WHEN $7 IS NOT NULL THEN greatest(p.started_at, p.seen_at, $7) END"
        " WHERE p.ended_at IS NULL OR p.missed",
        ARGS(runtime_id, pod->uid, pod->namespace, pod->name, sql_int(arena, pod->gpus),
             sql_time(arena, pod->started_at), sql_time(arena, pod->ended_at),
             sql_time(arena, pod->seen_at)),
        err);
}

enum status pod_intervals_end_others(struct db *db, const char *runtime_id, const string_list *uids,
                                     struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(db, END_UNSEEN " AND runtime_id = $1 AND pod_uid <> ALL ($2::text[])",
                      ARGS(runtime_id, sql_array(arena, uids)), err);
}

enum status pod_intervals_end_stopped(struct db *db, struct error *err)
{
    return db_execute(db,
                      END_UNSEEN " AND runtime_id IN (SELECT runtime_id FROM instances"
                                 " WHERE hibernated OR deleted_at IS NOT NULL)",
                      NO_ARGS, err);
}

enum status pod_intervals_confirm(struct db *db, const string_list *runtime_ids, millis time,
                                  struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(db,
                      "UPDATE pod_intervals SET seen_at = $2"
                      " WHERE ended_at IS NULL AND runtime_id = ANY ($1::uuid[])",
                      ARGS(sql_array(arena, runtime_ids), sql_time(arena, time)), err);
}

enum status pod_namespaces(struct db *db, struct arena *arena, const char *runtime_id,
                           string_list *namespaces, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT DISTINCT namespace FROM pod_intervals"
                 " WHERE runtime_id = $1 AND ended_at IS NULL",
                 ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        strings_add(arena, namespaces, rows_text(rows, row, "namespace"));
    return ST_OK;
}

#include "broker/metering/followers_store.h"

#include "broker/db/lease.h"
#include "broker/db/query.h"
#include "broker/instance/instances_store.h"

#define HAS_CLUSTER                                                                                \
    " i.cluster_ready_at IS NOT NULL AND i.deleted_at IS NULL AND NOT i.hibernated"                \
    " AND i.shoot_gone_at IS NULL"
#define CLUSTERS " FROM metered_runtimes m JOIN instances i USING (runtime_id) WHERE" HAS_CLUSTER
#define RELEASE "UPDATE metered_runtimes SET" LEASE_END
/* In one round, so that replicas which start together each get their share. */
#define MOST_PAST_THE_CAP "100"
#define RELEASE_PATIENCE (5 * SECOND)

/* These statements skip locked rows and catch up next time. One that waited while it held other
 * rows could deadlock with a deletion, or with the same statement on another replica. */

static enum status add_new_runtimes(struct db *db, struct error *err)
{
    return db_execute(db,
                      "INSERT INTO metered_runtimes (runtime_id)"
                      " SELECT runtime_id FROM instances i WHERE" HAS_CLUSTER "  AND NOT EXISTS"
                      "   (SELECT 1 FROM metered_runtimes m WHERE m.runtime_id = i.runtime_id)"
                      " ORDER BY position FOR KEY SHARE SKIP LOCKED ON CONFLICT DO NOTHING",
                      NO_ARGS, err);
}

static followed_cluster_list read_clusters(struct arena *arena, const struct rows *rows)
{
    followed_cluster_list clusters = {0};

    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, &clusters) = (struct followed_cluster){
            rows_text(rows, row, "runtime_id"), instance_shoot_from_row(rows, row),
            rows_time(rows, row, "claimed_at")};
    return clusters;
}

enum status followers_lease(struct db *db, struct arena *arena, const char *owner, millis lease,
                            int64_t most, millis now, followed_cluster_list *clusters,
                            struct error *err)
{
    struct rows *rows = NULL;

    TRY(add_new_runtimes(db, err));
    TRY(db_execute(
        db,
        "WITH own AS (SELECT runtime_id" CLUSTERS " AND lease_owner = $1"
        "  FOR NO KEY UPDATE OF m SKIP LOCKED),"
        " free AS (SELECT runtime_id" CLUSTERS "  AND" LEASE_IS_FREE
        " AND lease_owner IS DISTINCT FROM $1 ORDER BY position"
        "  LIMIT greatest((SELECT $4 - count(*)" CLUSTERS " AND lease_owner = $1),"
        "   (SELECT least(count(*), " MOST_PAST_THE_CAP ")" CLUSTERS
        "    AND greatest(lease_until, cluster_ready_at) < now() - $2::interval))"
        "  FOR NO KEY UPDATE OF m SKIP LOCKED)"
        " UPDATE metered_runtimes SET" LEASE_TAKE ", lease_length = $2::interval,"
        "  claimed_at = CASE WHEN lease_owner = $1 THEN claimed_at ELSE $3 END"
        " WHERE runtime_id IN (TABLE own UNION ALL TABLE free)",
        ARGS(owner, sql_interval(arena, lease), sql_time(arena, now), sql_int(arena, most)), err));
    TRY(db_query(db, arena,
                 "SELECT runtime_id, project, shoot_name, shoot_uid, claimed_at" CLUSTERS
                 " AND lease_owner = $1 ORDER BY position",
                 ARGS(owner), &rows, err));
    *clusters = read_clusters(arena, rows);
    return ST_OK;
}

enum status followers_surplus(struct db *db, struct arena *arena, const char *owner, int64_t most,
                              followed_cluster_list *clusters, struct error *err)
{
    struct rows *rows = NULL;

    /* At random, so that two replicas seldom want the same. */
    TRY(db_query(db, arena,
                 "WITH loads AS (SELECT lease_owner, count(*) AS load" CLUSTERS
                 "  AND lease_until > now() GROUP BY 1),"
                 " busiest AS (SELECT lease_owner, load - coalesce("
                 "  (SELECT load FROM loads WHERE lease_owner = $1), 0) AS lead"
                 "  FROM loads ORDER BY load DESC LIMIT 1)"
                 " SELECT runtime_id, project, shoot_name, shoot_uid, claimed_at" CLUSTERS
                 " AND lease_owner = (SELECT lease_owner FROM busiest)"
                 " AND observed_at > now() - 2 * lease_length"
                 " ORDER BY random() LIMIT least($2, (SELECT lead / 2 FROM busiest))",
                 ARGS(owner, sql_int(arena, most)), &rows, err));
    *clusters = read_clusters(arena, rows);
    return ST_OK;
}

enum status followers_take(struct db *db, const struct followed_cluster *cluster, millis listed_at,
                           const char *owner, millis now, bool *taken, struct error *err)
{
    auto_arena *arena = arena_new();
    return db_query_any(db,
                        "UPDATE metered_runtimes SET lease_owner = $4, claimed_at = $5,"
                        "  lease_until = now() + lease_length WHERE runtime_id = ("
                        "  SELECT runtime_id FROM metered_runtimes"
                        "  WHERE runtime_id = $1 AND claimed_at = $2 AND observed_at >= $3"
                        "  FOR NO KEY UPDATE SKIP LOCKED) RETURNING 1",
                        ARGS(cluster->runtime_id, sql_time(arena, cluster->claimed_at),
                             sql_time(arena, listed_at), owner, sql_time(arena, now)),
                        taken, err);
}

/* It holds no other row meanwhile, so it may wait. */
static enum status release_locked(struct db *db, const char *owner, const char *runtime_id,
                                  struct error *err)
{
    TRY(db_begin_impatient(db, RELEASE_PATIENCE, err));
    TRY(db_execute(db, RELEASE " WHERE lease_owner = $1 AND runtime_id = $2",
                   ARGS(owner, runtime_id), err));
    return db_commit(db, err);
}

enum status followers_release(struct db *db, const char *owner, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *left = NULL;

    TRY(db_execute(db,
                   RELEASE " WHERE runtime_id IN (SELECT runtime_id FROM metered_runtimes"
                           "  WHERE lease_owner = $1 FOR NO KEY UPDATE SKIP LOCKED)",
                   ARGS(owner), err));
    /* There is no next time to catch up in. */
    TRY(db_query(db, arena, "SELECT runtime_id FROM metered_runtimes WHERE lease_owner = $1",
                 ARGS(owner), &left, err));
    for (int row = 0; row < rows_count(left); row++)
        TRY(release_locked(db, owner, rows_text(left, row, "runtime_id"), err));
    return ST_OK;
}

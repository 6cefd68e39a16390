#include "broker/metering/gaps_store.h"

#include "broker/db/query.h"

/* A proof of volumes may come late without an outage. */
static const char *list_tolerance(struct arena *arena, millis list_pause)
{
    return sql_interval(arena, 2 * list_pause + GAP_TOLERANCE);
}

/* Each part gives the columns of `gaps` below. $1 and $2 are the time, $3 is `stale_before`, and $4
 * the tolerance for lists. */
#define STORED_GAPS                                                                                \
    "SELECT kind, runtime_id, NULL, NULL, pool, NULL, since, coalesce(until, $2), blocking"        \
    " FROM meter_gaps WHERE coalesce(until, 'infinity') > $1"                                      \
    "  AND (until IS NOT NULL OR since < $3)"
#define ESTIMATED_ENDS                                                                             \
    "SELECT 'vanished', runtime_id, node_name, NULL, pool, machine_type, ended_at, missed_at,"     \
    " true FROM valid_intervals WHERE missed_at > $1 AND end_estimated"
#define SEEN_ENDS                                                                                  \
    "SELECT 'vanished', runtime_id, node_name, NULL, pool, machine_type, ended_at, gone_by, false" \
    " FROM node_intervals WHERE gone_by > $1 AND missed_at IS NULL AND voided_by IS NULL"
/* A cluster's administrator can delete a Node, and make it again with a cheaper type's labels. */
#define MISLABELLED                                                                                \
    "SELECT 'mislabelled', runtime_id, node_name, NULL, pool, machine_type, started_at,"           \
    " coalesce(ended_at, $2), true FROM node_intervals"                                            \
    " WHERE (doubtful OR showed_gpus AND gpu_count = 0) AND machine_type IS NOT NULL"              \
    "  AND voided_by IS NULL"
#define VOLUME_ENDS                                                                                \
    "SELECT 'vanished', runtime_id, NULL, volume_name, NULL, NULL, seen_until, gone,"              \
    " gone > seen_until + $4::interval AND NOT EXISTS (SELECT FROM volume_intervals rest"          \
    "  WHERE (rest.runtime_id, rest.volume_name, rest.started_at)"                                 \
    "   = (v.runtime_id, v.volume_name, v.seen_until)"                                             \
    "  AND rest.reported_by IS NOT NULL AND rest.voided_by IS NULL)"                               \
    " FROM volume_intervals v JOIN instances USING (runtime_id),"                                  \
    " coalesce(missed_at, CASE WHEN present THEN least(shoot_gone_at, deleted_at) END) gone"
#define STILL_UNOBSERVED                                                                           \
    "SELECT 'unobserved', runtime_id, NULL, NULL, NULL, NULL, settled_at, $2, true"                \
    " FROM metering_progress WHERE settled_at < $3 AND coalesce(observed_at < least($2, $3), "     \
    "true)"
#define STILL_UNLISTED                                                                             \
    "SELECT 'unlisted', runtime_id, NULL, NULL, NULL, NULL, listed, observed_at, overdue"          \
    " FROM metered_runtimes JOIN instances USING (runtime_id),"                                    \
    " coalesce(volumes_listed_at, cluster_ready_at) listed,"                                       \
    " coalesce(observed_at > listed + $4::interval) overdue"                                       \
    " WHERE overdue OR least(shoot_gone_at, deleted_at) IS NOT NULL"
/* They are billed for this time once the cluster is awake. */
#define SLEEPING_VOLUMES                                                                           \
    "SELECT 'unlisted', runtime_id, NULL, volume_name, NULL, NULL, seen_until, $2, false"          \
    " FROM volume_intervals JOIN instances USING (runtime_id)"                                     \
    " WHERE present AND hibernated AND least(shoot_gone_at, deleted_at) IS NULL"

enum status gaps_select(struct db *db, struct arena *arena, const struct gap_filter *filter,
                        usage_gap_list *gaps, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(
        db, arena,
        "SELECT kind, instance_id, runtime_id, node, volume, pool, machine_type, since,"
        "  until, blocking FROM (" STORED_GAPS " UNION ALL " ESTIMATED_ENDS " UNION ALL " SEEN_ENDS
        " UNION ALL " VOLUME_ENDS " UNION ALL " STILL_UNOBSERVED " UNION ALL " STILL_UNLISTED
        " UNION ALL " SLEEPING_VOLUMES " UNION ALL " MISLABELLED
        " ) gaps (kind, runtime_id, node, volume, pool, machine_type, since, until,"
        "  blocking) JOIN instances USING (runtime_id)"
        " WHERE until > $1 AND since < $2 AND $1 < $2"
        "  AND date_trunc('second', until) > since AND (blocking OR $5)"
        "  AND ($6::text IS NULL OR instance_id = $6)"
        " ORDER BY since, runtime_id, node, volume, kind, pool, until OFFSET $7 LIMIT $8",
        ARGS(sql_time(arena, filter->time.from), sql_time(arena, filter->time.to),
             sql_time(arena, filter->stale_before), list_tolerance(arena, filter->list_pause),
             sql_bool(filter->all), filter->instance_id, sql_int(arena, filter->offset),
             filter->limit ? sql_int(arena, filter->limit) : NULL),
        &rows, err));
    *gaps = (usage_gap_list){0};
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, gaps) = (struct usage_gap){
            .kind = rows_text(rows, row, "kind"),
            .instance_id = rows_text(rows, row, "instance_id"),
            .runtime_id = rows_text(rows, row, "runtime_id"),
            .node = rows_text(rows, row, "node"),
            .volume = rows_text(rows, row, "volume"),
            .pool = rows_text(rows, row, "pool"),
            .machine_type = rows_text(rows, row, "machine_type"),
            .time = {rows_time(rows, row, "since"), rows_time(rows, row, "until")},
            .blocking = rows_bool(rows, row, "blocking"),
        };
    }
    return ST_OK;
}

enum status gaps_add_unobserved(struct db *db, const char *runtime_id, millis until,
                                bool may_have_run, struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(
        db,
        "INSERT INTO meter_gaps (runtime_id, kind, since, until, blocking)"
        " SELECT runtime_id, 'unobserved', since, $2, $3 AND $2 > since + $4::interval"
        " FROM metered_runtimes JOIN instances USING (runtime_id),"
        "  date_trunc('second',"
        "   coalesce(greatest(observed_at, emptied_at, adopted_at), created_at)) since"
        " WHERE runtime_id = $1 AND since < $2",
        ARGS(runtime_id, sql_time(arena, time_floor(until, SECOND)), sql_bool(may_have_run),
             sql_interval(arena, GAP_TOLERANCE)),
        err);
}

/* It blocks only where a gap in the Nodes does not explain it: an outage, a start or a sleep.
 * Such a gap may not have ended yet, so only the time until the Nodes' last proof counts. */
enum status gaps_add_unlisted(struct db *db, const char *runtime_id, millis at, millis list_pause,
                              struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(
        db,
        "INSERT INTO meter_gaps (runtime_id, kind, since, until, blocking)"
        " SELECT runtime_id, 'unlisted', listed, $2,"
        "  greatest(observed_at, emptied_at, latest, listed) > listed + $3::interval + explained"
        " FROM metered_runtimes JOIN instances USING (runtime_id),"
        "  coalesce(volumes_listed_at, cluster_ready_at) listed,"
        "  LATERAL (SELECT max(until) AS latest,"
        "    coalesce(sum(until - greatest(since, listed)), '0') AS explained FROM meter_gaps"
        "   WHERE runtime_id = $1 AND kind = 'unobserved'"
        "    AND coalesce(until, 'infinity') > listed) unobserved"
        " WHERE runtime_id = $1 AND $2 > listed",
        ARGS(runtime_id, sql_time(arena, at), list_tolerance(arena, list_pause)), err);
}

enum status gaps_count_nodes(struct db *db, const char *runtime_id, millis at, struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(
        db,
        "WITH short AS (SELECT key AS pool FROM metered_runtimes, json_each_text(minimums)"
        "  WHERE runtime_id = $1 AND listed_at > coalesce(emptied_at, '-infinity')"
        "   AND value::int > (SELECT count(*) FROM node_intervals"
        "    WHERE runtime_id = $1 AND pool = key AND ended_at IS NULL)),"
        " filled AS (SELECT id FROM meter_gaps WHERE runtime_id = $1 AND until IS NULL"
        "  AND pool NOT IN (SELECT pool FROM short)),"
        " ended AS (UPDATE meter_gaps SET until = $2, blocking = $2 > since + $3::interval"
        "  WHERE id IN (SELECT id FROM filled) AND since < $2),"
        " dropped AS (DELETE FROM meter_gaps WHERE id IN (SELECT id FROM filled) AND since >= $2)"
        " INSERT INTO meter_gaps (runtime_id, kind, pool, since, blocking)"
        " SELECT $1, 'missing', pool, $2, true FROM short ON CONFLICT DO NOTHING",
        ARGS(runtime_id, sql_time(arena, time_floor(at, SECOND)),
             sql_interval(arena, GAP_TOLERANCE)),
        err);
}

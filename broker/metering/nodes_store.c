#include "broker/metering/nodes_store.h"

#include "broker/db/query.h"
#include "broker/metering/gaps_store.h"

static struct node_view read_node(const struct rows *rows, int row)
{
    return (struct node_view){
        .uid = rows_text(rows, row, "node_uid"),
        .name = rows_text(rows, row, "node_name"),
        .pool = rows_text(rows, row, "pool"),
        .machine_type = rows_text(rows, row, "machine_type"),
        .zone = rows_text(rows, row, "zone"),
        .created = rows_time(rows, row, "started_at"),
        .deleting = rows_bool(rows, row, "deleting"),
        .ready = rows_bool(rows, row, "ready"),
        .gpus = (int)rows_int(rows, row, "offered_gpus"),
        .unhealthy_gpus = (int)rows_int(rows, row, "unhealthy_gpus"),
    };
}

enum status nodes_live(struct db *db, struct arena *arena, const string_list *runtime_ids,
                       live_nodes_list *live, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena,
                 "SELECT wanted.place, m.observed_at, shoot_gone_at,"
                 "  greatest(m.observed_at, listed_at) + 2 * lease_length > now() AS is_current,"
                 "  node_uid, node_name, pool, machine_type,"
                 "  zone, started_at, deleting, ready, offered_gpus, unhealthy_gpus"
                 " FROM unnest($1::uuid[]) WITH ORDINALITY AS wanted (runtime_id, place)"
                 " JOIN metered_runtimes m USING (runtime_id) JOIN instances USING (runtime_id)"
                 " LEFT JOIN node_intervals n ON n.runtime_id = m.runtime_id AND ended_at IS NULL"
                 " ORDER BY started_at, node_name",
                 ARGS(sql_array(arena, runtime_ids)), &rows, err));

    *live = (live_nodes_list){0};
    FOR_EACH(id, runtime_ids)
        LIST_PUSH(arena, live)->runtime_id = *id;
    for (int row = 0; live->items && row < rows_count(rows); row++) {
        struct live_nodes *runtime = &live->items[rows_int(rows, row, "place") - 1];
        runtime->observed_at = rows_time(rows, row, "observed_at");
        runtime->is_current = rows_bool(rows, row, "is_current");
        runtime->shoot_is_gone = rows_time(rows, row, "shoot_gone_at") != 0;
        if (rows_text(rows, row, "node_uid"))
            *LIST_PUSH(arena, &runtime->nodes) = read_node(rows, row);
    }
    return ST_OK;
}

enum status nodes_live_in(struct db *db, struct arena *arena, const char *runtime_id,
                          node_view_list *nodes, struct error *err)
{
    live_nodes_list live = {0};
    TRY(nodes_live(db, arena, &(string_list){&runtime_id, 1, 1}, &live, err));
    FOR_EACH(only, &live)
        *nodes = only->nodes;
    return ST_OK;
}

enum status nodes_end(struct db *db, const char *runtime_id, const struct node_ending *ending,
                      struct error *err)
{
    auto_arena *arena = arena_new();

    /* A change of account may have closed a part of the node's time that was never proven. */
    return db_execute(
        db,
        "UPDATE node_intervals n SET gone_by = least(ended_at, $3),"
        "  ended_at = greatest(started_at, date_trunc('second', $2::timestamptz)),"
        "  missed_at = CASE WHEN $3 > greatest(started_at, $2) + lease_length"
        "   THEN least(ended_at, $3) END"
        " FROM metered_runtimes m WHERE m.runtime_id = $1 AND n.runtime_id = $1"
        "  AND coalesce(ended_at, 'infinity') > coalesce($2::timestamptz, '-infinity')"
        "  AND node_uid IN (SELECT node_uid FROM node_intervals"
        "   WHERE runtime_id = $1 AND ended_at IS NULL AND node_uid <> ALL ($4::text[])"
        "    AND node_uid = coalesce($5, node_uid))",
        ARGS(runtime_id, sql_time(arena, ending->proven), sql_time(arena, ending->gone_by),
             sql_array(arena, &ending->survivors), ending->only),
        err);
}

enum status nodes_end_all(struct db *db, const char *runtime_id, millis at, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;

    TRY(db_execute(db, ADD_METERED_RUNTIME, ARGS(runtime_id), err));
    TRY(db_query_one(db, arena,
                     "SELECT observed_at,"
                     "  shoot_gone_at IS NOT NULL OR hibernated AND unlisted"
                     "   AND emptied_at IS NOT NULL AS was_empty,"
                     "  unlisted AND cluster_ready_at IS NOT NULL OR EXISTS (SELECT"
                     "   FROM node_intervals WHERE runtime_id = $1 AND ended_at IS NULL) AS in_use"
                     " FROM metered_runtimes m JOIN instances USING (runtime_id),"
                     "  coalesce(listed_at <= emptied_at, listed_at IS NULL) unlisted"
                     " WHERE runtime_id = $1 FOR NO KEY UPDATE OF m",
                     ARGS(runtime_id), &rows, err));
    /* A cluster's API server goes minutes before its Shoot, but after its nodes. */
    if (!rows_bool(rows, 0, "was_empty"))
        TRY(gaps_add_unobserved(db, runtime_id, at, rows_bool(rows, 0, "in_use"), err));
    struct node_ending ending = {
        time_earlier(rows_time(rows, 0, "observed_at"), at), at, {0}, NULL};
    TRY(nodes_end(db, runtime_id, &ending, err));
    TRY(db_execute(db,
                   "UPDATE metered_runtimes SET emptied_at = greatest(emptied_at, $2),"
                   " minimums = '{}' WHERE runtime_id = $1",
                   ARGS(runtime_id, sql_time(arena, at)), err));
    return gaps_count_nodes(db, runtime_id, at, err);
}

enum status nodes_follow_account(struct db *db, const char *runtime_id, millis at,
                                 struct error *err)
{
    auto_arena *arena = arena_new();

    TRY(db_execute(db, "SELECT 1 FROM metered_runtimes WHERE runtime_id = $1 FOR UPDATE",
                   ARGS(runtime_id), err));
    /* The old interval keeps at least a second, since a node's intervals differ in their start. */
    return db_execute(
        db,
        "WITH ended AS ("
        "  UPDATE node_intervals n SET ended_at = greatest(started_at + interval '1 second', $2)"
        "  FROM instances i"
        "  WHERE i.runtime_id = $1 AND n.runtime_id = $1 AND n.ended_at IS NULL"
        "   AND (n.global_account, n.subaccount) <> (i.global_account, i.subaccount)"
        "  RETURNING n.*, i.global_account AS new_account, i.subaccount AS new_subaccount)"
        " INSERT INTO node_intervals (runtime_id, node_uid, node_name, global_account, subaccount,"
        "  region, zone, pool, machine_type, labelled_type, gpu_count, gpu_model, started_at,"
        "  ready, deleting, offered_gpus, unhealthy_gpus, extra_volume_gib, showed_gpus, doubtful)"
        " SELECT runtime_id, node_uid, node_name, new_account, new_subaccount,"
        "  region, zone, pool, machine_type, labelled_type, gpu_count, gpu_model, ended_at,"
        "  ready, deleting, offered_gpus, unhealthy_gpus, extra_volume_gib, showed_gpus, doubtful"
        " FROM ended",
        ARGS(runtime_id, sql_time(arena, time_floor(at, SECOND))), err);
}

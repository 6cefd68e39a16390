#include "broker/metering/nodes_shoot_store.h"

#include "broker/db/query.h"
#include "broker/metering/gaps_store.h"
#include "broker/metering/nodes_store.h"

enum status nodes_shoot_is_gone(struct db *db, const char *runtime_id, bool gone, millis at,
                                struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;

    /* One that has had no cluster may not have been written yet. */
    TRY(db_query(db, arena,
                 "SELECT FROM instances WHERE runtime_id = $1 AND cluster_ready_at IS NOT NULL"
                 " AND (shoot_gone_at IS NOT NULL) <> $2 FOR NO KEY UPDATE",
                 ARGS(runtime_id, sql_bool(gone)), &rows, err));
    if (rows_count(rows) == 0)
        return ST_OK;
    if (gone)
        TRY(nodes_end_all(db, runtime_id, at, err));
    db_announce(db, TOPIC_CLUSTERS);
    return db_execute(db, "UPDATE instances SET shoot_gone_at = $2 WHERE runtime_id = $1",
                      ARGS(runtime_id, gone ? sql_time(arena, at) : NULL), err);
}

enum status nodes_expect(struct db *db, const char *runtime_id, const json_t *minimums, bool built,
                         millis at, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;

    if (built)
        TRY(db_execute(db, ADD_METERED_RUNTIME, ARGS(runtime_id), err));
    TRY(db_query(db, arena,
                 "WITH next AS (SELECT coalesce(jsonb_object_agg(key, CASE WHEN $3 THEN value::int"
                 "   ELSE least(value::int, (minimums->>key)::int) END), '{}') AS minimums"
                 "  FROM metered_runtimes, jsonb_each_text($2)"
                 "  WHERE runtime_id = $1 AND ($3 OR minimums::jsonb ? key))"
                 " UPDATE metered_runtimes m SET minimums = next.minimums::json FROM next"
                 " WHERE runtime_id = $1 AND m.minimums::jsonb <> next.minimums RETURNING 1",
                 ARGS(runtime_id, json_text(arena, minimums), sql_bool(built)), &rows, err));
    return rows_count(rows) > 0 ? gaps_count_nodes(db, runtime_id, at, err) : ST_OK;
}

enum status nodes_shoot_sleeps(struct db *db, const char *runtime_id, int64_t generation, millis at,
                               struct error *err)
{
    auto_arena *arena = arena_new();
    const char *number = sql_int(arena, generation);
    struct rows *rows = NULL;

    TRY(db_query(db, arena,
                 "SELECT asleep_generation + 1 < $2 AS skipped FROM metered_runtimes"
                 " WHERE runtime_id = $1 AND coalesce(asleep_generation < $2, true)"
                 " FOR NO KEY UPDATE",
                 ARGS(runtime_id, number), &rows, err));
    if (rows_count(rows) == 0)
        return ST_OK;
    if (rows_bool(rows, 0, "skipped"))
        TRY(gaps_add_unobserved(db, runtime_id, at, true, err));
    return db_execute(db,
                      "UPDATE metered_runtimes SET asleep_generation = $2 WHERE runtime_id = $1",
                      ARGS(runtime_id, number), err);
}

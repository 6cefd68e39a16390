#include "broker/billing/usage_reports_store.h"

#include "broker/db/query.h"

enum status reports_lives(struct db *db, struct arena *arena, const char *instance_id,
                          instance_life_list *lives, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena,
                 "WITH lives AS (SELECT runtime_id, provider, spec, position,"
                 "  coalesce(adopted_at, created_at) AS created_at"
                 "  FROM instances WHERE instance_id = $1),"
                 " added AS (INSERT INTO metered_runtimes (runtime_id)"
                 "  SELECT runtime_id FROM instances i WHERE instance_id = $1 AND NOT EXISTS"
                 "   (SELECT 1 FROM metered_runtimes m WHERE m.runtime_id = i.runtime_id)"
                 "  FOR KEY SHARE ON CONFLICT DO NOTHING)"
                 " SELECT * FROM lives ORDER BY position",
                 ARGS(instance_id), &rows, err));
    *lives = (instance_life_list){0};
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, lives) = (struct instance_life){
            rows_text(rows, row, "runtime_id"), rows_text(rows, row, "provider"),
            rows_text(rows, row, "spec"), time_floor(rows_time(rows, row, "created_at"), SECOND)};
    return ST_OK;
}

/* The runtime $1, and those that its Shoot was before a release or has become since. */
#define OF_SAME_SHOOT                                                                              \
    " runtime_id = ANY (ARRAY(SELECT b.runtime_id FROM instances a JOIN instances b"               \
    "  USING (shoot_name)"                                                                         \
    "  WHERE a.runtime_id = $1 AND (b.runtime_id = $1 OR b.shoot_uid = a.shoot_uid)))"

enum status reports_overlapping(struct db *db, struct arena *arena, const char *runtime_id,
                                const struct usage_interval *interval, stored_interval_list *found,
                                struct error *err)
{
    struct rows *rows = NULL;

    /* Or the meter might store the same volume meanwhile. */
    if (interval->volume_meter)
        TRY(db_execute(db, "SELECT FROM metered_runtimes WHERE runtime_id = $1 FOR NO KEY UPDATE",
                       ARGS(runtime_id), err));
    /* The end is compared in a way that no index has, so that the one of names is used. */
    TRY(db_query(db, arena,
                 "SELECT * FROM (SELECT id, voided_by, pool, machine_type, extra_volume_gib AS gib,"
                 "   started_at, ended_at FROM node_intervals"
                 "  WHERE" OF_SAME_SHOOT " AND node_name = $2 AND NOT $5"
                 "  UNION ALL SELECT id, voided_by, NULL, NULL, gib, started_at,"
                 "   CASE WHEN NOT present OR least(shoot_gone_at, deleted_at) IS NOT NULL"
                 "    THEN coalesce(voided_until, seen_until) END"
                 "  FROM volume_intervals JOIN instances USING (runtime_id)"
                 "  WHERE" OF_SAME_SHOOT " AND volume_name = $2 AND $5) named"
                 " WHERE started_at < $4"
                 "  AND coalesce(ended_at > greatest(started_at, $3), true) ORDER BY started_at",
                 ARGS(runtime_id, interval->name, sql_time(arena, interval->start),
                      sql_time(arena, interval->end), sql_bool(interval->volume_meter)),
                 &rows, err));
    *found = (stored_interval_list){0};
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, found) = (struct stored_interval){
            .id = rows_int(rows, row, "id"),
            .voided = rows_text(rows, row, "voided_by") != NULL,
            .interval = {.pool = rows_text(rows, row, "pool"),
                         .machine_type = rows_text(rows, row, "machine_type"),
                         .gib = rows_int(rows, row, "gib"),
                         .start = rows_time(rows, row, "started_at"),
                         .end = rows_time(rows, row, "ended_at")}};
    }
    return ST_OK;
}

enum status reports_add(struct db *db, const char *runtime_id,
                        const struct usage_interval *interval, struct error *err)
{
    auto_arena *arena = arena_new();

    if (interval->volume_meter)
        return db_execute(
            db,
            "INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
            "  seen_until, present, reported_by)"
            " VALUES ($1, gen_random_uuid(), $2, $3, $4, $5, false, $6)",
            ARGS(runtime_id, interval->name, sql_int(arena, interval->gib),
                 sql_time(arena, interval->start), sql_time(arena, interval->end),
                 interval->reported_by),
            err);
    return db_execute(
        db,
        "INSERT INTO node_intervals (runtime_id, node_uid, node_name, global_account, subaccount,"
        "  region, pool, machine_type, labelled_type, gpu_model, gpu_count, extra_volume_gib,"
        "  started_at, ended_at, reported_by)"
        " SELECT runtime_id, gen_random_uuid(), $2, global_account, subaccount, region, $3, $4, $4,"
        "  $5, $6, $7, $8, $9, $10 FROM instances WHERE runtime_id = $1",
        ARGS(runtime_id, interval->name, interval->pool, interval->machine_type,
             interval->gpu_model, sql_int(arena, interval->gpu_count),
             sql_int(arena, interval->gib), sql_time(arena, interval->start),
             sql_time(arena, interval->end), interval->reported_by),
        err);
}

enum status reports_void(struct db *db, int64_t id, bool is_volume, const char *actor,
                         struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(
        db,
        !is_volume ? "UPDATE node_intervals SET voided_by = $2 WHERE id = $1"
                   : "WITH voided AS (UPDATE volume_intervals SET voided_by = $2, present = false,"
                     "   voided_until = seen_until, seen_until = started_at, missed_at = NULL"
                     "  WHERE id = $1 RETURNING runtime_id, started_at, voided_until)"
                     " INSERT INTO unbooked_spans TABLE voided",
        ARGS(sql_int(arena, id), actor), err);
}

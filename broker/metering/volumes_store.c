#include "broker/metering/volumes_store.h"

#include "broker/db/query.h"
#include "broker/metering/gaps_store.h"

#define LISTED                                                                                     \
    "json_to_recordset($2) AS listed (uid text, name text, gib bigint, created timestamptz)"

enum status volumes_claim(struct db *db, struct arena *arena, millis pause, const char **runtime_id,
                          const char **shoot_name, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena,
                 "WITH due AS (SELECT runtime_id, shoot_name"
                 "  FROM metered_runtimes m JOIN instances USING (runtime_id)"
                 "  WHERE volumes_due_at <= now() AND lease_until > now() AND deleted_at IS NULL"
                 "   AND NOT hibernated AND shoot_gone_at IS NULL"
                 "   AND observed_at + lease_length >= $2"
                 "  ORDER BY volumes_due_at LIMIT 1 FOR NO KEY UPDATE OF m SKIP LOCKED)"
                 " UPDATE metered_runtimes m SET volumes_due_at = now() + $1::interval FROM due"
                 " WHERE m.runtime_id = due.runtime_id RETURNING due.*",
                 ARGS(sql_interval(arena, pause), sql_time(arena, clock_now())), &rows, err));
    *runtime_id = rows_count(rows) > 0 ? rows_text(rows, 0, "runtime_id") : NULL;
    *shoot_name = rows_count(rows) > 0 ? rows_text(rows, 0, "shoot_name") : NULL;
    return ST_OK;
}

static const char *volumes_to_text(struct arena *arena, const volume_view_list *volumes)
{
    json_t *json = json_build(arena, "[]");

    FOR_EACH(volume, volumes)
        json_array_append(json, json_build(arena, "{ss ss sI so}", "uid", volume->uid, "name",
                                           volume->name, "gib", (json_int_t)volume->gib, "created",
                                           json_from_time(volume->created)));
    return json_text(arena, json);
}

enum status volumes_record(struct db *db, const char *runtime_id, const volume_view_list *volumes,
                           millis at, millis pause, struct error *err)
{
    auto_arena *arena = arena_new();
    const char *listed = volumes_to_text(arena, volumes);
    const char *time = sql_time(arena, time_floor(at, SECOND));
    struct rows *rows = NULL;

    TRY(db_begin(db, err));
    TRY(db_query(db, arena,
                 "SELECT volumes_listed_at FROM metered_runtimes WHERE runtime_id = $1"
                 " AND coalesce(volumes_listed_at < $2, true) FOR NO KEY UPDATE",
                 ARGS(runtime_id, time), &rows, err));
    if (rows_count(rows) == 0)
        return db_rollback(db, err);
    TRY(gaps_add_unlisted(db, runtime_id, at, pause, err));

    /* One that has grown counts at its old size until now. */
    TRY(db_execute(db,
                   "UPDATE volume_intervals v SET present = coalesce(listed.gib = v.gib, false),"
                   "  missed_at = CASE WHEN uid IS NULL THEN $3::timestamptz END,"
                   "  seen_until = greatest(v.seen_until, "
                   "   CASE WHEN uid IS NOT NULL THEN $3::timestamptz END)"
                   " FROM volume_intervals known LEFT JOIN " LISTED " ON uid = known.volume_uid"
                   " WHERE v.id = known.id AND known.runtime_id = $1 AND known.present",
                   ARGS(runtime_id, listed, time), err));
    /* One that was there unbound at the last list counts from then at the earliest. */
    TRY(db_execute(db,
                   "INSERT INTO volume_intervals"
                   "  (runtime_id, volume_uid, volume_name, gib, started_at, seen_until)"
                   " SELECT $1, uid, name, gib, since, greatest(since, $3) FROM " LISTED ","
                   "  LATERAL (SELECT greatest(created, $4, max(seen_until)) AS since"
                   "   FROM volume_intervals WHERE runtime_id = $1 AND volume_name = name) earlier"
                   " WHERE NOT EXISTS (SELECT 1 FROM volume_intervals"
                   "  WHERE runtime_id = $1 AND volume_uid = uid AND present)",
                   ARGS(runtime_id, listed, time, rows_text(rows, 0, "volumes_listed_at")), err));
    TRY(db_execute(db, "UPDATE metered_runtimes SET volumes_listed_at = $2 WHERE runtime_id = $1",
                   ARGS(runtime_id, time), err));
    return db_commit(db, err);
}

#include "broker/metering/volumes_store.h"

#include "broker/db/query.h"
#include "broker/metering/gaps_store.h"

#define WITH_CHANGES                                                                               \
    "WITH changes AS (SELECT uid, c.* FROM json_each($2) e (uid, value), json_to_record(value)"    \
    "  c (name text, gib bigint, bound timestamptz, sized timestamptz, until timestamptz,"         \
    "  gone timestamptz))"

enum status volumes_record(struct db *db, const char *runtime_id, const struct volume_news *news,
                           millis list_pause, struct error *err)
{
    auto_arena *arena = arena_new();
    millis proven = time_floor(news->proven, SECOND);
    const char *time = sql_time(arena, proven);

    if (news->is_list)
        TRY(gaps_add_unlisted(db, runtime_id, proven, list_pause, err));
    /* One that has grown counts at its old size until a proof. One that was bound anew, or reported
     * while its Shoot was gone, ends at its last proof and begins again below. */
    TRY(db_execute(
        db,
        WITH_CHANGES
        " UPDATE volume_intervals v SET missed_at = missed,"
        "  present = missed IS NULL AND (coalesce(changes.gib = v.gib, true)"
        "   OR $3::timestamptz IS NULL),"
        "  seen_until = greatest(v.seen_until,"
        "   CASE WHEN missed IS NULL THEN $3 WHEN missed = gone THEN until END)"
        " FROM volume_intervals known LEFT JOIN changes ON uid = known.volume_uid, LATERAL (SELECT"
        "  CASE WHEN bound > known.seen_until THEN bound WHEN $4 AND (uid IS NULL OR EXISTS (SELECT"
        "   FROM volume_intervals WHERE runtime_id = $1 AND volume_name = name"
        "    AND seen_until > known.seen_until AND reported_by IS NOT NULL AND voided_by IS NULL))"
        "  THEN $3::timestamptz ELSE gone END AS missed) ending"
        " WHERE v.id = known.id AND known.runtime_id = $1 AND known.present"
        "  AND (uid IS NOT NULL OR $3 IS NOT NULL)",
        ARGS(runtime_id, news->changes, time, sql_bool(news->is_list)), err));
    /* One that was there unbound at the last proof counts from then at the earliest. A list does
     * not show earlier sizes, so their time is left to its gap. */
    if (news->changes)
        TRY(db_execute(
            db,
            WITH_CHANGES
            " INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib,"
            "  started_at, seen_until, present, missed_at)"
            " SELECT $1, uid, name, gib, since,"
            "  greatest(since, CASE WHEN gone IS NULL THEN $3 ELSE until END), gone IS NULL, gone"
            " FROM changes, metered_runtimes m,"
            "  LATERAL (SELECT greatest(bound, volumes_listed_at, max(seen_until),"
            "    CASE WHEN $4 THEN least(sized, $3) END) AS since"
            "   FROM volume_intervals WHERE runtime_id = $1 AND volume_name = name"
            "    AND voided_by IS NULL) earlier"
            " WHERE m.runtime_id = $1 AND gib > 0 AND NOT EXISTS (SELECT FROM volume_intervals"
            "  WHERE runtime_id = $1 AND volume_name = name AND volume_uid = uid"
            "   AND (present OR missed_at = gone))",
            ARGS(runtime_id, news->changes, time, sql_bool(news->is_list)), err));
    /* Replicas of 0.2.0 list what is due. A late list would revive a volume that is gone. */
    return db_execute(
        db,
        "UPDATE metered_runtimes SET volumes_listed_at = greatest(volumes_listed_at, $2),"
        " volumes_due_at = now() + 2 * $3::interval + '1 minute' WHERE runtime_id = $1",
        ARGS(runtime_id, time, sql_interval(arena, list_pause)), err);
}

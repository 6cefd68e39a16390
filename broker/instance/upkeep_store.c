#include "broker/instance/upkeep_store.h"

#include "broker/db/lease.h"
#include "broker/db/query.h"

#define OF_LEASE " WHERE runtime_id = $1 AND lease_owner = $2"

enum status upkeep_request(struct db *db, const char *runtime_id, struct error *err)
{
    return db_execute(db,
                      "INSERT INTO upkeep (runtime_id, requested) VALUES ($1, true)"
                      " ON CONFLICT (runtime_id) DO UPDATE"
                      " SET requested = true, due_at = least(upkeep.due_at, now())",
                      ARGS(runtime_id), err);
}

enum status upkeep_claim(struct db *db, struct arena *arena, const char *owner, millis length,
                         struct upkeep_room room, struct upkeep_lease *lease, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(
        db, arena,
        "UPDATE upkeep SET" LEASE_TAKE ","
        " claimed_at = now(), requested = false, repairing = true WHERE runtime_id = ("
        "  SELECT runtime_id FROM upkeep JOIN instances i USING (runtime_id)"
        "  WHERE due_at <= now() AND" LEASE_IS_FREE "   AND (i.deleted_at IS NOT NULL"
        "    OR (i.cluster_ready_at IS NOT NULL AND (requested OR NOT i.hibernated)))"
        "   AND CASE WHEN slow THEN $3::boolean AND $4::boolean ELSE requested OR $3 END"
        "  ORDER BY requested DESC, due_at LIMIT 1 FOR NO KEY UPDATE OF upkeep SKIP LOCKED)"
        " RETURNING runtime_id, slow, failures, problem",
        ARGS(owner, sql_interval(arena, length), sql_bool(room.routine), sql_bool(room.slow)),
        &rows, err));
    *lease = (struct upkeep_lease){.runtime_id = rows_text(rows, 0, "runtime_id"),
                                   .owner = owner,
                                   .slow = rows_bool(rows, 0, "slow"),
                                   .failures = (int)rows_int(rows, 0, "failures"),
                                   .problem = rows_text(rows, 0, "problem")};
    return ST_OK;
}

enum status upkeep_release(struct db *db, const struct upkeep_lease *lease, millis pause,
                           struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(
        db,
        "UPDATE upkeep SET" LEASE_END ", slow = $3, failures = $4,"
        " problem = $5, due_at = CASE WHEN requested THEN now() ELSE now() + $6::interval"
        " END" OF_LEASE,
        ARGS(lease->runtime_id, lease->owner, sql_bool(lease->slow),
             sql_int(arena, lease->failures), lease->problem, sql_interval(arena, pause)),
        err);
}

enum status upkeep_retire(struct db *db, const struct upkeep_lease *lease, struct error *err)
{
    return db_execute(db, "DELETE FROM upkeep" OF_LEASE " AND NOT requested",
                      ARGS(lease->runtime_id, lease->owner), err);
}

enum status upkeep_forgo_repairs(struct db *db, const struct upkeep_lease *lease, struct error *err)
{
    return db_execute(db, "UPDATE upkeep SET repairing = false" OF_LEASE,
                      ARGS(lease->runtime_id, lease->owner), err);
}

enum status upkeep_is_repairing(struct db *db, const char *runtime_id, bool *repairing,
                                struct error *err)
{
    return db_query_any(
        db, "SELECT FROM upkeep WHERE runtime_id = $1 AND repairing AND lease_until >= now()",
        ARGS(runtime_id), repairing, err);
}

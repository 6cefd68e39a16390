#include "broker/bindings/endpoints_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"

enum status endpoints_find(struct db *db, struct arena *arena, const char *runtime_id,
                           const char **server, const char **authority, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, "SELECT server, authority FROM endpoints WHERE runtime_id = $1",
                 ARGS(runtime_id), &rows, err));
    bool found = rows_count(rows) > 0;
    *server = found ? rows_text(rows, 0, "server") : NULL;
    *authority = found ? rows_text(rows, 0, "authority") : NULL;
    return ST_OK;
}

enum status endpoints_store(struct db *db, const char *runtime_id, const char *server,
                            const char *authority, millis refresh_in, struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(db,
                      "UPDATE endpoints SET server = $2, authority = $3,"
                      " refresh_at = now() + $4::interval WHERE runtime_id = $1",
                      ARGS(runtime_id, server, authority, sql_interval(scratch, refresh_in)), err);
}

enum status endpoints_claim_due(struct db *db, struct arena *arena, int limit, millis pause,
                                instance_list *due, struct error *err)
{
    return instances_query(
        db, arena,
        "WITH claimed AS (INSERT INTO endpoints (runtime_id, refresh_at)"
        "  SELECT runtime_id, now() + $2::interval FROM (SELECT runtime_id"
        "   FROM instances LEFT JOIN endpoints USING (runtime_id)"
        "   WHERE deleted_at IS NULL AND cluster_ready_at IS NOT NULL"
        "   AND (refresh_at IS NULL OR refresh_at <= now())"
        "   ORDER BY refresh_at NULLS FIRST LIMIT $1) due ORDER BY runtime_id"
        "  ON CONFLICT (runtime_id) DO UPDATE SET refresh_at = excluded.refresh_at"
        "  WHERE endpoints.refresh_at <= now() RETURNING runtime_id)"
        " " SELECT_INSTANCES " JOIN claimed USING (runtime_id)",
        ARGS(sql_int(arena, limit), sql_interval(arena, pause)), due, err);
}

enum status endpoints_claim_ask(struct db *db, const char *runtime_id, millis pause, bool *granted,
                                struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_query_any(
        db,
        "INSERT INTO endpoints (runtime_id, asked_at) VALUES ($1, now())"
        " ON CONFLICT (runtime_id) DO UPDATE SET asked_at = now()"
        " WHERE endpoints.asked_at IS NULL OR endpoints.asked_at <= now() - $2::interval"
        " RETURNING 1",
        ARGS(runtime_id, sql_interval(scratch, pause)), granted, err);
}

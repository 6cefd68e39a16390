#include "broker/billing/outbox_store.h"

#include "broker/db/lease.h"
#include "broker/db/query.h"

static enum status change_endpoint(struct db *db, const char *endpoint, struct error *err)
{
    TRY(db_execute(db,
                   "WITH refused AS (DELETE FROM usage_refusals RETURNING position, record_id,"
                   "  refusals, reason, retry_at)"
                   " INSERT INTO former_push_endpoints (endpoint, position, refusals)"
                   " SELECT endpoint, position, (SELECT json_agg(refused) FROM refused)"
                   " FROM usage_outbox",
                   NO_ARGS, err));
    return db_execute(
        db,
        "WITH former AS (DELETE FROM former_push_endpoints WHERE endpoint = $1"
        "  RETURNING position, refusals),"
        " refused AS (INSERT INTO usage_refusals (position, record_id, refusals, reason, retry_at)"
        "  SELECT r.position, record_id, r.refusals, reason, retry_at"
        "  FROM former, json_populate_recordset(NULL::usage_refusals, former.refusals) r)"
        " UPDATE usage_outbox SET endpoint = $1, batch_size = NULL, failures = 0,"
        "  resume_at = now(), position = coalesce((SELECT position FROM former), 0)",
        ARGS(endpoint), err);
}

enum status outbox_aim(struct db *db, const char *endpoint, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_begin(db, err));
    TRY(db_query(db, arena,
                 "UPDATE usage_outbox SET endpoint = coalesce(endpoint, $1), lease_owner = NULL"
                 " WHERE endpoint IS DISTINCT FROM $1"
                 "  AND" LEASE_IS_FREE " RETURNING endpoint <> $1 AS differs",
                 ARGS(endpoint), &rows, err));
    if (rows_count(rows) > 0 && rows_bool(rows, 0, "differs"))
        TRY(change_endpoint(db, endpoint, err));
    return db_commit(db, err);
}

enum status outbox_claim(struct db *db, const char *owner, const char *endpoint, millis lease,
                         struct outbox_turn *turn, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "UPDATE usage_outbox SET" LEASE_TAKE
                     " WHERE resume_at <= now() AND endpoint = $3 AND" LEASE_IS_FREE
                     " RETURNING position, batch_size, failures",
                     ARGS(owner, sql_interval(arena, lease), endpoint), &rows, err));
    *turn = (struct outbox_turn){.owner = owner,
                                 .position = rows_int(rows, 0, "position"),
                                 .batch_size = rows_int(rows, 0, "batch_size"),
                                 .failures = rows_int(rows, 0, "failures")};
    return ST_OK;
}

enum status outbox_release(struct db *db, const struct outbox_turn *turn, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    return db_query_one(db, arena,
                        "UPDATE usage_outbox SET" LEASE_END ", position = $2,"
                        " batch_size = nullif($3::integer, 0), failures = $4,"
                        " failures_total = failures_total + ($4 > failures)::integer,"
                        " delivered_total = delivered_total + $5, resume_at = now() + $6::interval"
                        " WHERE lease_owner = $1 RETURNING position",
                        ARGS(turn->owner, sql_int(arena, turn->position),
                             sql_int(arena, turn->batch_size), sql_int(arena, turn->failures),
                             sql_int(arena, turn->delivered), sql_interval(arena, turn->pause)),
                        &rows, err);
}

enum status outbox_due_refusal(struct db *db, struct outbox_refusal *refusal, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT position, refusals FROM usage_refusals WHERE retry_at <= now()"
                 " ORDER BY retry_at LIMIT 1",
                 NO_ARGS, &rows, err));
    if (rows_count(rows) > 0)
        *refusal = (struct outbox_refusal){.position = rows_int(rows, 0, "position"),
                                           .refusals = rows_int(rows, 0, "refusals")};
    return ST_OK;
}

enum status outbox_set_aside(struct db *db, const struct outbox_refusal *refusal, struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(
        db,
        "INSERT INTO usage_refusals (position, record_id, refusals, reason, retry_at)"
        " VALUES ($1, $2, $3, $4, now() + $5::interval) ON CONFLICT (position) DO UPDATE"
        " SET refusals = $3, reason = $4, retry_at = excluded.retry_at",
        ARGS(sql_int(arena, refusal->position), refusal->record_id,
             sql_int(arena, refusal->refusals), refusal->reason,
             sql_interval(arena, refusal->pause)),
        err);
}

enum status outbox_forget_refusal(struct db *db, int64_t position, struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(db, "DELETE FROM usage_refusals WHERE position = $1",
                      ARGS(sql_int(arena, position)), err);
}

enum status outbox_figures(struct db *db, struct outbox_figures *figures, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(
        db, arena,
        "SELECT delivered_total, failures_total,"
        " (SELECT count(*) FROM usage_records r WHERE r.position > o.position) AS backlog,"
        " (SELECT count(*) FROM usage_refusals) AS refused FROM usage_outbox o",
        NO_ARGS, &rows, err));
    *figures = (struct outbox_figures){.backlog = rows_int(rows, 0, "backlog"),
                                       .refused = rows_int(rows, 0, "refused"),
                                       .delivered_total = rows_int(rows, 0, "delivered_total"),
                                       .failures_total = rows_int(rows, 0, "failures_total")};
    return ST_OK;
}

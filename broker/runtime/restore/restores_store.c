#include "broker/runtime/restore/restores_store.h"

#include "broker/core/events_store.h"
#include "broker/db/query.h"
#include "common/log.h"

#define MOST_LOST_OPERATIONS "10000000"
#define RESTORED                                                                                   \
    "The database was restored. Repeat every change to limits or the catalog, report of usage "    \
    "and closing of a month since %s UTC, which is the last that it has. Then run the audit."
#define NOTE_BODY "jsonb_build_object('account', global_account, 'grants', noted_grants($1))"
/* Every kind of restore changes one of these. */
#define ORIGIN "concat(current_database(), tableoid, pg_postmaster_start_time())"
#define NOTE_DIGEST "sha256(convert_to(" ORIGIN " || " NOTE_BODY "::text, 'UTF8'))"
/* For a restore that kept the oids. Such a one has started the server anew. */
#define PROVE_RESTORE "UPDATE order_key SET home = 0 WHERE noticed_at < pg_postmaster_start_time()"
#define NOTED "terms, revoked, decided_by, decided_at, counted_from, warned_at, limited_at"
#define RECALLED NOTED ", recalled_hours, recalled_from, recalled_until, revision, state"

enum status restores_read_history(struct db *db, const char *runtime_id, const char *operation_id,
                                  struct known_history *history, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    /* As job_sequence counts. An update has a failure from the moment it is taken back. */
    TRY(db_query_one(db, arena,
                     "SELECT max(2 * sequence + (failure IS NOT NULL)::integer) AS stamp,"
                     " bool_or(id = $2) AS known,"
                     " (SELECT max(until) FROM former_accounts WHERE runtime_id = $1) AS moved_at"
                     " FROM operations WHERE runtime_id = $1",
                     ARGS(runtime_id, operation_id), &rows, err));
    *history = (struct known_history){rows_int(rows, 0, "stamp"), rows_bool(rows, 0, "known"),
                                      rows_time(rows, 0, "moved_at")};
    return ST_OK;
}

enum status restores_set_move(struct db *db, const char *runtime_id, millis at, struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(db,
                      "UPDATE former_accounts SET until = $2"
                      " WHERE id = (SELECT max(id) FROM former_accounts WHERE runtime_id = $1)",
                      ARGS(runtime_id, sql_time(arena, at)), err);
}

enum status restores_pass_stamp(struct db *db, int64_t stamp, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    /* The numbers are used up one by one: setval could go back behind a concurrent order. */
    TRY(db_query(db, arena,
                 "SELECT (SELECT max(nextval('operations_sequence_seq'))"
                 "  FROM generate_series(present + 1, $1::bigint / 2))"
                 " FROM nextval('operations_sequence_seq') present"
                 " WHERE $1 / 2 - present < " MOST_LOST_OPERATIONS,
                 ARGS(sql_int(arena, stamp)), &rows, err));
    if (rows_count(rows) == 0)
        return error_set(
            err, ST_UNPROCESSABLE,
            "The Shoot's annotation gpu-broker.io/sequence is over " MOST_LOST_OPERATIONS
            " operations ahead. An operator must remove it.");
    return ST_OK;
}

enum status restores_add_update(struct db *db, struct operation *update, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "WITH proof AS (" PROVE_RESTORE ")"
                     " INSERT INTO operations (id, runtime_id, kind, state, step, description,"
                     " actor, request, parameters, spec, holds_quota, started_at, finished_at)"
                     " VALUES ($1, $2, 'update', $3, 'write-shoot', $4, $5, '{}', $6, $7, false,"
                     " now(), now()) RETURNING sequence",
                     ARGS(update->id, update->runtime_id, operation_state_name(update->state),
                          update->description, update->actor, update->parameters, update->spec),
                     &rows, err));
    update->sequence = rows_int(rows, 0, "sequence");
    return ST_OK;
}

enum status restores_set_creation(struct db *db, const char *runtime_id, millis created,
                                  struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(
        db, "UPDATE instances SET created_at = least(created_at, $2) WHERE runtime_id = $1",
        ARGS(runtime_id, sql_time(arena, created)), err);
}

enum status restores_read_key(struct db *db, struct arena *arena, const char **key,
                              struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena, "SELECT secret FROM order_key", NO_ARGS, &rows, err));
    *key = rows_text(rows, 0, "secret");
    return ST_OK;
}

enum status restores_announce(struct db *db, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(
        db, err->arena,
        "WITH noticed AS (UPDATE order_key SET home = tableoid, noticed_at = now()"
        "  WHERE home <> tableoid RETURNING 1)"
        " INSERT INTO events (level, actor, message) SELECT 'error', $1, format($2, (SELECT"
        "  date_trunc('second', coalesce(max(created_at), 'epoch') AT TIME ZONE 'UTC') FROM events"
        "  WHERE runtime_id IS NULL AND actor <> $1)) FROM noticed RETURNING message",
        ARGS(ACTOR_BROKER, RESTORED), &rows, err));
    if (rows_count(rows) > 0)
        log_error("%s", rows_text(rows, 0, "message"));
    return ST_OK;
}

enum status restores_note_is_due(struct db *db, const char *runtime_id, bool *is_due,
                                 bool *is_unread, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT grants_noted_in IS DISTINCT FROM " ORIGIN " AS unread FROM instances"
                 " WHERE runtime_id = $1 AND deleted_at IS NULL AND mode = 'managed'"
                 " AND grants_digest IS DISTINCT FROM " NOTE_DIGEST,
                 ARGS(runtime_id), &rows, err));
    *is_due = rows_count(rows) > 0;
    *is_unread = *is_due && rows_bool(rows, 0, "unread");
    return ST_OK;
}

enum status restores_take_note(struct db *db, struct arena *arena, const char *runtime_id,
                               const char *text, const char **namespaces, struct error *err)
{
    struct rows *rows = NULL;
    /* A note from before a move gives nothing: the account that made those grants has left. */
    TRY(db_query_one(
        db, arena,
        "WITH note AS (SELECT at, grants, account = global_account AS is_own FROM instances,"
        "  jsonb_to_record($2) AS n (at timestamptz, account text, grants jsonb)"
        "  WHERE runtime_id = $1 AND at > grants_noted_at),"
        " proof AS (" PROVE_RESTORE " AND EXISTS (TABLE note)),"
        " noted AS (SELECT n.namespace, " NOTED ", recalled_hours, counted_from AS recalled_from,"
        "  noted_until(n, at) AS recalled_until, nextval('grant_revisions') AS revision, is_own,"
        "  CASE WHEN revoked THEN 'revoking' ELSE 'pending' END AS state"
        "  FROM note, jsonb_populate_recordset(NULL::grants, note.grants) n),"
        " ended AS (UPDATE grants SET revoked = true, state = 'revoking',"
        "  revision = nextval('grant_revisions') FROM note"
        "  WHERE runtime_id = $1 AND NOT revoked AND decided_at < at AND namespace NOT IN"
        "  (SELECT namespace FROM noted WHERE is_own OR NOT revoked) RETURNING namespace),"
        " taken AS (INSERT INTO grants AS g (runtime_id, namespace, visited, state_since," RECALLED
        "  ) SELECT $1, namespace, false, now(), " RECALLED " FROM noted WHERE is_own"
        "  ON CONFLICT (runtime_id, namespace) DO UPDATE SET namespace_uid = NULL, visited = false,"
        "  (" RECALLED ") = (SELECT " RECALLED " FROM noted WHERE namespace = g.namespace)"
        "  WHERE excluded.decided_at >= g.decided_at AND (excluded.recalled_hours >"
        "  coalesce(grant_gpu_hours(g, excluded.recalled_until), 0)"
        "  OR (g.decided_at, g.terms, g.revoked, g.warned_at, g.limited_at) IS DISTINCT FROM"
        "  (excluded.decided_at, excluded.terms, excluded.revoked, excluded.warned_at,"
        "   excluded.limited_at)) RETURNING namespace)"
        " SELECT string_agg(namespace, ', ' ORDER BY namespace) AS namespaces"
        " FROM (TABLE ended UNION TABLE taken) changed",
        ARGS(runtime_id, text), &rows, err));
    *namespaces = rows_text(rows, 0, "namespaces");
    return ST_OK;
}

enum status restores_make_note(struct db *db, struct arena *arena, const char *runtime_id,
                               const char *present, struct grant_note *note, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(
        db, arena,
        "UPDATE instances SET grants_noted_in = " ORIGIN ", grants_noted_at = greatest("
        " clock_timestamp(), grants_noted_at + '1 ms', ($2::jsonb ->> 'at')::timestamptz + '1 ms')"
        " WHERE runtime_id = $1 RETURNING " NOTE_DIGEST " AS digest,"
        " CASE WHEN coalesce($2::jsonb - 'at' <> " NOTE_BODY ", noted_grants($1) <> '[]')"
        " THEN jsonb_build_object('at', grants_noted_at) || " NOTE_BODY " END AS text",
        ARGS(runtime_id, present), &rows, err));
    *note = (struct grant_note){rows_text(rows, 0, "text"), rows_text(rows, 0, "digest")};
    return ST_OK;
}

enum status restores_confirm_note(struct db *db, const char *runtime_id,
                                  const struct grant_note *note, struct error *err)
{
    return db_execute(db, "UPDATE instances SET grants_digest = $2 WHERE runtime_id = $1",
                      ARGS(runtime_id, note->digest), err);
}

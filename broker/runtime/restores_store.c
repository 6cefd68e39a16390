#include "broker/runtime/restores_store.h"

#include "broker/db/query.h"

#define MOST_LOST_OPERATIONS "10000000"
#define NOTE_BODY "jsonb_build_object('account', global_account, 'grants', noted_grants($1))"
/* Every kind of restore changes one of the first three. */
#define NOTE_DIGEST                                                                                \
    "sha256(convert_to(concat(current_database(), tableoid, pg_postmaster_start_time()," NOTE_BODY \
    "), 'UTF8'))"
#define NOTED "terms, revoked, decided_by, decided_at, counted_from, warned_at, limited_at"
#define TAKEN NOTED ", recalled_hours, recalled_from, revision, visited, state, state_since"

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
                     "INSERT INTO operations (id, runtime_id, kind, state, step, description,"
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

enum status restores_note_is_due(struct db *db, const char *runtime_id, bool *is_due,
                                 struct error *err)
{
    return db_query_any(db,
                        "SELECT FROM instances WHERE runtime_id = $1 AND deleted_at IS NULL"
                        " AND grants_digest IS DISTINCT FROM " NOTE_DIGEST,
                        ARGS(runtime_id), is_due, err);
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
        " noted AS (SELECT n.namespace, " NOTED ", recalled_hours, is_own"
        "  FROM note, jsonb_populate_recordset(NULL::grants, note.grants) n),"
        " ended AS (UPDATE grants SET revoked = true, state = 'revoking',"
        "  revision = nextval('grant_revisions') FROM note"
        "  WHERE runtime_id = $1 AND NOT revoked AND decided_at < at AND namespace NOT IN"
        "  (SELECT namespace FROM noted WHERE is_own OR NOT revoked) RETURNING namespace),"
        " taken AS (INSERT INTO grants AS g (runtime_id, namespace, " TAKEN ")"
        "  SELECT $1, namespace, " NOTED ", recalled_hours, counted_from,"
        "  nextval('grant_revisions'), false,"
        "  CASE WHEN revoked THEN 'revoking' ELSE 'pending' END, now() FROM noted WHERE is_own"
        "  ON CONFLICT (runtime_id, namespace) DO UPDATE SET namespace_uid = NULL,"
        "  (" TAKEN ") = (SELECT " NOTED ", recalled_hours, counted_from, excluded.revision, false,"
        "   excluded.state, now() FROM noted WHERE namespace = g.namespace)"
        "  WHERE excluded.decided_at >= g.decided_at"
        "  AND (g.decided_at, g.terms, g.revoked, g.warned_at, g.limited_at) IS DISTINCT FROM"
        "  (excluded.decided_at, excluded.terms, excluded.revoked, excluded.warned_at,"
        "   excluded.limited_at) RETURNING namespace)"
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
        "UPDATE instances SET grants_noted_at = clock_timestamp() WHERE runtime_id = $1"
        " RETURNING " NOTE_DIGEST " AS digest,"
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

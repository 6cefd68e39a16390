#include "broker/runtime/restores_store.h"

#include "broker/db/query.h"

#define MOST_LOST_OPERATIONS "10000000"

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

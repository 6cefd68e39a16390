#include "broker/instance/operations_store.h"

#include "broker/db/columns.h"
#include "broker/db/lease.h"
#include "broker/db/query.h"
#include "common/log.h"
#include "common/text/encoding.h"

static enum operation_kind kind_named(const char *name)
{
    for (enum operation_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (text_equal(name, operation_kind_name(kind)))
            return kind;
    }
    log_fatal("the database holds an operation of the unknown kind %s", name);
}

static enum operation_state state_named(const char *name)
{
    for (enum operation_state state = 0; state < OP_STATE_COUNT; state++) {
        if (text_equal(name, operation_state_name(state)))
            return state;
    }
    log_fatal("the database holds an operation in the unknown state %s", name);
}

struct operation operation_from_row(const struct rows *rows, int row)
{
    const char *state = rows_text(rows, row, "state");
    bool aborted = text_equal(rows_text(rows, row, "aborted_in"),
                              text_equal(state, "queued") ? "running" : state);
    return (struct operation){
        .id = rows_text(rows, row, "id"),
        .sequence = rows_int(rows, row, "sequence"),
        .runtime_id = rows_text(rows, row, "runtime_id"),
        .kind = kind_named(rows_text(rows, row, "kind")),
        .state = state_named(state),
        .step = rows_text(rows, row, "step"),
        .description = rows_text(rows, row, "description"),
        .diagnosis = {rows_text(rows, row, "cause"), rows_text(rows, row, "detail"),
                      rows_text(rows, row, "who_acts"), rows_text(rows, row, "next_move")},
        .failure = rows_text(rows, row, "failure"),
        .usable = rows_bool(rows, row, "usable"),
        .actor = rows_text(rows, row, "actor"),
        .request_id = rows_text(rows, row, "request_id"),
        .request = rows_text(rows, row, "request"),
        .parameters = rows_text(rows, row, "parameters"),
        .spec = rows_text(rows, row, "spec"),
        .holds_quota = rows_bool(rows, row, "holds_quota"),
        .generation = rows_int(rows, row, "generation"),
        .failures = (int)rows_int(rows, row, "failures"),
        .aborted_by = aborted ? rows_text(rows, row, "aborted_by") : NULL,
        .lease_owner = rows_text(rows, row, "lease_owner"),
        .created_at = rows_time(rows, row, "created_at"),
        .started_at = rows_time(rows, row, "started_at"),
        .deadline = rows_time(rows, row, "deadline"),
        .step_since = rows_time(rows, row, "step_since"),
        .updated_at = rows_time(rows, row, "updated_at"),
        .finished_at = rows_time(rows, row, "finished_at"),
    };
}

static enum status query_operation(struct db *db, struct arena *arena, const char *sql,
                                   struct sql_args args, struct operation *operation,
                                   struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena, sql, args, &rows, err));
    *operation = operation_from_row(rows, 0);
    return ST_OK;
}

enum status operations_insert(struct db *db, const struct operation *operation, struct error *err)
{
    TRY(db_defer(db,
                 "INSERT INTO operations (id, runtime_id, kind, state, step, description, actor,"
                 " request_id, request, parameters, spec, holds_quota)"
                 " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
                 ARGS(operation->id, operation->runtime_id, operation_kind_name(operation->kind),
                      operation_state_name(operation->state), operation->step,
                      operation->description, operation->actor, operation->request_id,
                      operation->request, operation->parameters, operation->spec,
                      sql_bool(operation->holds_quota)),
                 err));
    db_announce(db, TOPIC_OPERATIONS);
    return ST_OK;
}

enum status operations_list_open(struct db *db, struct arena *arena, const char *runtime_id,
                                 operation_list *operations, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 SELECT_OPERATIONS " WHERE runtime_id = $1"
                                   " AND (finished_at IS NULL OR holds_quota) ORDER BY sequence",
                 ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, operations) = operation_from_row(rows, row);
    return ST_OK;
}

enum status operations_find_provision(struct db *db, struct arena *arena, const char *runtime_id,
                                      struct operation *operation, struct error *err)
{
    return query_operation(db, arena,
                           SELECT_OPERATIONS " WHERE runtime_id = $1 AND kind = 'provision'",
                           ARGS(runtime_id), operation, err);
}

enum status operations_find_current(struct db *db, struct arena *arena, const char *instance_id,
                                    struct operation *operation, struct error *err)
{
    enum status status = query_operation(
        db, arena,
        SELECT_OPERATIONS
        " WHERE state <> 'cancelled' AND runtime_id = (SELECT"
        " runtime_id FROM instances WHERE instance_id = $1 ORDER BY position DESC LIMIT 1)"
        " ORDER BY CASE WHEN finished_at IS NULL THEN sequence END, sequence DESC LIMIT 1",
        ARGS(instance_id), operation, err);
    if (status == ST_NOT_FOUND)
        return error_set(err, status, "The instance %s does not exist.", instance_id);
    return status;
}

enum status operations_read_progress(struct db *db, struct progress_query *const *queries,
                                     size_t count, struct error *err)
{
    auto_arena *scratch = arena_new();
    string_list ids = {0};
    for (size_t i = 0; i < count; i++)
        strings_add(scratch, &ids, uuid_is_valid(queries[i]->id) ? queries[i]->id : NULL);
    struct rows *rows = NULL;
    /* The first subquery and OFFSET leave one plan for any number of ids: a key read for each. */
    TRY(db_query(db, scratch,
                 "SELECT n, kind, state, description, usable,"
                 " (SELECT instance_id FROM instances WHERE runtime_id = o.runtime_id)"
                 " FROM unnest((SELECT $1::uuid[])) WITH ORDINALITY asked (id, n),"
                 " LATERAL (SELECT * FROM operations WHERE id = asked.id OFFSET 0) o",
                 ARGS(sql_array(scratch, &ids)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        struct progress_query *query = queries[rows_int(rows, row, "n") - 1];
        query->found = text_equal(query->instance_id, rows_text(rows, row, "instance_id"));
        *query->operation = (struct operation){
            .kind = kind_named(rows_text(rows, row, "kind")),
            .state = state_named(rows_text(rows, row, "state")),
            .description = arena_strdup(query->arena, rows_text(rows, row, "description")),
            .usable = rows_bool(rows, row, "usable")};
    }
    return ST_OK;
}

enum status operations_find(struct db *db, struct arena *arena, const char *id,
                            struct operation *operation, const char **instance_id,
                            struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT " OPERATION_COLUMNS ", i.instance_id"
                 " FROM operations o JOIN instances i USING (runtime_id)"
                 " WHERE o.id = $1",
                 ARGS(uuid_is_valid(id) ? id : NULL), &rows, err));
    if (rows_count(rows) == 0)
        return error_set(err, ST_NOT_FOUND, "The operation %s does not exist.", id);
    *operation = operation_from_row(rows, 0);
    *instance_id = rows_text(rows, 0, "instance_id");
    return ST_OK;
}

enum status operations_cancel(struct db *db, const char *runtime_id, int64_t sequence,
                              const char *reason, struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(
        db,
        "WITH cancelled AS (UPDATE operations SET state = 'cancelled', description = $2,"
        " holds_quota = holds_quota AND started_at IS NOT NULL, cause = NULL, detail = NULL,"
        " who_acts = NULL, next_move = NULL, finished_at = now(), updated_at = now()"
        " WHERE runtime_id = $1 AND sequence >= $3 AND finished_at IS NULL RETURNING id)"
        " INSERT INTO events (runtime_id, operation_id, level, actor, message)"
        " SELECT $1, id, 'info', 'gpu-broker', $2 FROM cancelled",
        ARGS(runtime_id, reason, sql_int(scratch, sequence)), err);
}

enum status operations_requeue(struct db *db, const struct operation *operation, struct error *err)
{
    db_announce(db, TOPIC_OPERATIONS);
    return db_execute(
        db,
        "UPDATE operations SET sequence = DEFAULT, state = $2, spec = $3, step = 'queue',"
        " description = 'Accepted again.', cause = NULL, detail = NULL, who_acts = NULL,"
        " next_move = NULL, failure = NULL, usable = true, holds_quota = (kind = 'update'),"
        " generation = 0, failures = 0, aborted_by = NULL, aborted_in = NULL, due_at = "
        "now()," LEASE_END ", deadline = NULL, step_since = now(),"
        " updated_at = now(), finished_at = NULL,"
        " started_at = CASE WHEN holds_quota THEN started_at END WHERE id = $1",
        ARGS(operation->id, operation_state_name(operation->state), operation->spec), err);
}

enum status operations_ask_abort(struct db *db, const struct operation *operation,
                                 const char *actor, struct error *err)
{
    enum operation_state meant = operation->state == OP_QUEUED ? OP_RUNNING : operation->state;
    db_announce(db, TOPIC_OPERATIONS);
    return db_execute(
        db,
        "UPDATE operations SET aborted_by = $2, aborted_in = $3, due_at = now(), woken = true"
        " WHERE id = $1",
        ARGS(operation->id, actor, operation_state_name(meant)), err);
}

enum status operations_release_quota(struct db *db, const char *runtime_id, int64_t sequence,
                                     struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(db,
                      "UPDATE operations SET holds_quota = false"
                      " WHERE runtime_id = $1 AND sequence <= $2 AND holds_quota",
                      ARGS(runtime_id, sql_int(scratch, sequence)), err);
}

enum status operations_wake(struct db *db, const char *runtime_id, struct error *err)
{
    bool woken = false;
    /* An operation that is backing off after an error keeps its pause. */
    TRY(db_query_any(db,
                     "UPDATE operations SET due_at = least(due_at, now()), woken = true"
                     " WHERE (failures = 0 OR lease_owner IS NOT NULL) AND id = (SELECT id FROM"
                     " operations WHERE runtime_id = $1 AND finished_at IS NULL"
                     " ORDER BY sequence LIMIT 1) RETURNING 1",
                     ARGS(runtime_id), &woken, err));
    if (woken)
        db_announce(db, TOPIC_OPERATIONS);
    return ST_OK;
}

enum status operations_claim(struct db *db, struct arena *arena, const char *owner, millis lease,
                             struct operation *operation, struct error *err)
{
    /* A cancelled operation that is still leased blocks too: its worker may be writing. */
    return query_operation(
        db, arena,
        "UPDATE operations o SET" LEASE_TAKE ","
        " woken = false WHERE id = (SELECT id FROM operations o"
        " WHERE finished_at IS NULL AND due_at <= now()"
        " AND" LEASE_IS_FREE " AND NOT EXISTS (SELECT FROM operations earlier"
        "  WHERE earlier.runtime_id = o.runtime_id AND earlier.sequence < o.sequence"
        "  AND (earlier.finished_at IS NULL OR earlier.lease_until >= now()))"
        " ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED) RETURNING " OPERATION_COLUMNS,
        ARGS(owner, sql_interval(arena, lease)), operation, err);
}

enum status operations_save(struct db *db, const struct operation *operation, struct error *err)
{
    auto_arena *scratch = arena_new();
    const struct diagnosis *diagnosis = &operation->diagnosis;
    struct rows *rows = NULL;
    TRY(db_query(
        db, scratch,
        "UPDATE operations SET state = $3, step = $4, description = $5, cause = $6, detail = $7,"
        " who_acts = $8, next_move = $9, failure = $10, usable = $11, holds_quota = $12,"
        " generation = $13, failures = $14, started_at = $15, deadline = $16, step_since = $17,"
        " finished_at = $18, updated_at = now()"
        " WHERE id = $1 AND lease_owner = $2 AND finished_at IS NULL RETURNING 1",
        ARGS(operation->id, operation->lease_owner, operation_state_name(operation->state),
             operation->step, operation->description, diagnosis->cause, diagnosis->detail,
             diagnosis->who_acts, diagnosis->next_move, operation->failure,
             sql_bool(operation->usable), sql_bool(operation->holds_quota),
             sql_int(scratch, operation->generation), sql_int(scratch, operation->failures),
             sql_time(scratch, operation->started_at), sql_time(scratch, operation->deadline),
             sql_time(scratch, operation->step_since), sql_time(scratch, operation->finished_at)),
        &rows, err));
    if (rows_count(rows) == 0)
        return error_set(err, ST_CONFLICT, "operation %s was cancelled or taken over",
                         operation->id);
    return ST_OK;
}

enum status operations_unlease(struct db *db, const struct operation *operation, millis pause,
                               struct error *err)
{
    auto_arena *scratch = arena_new();
    return db_execute(db,
                      "UPDATE operations SET" LEASE_END ", due_at ="
                      " CASE WHEN woken AND (failures = 0 OR aborted_in = state) THEN now()"
                      " ELSE now() + $3::interval END"
                      " WHERE id = $1 AND lease_owner = $2",
                      ARGS(operation->id, operation->lease_owner, sql_interval(scratch, pause)),
                      err);
}

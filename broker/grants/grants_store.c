#include "broker/grants/grants_store.h"

#include "broker/core/events_store.h"
#include "broker/db/query.h"

#define OF_REVISION " WHERE runtime_id = $1 AND namespace = $2 AND revision = $3 RETURNING 1"
#define FINDINGS                                                                                   \
    "visited, namespace_uid, counted_from, state, reason, state_since, applied, warned_at,"        \
    " limited_at"
#define FINDING_ARGS(arena, grant)                                                                 \
    sql_bool((grant)->visited), (grant)->namespace_uid, sql_time(arena, (grant)->counted_from),    \
        (grant)->state, (grant)->reason, sql_time(arena, (grant)->state_since), (grant)->applied,  \
        sql_time(arena, (grant)->warned_at), sql_time(arena, (grant)->limited_at)

static struct grant_record grant_from_row(const struct rows *rows, int row)
{
    return (struct grant_record){
        .runtime_id = rows_text(rows, row, "runtime_id"),
        .namespace = rows_text(rows, row, "namespace"),
        .revision = rows_int(rows, row, "revision"),
        .terms = rows_text(rows, row, "terms"),
        .decided_by = rows_text(rows, row, "decided_by"),
        .decided_at = rows_time(rows, row, "decided_at"),
        .revoked = rows_bool(rows, row, "revoked"),
        .visited = rows_bool(rows, row, "visited"),
        .namespace_uid = rows_text(rows, row, "namespace_uid"),
        .counted_from = rows_time(rows, row, "counted_from"),
        .state = rows_text(rows, row, "state"),
        .reason = rows_text(rows, row, "reason"),
        .state_since = rows_time(rows, row, "state_since"),
        .applied = rows_text(rows, row, "applied"),
        .warned_at = rows_time(rows, row, "warned_at"),
        .limited_at = rows_time(rows, row, "limited_at"),
        .queue = {rows_int(rows, row, "queue_revision"), rows_text(rows, row, "queue_state"),
                  rows_text(rows, row, "queue_reason"), rows_text(rows, row, "queue_shares")},
        .used = rows_int(rows, row, "used"),
    };
}

enum status grants_read(struct db *db, struct arena *arena, const char *runtime_id,
                        const char *namespace, millis now, grant_record_list *grants,
                        struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, namespace, revision, terms, decided_by, decided_at, revoked,"
                 " queue_revision, queue_state, queue_reason, queue_shares, " FINDINGS ","
                 " grant_gpu_hours(g, $3) AS used"
                 " FROM grants g WHERE runtime_id = $1 AND ($2::text IS NULL OR namespace = $2)"
                 " ORDER BY namespace",
                 ARGS(runtime_id, namespace, sql_time(arena, now)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, grants) = grant_from_row(rows, row);
    return ST_OK;
}

enum status grants_decide(struct db *db, struct grant_record *grant, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(
        db, arena,
        "INSERT INTO grants (runtime_id, namespace, revision, terms, decided_by, decided_at,"
        " revoked, " FINDINGS ") VALUES ($1, $2, nextval('grant_revisions'), $3, $4, $5, $6, $7,"
        " $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT (runtime_id, namespace) DO UPDATE"
        " SET (revision, terms, decided_by, decided_at, revoked, " FINDINGS ") ="
        " (excluded.revision, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)"
        " RETURNING revision",
        ARGS(grant->runtime_id, grant->namespace, grant->terms, grant->decided_by,
             sql_time(arena, grant->decided_at), sql_bool(grant->revoked),
             FINDING_ARGS(arena, grant)),
        &rows, err));
    grant->revision = rows_int(rows, 0, "revision");
    return ST_OK;
}

enum status grants_store_findings(struct db *db, const struct grant_record *grant,
                                  struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    return db_query_one(db, arena,
                        "UPDATE grants SET (" FINDINGS
                        ") = ($4, $5, $6, $7, $8, $9, $10, $11, $12)" OF_REVISION,
                        ARGS(grant->runtime_id, grant->namespace, sql_int(arena, grant->revision),
                             FINDING_ARGS(arena, grant)),
                        &rows, err);
}

enum status grants_delete(struct db *db, const struct grant_record *grant, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    return db_query_one(db, arena, "DELETE FROM grants" OF_REVISION,
                        ARGS(grant->runtime_id, grant->namespace, sql_int(arena, grant->revision)),
                        &rows, err);
}

bool queue_record_works(const struct queue_record *queue)
{
    return text_equal(queue->state, QUEUE_READY) || text_equal(queue->state, QUEUE_HELD);
}

enum status grants_store_queue(struct db *db, const struct grant_record *grant,
                               const struct queue_record *queue, struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(db,
                      "UPDATE grants SET (queue_revision, queue_state, queue_reason, queue_shares)"
                      " = (nullif($3::bigint, 0), $4, $5, $6)"
                      " WHERE runtime_id = $1 AND namespace = $2",
                      ARGS(grant->runtime_id, grant->namespace, sql_int(arena, queue->revision),
                           queue->state, queue->reason, queue->shares),
                      err);
}

enum status grants_notify(struct db *db, const char *runtime_id, const char *namespace,
                          const struct grant_notice *notice, struct error *err)
{
    struct event event = {runtime_id, NULL, EVENT_INFO, notice->actor, notice->message};
    TRY(events_add(db, &event, err));
    return db_execute(
        db,
        "INSERT INTO grant_notices (runtime_id, namespace, reason, is_warning, message)"
        " VALUES ($1, $2, $3, $4, $5)",
        ARGS(runtime_id, namespace, notice->reason, sql_bool(notice->is_warning), notice->message),
        err);
}

enum status grants_waiting_notices(struct db *db, struct arena *arena, const char *runtime_id,
                                   grant_notice_list *notices, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT id, namespace, reason, is_warning, message, created_at"
                 " FROM grant_notices WHERE runtime_id = $1 ORDER BY created_at",
                 ARGS(runtime_id), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, notices) = (struct grant_notice){
            .reason = rows_text(rows, row, "reason"),
            .is_warning = rows_bool(rows, row, "is_warning"),
            .message = rows_text(rows, row, "message"),
            .id = rows_text(rows, row, "id"),
            .namespace = rows_text(rows, row, "namespace"),
            .created_at = rows_time(rows, row, "created_at"),
        };
    }
    return ST_OK;
}

enum status grants_forget_notice(struct db *db, const char *id, struct error *err)
{
    return db_execute(db, "DELETE FROM grant_notices WHERE id = $1", ARGS(id), err);
}

#include "broker/instance/account_moves_store.h"

#include "broker/db/query.h"

enum status account_moves_since(struct db *db, struct arena *arena, const char *project,
                                int64_t *latest, string_list *runtime_ids, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, max(f.id) AS id"
                 " FROM former_accounts f JOIN instances USING (runtime_id)"
                 " WHERE f.id > $1 AND deleted_at IS NULL AND cluster_ready_at IS NOT NULL"
                 " AND project = $2 GROUP BY runtime_id ORDER BY 2",
                 ARGS(sql_int(arena, *latest), project), &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        strings_add(arena, runtime_ids, rows_text(rows, row, "runtime_id"));
        *latest = rows_int(rows, row, "id");
    }
    return ST_OK;
}

enum status account_approvals(struct db *db, struct arena *arena, const string_list *approvers,
                              approval_list *approvals, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, global_account, nullif(until, 'infinity') AS until"
                 " FROM approvals WHERE approvers ?| $1::text[]",
                 ARGS(sql_array(arena, approvers)), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, approvals) = (struct approval){rows_text(rows, row, "runtime_id"),
                                                         rows_text(rows, row, "global_account"),
                                                         rows_time(rows, row, "until")};
    return ST_OK;
}

enum status account_move_rewrite_operation(struct db *db, const struct operation *operation,
                                           struct error *err)
{
    return db_execute(db, "UPDATE operations SET spec = $2, parameters = $3 WHERE id = $1",
                      ARGS(operation->id, operation->spec, operation->parameters), err);
}

enum status account_move_owe_administrators(struct db *db, const char *runtime_id,
                                            struct error *err)
{
    return db_execute(db,
                      "UPDATE former_accounts SET administrators_due = true"
                      " WHERE id = (SELECT max(id) FROM former_accounts WHERE runtime_id = $1)",
                      ARGS(runtime_id), err);
}

enum status account_move_owing(struct db *db, const char *runtime_id, int64_t *move,
                               struct error *err)
{
    return db_query_int(db,
                        "SELECT max(id) AS id FROM former_accounts"
                        " WHERE runtime_id = $1 AND administrators_due",
                        ARGS(runtime_id), move, err);
}

enum status account_move_settle(struct db *db, const char *runtime_id, int64_t move,
                                struct error *err)
{
    auto_arena *arena = arena_new();
    return db_execute(db,
                      "UPDATE former_accounts SET administrators_due = false"
                      " WHERE runtime_id = $1 AND id <= $2",
                      ARGS(runtime_id, sql_int(arena, move)), err);
}

#include "broker/runtime/late_shoots_store.h"

#include "broker/db/query.h"

enum status late_shoot_stage(struct db *db, const char *runtime_id, int *stage, struct error *err)
{
    auto_arena *arena = arena_new();
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena, "SELECT late_stage FROM instances WHERE runtime_id = $1",
                     ARGS(runtime_id), &rows, err));
    *stage = (int)rows_int(rows, 0, "late_stage");
    return ST_OK;
}

enum status late_shoot_reach(struct db *db, const char *runtime_id, int stage, bool *is_first,
                             struct error *err)
{
    auto_arena *arena = arena_new();
    return db_query_any(
        db,
        "UPDATE instances SET late_stage = $2 WHERE runtime_id = $1 AND late_stage < $2"
        " RETURNING 1",
        ARGS(runtime_id, sql_int(arena, stage)), is_first, err);
}

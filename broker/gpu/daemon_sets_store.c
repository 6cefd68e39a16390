#include "broker/gpu/daemon_sets_store.h"

#include <string.h>

#include "broker/db/query.h"

enum status daemon_sets_put(struct db *db, const char *runtime_id, const json_t *excluded,
                            struct error *err)
{
    auto_arena *scratch = arena_new();
    /* Most visits find what the last one found, and then write nothing. */
    return db_execute(db,
                      "INSERT INTO excluded_daemon_sets SELECT $1::uuid, $2::text WHERE NOT EXISTS"
                      " (SELECT FROM excluded_daemon_sets WHERE (runtime_id, items) = ($1, $2))"
                      " ON CONFLICT (runtime_id) DO UPDATE SET items = $2",
                      ARGS(runtime_id, json_text(scratch, excluded)), err);
}

enum status daemon_sets_by_runtime(struct db *db, struct arena *arena,
                                   const string_list *runtime_ids, json_t **found,
                                   struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT runtime_id, items FROM excluded_daemon_sets"
                 " WHERE runtime_id = ANY($1::uuid[])",
                 ARGS(sql_array(arena, runtime_ids)), &rows, err));
    *found = json_build(arena, "{}");
    for (int row = 0; row < rows_count(rows); row++) {
        const char *text = rows_text(rows, row, "items");
        json_t *items = NULL;
        TRY(json_parse(arena, text, strlen(text), &items, err));
        json_object_set(*found, rows_text(rows, row, "runtime_id"), items);
    }
    return ST_OK;
}

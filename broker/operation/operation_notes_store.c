#include "broker/operation/operation_notes_store.h"

#include <string.h>

#include "broker/core/events_store.h"
#include "broker/db/query.h"

#define PREFIX "Note: "

enum status operation_notes_add(struct db *db, const struct operation *operation, const char *note,
                                struct error *err)
{
    auto_arena *scratch = arena_new();
    const struct event event = {operation->runtime_id, operation->id, EVENT_INFO, ACTOR_BROKER,
                                arena_printf(scratch, PREFIX "%s", note)};
    return events_add(db, &event, err);
}

enum status operation_notes_read(struct db *db, struct arena *arena,
                                 const struct operation *operation, const char *opening,
                                 string_list *notes, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT message FROM events WHERE operation_id = $1 AND starts_with(message, $2)"
                 " AND id > (SELECT max(id) FROM events WHERE operation_id = $1 AND message = $3)"
                 " ORDER BY id",
                 ARGS(operation->id, PREFIX, opening), &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        strings_add(arena, notes, rows_text(rows, row, "message") + strlen(PREFIX));
    return ST_OK;
}

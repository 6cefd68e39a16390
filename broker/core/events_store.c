#include "broker/core/events_store.h"

#include "broker/db/query.h"
#include "broker/db/search.h"

enum status events_add(struct db *db, const struct event *event, struct error *err)
{
    return db_defer(
        db,
        "INSERT INTO events (runtime_id, operation_id, level, actor, message)"
        " VALUES ($1, $2, $3, $4, $5)",
        ARGS(event->runtime_id, event->operation_id, event->level, event->actor, event->message),
        err);
}

static struct event_record record_from_row(const struct rows *rows, int row)
{
    return (struct event_record){
        .id = rows_int(rows, row, "id"),
        .event = {rows_text(rows, row, "runtime_id"), rows_text(rows, row, "operation_id"),
                  rows_text(rows, row, "level"), rows_text(rows, row, "actor"),
                  rows_text(rows, row, "message")},
        .instance_id = rows_text(rows, row, "instance_id"),
        .created_at = rows_time(rows, row, "created_at"),
    };
}

enum status events_search(struct db *db, struct arena *arena, const struct event_filter *filter,
                          event_record_list *records, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(
        db, arena,
        "SELECT e.id, e.runtime_id, e.operation_id, e.level, e.actor, e.message,"
        " e.created_at, i.instance_id FROM events e LEFT JOIN instances i USING (runtime_id)"
        " WHERE ($1::text[] IS NULL AND $2::uuid[] IS NULL OR e.runtime_id = ANY($2 ||"
        "  ARRAY(SELECT runtime_id FROM instances WHERE instance_id = ANY($1))))"
        " AND ($3::uuid[] IS NULL OR operation_id = ANY($3))"
        " AND ($4::text IS NULL OR actor = $4"
        "  OR actor LIKE '% through %' AND split_part(actor, ' through ', 1) = $4)"
        " AND (NOT $5 OR e.runtime_id IS NULL)"
        " AND ($6::bigint = 0 OR id < $6) ORDER BY id DESC LIMIT $7",
        ARGS(sql_filter(arena, &filter->instance_ids), sql_uuid_filter(arena, &filter->runtime_ids),
             sql_uuid_filter(arena, &filter->operation_ids), filter->actor,
             sql_bool(filter->without_runtime), sql_int(arena, filter->before),
             sql_int(arena, filter->limit)),
        &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, records) = record_from_row(rows, row);
    return ST_OK;
}

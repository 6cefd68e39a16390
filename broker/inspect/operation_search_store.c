#include "broker/inspect/operation_search_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"
#include "broker/db/search.h"

#define STUCK                                                                                      \
    "(finished_at IS NULL AND (cause IS NOT NULL OR step_since < now() - interval '30 minutes'))"

enum status operations_search(struct db *db, struct arena *arena,
                              const struct operation_filter *filter, operation_record_list *records,
                              struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "SELECT " OPERATION_COLUMNS ", instance_id, shoot_name, " STUCK " AS stuck"
                 " FROM operations o JOIN instances USING (runtime_id)"
                 " WHERE ($1::uuid[] IS NULL OR id = ANY($1))"
                 " AND ($2::text IS NULL OR instance_id = $2)"
                 " AND ($3::text[] IS NULL OR o.state = ANY($3))"
                 " AND ($4::text[] IS NULL OR kind = ANY($4))"
                 " AND ($5::boolean IS NULL OR " STUCK " = $5)"
                 " AND ($6::bigint = 0 OR sequence < $6) ORDER BY sequence DESC LIMIT $7",
                 ARGS(sql_uuid_filter(arena, &filter->ids), filter->instance_id,
                      sql_filter(arena, &filter->states), sql_filter(arena, &filter->kinds),
                      filter->stuck ? sql_bool(*filter->stuck) : NULL,
                      sql_int(arena, filter->before), sql_int(arena, filter->limit)),
                 &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, records) = (struct operation_record){
            operation_from_row(rows, row), rows_text(rows, row, "instance_id"),
            rows_text(rows, row, "shoot_name"), rows_bool(rows, row, "stuck")};
    return ST_OK;
}

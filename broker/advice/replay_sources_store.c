#include "broker/advice/replay_sources_store.h"

#include "broker/db/columns.h"
#include "broker/db/query.h"

enum status replay_runtimes(struct db *db, struct arena *arena, const struct replay_filter *filter,
                            millis since, int64_t limit, instance_list *instances,
                            struct error *err)
{
    return instances_query(
        db, arena,
        SELECT_INSTANCES
        " WHERE ($1::text IS NULL OR instance_id = $1)"
        " AND ($2::uuid IS NULL OR runtime_id = $2)"
        " AND ($4::text IS NULL OR region = $4) AND ($5::text IS NULL OR cloud_account = $5)"
        " AND (deleted_at IS NULL OR NOT $6 AND deleted_at > $7)"
        " AND ($3::text IS NULL OR global_account = $3 OR NOT $6 AND runtime_id IN"
        "  (SELECT runtime_id FROM former_accounts WHERE global_account = $3))"
        " ORDER BY position LIMIT $8",
        ARGS(filter->instance_id, filter->runtime_id, filter->global_account, filter->region,
             filter->cloud_account, sql_bool(filter->region || filter->cloud_account),
             time_format(arena, since), sql_int(arena, limit)),
        instances, err);
}

enum status replay_pods(struct db *db, struct arena *arena, const char *runtime_id,
                        const char *global_account, struct time_span span, int64_t limit,
                        held_gpus_list *pods, millis *first, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query_one(db, arena,
                     "SELECT date_trunc('second', min(started_at)) AS first FROM pod_intervals"
                     " WHERE runtime_id = $1",
                     ARGS(runtime_id), &rows, err));
    *first = rows_time(rows, 0, "first");
    TRY(db_query(db, arena,
                 "SELECT * FROM (SELECT gpu_micros,"
                 "  date_trunc('second', greatest(started_at, since, $3)) AS since,"
                 "  date_trunc('second', least(coalesce(ended_at, seen_at), until, $4)) AS until"
                 " FROM pod_intervals JOIN account_spans USING (runtime_id)"
                 " WHERE runtime_id = $1 AND ($2::text IS NULL OR global_account = $2)) pods"
                 " WHERE since < until LIMIT $5",
                 ARGS(runtime_id, global_account, time_format(arena, span.from),
                      time_format(arena, span.to), sql_int(arena, limit)),
                 &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, pods) =
            (struct held_gpus){{rows_time(rows, row, "since"), rows_time(rows, row, "until")},
                               rows_int(rows, row, "gpu_micros")};
    return ST_OK;
}

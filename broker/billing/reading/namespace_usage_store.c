#include "broker/billing/reading/namespace_usage_store.h"

#include "broker/db/query.h"
#include "broker/db/search.h"

#define HOURS "pod_gpu_hours(p, greatest($1::timestamptz, s.since), least($2, s.until))"
#define LINES                                                                                      \
    "SELECT (p.runtime_id || '/' || p.namespace) COLLATE \"C\" AS key, i.instance_id,"             \
    " p.runtime_id, p.namespace, bool_or(p.missed) AS estimated,"                                  \
    " round(sum(" HOURS "))::bigint AS gpu_hours"                                                  \
    " FROM pod_intervals p JOIN instances i USING (runtime_id)"                                    \
    " JOIN account_spans s USING (runtime_id)"                                                     \
    " WHERE " HOURS " > 0 AND ($3::text IS NULL OR i.instance_id = $3)"                            \
    " AND ($4::text IS NULL OR s.global_account = $4)"                                             \
    " AND ($5::text[] IS NULL OR EXISTS (SELECT FROM approvals a WHERE a.approvers ?| $5"          \
    "  AND (a.runtime_id, a.global_account) = (s.runtime_id, s.global_account)"                    \
    "  AND s.until <= a.until))"                                                                   \
    " GROUP BY i.instance_id, p.runtime_id, p.namespace"
#define FILTER_ARGS(arena, filter, now)                                                            \
    sql_time(arena, (filter)->from), sql_time(arena, (filter)->to < (now) ? (filter)->to : (now)), \
        (filter)->instance_id, (filter)->global_account, sql_filter(arena, &(filter)->approvers)

enum status namespace_usage_lines(struct db *db, struct arena *arena,
                                  const struct usage_filter *filter, millis now, const char *after,
                                  size_t limit, namespace_usage_list *lines, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena, "SELECT * FROM (" LINES ") l WHERE key > $6 ORDER BY key LIMIT $7",
                 ARGS(FILTER_ARGS(arena, filter, now), after, sql_int(arena, (int64_t)limit)),
                 &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, lines) = (struct namespace_usage){
            .key = rows_text(rows, row, "key"),
            .instance_id = rows_text(rows, row, "instance_id"),
            .runtime_id = rows_text(rows, row, "runtime_id"),
            .namespace = rows_text(rows, row, "namespace"),
            .gpu_hours = rows_int(rows, row, "gpu_hours"),
            .estimated = rows_bool(rows, row, "estimated"),
        };
    return ST_OK;
}

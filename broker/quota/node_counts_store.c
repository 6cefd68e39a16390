#include "broker/quota/node_counts_store.h"

#include "broker/clouds/cloud.h"
#include "broker/db/query.h"

#define COUNT_NODES_WHERE                                                                          \
    "SELECT i.cloud_account, n.region, n.machine_type, sum(n.nodes) AS nodes,"                     \
    " sum(CASE WHEN i.provider = ANY($1) THEN n.nodes * " NODE_DISK_GIB " ELSE 0 END) AS disk_gib" \
    " FROM (SELECT runtime_id, pool, region, machine_type, count(*) AS nodes FROM node_intervals"  \
    "  WHERE machine_type IS NOT NULL AND"
#define OF_EACH_POOL " GROUP BY 1, 2, 3, 4) n JOIN instances i USING (runtime_id)"

static const char *where_disks_count(struct arena *arena)
{
    string_list providers = clouds_counting_disks(arena);
    return sql_array(arena, &providers);
}

static enum status query_counts(struct db *db, struct arena *arena, const char *sql,
                                struct sql_args args, node_count_list *counts, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, args, &rows, err));
    *counts = (node_count_list){0};
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, counts) = (struct node_count){
            .cloud_account = rows_text(rows, row, "cloud_account"),
            .region = rows_text(rows, row, "region"),
            .machine_type = rows_text(rows, row, "machine_type"),
            .nodes = rows_int(rows, row, "nodes"),
            .disk_gib = rows_int(rows, row, "disk_gib"),
        };
    }
    return ST_OK;
}

enum status nodes_count_live(struct db *db, struct arena *arena, node_count_list *counts,
                             struct error *err)
{
    return query_counts(db, arena,
                        COUNT_NODES_WHERE " ended_at IS NULL" OF_EACH_POOL
                                          " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
                        ARGS(where_disks_count(arena)), counts, err);
}

enum status nodes_count_ordered_at(struct db *db, struct arena *arena, millis at,
                                   node_count_list *counts, struct error *err)
{
    return query_counts(
        db, arena,
        COUNT_NODES_WHERE
        " started_at <= $2 AND coalesce(ended_at, 'infinity') > $2" OF_EACH_POOL
        " WHERE i.foreign_pools::jsonb->'pools'"
        "  @> jsonb_build_array(jsonb_build_object('name', n.pool))"
        " OR i.spec::jsonb->'pools' @> jsonb_build_array(jsonb_build_object('name', n.pool))"
        " OR EXISTS (SELECT FROM operations o WHERE o.runtime_id = n.runtime_id"
        "  AND (o.kind = 'provision' OR o.state = 'succeeded' OR o.holds_quota)"
        "  AND o.spec::jsonb->'pools' @> jsonb_build_array(jsonb_build_object('name', n.pool)))"
        " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
        ARGS(where_disks_count(arena), sql_time(arena, at)), counts, err);
}

#include "broker/catalog/catalog_uses_store.h"

#include "broker/db/query.h"

enum status catalog_uses_list(struct db *db, struct arena *arena, catalog_use_list *uses,
                              struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena,
                 "WITH specs AS MATERIALIZED ("
                 " SELECT instance_id, platform_region, spec::jsonb AS spec"
                 " FROM instances WHERE deleted_at IS NULL"
                 " UNION ALL SELECT instance_id, platform_region, o.spec::jsonb"
                 " FROM operations o JOIN instances USING (runtime_id)"
                 " WHERE deleted_at IS NULL AND (o.finished_at IS NULL OR o.holds_quota))"
                 " SELECT spec->>'planId' AS plan_id, platform_region, spec->>'region' AS region,"
                 " spec->>'account' AS account, spec#>>'{stack,version}' AS stack,"
                 " pool->>'machineType' AS machine_type, min(instance_id) AS instance_id"
                 " FROM specs, jsonb_array_elements(spec->'pools') pool"
                 " GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY 1, 2, 3, 4, 5, 6",
                 NO_ARGS, &rows, err));
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, uses) = (struct catalog_use){
            .instance_id = rows_text(rows, row, "instance_id"),
            .plan_id = rows_text(rows, row, "plan_id"),
            .platform_region = rows_text(rows, row, "platform_region"),
            .region = rows_text(rows, row, "region"),
            .account = rows_text(rows, row, "account"),
            .stack = rows_text(rows, row, "stack"),
            .machine_type = rows_text(rows, row, "machine_type"),
        };
    }
    return ST_OK;
}

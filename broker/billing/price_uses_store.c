#include "broker/billing/price_uses_store.h"

#include "broker/db/query.h"
#include "pricing/usage_record.h"

static enum status add_uses(struct db *db, struct arena *arena, const struct price_list *list,
                            size_t index, millis now, price_use_list *uses, struct error *err)
{
    struct rows *rows = NULL;

    /* A volume that is still there will be billed for the time since it was last listed. */
    TRY(db_query(
        db, arena,
        "SELECT machine_type, region, meter, bool_or(ended_at IS NULL) AS running,"
        "  least(max(coalesce(ended_at, $3)), $2) AS until"
        " FROM (SELECT runtime_id, machine_type,"
        "   CASE WHEN extra_volume_gib > 0 THEN '" METER_EXTRA_VOLUME "' END AS meter,"
        "   started_at, ended_at FROM node_intervals"
        "  UNION ALL SELECT runtime_id, NULL, '" METER_STORAGE "', started_at,"
        "   CASE WHEN NOT present OR least(shoot_gone_at, deleted_at) IS NOT NULL"
        "    THEN seen_until END"
        "  FROM volume_intervals JOIN instances USING (runtime_id)) used"
        " JOIN instances USING (runtime_id)"
        " WHERE coalesce(ended_at, $3) > $1 AND started_at < coalesce($2::timestamptz, 'infinity')"
        " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
        ARGS(time_format(arena, list->valid_from), sql_time(arena, list->valid_until),
             sql_time(arena, now)),
        &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, uses) = (struct price_use){
            .list = index,
            .machine_type = rows_text(rows, row, "machine_type"),
            .region = rows_text(rows, row, "region"),
            .gib_meter = rows_text(rows, row, "meter"),
            .is_running = rows_bool(rows, row, "running"),
            .until = rows_time(rows, row, "until"),
        };
    return ST_OK;
}

enum status price_uses_list(struct db *db, struct arena *arena, const price_lists *lists,
                            millis now, price_use_list *uses, struct error *err)
{
    for (size_t i = 0; i < lists->count && lists->items[i].valid_from <= now; i++)
        TRY(add_uses(db, arena, &lists->items[i], i, now, uses, err));
    return ST_OK;
}

#include "broker/quota/stock_outs_store.h"

#include "broker/db/query.h"

enum status stock_outs_record(struct db *db, const stock_out_list *outs, struct error *err)
{
    auto_arena *scratch = arena_new();
    FOR_EACH(out, outs)
        TRY(db_execute(db,
                       "INSERT INTO stock_outs (cloud_account, region, machine_type, zone, seen_at)"
                       " VALUES ($1, $2, $3, $4, $5)"
                       " ON CONFLICT (cloud_account, region, machine_type, zone)"
                       " DO UPDATE SET seen_at = excluded.seen_at",
                       ARGS(out->account, out->region, out->machine_type, out->zone,
                            sql_time(scratch, out->seen_at)),
                       err));
    return ST_OK;
}

static void read_outs(struct arena *arena, const struct rows *rows, void *target)
{
    stock_out_list *outs = target;
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, outs) =
            (struct stock_out){rows_text(rows, row, "cloud_account"),
                               rows_text(rows, row, "region"), rows_text(rows, row, "machine_type"),
                               rows_text(rows, row, "zone"), rows_time(rows, row, "seen_at")};
}

enum status stock_outs_read(struct db *db, struct arena *arena, stock_out_list *outs,
                            struct error *err)
{
    return db_defer_read(db, arena,
                         "SELECT cloud_account, region, machine_type, zone, seen_at FROM stock_outs"
                         " WHERE seen_at > now() - $1::interval",
                         ARGS(sql_interval(arena, STOCK_OUT_MEMORY)), read_outs, outs, err);
}

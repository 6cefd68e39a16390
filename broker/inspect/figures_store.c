#include "broker/inspect/figures_store.h"

#include "broker/db/lease.h"
#include "broker/db/query.h"

#define AGE_OF(time) " (extract(epoch FROM now() - " time ") * 1000000)::bigint"

enum status figures_fold(struct db *db, const micros *bounds, size_t most_bounds, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list texts = {0};
    for (size_t i = 0; i < most_bounds && bounds[i]; i++)
        strings_add(arena, &texts, sql_int(arena, bounds[i]));
    strings_add(arena, &texts, sql_int(arena, INT64_MAX));
    /* Two scrapes at once take different rows, and lock the totals in the same order. */
    return db_execute(
        db,
        "WITH taken AS (DELETE FROM operation_endings WHERE ctid = ANY"
        "  (ARRAY(SELECT ctid FROM operation_endings FOR UPDATE SKIP LOCKED)) RETURNING *)"
        " INSERT INTO operation_totals AS total SELECT plan_id, kind, state, sum(duration),"
        "  (SELECT min(bound) FROM unnest($1::bigint[]) AS bound WHERE bound >= duration), count(*)"
        " FROM taken GROUP BY 1, 2, 3, 5 ORDER BY 1, 2, 3, 5"
        " ON CONFLICT (plan_id, kind, state, at_most) DO UPDATE"
        " SET count = total.count + excluded.count, duration = total.duration + excluded.duration",
        ARGS(sql_array(arena, &texts)), err);
}

static enum status read_tallies(struct db *db, struct arena *arena, const char *sql,
                                tally_list *tallies, struct error *err)
{
    struct rows *rows = NULL;
    TRY(db_query(db, arena, sql, NO_ARGS, &rows, err));
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, tallies) =
            (struct tally){rows_text(rows, row, "plan_id"), rows_text(rows, row, "kind"),
                           rows_text(rows, row, "state"),   rows_int(rows, row, "count"),
                           rows_int(rows, row, "at_most"),  rows_int(rows, row, "duration")};
    return ST_OK;
}

static enum status read_work(struct db *db, struct arena *arena, const char *replica_id,
                             struct fleet_figures *figures, struct error *err)
{
    struct rows *rows = NULL;
    // clang-format off
    TRY(db_query_one(db, arena,
        "SELECT * FROM"
        " (SELECT count(*) AS queue_depth," AGE_OF("min(due_at)") " AS queue_age FROM operations o"
        "  WHERE finished_at IS NULL AND due_at <= now()"
        "  AND" LEASE_IS_FREE
        "  AND NOT EXISTS (SELECT FROM operations earlier WHERE earlier.runtime_id = o.runtime_id"
        "   AND earlier.sequence < o.sequence AND earlier.finished_at IS NULL)) AS queue,"
        " (SELECT count(cause) AS blocked," AGE_OF("min(started_at)") " AS operation_age"
        "  FROM operations WHERE finished_at IS NULL) AS unfinished,"
        " (SELECT count(*) AS busy_workers FROM operations WHERE lease_owner IS NOT NULL"
        "  AND starts_with(lease_owner, $1) AND lease_until >= now()) AS workers,"
        " (SELECT" AGE_OF("min(greatest(observed_at, emptied_at, cluster_ready_at))")
        "  AS metering_lag FROM instances LEFT JOIN metered_runtimes USING (runtime_id)"
        "  WHERE cluster_ready_at IS NOT NULL AND deleted_at IS NULL AND NOT hibernated"
        "  AND shoot_gone_at IS NULL) AS meter",
        ARGS(replica_id), &rows, err));
    // clang-format on
    figures->queue_depth = rows_int(rows, 0, "queue_depth");
    figures->queue_age = rows_int(rows, 0, "queue_age");
    figures->blocked = rows_int(rows, 0, "blocked");
    figures->operation_age = rows_int(rows, 0, "operation_age");
    figures->busy_workers = rows_int(rows, 0, "busy_workers");
    figures->metering_lag = rows_int(rows, 0, "metering_lag");
    return ST_OK;
}

enum status figures_read(struct db *db, struct arena *arena, const char *replica_id,
                         struct fleet_figures *figures, struct error *err)
{
    TRY(read_tallies(db, arena,
                     "SELECT plan_id, NULL AS kind, state, sum(change) AS count, 0 AS at_most,"
                     " 0 AS duration FROM (TABLE instance_totals UNION ALL TABLE instance_tally)"
                     " AS changes GROUP BY 1, 3",
                     &figures->instances, err));
    TRY(read_tallies(db, arena,
                     "SELECT plan_id, kind, o.state, count(*), 0 AS at_most, 0 AS duration"
                     " FROM operations o JOIN instances USING (runtime_id)"
                     " WHERE finished_at IS NULL GROUP BY 1, 2, 3",
                     &figures->unfinished, err));
    TRY(read_tallies(db, arena, "TABLE operation_totals", &figures->ended, err));
    return read_work(db, arena, replica_id, figures, err);
}

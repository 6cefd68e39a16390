#include "broker/billing/usage_store.h"

#include "broker/db/query.h"
#include "broker/db/search.h"
#include "pricing/usage_record.h"

enum status usage_source_read(struct db *db, struct arena *arena, const char *runtime_id,
                              millis now, struct usage_source *source, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query_one(db, arena,
                     "SELECT position, runtime_id, instance_id, provider, region, observed_at,"
                     "  least(settled_at, $2) AS settled_at"
                     " FROM metering_progress WHERE runtime_id = $1",
                     ARGS(runtime_id, sql_time(arena, now)), &rows, err));
    *source = (struct usage_source){
        .runtime = {.position = rows_int(rows, 0, "position"),
                    .runtime_id = rows_text(rows, 0, "runtime_id"),
                    .instance_id = rows_text(rows, 0, "instance_id"),
                    .provider = rows_text(rows, 0, "provider"),
                    .region = rows_text(rows, 0, "region")},
        .observed_at = rows_time(rows, 0, "observed_at"),
        .settled_at = rows_time(rows, 0, "settled_at"),
    };
    source->runtime.counted_until = time_earlier(time_floor(source->observed_at, SECOND), now);
    return ST_OK;
}

enum status usage_intervals(struct db *db, struct arena *arena, const char *runtime_id,
                            struct time_span hours, usage_interval_list *intervals,
                            struct error *err)
{
    struct rows *rows = NULL;

    /* The meter cuts its own intervals where the account changes. The others are cut here. */
    TRY(db_query(
        db, arena,
        "WITH accounts AS (SELECT * FROM account_spans WHERE runtime_id = $1),"
        " nodes AS (SELECT * FROM valid_intervals WHERE runtime_id = $1"
        "  AND coalesce(ended_at, 'infinity') > $2 AND started_at < $3)"
        " SELECT * FROM ("
        "  SELECT NULL AS meter, id, node_name AS name, node_uid AS uid, reported_by,"
        "   global_account, subaccount, pool, machine_type, gpu_model, gpu_count,"
        "   extra_volume_gib AS gib, started_at, ended_at, end_estimated"
        "  FROM nodes WHERE reported_by IS NULL"
        "  UNION ALL SELECT NULL, id, node_name, NULL, reported_by, a.global_account,"
        "   a.subaccount, pool, machine_type, gpu_model, gpu_count, extra_volume_gib,"
        "   greatest(started_at, since), least(billed_until, until), false"
        "  FROM nodes, accounts a WHERE reported_by IS NOT NULL"
        "  UNION ALL SELECT '" METER_STORAGE "', id, volume_name,"
        "   CASE WHEN reported_by IS NULL THEN volume_uid END, reported_by, global_account,"
        "   subaccount, NULL, NULL, NULL, 0, gib, greatest(started_at, since),"
        "   least(seen_until, until), false"
        "  FROM volume_intervals v, accounts"
        "  WHERE v.runtime_id = $1 AND seen_until > $2 AND started_at < $3) intervals"
        " WHERE coalesce(ended_at > started_at, true) ORDER BY started_at, meter NULLS FIRST, id",
        ARGS(runtime_id, time_format(arena, hours.from), time_format(arena, hours.to)), &rows,
        err));

    *intervals = (usage_interval_list){0};
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, intervals) = (struct usage_interval){
            .volume_meter = rows_text(rows, row, "meter"),
            .name = rows_text(rows, row, "name"),
            .uid = rows_text(rows, row, "uid"),
            .reported_by = rows_text(rows, row, "reported_by"),
            .global_account = rows_text(rows, row, "global_account"),
            .subaccount = rows_text(rows, row, "subaccount"),
            .pool = rows_text(rows, row, "pool"),
            .machine_type = rows_text(rows, row, "machine_type"),
            .gpu_model = rows_text(rows, row, "gpu_model"),
            .gpu_count = (int)rows_int(rows, row, "gpu_count"),
            .gib = rows_int(rows, row, "gib"),
            .start = rows_time(rows, row, "started_at"),
            .end = rows_time(rows, row, "ended_at"),
            .end_estimated = rows_bool(rows, row, "end_estimated"),
        };
    }
    return ST_OK;
}

enum status usage_set_gpus(struct db *db, const char *runtime_id, const struct usage_interval *like,
                           struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(
        db,
        "UPDATE node_intervals SET gpu_model = $3, gpu_count = $4"
        " WHERE runtime_id = $1 AND machine_type = $2 AND gpu_count = 0",
        ARGS(runtime_id, like->machine_type, like->gpu_model, sql_int(arena, like->gpu_count)),
        err);
}

enum status usage_due_runtimes(struct db *db, struct arena *arena, millis before, int64_t limit,
                               string_list *runtime_ids, struct error *err)
{

    /* At random, so that replicas seldom pick the same, and one that fails holds up no other. */
    return db_query_texts(db, arena,
                          "SELECT runtime_id FROM metering_progress JOIN ("
                          "  SELECT runtime_id, min(since) AS since FROM unbooked_spans"
                          "  WHERE since < date_trunc('hour', $1::timestamptz) GROUP BY 1) spans"
                          " USING (runtime_id) WHERE since < date_trunc('hour', settled_at)"
                          " ORDER BY random() LIMIT $2",
                          ARGS(sql_time(arena, before), sql_int(arena, limit)), runtime_ids, err);
}

static struct time_span read_span(const struct rows *rows, int row)
{
    return (struct time_span){rows_time(rows, row, "lower"), rows_time(rows, row, "upper")};
}

enum status usage_take_spans(struct db *db, struct arena *arena, const char *runtime_id, millis now,
                             time_span_list *spans, bool *running, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena,
                 "WITH taken AS (DELETE FROM unbooked_spans WHERE runtime_id = $1 RETURNING *),"
                 " latest AS (SELECT max(coalesce(ended_at, 'infinity')) AS ended_at"
                 "  FROM node_intervals WHERE runtime_id = $1),"
                 " bounded AS (SELECT since, coalesce(until, greatest($2,"
                 "  since + interval '1 second', nullif(ended_at, 'infinity'))) AS until"
                 "  FROM taken, latest)"
                 " SELECT lower(hours), upper(hours), ended_at = 'infinity' AS running"
                 " FROM latest, unnest((SELECT " SQL_WHOLE_HOURS " FROM bounded)) hours ORDER BY 1",
                 ARGS(runtime_id, sql_time(arena, now)), &rows, err));
    *spans = (time_span_list){0};
    *running = rows_count(rows) > 0 && rows_bool(rows, 0, "running");
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, spans) = read_span(rows, row);
    return ST_OK;
}

enum status usage_put_span(struct db *db, const char *runtime_id, struct time_span span,
                           struct error *err)
{
    auto_arena *arena = arena_new();

    return db_execute(db, "INSERT INTO unbooked_spans VALUES ($1, $2, $3)",
                      ARGS(runtime_id, sql_time(arena, span.from), sql_time(arena, span.to)), err);
}

enum status usage_unbooked(struct db *db, struct arena *arena, const struct usage_filter *filter,
                           int64_t last, unbooked_hours_list *unbooked, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(
        db, arena,
        "WITH spans AS (SELECT runtime_id, greatest(since, $1) AS since, least(until, $2) AS until"
        "  FROM (SELECT runtime_id, since, until FROM unbooked_spans UNION ALL"
        "   SELECT runtime_id, started_at, ended_at FROM usage_records WHERE position > $6) s),"
        " merged AS (SELECT runtime_id, " SQL_WHOLE_HOURS " AS ranges"
        "  FROM spans WHERE since < until GROUP BY 1)"
        " SELECT runtime_id, lower(hours), upper(hours)"
        " FROM merged JOIN instances i USING (runtime_id), unnest(ranges) hours"
        " WHERE ($3::text IS NULL OR instance_id = $3)"
        "  AND ($4::text IS NULL OR global_account = $4 OR runtime_id IN ("
        "   SELECT runtime_id FROM former_accounts WHERE global_account = $4))"
        "  AND ($5::text[] IS NULL OR runtime_id IN ("
        "   SELECT runtime_id FROM approvals WHERE approvers ?| $5))"
        " ORDER BY i.position, 2",
        ARGS(time_format(arena, filter->from), time_format(arena, filter->to), filter->instance_id,
             filter->global_account, sql_filter(arena, &filter->approvers), sql_int(arena, last)),
        &rows, err));
    *unbooked = (unbooked_hours_list){0};
    for (int row = 0; row < rows_count(rows); row++)
        *LIST_PUSH(arena, unbooked) =
            (struct unbooked_hours){rows_text(rows, row, "runtime_id"), read_span(rows, row)};
    return ST_OK;
}

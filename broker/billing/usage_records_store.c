#include "broker/billing/usage_records_store.h"

#include <stdlib.h>

#include "broker/db/query.h"
#include "broker/db/search.h"
#include "common/formats/json.h"

/* A million of these are read at a time, so columns are taken by number and times as seconds. */
#define SELECT_RECORDS                                                                             \
    "SELECT position, date_part('epoch', booked_at)::bigint AS booked,"                            \
    "  date_part('epoch', started_at)::bigint, date_part('epoch', ended_at)::bigint,"              \
    "  unit_seconds, quantity, gpu_hours, cu_per_hour, cu, currency_per_cu, revision,"             \
    "  estimated::int, id, origin, corrects, runtime_id, instance_id, global_account, subaccount," \
    "  provider, region, meter, pool, machine_type, gpu_model, price_list, currency"               \
    " FROM usage_records"

#define WRITTEN_COLUMNS                                                                            \
    "booked_at, started_at, ended_at, unit_seconds, quantity, gpu_hours, cu_per_hour, cu,"         \
    " currency_per_cu, revision, estimated, id, origin, corrects, runtime_id, instance_id,"        \
    " global_account, subaccount, provider, region, meter, pool, machine_type, gpu_model,"         \
    " price_list, currency"

/* "+ 0" keeps the planner from the index of positions, which narrows nothing here. */
#define MATCHES_FILTER                                                                             \
    " booked_at >= $1 AND booked_at < $2 AND ($3::text IS NULL OR instance_id = $3)"               \
    " AND ($4::text IS NULL OR global_account = $4)"                                               \
    " AND ($5::text[] IS NULL OR runtime_id = ANY (ARRAY("                                         \
    "  SELECT runtime_id FROM approvals WHERE approvers ?| $5)) AND EXISTS ("                      \
    "  SELECT FROM approvals a WHERE a.approvers ?| $5 AND started_at < a.until"                   \
    "  AND (a.runtime_id, a.global_account)"                                                       \
    "   = (usage_records.runtime_id, usage_records.global_account))) AND position + 0 <= $6"
#define FILTER_ARGS(arena, filter, last)                                                           \
    time_format(arena, (filter)->from), time_format(arena, (filter)->to), (filter)->instance_id,   \
        (filter)->global_account, sql_filter(arena, &(filter)->approvers), sql_int(arena, last)

struct cells {
    const struct rows *rows;
    int row;
    int column;
};

static const char *next_text(struct cells *cells)
{
    return rows_cell(cells->rows, cells->row, cells->column++);
}

static int64_t next_int(struct cells *cells)
{
    return strtoll(text_or(next_text(cells), "0"), NULL, 10);
}

static void read_record(struct cells *cells, struct usage_record *record)
{
    record->position = next_int(cells);
    record->booked_at = next_int(cells) * SECOND;
    record->start = next_int(cells) * SECOND;
    record->end = next_int(cells) * SECOND;
    record->unit_seconds = next_int(cells);
    record->quantity = next_int(cells);
    record->gpu_hours = next_int(cells);
    record->priced = rows_cell(cells->rows, cells->row, cells->column) != NULL;
    record->cu_per_hour = next_int(cells);
    record->cu = next_int(cells);
    record->currency_per_cu = next_int(cells);
    record->revision = (int)next_int(cells);
    record->estimated = next_int(cells) != 0;
    record->id = next_text(cells);
    record->origin = next_text(cells);
    record->corrects = next_text(cells);
    record->runtime_id = next_text(cells);
    record->instance_id = next_text(cells);
    record->global_account = next_text(cells);
    record->subaccount = next_text(cells);
    record->provider = next_text(cells);
    record->region = next_text(cells);
    record->meter = next_text(cells);
    record->pool = next_text(cells);
    record->machine_type = next_text(cells);
    record->gpu_model = next_text(cells);
    record->price_list = next_text(cells);
    record->currency = next_text(cells);
    usage_record_complete(record);
}

static enum status query_records(struct db *db, struct arena *arena, const char *sql,
                                 struct sql_args args, usage_record_list *records,
                                 struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena, sql, args, &rows, err));
    size_t count = (size_t)rows_count(rows);
    *records = (usage_record_list){arena_alloc(arena, (count + 1) * sizeof(struct usage_record)),
                                   count, count + 1};
    for (size_t row = 0; row < count; row++)
        read_record(&(struct cells){rows, (int)row, 0}, &records->items[row]);
    return ST_OK;
}

enum status records_lock(struct db *db, struct error *err)
{
    return db_execute(db, "SELECT pg_advisory_xact_lock(hashtext('gpu-broker usage records'))",
                      NO_ARGS, err);
}

static json_t *to_row(const struct usage_record *record)
{
    auto_arena *arena = arena_new();

    return json_incref(json_build(
        arena,
        "{ss ss ss sI sI sI so? so? sI si sb ss ss ss? ss ss ss ss ss ss ss ss? ss? ss? ss ss}",
        "booked_at", time_format(arena, record->booked_at), "started_at",
        time_format(arena, record->start), "ended_at", time_format(arena, record->end),
        "unit_seconds", (json_int_t)record->unit_seconds, "quantity", (json_int_t)record->quantity,
        "gpu_hours", (json_int_t)record->gpu_hours, "cu_per_hour",
        record->priced ? json_integer(record->cu_per_hour) : NULL, "cu",
        record->priced ? json_integer(record->cu) : NULL, "currency_per_cu",
        (json_int_t)record->currency_per_cu, "revision", record->revision, "estimated",
        record->estimated, "id", record->id, "origin", record->origin, "corrects", record->corrects,
        "runtime_id", record->runtime_id, "instance_id", record->instance_id, "global_account",
        record->global_account, "subaccount", record->subaccount, "provider", record->provider,
        "region", record->region, "meter", record->meter, "pool", record->pool, "machine_type",
        record->machine_type, "gpu_model", record->gpu_model, "price_list", record->price_list,
        "currency", record->currency));
}

enum status records_add(struct db *db, const usage_record_list *records, struct error *err)
{
    auto_arena *arena = arena_new();
    json_t *rows = json_build(arena, "[]");

    if (records->count == 0)
        return ST_OK;
    FOR_EACH(record, records)
        json_array_append_new(rows, to_row(record));
    return db_execute(db,
                      "INSERT INTO usage_records (" WRITTEN_COLUMNS ") SELECT " WRITTEN_COLUMNS
                      " FROM json_populate_recordset(NULL::usage_records, $1) WITH ORDINALITY"
                      " ORDER BY ordinality",
                      ARGS(json_text(arena, rows)), err);
}

enum status records_last_position(struct db *db, int64_t *last, struct error *err)
{
    return db_query_int(db, "SELECT max(position) AS last FROM usage_records", NO_ARGS, last, err);
}

enum status records_select(struct db *db, struct arena *arena, const struct usage_filter *filter,
                           int64_t last, struct record_mark *mark, size_t limit,
                           usage_record_list *records, struct error *err)
{
    struct usage_filter rest = *filter;

    /* With two lower bounds, the index scan could begin at the earlier. */
    rest.from = time_later(rest.from, mark->booked_at);
    TRY(query_records(db, arena,
                      SELECT_RECORDS " WHERE" MATCHES_FILTER " AND (booked_at, position) > ($7, $8)"
                                     " ORDER BY booked_at, position LIMIT $9",
                      ARGS(FILTER_ARGS(arena, &rest, last), time_format(arena, mark->booked_at),
                           sql_int(arena, mark->position), sql_int(arena, (int64_t)limit)),
                      records, err));
    if (records->count > 0) {
        const struct usage_record *record = &records->items[records->count - 1];
        *mark = (struct record_mark){record->booked_at, record->position};
    }
    return ST_OK;
}

enum status records_sum(struct db *db, struct arena *arena, const struct usage_filter *filter,
                        int64_t last, record_sum_list *sums, struct error *err)
{
    struct rows *rows = NULL;

    TRY(db_query(db, arena,
                 "SELECT price_list, currency, currency_per_cu, cu IS NOT NULL AS priced,"
                 "  CASE WHEN cu IS NULL THEN machine_type END AS unpriced_type,"
                 "  CASE WHEN cu IS NULL THEN region END AS unpriced_region,"
                 "  CASE WHEN cu IS NULL THEN date_trunc('month', started_at) END AS month,"
                 "  sum(CASE WHEN currency_per_cu = 1000000 THEN cu"
                 "   ELSE round(cu::numeric * currency_per_cu * 0.000001) END)::bigint AS amount,"
                 "  count(*), sum(cu)::bigint AS cu_sum, sum(gpu_hours)::bigint AS gpu_hours,"
                 "  (sum(quantity) FILTER (WHERE meter = '" METER_NODE "'))::bigint AS node_hours"
                 " FROM usage_records WHERE" MATCHES_FILTER
                 " GROUP BY 1, 2, 3, 4, 5, 6, 7 ORDER BY min(started_at), 1, 4, 5, 6",
                 ARGS(FILTER_ARGS(arena, filter, last)), &rows, err));

    *sums = (record_sum_list){0};
    for (int row = 0; row < rows_count(rows); row++) {
        *LIST_PUSH(arena, sums) =
            (struct record_sum){.sum = {.price_list = rows_text(rows, row, "price_list"),
                                        .currency = rows_text(rows, row, "currency"),
                                        .currency_per_cu = rows_int(rows, row, "currency_per_cu"),
                                        .priced = rows_bool(rows, row, "priced"),
                                        .machine_type = rows_text(rows, row, "unpriced_type"),
                                        .region = rows_text(rows, row, "unpriced_region"),
                                        .start = rows_time(rows, row, "month"),
                                        .cu = rows_int(rows, row, "cu_sum"),
                                        .gpu_hours = rows_int(rows, row, "gpu_hours"),
                                        .node_hours = rows_int(rows, row, "node_hours")},
                                .amount = rows_int(rows, row, "amount"),
                                .count = rows_int(rows, row, "count")};
    }
    return ST_OK;
}

enum status records_of_hours(struct db *db, struct arena *arena, const char *runtime_id,
                             struct time_span hours, int64_t last, usage_record_list *records,
                             struct error *err)
{
    return query_records(db, arena,
                         SELECT_RECORDS
                         " WHERE runtime_id = $1 AND started_at >= $2 AND started_at < $3"
                         " AND position + 0 <= $4 ORDER BY revision",
                         ARGS(runtime_id, time_format(arena, hours.from),
                              time_format(arena, hours.to), sql_int(arena, last)),
                         records, err);
}

enum status records_find(struct db *db, struct arena *arena, const char *id,
                         usage_record_list *records, struct error *err)
{
    return query_records(db, arena, SELECT_RECORDS " WHERE id = $1", ARGS(id), records, err);
}

enum status usage_records_after(struct db *db, struct arena *arena, int64_t position, size_t limit,
                                usage_record_list *records, struct error *err)
{
    return query_records(
        db, arena, SELECT_RECORDS " WHERE position > $1 ORDER BY position LIMIT $2",
        ARGS(sql_int(arena, position), sql_int(arena, (int64_t)limit)), records, err);
}

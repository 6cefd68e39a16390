#include "api/v1/body.h"
#include "api/v1/handlers.h"
#include "api/v1/page.h"
#include "broker/billing/period_gaps.h"
#include "broker/billing/periods.h"
#include "broker/billing/reading/usage_reader.h"
#include "broker/billing/reading/usage_trace.h"
#include "broker/billing/usage_reports.h"
#include "pricing/month.h"
#include "pricing/usage_fields.h"

#define MONTHS_PER_PAGE 12
#define GAPS_PER_PAGE 1000

enum status usage_intervals_post(struct request *request, struct response *response,
                                 struct error *err)
{
    json_t *body = NULL;
    struct report_result result = {0};

    TRY(request_checked_json(request, "UsageIntervals", &body, err));
    TRY(usage_report(request->application, request->arena, json_at(body, "items"),
                     request->principal->name, &result, err));
    return respond_json(response, 200,
                        json_build(request->arena, "{sI sI sI sI}", "added",
                                   (json_int_t)result.added, "voided", (json_int_t)result.voided,
                                   "unchanged", (json_int_t)result.unchanged, "records",
                                   (json_int_t)result.records));
}

static enum status render_record(struct arena *arena, const struct usage_record *record,
                                 json_t **json, struct error *err)
{
    struct builder out = {.arena = arena};
    struct usage_row row;

    TRY(usage_record_row(record, &row, err));
    cells_write_json_object(&out, usage_field_names, row.cells, USAGE_FIELD_COUNT);
    return json_parse(arena, builder_text(&out), out.length, json, err);
}

static json_t *render_interval(struct arena *arena, const void *item)
{
    const struct usage_interval *interval = item;
    return json_build(arena, "{ss ss? ss? so so sb si sI}", "name", interval->name, "uid",
                      interval->uid, "reportedBy", interval->reported_by, "start",
                      json_from_time(interval->start), "end", json_from_time(interval->end),
                      "endEstimated", interval->end_estimated, "gpus", interval->gpu_count,
                      "volumeGiB", (json_int_t)interval->gib);
}

enum status usage_record_get(struct request *request, struct response *response, struct error *err)
{
    struct arena *arena = request->arena;
    struct usage_trace trace = {0};
    json_t *history = json_build(arena, "[]");
    json_t *json = NULL;

    TRY(usage_trace(request->application, arena, request_path_parameter(request, "id"), &trace,
                    err));
    FOR_EACH(record, &trace.history) {
        TRY(render_record(arena, record, &json, err));
        json_array_append(history, json);
    }
    TRY(render_record(arena, &trace.record, &json, err));
    return respond_json(response, 200,
                        json_build(arena, "{sO sO sO}", "record", json, "history", history,
                                   "intervals",
                                   RENDER_EACH(arena, &trace.intervals, render_interval)));
}

enum status periods_get(struct request *request, struct response *response, struct error *err)
{
    struct page page = {0};
    json_t *periods = NULL;
    millis next = 0;

    TRY(page_read(request, MONTHS_PER_PAGE, &page, err));
    if (page.cursor && (page.cursor > USAGE_NO_END || page.cursor != month_start(page.cursor)))
        return error_invalid(err, "InvalidValue", "cursor",
                             "cursor must be the value of next from the page before.");
    TRY(periods_list(request->application, request->arena, page.cursor ? page.cursor : USAGE_NO_END,
                     (size_t)page.limit, &periods, &next, err));
    return respond_page(response, periods, next);
}

enum status period_get(struct request *request, struct response *response, struct error *err)
{
    json_t *period = NULL;

    TRY(period_show(request->application, request->arena, request_path_parameter(request, "period"),
                    &period, err));
    return respond_json(response, 200, period);
}

enum status period_gaps_get(struct request *request, struct response *response, struct error *err)
{
    struct page page = {0};
    usage_gap_list gaps = {0};

    TRY(page_read(request, GAPS_PER_PAGE, &page, err));
    struct gap_filter wanted = {.offset = page.cursor, .limit = page.limit + 1};
    TRY(request_query(request, "instanceId", &wanted.instance_id, err));
    TRY(period_gaps(request->application, request->arena, request_path_parameter(request, "period"),
                    wanted, &gaps, err));
    bool has_more = page_trim(&page, &gaps.count);
    return respond_page(response, gaps_to_json(request->arena, &gaps),
                        has_more ? page.cursor + page.limit : 0);
}

enum status period_close_post(struct request *request, struct response *response, struct error *err)
{
    json_t *body = NULL;
    json_t *period = NULL;

    if (request->body.length > 0)
        TRY(request_checked_json(request, "PeriodClosing", &body, err));
    struct acknowledged acknowledged = {json_bool_at(body, "acknowledgeGaps", false),
                                        json_bool_at(body, "acknowledgeUnpriced", false)};
    TRY(period_close(request->application, request->arena,
                     request_path_parameter(request, "period"), acknowledged,
                     request->principal->name, &period, err));
    return respond_json(response, 200, period);
}

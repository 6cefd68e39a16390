#include "api/v1/approver.h"
#include "api/v1/handlers.h"
#include "broker/billing/reading/export.h"
#include "pricing/usage_cloudevent.h"

#define DEFAULT_LIMIT 500
#define LARGEST_LIMIT 1000

static const struct {
    const char *name;
    const char *content_type;
    const char *file_ending;
} formats[USAGE_FORMATS] = {
    [USAGE_JSON] = {"json", "application/json", ".json"},
    [USAGE_CSV] = {"csv", "text/csv; charset=utf-8", ".csv"},
    [USAGE_XLSX] = {"xlsx", XLSX_CONTENT_TYPE, ".xlsx"},
    [USAGE_FOCUS] = {"focus", "text/csv; charset=utf-8", "-focus.csv"},
    [USAGE_CLOUDEVENTS] = {"cloudevents", CLOUDEVENTS_BATCH_TYPE, "-events.json"},
};

static enum status refuse(const struct request *request, const char *name, const char *reason,
                          struct error *err)
{
    if (request_query_all(request, name).count == 0)
        return ST_OK;
    return error_invalid(err, "InvalidValue", name, "%s does not apply to %s.", name, reason);
}

static enum status read_time(const struct request *request, const char *period,
                             struct usage_filter *filter, struct error *err)
{
    millis from = 0;
    millis to = USAGE_NO_END;

    if (period) {
        TRY(refuse(request, "from", "a period, which is a whole month", err));
        TRY(refuse(request, "to", "a period, which is a whole month", err));
        return usage_filter_set_period(filter, period, err);
    }
    TRY(request_query_time(request, "from", &from, err));
    TRY(request_query_time(request, "to", &to, err));
    return usage_filter_set_time(filter, from, to, err);
}

static enum status read_format(const struct request *request, enum usage_format *format,
                               struct error *err)
{
    const char *name = "json";

    TRY(request_query(request, "format", &name, err));
    for (*format = 0; *format < USAGE_FORMATS; (*format)++) {
        if (text_equal(name, formats[*format].name))
            return ST_OK;
    }
    return error_invalid(err, "InvalidValue", "format",
                         "format must be json, csv, xlsx, focus or cloudevents, not %s.", name);
}

static enum status read_grouping(const struct request *request, struct export_request *wanted,
                                 struct error *err)
{
    const char *group_by = NULL;

    if (wanted->format == USAGE_FOCUS || wanted->format == USAGE_CLOUDEVENTS)
        return refuse(request, "groupBy",
                      "focus and cloudevents, which hold single records. Use json, csv or xlsx",
                      err);
    TRY(request_query(request, "groupBy", &group_by, err));
    return group_by ? grouping_parse(group_by, &wanted->grouping, err) : ST_OK;
}

static enum status read_paging(const struct request *request, struct export_request *wanted,
                               struct error *err)
{
    const char *limit_text = NULL;
    int64_t limit = DEFAULT_LIMIT;

    if (wanted->format != USAGE_JSON) {
        const char *reason = arena_printf(
            request->arena, "format %s, which gives every line. Narrow it with from and to",
            formats[wanted->format].name);
        TRY(refuse(request, "cursor", reason, err));
        return refuse(request, "limit", reason, err);
    }
    TRY(request_query(request, "limit", &limit_text, err));
    if (text_equal(limit_text, "all"))
        return refuse(request, "cursor", "limit=all, which gives every line", err);
    TRY(request_query_int(request, "limit", 1, LARGEST_LIMIT, &limit, err));
    wanted->limit = (size_t)limit;
    return request_query(request, "cursor", &wanted->cursor, err);
}

static enum status next_piece(void *export, struct bytes *piece, struct error *err)
{
    return export_next(export, piece, err);
}

static bool is_abandoned(const void *request)
{
    return request_is_abandoned(request);
}

enum status usage_get(struct request *request, struct response *response, struct error *err)
{
    struct export_request wanted = {
        .needs_length = request->needs_length, .is_abandoned = is_abandoned, .client = request};
    struct usage_export *export = NULL;
    const char *period = NULL;

    TRY(request_approver_names(request, &wanted.filter.approvers, err));
    TRY(request_query(request, "period", &period, err));
    TRY(read_time(request, period, &wanted.filter, err));
    TRY(request_query(request, "instanceId", &wanted.filter.instance_id, err));
    TRY(request_query(request, "globalAccount", &wanted.filter.global_account, err));
    TRY(read_format(request, &wanted.format, err));
    TRY(read_grouping(request, &wanted, err));
    TRY(read_paging(request, &wanted, err));
    TRY(export_open(request->application, request->arena, &wanted, &export, err));

    if (!wanted.limit)
        response_header(response, "Content-Disposition",
                        arena_printf(request->arena, "attachment; filename=\"usage%s%s%s\"",
                                     period ? "-" : "", text_or(period, ""),
                                     formats[wanted.format].file_ending));
    return respond_stream(
        response, 200, formats[wanted.format].content_type,
        (struct stream){.next = next_piece, .state = export, .length = export_length(export)});
}

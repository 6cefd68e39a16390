#include "api/v1/handlers.h"
#include "broker/advice/quote.h"
#include "broker/advice/quote_options.h"
#include "broker/core/broker.h"
#include "pricing/quote_json.h"
#include "pricing/quote_sheet.h"

/* Gives NULL for JSON. */
static enum status read_format(const struct request *request,
                               const struct quote_sheet_format **sheet, struct error *err)
{
    const char *format = "json";

    TRY(request_query(request, "format", &format, err));
    *sheet = quote_sheet_format(format);
    if (!*sheet && !text_equal(format, "json"))
        return error_invalid(err, "InvalidValue", "format", "format must be json, csv or xlsx.");
    return ST_OK;
}

static enum status respond_sheet(struct response *response, const struct quote_sheet_format *sheet,
                                 const struct quote *quote, struct error *err)
{
    struct bytes file = {0};

    TRY(sheet->write(response->arena, quote, &file, err));
    response_header(
        response, "Content-Disposition",
        arena_printf(response->arena, "attachment; filename=\"quote.%s\"", sheet->name));
    return respond_borrowed(response, 200, sheet->content_type, file.data, file.length);
}

enum status quotes_post(struct request *request, struct response *response, struct error *err)
{
    const struct catalog *catalog = broker_catalog(request->application, request->arena);
    const struct quote_sheet_format *sheet = NULL;
    json_t *body = NULL;
    struct quote quote = {0};

    TRY(read_format(request, &sheet, err));
    TRY(request_json(request, &body, err));
    TRY(quote_request(request->arena, catalog, body, clock_now(), &quote, err));
    if (sheet)
        return respond_sheet(response, sheet, &quote, err);
    return respond_json(response, 200, quote_json(request->arena, &quote));
}

enum status quote_options_get(struct request *request, struct response *response, struct error *err)
{
    const struct catalog *catalog = broker_catalog(request->application, request->arena);
    millis at = clock_now();

    TRY(request_query_time(request, "at", &at, err));
    return respond_json(response, 200, quote_options(request->arena, catalog, at));
}

#include "api/http/http.h"

#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <strings.h>

const char *request_path_parameter(const struct request *request, const char *name)
{
    FOR_EACH(parameter, &request->path_parameters) {
        if (text_equal(parameter->name, name))
            return parameter->value;
    }
    return NULL;
}

const char *request_header(const struct request *request, const char *name)
{
    string_list values = {0};
    FOR_EACH(header, &request->headers) {
        if (strcasecmp(header->name, name) == 0)
            strings_add(request->arena, &values, header->value);
    }
    if (values.count == 0)
        return NULL;
    return values.count == 1 ? values.items[0] : strings_join(request->arena, &values, ", ");
}

bool request_is_abandoned(const struct request *request)
{
    return poll(&(struct pollfd){.fd = request->socket, .events = POLLRDHUP}, 1, 0) > 0;
}

bool request_knows_etag(const struct request *request, const char *etag)
{
    const char *known = request_header(request, "If-None-Match");
    return known && (text_equal(known, "*") || strstr(known, etag));
}

/* The content type is not looked at: `curl -d` calls JSON a form, and a body that is no JSON
 * fails here anyway. */
enum status request_json(const struct request *request, json_t **body, struct error *err)
{
    if (request->body.length == 0)
        return error_invalid(err, "InvalidJson", "", "The body is empty; send a JSON object");
    TRY(json_parse(request->arena, request->body.data, request->body.length, body, err));
    if (!json_is_object(*body))
        return error_invalid(err, "InvalidJson", "", "The body must be a JSON object");
    return ST_OK;
}

string_list request_query_all(const struct request *request, const char *name)
{
    string_list values = {0};
    FOR_EACH(parameter, &request->query) {
        if (text_equal(parameter->name, name))
            strings_add(request->arena, &values, parameter->value);
    }
    return values;
}

static enum status refuse(struct error *err, const char *name, const char *rule)
{
    return error_invalid(err, "InvalidParameter", name, "The query parameter \"%s\" must %s", name,
                         rule);
}

enum status request_query(const struct request *request, const char *name, const char **value,
                          struct error *err)
{
    string_list values = request_query_all(request, name);
    if (values.count == 0)
        return ST_OK;
    if (values.count > 1)
        return refuse(err, name, "be given only once");
    if (!*values.items[0])
        return refuse(err, name, "not be empty");
    *value = values.items[0];
    return ST_OK;
}

enum status request_query_int(const struct request *request, const char *name, int64_t min,
                              int64_t max, int64_t *value, struct error *err)
{
    const char *text = NULL;
    TRY(request_query(request, name, &text, err));
    if (!text)
        return ST_OK;
    int64_t number = 0;
    if (!text_to_int(text, &number) || number < min || number > max)
        return refuse(err, name,
                      arena_printf(request->arena, "be a whole number from %" PRId64 " to %" PRId64,
                                   min, max));
    *value = number;
    return ST_OK;
}

enum status request_query_bool(const struct request *request, const char *name, bool *value,
                               struct error *err)
{
    const char *text = NULL;
    TRY(request_query(request, name, &text, err));
    if (!text)
        return ST_OK;
    if (strcasecmp(text, "true") != 0 && strcasecmp(text, "false") != 0)
        return refuse(err, name, "be true or false");
    *value = strcasecmp(text, "true") == 0;
    return ST_OK;
}

enum status request_query_flag(const struct request *request, const char *name, bool *value,
                               struct error *err)
{
    string_list given = request_query_all(request, name);
    if (given.count != 1 || !text_is_empty(given.items[0]))
        return request_query_bool(request, name, value, err);
    *value = true;
    return ST_OK;
}

enum status request_query_time(const struct request *request, const char *name, millis *value,
                               struct error *err)
{
    const char *text = NULL;
    TRY(request_query(request, name, &text, err));
    if (!text)
        return ST_OK;
    millis time = 0;
    if (!time_parse_date_or_time(text, &time))
        return refuse(err, name,
                      "be a date such as 2026-01-31 or a time such as 2026-01-31T10:00:00Z (write "
                      "the plus sign of an offset as %2B)");
    *value = time;
    return ST_OK;
}

enum status request_query_choices(const struct request *request, const char *name,
                                  const string_list *allowed, string_list *values,
                                  struct error *err)
{
    *values = request_query_all(request, name);
    FOR_EACH(value, values) {
        if (!strings_contain(allowed, *value))
            return error_invalid(err, "InvalidValue", name, "%s must be %s, not \"%s\".", name,
                                 strings_enumerate(request->arena, allowed, "or"), *value);
    }
    return ST_OK;
}

#include "api/http/dispatch.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "api/http/gate.h"
#include "api/http/url.h"
#include "common/log.h"
#include "common/metrics.h"

#define LONGEST_REQUEST_ID 128
#define LONGEST_LOGGED_PATH 500
#define RETRY_AFTER_SECONDS "5"
#define REQUEST_ID_HEADER "X-Request-Id"
#define REQUEST_IDENTITY_HEADER "X-Broker-API-Request-Identity"

PROCESS_METRIC(requests, "gpu_broker_http_requests_total", METRIC_COUNTER, "Requests answered.",
               .labels = {"method", "route", "status"})
PROCESS_METRIC(latency, "gpu_broker_http_request_duration_seconds", METRIC_HISTOGRAM,
               "Until the answer was ready, or a stream began.", {"method", "route", "status"},
               METRIC_CALL_BOUNDS)

static const int http_codes[ST_COUNT] = {
    [ST_OK] = 200,
    [ST_INVALID] = 400,
    [ST_UNAUTHENTICATED] = 401,
    [ST_FORBIDDEN] = 403,
    [ST_NOT_FOUND] = 404,
    [ST_CONFLICT] = 409,
    [ST_GONE] = 410,
    [ST_PRECONDITION] = 412,
    [ST_TOO_LARGE] = 413,
    [ST_UNPROCESSABLE] = 422,
    [ST_THROTTLED] = 429,
    [ST_UNAVAILABLE] = 503,
    [ST_INTERNAL] = 500,
};

static bool is_request_id(const char *text)
{
    if (text_is_empty(text) || strlen(text) > LONGEST_REQUEST_ID)
        return false;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (!isalnum(*at) && !strchr("-_.:", *at))
            return false;
    }
    return true;
}

static void set_request_id(struct request *request, struct response *response)
{
    const char *given = request_header(request, REQUEST_ID_HEADER);
    request->request_id = is_request_id(given) ? given : uuid_new(request->arena);
    log_set_request_id(request->request_id);
    response_header(response, REQUEST_ID_HEADER, request->request_id);
    response_header(response, "X-Content-Type-Options", "nosniff");

    const char *identity = request_header(request, REQUEST_IDENTITY_HEADER);
    if (!text_is_empty(identity) && text_is_utf8(identity, strlen(identity)))
        response_header(response, REQUEST_IDENTITY_HEADER, identity);
}

static enum status check_headers(const struct request *request, struct error *err)
{
    FOR_EACH(header, &request->headers) {
        if (!text_is_utf8(header->value, strlen(header->value)))
            return error_invalid(err, "InvalidHeader", header->name,
                                 "The header %.100s is not valid UTF-8", header->name);
    }
    return ST_OK;
}

static enum status refuse_unrouted(const struct request *request, const struct match *match,
                                   struct response *response, struct error *err)
{
    if (match->other_methods.count == 0)
        return error_set(err, ST_NOT_FOUND,
                         "There is nothing at %.200s. The routes are listed in /openapi.yaml.",
                         request->path);
    response_header(response, "Allow", strings_join(request->arena, &match->other_methods, ", "));
    response_failure_code(response, 405);
    return error_set_code(
        err, ST_INVALID, "MethodNotAllowed", "%.200s takes %s, not %.20s.", request->path,
        strings_enumerate(request->arena, &match->other_methods, "or"), request->method);
}

static enum status authorize(unsigned roles, const struct request *request, struct error *err)
{
    if (principal_may(request->principal, roles))
        return ST_OK;
    string_list needed = role_names(request->arena, roles | ROLE_OPERATOR);
    string_list held = role_names(request->arena, request->principal->roles);
    return error_set(err, ST_FORBIDDEN, "This needs the role %s, and you have %s.",
                     strings_enumerate(request->arena, &needed, "or"),
                     held.count ? strings_enumerate(request->arena, &held, "and") : "none");
}

static enum status check_query(const struct request *request, struct error *err)
{
    const struct route *route = request->route;
    if (route->ignores_unknown_query || request->query.count == 0)
        return ST_OK;
    string_list known = {0};
    for (const char *const *name = route->query; name && *name; name++)
        strings_add(request->arena, &known, *name);

    FOR_EACH(parameter, &request->query) {
        if (strings_contain(&known, parameter->name))
            continue;
        const char *name = arena_printf(request->arena, "%.100s", parameter->name);
        const char *nearest = strings_nearest(&known, name);
        problem_add(err, "UnknownParameter", name, "The query parameter \"%s\" is not known. %s",
                    name,
                    nearest ? arena_printf(request->arena, "Did you mean \"%s\"?", nearest)
                            : "This route takes none.");
    }
    return error_from_problems(err);
}

static size_t value_limit(const struct mounted_route *matched)
{
    if (matched->route->body_limit)
        return DOCUMENT_MOST_VALUES;
    return matched->roles & ROLE_PUBLIC ? BODY_VALUES_PUBLIC : BODY_VALUES_DEFAULT;
}

static enum status check_size(const struct exchange *exchange, size_t size, struct error *err)
{
    size_t limit = route_body_limit(exchange->request.route);
    if (size > limit)
        return error_set(err, ST_TOO_LARGE, "The body is larger than this route's %zu bytes.",
                         limit);
    return ST_OK;
}

static enum status check_body(const struct exchange *exchange, struct error *err)
{
    const struct bytes *body = &exchange->request.body;
    TRY(check_size(exchange, body->length, err));
    size_t most = value_limit(exchange->matched);
    if (json_exceeds_values(body->data, body->length, most))
        return error_set(err, ST_TOO_LARGE, "The body has more than this route's %zu values.",
                         most);
    const struct route *route = exchange->request.route;
    bool reads_none = text_equal(route->method, "GET") || text_equal(route->method, "DELETE");
    if (reads_none && !route->ignores_unknown_query && body->length > strlen("{}"))
        return error_set_code(err, ST_INVALID, "UnexpectedBody", "%s takes no body here.",
                              route->method);
    return ST_OK;
}

static enum status find_route(const struct dispatcher *dispatcher, struct exchange *exchange,
                              struct error *err)
{
    struct request *request = &exchange->request;
    TRY(check_headers(request, err));
    struct url url;
    TRY(url_parse(request->arena, exchange->target, &url, err));
    struct match match =
        router_match(dispatcher->router, request->arena, request->method, &url.segments);
    if (!match.route)
        return refuse_unrouted(request, &match, &exchange->response, err);

    exchange->matched = match.route;
    request->route = match.route->route;
    request->mount_data = match.route->mount->data;
    request->application = dispatcher->application;
    request->path_parameters = match.parameters;
    request->query = url.query;
    return ST_OK;
}

/* All that can be checked without the body. */
static enum status admit(const struct dispatcher *dispatcher, struct exchange *exchange,
                         size_t declared_size, struct error *err)
{
    struct request *request = &exchange->request;
    struct error unrouted = {.arena = err->arena};
    enum status routing = find_route(dispatcher, exchange, &unrouted);
    bool is_guarded = routing == ST_OK && !(exchange->matched->roles & ROLE_PUBLIC);
    enum status entry = gate_check(dispatcher, exchange, is_guarded, err);
    if (entry != ST_OK) {
        response_failure_code(&exchange->response, 0); /* not that of a wrong method */
        return entry;
    }
    if (routing != ST_OK) {
        *err = unrouted;
        return routing;
    }
    if (is_guarded) {
        request->principal = exchange->caller;
        TRY(authorize(exchange->matched->roles, request, err));
    }
    TRY(check_query(request, err));
    return check_size(exchange, declared_size, err);
}

static enum status run(struct exchange *exchange, struct error *err)
{
    struct request *request = &exchange->request;
    if (exchange->too_late)
        return error_set(err, ST_UNAVAILABLE, "The server is stopping.");
    TRY(check_body(exchange, err));
    TRY(request->route->handler(request, &exchange->response, err));
    if (exchange->response.code == 0)
        return error_set(err, ST_INTERNAL, "The handler of %s gave no answer.",
                         exchange->matched->pattern);
    return ST_OK;
}

static void advise_retry(struct response *response)
{
    FOR_EACH(header, &response->headers) {
        if (strcasecmp(header->name, "Retry-After") == 0)
            return;
    }
    response_header(response, "Retry-After", RETRY_AFTER_SECONDS);
}

/* An error without a code of its own is named after the HTTP status that it is sent with. */
static enum status status_of(int code, enum status fallback)
{
    for (enum status status = ST_INVALID; status < ST_COUNT; status++) {
        if (http_codes[status] == code)
            return status;
    }
    return fallback;
}

static void respond_failure(const struct dispatcher *dispatcher, struct exchange *exchange,
                            const struct error *err)
{
    struct response *response = &exchange->response;
    struct error shown = *err;
    int code = http_codes[err->status];
    if (code >= 500) {
        error_clear(&shown);
        error_describe(&shown, err->status, NULL, "%s Its log has the cause under request id %s.",
                       err->status == ST_UNAVAILABLE
                           ? text_or(response->unavailable_text,
                                     "The broker cannot answer just now; try again shortly.")
                           : "The broker failed.",
                       exchange->request.request_id);
    } else if (response->failure_code) {
        code = response->failure_code;
        shown.status = status_of(code, err->status);
    }
    const struct principal *caller = exchange->request.principal;
    if (err->status == ST_FORBIDDEN && caller && caller->ignored)
        shown.description = arena_printf(err->arena, "%s %s", err->description, caller->ignored);
    if (err->status == ST_UNAVAILABLE || err->status == ST_THROTTLED)
        advise_retry(response);
    if (err->status == ST_UNAUTHENTICATED)
        response_header(response, "WWW-Authenticate", auth_challenge(dispatcher->auth));
    respond_json(response, code, error_to_json(&shown));
}

/* The query, the headers and the descriptions of bad input stay out: they may hold secrets. */
static void log_access(const struct exchange *exchange, const struct error *err, millis duration)
{
    const struct request *request = &exchange->request;
    struct arena *arena = request->arena;
    int code = exchange->response.code;
    bool tells_cause = code >= 500 || code == 401 || code == 403;
    const char *path = arena_printf(arena, "%.*s", LONGEST_LOGGED_PATH, request->path);
    const char *principal = request->principal ? request->principal->name : NULL;
    const char *error = err->status == ST_OK ? NULL : text_or(err->code, status_name(err->status));
    json_t *fields =
        json_pack("{so* so si sI ss* ss* so* ss* so*}", "method",
                  log_string(arena, request->method), "path", log_string(arena, path), "status",
                  code, "durationMs", (json_int_t)duration, "peer", exchange->peer.address, "proxy",
                  exchange->peer.proxy, "principal", log_string(arena, principal), "error", error,
                  "cause", log_string(arena, tells_cause ? err->description : NULL));
    log_write(code >= 500 && err->status != ST_OK ? LEVEL_ERROR : LEVEL_INFO, fields, "request");
}

/* Labelled from the route table alone, so that no client can add series. */
static void count_request(const struct exchange *exchange, micros duration)
{
    const struct mounted_route *route = exchange->matched;
    char code[16];
    (void)snprintf(code, sizeof(code), "%d", exchange->response.code);
    const struct labels labels = {
        {route ? route->method : "any", route ? route->pattern : "unmatched", code}};
    metrics_add(&requests, &labels, 1);
    metrics_observe(&latency, &labels, duration);
}

static void conclude(const struct dispatcher *dispatcher, struct exchange *exchange,
                     enum status status, struct error *err)
{
    if (status == ST_OK) {
        error_clear(err);
    } else {
        err->status = status;
        respond_failure(dispatcher, exchange, err);
    }
    if (exchange->response.content_type)
        response_header(&exchange->response, "Content-Type", exchange->response.content_type);
    count_request(exchange, exchange->spent_micros);
    log_access(exchange, err, exchange->spent_micros * SECOND / MICROS_PER_UNIT);
}

void dispatch_head(const struct dispatcher *dispatcher, struct exchange *exchange,
                   size_t declared_size)
{
    micros started = metrics_clock();
    struct request *request = &exchange->request;
    struct error err = {.arena = request->arena};
    exchange->response = (struct response){.arena = request->arena};
    request->path = arena_strndup(request->arena, exchange->target, strcspn(exchange->target, "?"));
    set_request_id(request, &exchange->response);
    enum status status = admit(dispatcher, exchange, declared_size, &err);
    exchange->spent_micros = metrics_clock() - started;
    if (status != ST_OK)
        conclude(dispatcher, exchange, status, &err);
    log_set_request_id(NULL);
}

void dispatch_body(const struct dispatcher *dispatcher, struct exchange *exchange)
{
    micros started = metrics_clock();
    struct error err = {.arena = exchange->request.arena};
    log_set_request_id(exchange->request.request_id);
    enum status status = run(exchange, &err);
    exchange->spent_micros += metrics_clock() - started;
    conclude(dispatcher, exchange, status, &err);
    log_set_request_id(NULL);
}

void dispatch_excess(const struct dispatcher *dispatcher, struct exchange *exchange, size_t size)
{
    struct error err = {.arena = exchange->request.arena};
    log_set_request_id(exchange->request.request_id);
    enum status status = check_size(exchange, size, &err);
    if (status == ST_OK)
        status = error_set(&err, ST_THROTTLED,
                           "Too many large bodies are arriving at once; try again shortly.");
    conclude(dispatcher, exchange, status, &err);
    log_set_request_id(NULL);
}

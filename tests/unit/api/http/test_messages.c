/* Headers, bodies, errors and the log. */
#include "tests/unit/api/http/wire.h"

static enum status echo_json(struct request *request, struct response *response, struct error *err)
{
    json_t *body = NULL;
    TRY(request_json(request, &body, err));
    respond_json(response, 200, body);
    return ST_OK;
}

static enum status headers(struct request *request, struct response *response, struct error *err)
{
    (void)err;
    response_header(response, "Empty", "");
    response_header(response, "Split", "a\r\nInjected: yes");
    response_header(response, "Last", "old");
    response_header(response, "Last", "kept");
    const char *value = text_or(request_header(request, "x-thing"), "none");
    return respond_text(response, 200, "text/plain", value);
}

static enum status failing(struct request *request, struct response *response, struct error *err)
{
    int64_t status = 0;
    TRY(request_query_int(request, "status", 0, ST_COUNT - 1, &status, err));
    response_header(response, "Before", "kept");
    return error_set(err, (enum status)status, "the inner cause");
}

static const struct route routes[] = {
    {"POST", "/json", ROLE_PUBLIC, .handler = echo_json},
    {"POST", "/large", ROLE_PUBLIC, echo_json, .body_limit = 2 * BODY_LIMIT_DEFAULT},
    {"GET", "/headers", ROLE_PUBLIC, .handler = headers},
    {"GET", "/fail", ROLE_PUBLIC, failing, .query = QUERY("status")},
    {"POST", "/platform", ROLE_PLATFORM, echo_json, .ignores_unknown_query = true},
    {"GET", "/viewer", ROLE_VIEWER | ROLE_FINANCE, .handler = headers},
    {0},
};

static const struct {
    const char *line;
    size_t limit;
} limits[] = {{"POST /json", BODY_LIMIT_DEFAULT}, {"POST /large", 2 * BODY_LIMIT_DEFAULT}};

TEST_EACH(an_oversize_body_is_refused_and_not_cut, limits)
{
    wire_serve(routes);
    const char *line = limits[row].line;
    const char *full = arena_printf(arena, "{}%s", repeated(" ", limits[row].limit - 2));
    ck_assert_int_eq(wire_call(line, "", full).code, 200);
    ck_assert_int_eq(wire_call(line, "", arena_printf(arena, "%s ", full)).code, 413);
    ck_assert_int_eq(wire_call(line, "", arena_printf(arena, "%s%s", full, full)).code, 413);

    int socket = wire_connect();
    wire_send(socket, arena_printf(arena,
                                   "%s HTTP/1.1\r\nHost: test\r\nConnection: close\r\n"
                                   "Transfer-Encoding: chunked\r\n\r\n%zx\r\n%s\r\n"
                                   "4\r\njunk\r\n0\r\n\r\n",
                                   line, strlen(full), full));
    ck_assert_int_eq(wire_receive(socket).code, 413);
}

#define VAST "Content-Length: 9000000000000\r\n"
#define CHUNKED "Transfer-Encoding: chunked\r\n"
#define EXPECT "Expect: 100-continue\r\n"

static const struct {
    const char *line, *headers;
    int code;
} hopeless[] = {
    {"POST /platform", "Content-Length: 2\r\n", 401},
    {"POST /platform", "Content-Length: 2\r\n" EXPECT, 401},
    {"POST /platform", CHUNKED, 401},
    {"POST /platform", CHUNKED EXPECT, 401},
    {"POST /platform", VAST, 401},
    {"GET /viewer", BASIC_HEADER CHUNKED EXPECT, 403},
    {"POST /platform", BASIC_HEADER VAST, 413},
    {"POST /json", "Content-Length: 1048577\r\n" EXPECT, 413},
    {"POST /nothing", CHUNKED, 404},
};

TEST_EACH(a_refusal_comes_before_the_body, hopeless)
{
    wire_serve(routes);
    int socket = wire_connect();
    wire_send(socket, arena_printf(arena, "%s HTTP/1.1\r\nHost: test\r\n%s\r\n", hopeless[row].line,
                                   hopeless[row].headers));
    struct answer answer = wire_receive(socket);
    ck_assert_int_eq(answer.code, hopeless[row].code);
    assert_contains(answer.head, "Connection: close\r\n");
    assert_contains(answer.head, "X-Request-Id: ");
    ck_assert_ptr_nonnull(json_string_at(answer.json, "description"));
}

TEST(a_chunked_body_is_refused_at_its_limit_and_not_at_its_end)
{
    wire_serve(routes);
    int socket = wire_connect();
    wire_send(socket, "POST /json HTTP/1.1\r\nHost: test\r\n" CHUNKED EXPECT "\r\n");
    assert_contains(wire_receive_head(socket), "100 Continue");
    wire_send(socket, arena_printf(arena, "ffffff\r\n%s", repeated(" ", BODY_LIMIT_DEFAULT + 1)));
    ck_assert_int_eq(wire_receive(socket).code, 413);
}

TEST(nothing_after_a_refused_head_is_served)
{
    log_capture();
    wire_serve(routes);
    int socket = wire_connect();
    wire_send(socket, "POST /platform HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n\r\n{}"
                      "GET /headers HTTP/1.1\r\nHost: test\r\n\r\n");
    struct answer answer = wire_receive(socket);
    ck_assert_int_eq(answer.code, 401);
    ck_assert_ptr_nonnull(answer.json);
    wire_stop();
    const char *log = log_captured();
    assert_contains(log, "\"status\":401");
    ck_assert_str_eq(strchr(log, '\n'), "\n");
}

static const char *const content_types[] = {
    "Content-Type: Application/JSON; charset=UTF-8\r\n",
    "Content-Type: application/x-www-form-urlencoded\r\n",
    /* The form parser would drop the connection, for want of a boundary. */
    "Content-Type: multipart/form-data\r\n",
    "",
};

TEST_EACH(a_body_is_json_whatever_its_content_type_and_never_a_form, content_types)
{
    wire_serve(routes);
    ck_assert_str_eq(wire_call("POST /json", content_types[row], "{\"a&b=\": 19.99}").body.data,
                     "{\"a&b=\":19.99}");
}

static const char *const bad_bodies[][2] = {
    {"", "empty"},
    {"[]", "must be a JSON object"},
    {"{} junk", "line 1, column"},
    {"{\"a\": 1, \"a\": 2}", "duplicate"},
    {"{\"a\": \"\\u0000\"}", "\\u0000"},
    {"{\"a\": \"\\ud800\"}", "Unicode"},
    {"{\"a\": \"\xff\"}", "0xff"},
    {"{\"a\": 99999999999999999999}", "too big"},
};

TEST_EACH(bad_json_is_refused_with_its_cause, bad_bodies)
{
    wire_serve(routes);
    struct answer answer = wire_call("POST /json", "", bad_bodies[row][0]);
    ck_assert_int_eq(answer.code, 400);
    assert_contains(json_string_at(answer.json, "description"), bad_bodies[row][1]);
}

static int post_nested(size_t depth)
{
    return wire_call("POST /json", "",
                     arena_printf(test_arena(), "%s1%s", repeated("{\"a\":", depth),
                                  repeated("}", depth)))
        .code;
}

TEST(deep_json_does_not_overflow_the_stack)
{
    wire_serve(routes);
    ck_assert_int_eq(post_nested(2040), 200);
    ck_assert_int_eq(post_nested(10000), 400);
}

TEST(headers_are_read_in_any_case_and_none_is_lost)
{
    wire_serve(routes);
    ck_assert_str_eq(wire_call("GET /headers", "X-THING: a \r\nx-Thing: b\r\n", "").body.data,
                     "a, b");
    struct answer answer = wire_call("GET /headers", "X-Thing: \xff\r\n", "");
    ck_assert_int_eq(answer.code, 400);
    assert_contains(answer.body.data, "X-Thing is not valid UTF-8");
}

TEST(a_huge_header_gets_431_and_the_server_goes_on)
{
    wire_serve(routes);
    const char *header = arena_printf(arena, "X-Thing: %s\r\n", repeated("a", 40000));
    ck_assert_int_eq(wire_call("GET /headers", header, "").code, 431);
    ck_assert_int_eq(wire_get("/headers").code, 200);
}

TEST(a_header_that_cannot_be_sent_does_not_take_others_with_it)
{
    wire_serve(routes);
    const char *head = wire_call("GET /headers", "X-Broker-API-Request-Identity:\r\n", "").head;
    assert_contains(head, "Last: kept\r\n");
    assert_contains(head, "Content-Type: text/plain\r\n");
    ck_assert_ptr_null(strstr(head, "Injected"));
}

TEST(request_ids_are_echoed_when_valid_and_else_made)
{
    wire_serve(routes);
    const char *head =
        wire_call("GET /none", "x-request-id: abc-1\r\nX-Broker-API-Request-Identity: e26\r\n", "")
            .head;
    assert_contains(head, "X-Request-Id: abc-1\r\n");
    assert_contains(head, "X-Broker-API-Request-Identity: e26\r\n");

    const char *made = strstr(wire_call("GET /none", "X-Request-Id: a b\r\n", "").head, "-Id: ");
    ck_assert(made && uuid_is_valid(arena_strndup(arena, made + strlen("-Id: "), 36)));
}

static const int codes[][2] = {
    {ST_INVALID, 400},      {ST_UNAUTHENTICATED, 401}, {ST_FORBIDDEN, 403},
    {ST_NOT_FOUND, 404},    {ST_CONFLICT, 409},        {ST_GONE, 410},
    {ST_PRECONDITION, 412}, {ST_TOO_LARGE, 413},       {ST_UNPROCESSABLE, 422},
    {ST_THROTTLED, 429},    {ST_UNAVAILABLE, 503},     {ST_INTERNAL, 500},
};

TEST_EACH(each_status_has_its_code_and_our_own_faults_are_only_logged, codes)
{
    log_capture();
    wire_serve(routes);
    int code = codes[row][1];
    struct answer answer = wire_get(arena_printf(arena, "/fail?status=%d", codes[row][0]));
    ck_assert_int_eq(answer.code, code);
    ck_assert_str_eq(json_string_at(answer.json, "error"), status_name(codes[row][0]));
    assert_contains(answer.head, "Before: kept\r\n");
    ck_assert_int_eq(strstr(answer.body.data, "the inner cause") != NULL, code < 500);
    ck_assert_int_eq(strstr(answer.head, "Retry-After: ") != NULL, code == 429 || code == 503);
    if (code >= 500)
        ck_assert_str_eq(json_string_at(test_json(log_captured()), "cause"), "the inner cause");
}

TEST(a_handler_that_forgets_to_answer_gives_500)
{
    log_capture();
    wire_serve(routes);
    ck_assert_int_eq(wire_get("/fail?status=0").code, 500);
    assert_contains(log_captured(), "gave no answer");
}

TEST(a_route_asks_for_credentials_and_then_for_its_role)
{
    wire_serve(routes);
    struct answer answer = wire_get("/viewer");
    ck_assert_int_eq(answer.code, 401);
    assert_contains(answer.head, "WWW-Authenticate: Basic realm=");
    answer = wire_call("GET /viewer", BASIC_HEADER, "");
    ck_assert_int_eq(answer.code, 403);
    assert_contains(answer.body.data, "operator, viewer or finance, and you have platform");
    ck_assert_int_eq(wire_call("POST /platform", BASIC_HEADER BASIC_HEADER, "{}").code, 401);
}

TEST(a_request_is_one_log_line_without_secrets)
{
    log_capture();
    wire_serve(routes);
    wire_call("POST /platform?key=hush", BASIC_HEADER "X-Request-Id: r1\r\n", "{\"key\": hush}");
    json_t *line = test_json(log_captured());
    ck_assert_ptr_null(strstr(log_captured(), "hush"));
    assert_contains(json_string_at(line, "peer"), "127.0.0.1:");
    ck_assert_int_eq(json_object_del(line, "time"), 0);
    ck_assert_int_eq(json_object_del(line, "peer"), 0);
    ck_assert_int_eq(json_object_del(line, "durationMs"), 0);
    assert_json(line, "{'level': 'info', 'message': 'request', 'requestId': 'r1', 'method': 'POST',"
                      " 'path': '/platform', 'status': 400, 'principal': 'u',"
                      " 'error': 'BadRequest'}");
}

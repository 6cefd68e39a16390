#include "tests/unit/api/http/wire.h"

static enum status echo(struct request *request, struct response *response, struct error *err)
{
    const char *query = NULL;
    TRY(request_query(request, "id", &query, err));
    string_list tags = request_query_all(request, "tag");
    respond_json(response, 200,
                 json_build(request->arena, "{ss* ss* ss* ss* ss* so*}", "id",
                            request_path_parameter(request, "id"), "region",
                            request_path_parameter(request, "region"), "query", query, "route",
                            request->route->data, "mount", request->mount_data, "tags",
                            tags.count ? json_from_strings(&tags) : NULL));
    return ST_OK;
}

static enum status typed(struct request *request, struct response *response, struct error *err)
{
    int64_t limit = 5;
    bool all = false;
    millis from = 0;
    TRY(request_query_int(request, "limit", 1, 10, &limit, err));
    TRY(request_query_bool(request, "all", &all, err));
    TRY(request_query_time(request, "from", &from, err));
    respond_json(
        response, 200,
        json_build(request->arena, "[I b o]", (json_int_t)limit, all, json_from_time(from)));
    return ST_OK;
}

static const struct route routes[] = {
    {"GET", "/e/{id}", ROLE_PUBLIC, echo, .query = QUERY("id", "tag")},
    {"DELETE", "/e/{id}", ROLE_PUBLIC, .handler = echo},
    {"GET", "/e/all", ROLE_PUBLIC, echo, .data = "literal"},
    {"GET", "/typed", ROLE_PUBLIC, typed, .query = QUERY("limit", "all", "from")},
    {"GET", "/lenient", ROLE_PUBLIC, echo, .ignores_unknown_query = true},
    {"GET", "/", ROLE_PUBLIC, echo, .data = "root"},
    {0},
};

static const struct route catalog[] = {{"GET", "/catalog", ROLE_PUBLIC, .handler = echo}, {0}};

static const struct mount mounts[] = {
    {"", .routes = routes},
    {"/oauth/{region}/v2", catalog, .data = "regional"},
    {"/oauth/fixed/v2", catalog, .data = "fixed"},
    {"/closed", catalog, .roles = ROLE_AUTHENTICATED},
    {0},
};

static const struct {
    const char *target;
    const char *answer;
} understood[] = {
    {"/", "{'route': 'root'}"},
    {"/e/a?id=q", "{'id': 'a', 'query': 'q'}"},
    {"/e/a+b?id=a+b%2Bc", "{'id': 'a+b', 'query': 'a b+c'}"},
    {"/e/a%2Fb%3F%25?&id=x=y&", "{'id': 'a/b?%', 'query': 'x=y'}"},
    {"/e/%C3%A4", "{'id': '\\u00e4'}"},
    {"/e/a?tag=1,2&tag=3", "{'id': 'a', 'tags': ['1,2', '3']}"},
    {"/e/all", "{'route': 'literal'}"},
    {"/oauth/eu10/v2/catalog", "{'region': 'eu10', 'mount': 'regional'}"},
    {"/oauth/fixed/v2/catalog", "{'mount': 'fixed'}"},
    {"/lenient?whatever=1", "{}"},
    {"/typed", "[5, false, null]"},
    {"/typed?limit=10&all=true&from=2026-01-31", "[10, true, '2026-01-31T00:00:00Z']"},
    {"/typed?from=2026-01-31T10:00:00%2B02:00", "[5, false, '2026-01-31T08:00:00Z']"},
};

TEST_EACH(path_and_query_are_decoded_apart, understood)
{
    wire_start((struct server_settings){.mounts = mounts});
    assert_json(wire_get(understood[row].target).json, understood[row].answer);
}

static const struct {
    const char *target;
    int code;
    const char *description;
} refused[] = {
    {"/e/%ff?id=q", 400, "path segment \"%ff\""},
    {"/e/\xff", 400, "path segment"},
    {"/e/a%00b", 400, "without NUL"},
    {"/e/%zz", 400, "percent-encoded"},
    {"/e/a%4", 400, "percent-encoded"},
    {"/e/a%", 400, "percent-encoded"},
    {"/e/a?id=%ff", 400, "\"id\" must be percent-encoded"},
    {"/e/a?id=a%00b", 400, "\"id\" must be percent-encoded"},
    {"/e/a?%zz=1", 400, "name of a query parameter"},
    {"/e/a?id=1&id=2", 400, "\"id\" must be given only once"},
    {"/e/a?id", 400, "\"id\" must not be empty"},
    {"/typed?limt=1", 400, "\"limt\" is not known. Did you mean \"limit\"?"},
    {"/?x=1", 400, "takes none"},
    {"/typed?limit=11", 400, "\"limit\" must be a whole number from 1 to 10"},
    {"/typed?limit=0", 400, "from 1 to 10"},
    {"/typed?limit=1x", 400, "from 1 to 10"},
    {"/typed?all=yes", 400, "\"all\" must be true or false"},
    {"/typed?from=2026-02-30", 400, "\"from\" must be a date"},
    {"/typed?from=2026-01-31T10:00:00+02:00", 400, "%2B"},
    {"*", 400, "start with a slash"},
    {"/e//a", 404, "nothing at /e//a"},
    {"//e/a", 404, "nothing at"},
    {"/e/", 404, "nothing at"},
    {"/e/a/", 404, "nothing at"},
    {"/closed/catalog", 401, "Send Basic credentials"},
};

TEST_EACH(a_bad_target_is_refused_with_its_cause, refused)
{
    wire_start((struct server_settings){.mounts = mounts});
    struct answer answer = wire_get(refused[row].target);
    ck_assert_int_eq(answer.code, refused[row].code);
    assert_contains(json_string_at(answer.json, "description"), refused[row].description);
}

TEST(a_wrong_method_gets_405_with_allow)
{
    wire_serve(routes);
    struct answer answer = wire_call("PUT /e/a", "", "");
    ck_assert_int_eq(answer.code, 405);
    assert_contains(answer.head, "Allow: DELETE, GET, HEAD\r\n");
    ck_assert_str_eq(json_string_at(answer.json, "error"), "MethodNotAllowed");
    ck_assert_int_eq(wire_call("DELETE /e/all", "", "").code, 405);
}

TEST(head_is_get_without_the_body)
{
    wire_serve(routes);
    struct answer answer = wire_call("HEAD /e/a", "", "");
    ck_assert_int_eq(answer.code, 200);
    assert_contains(answer.head, "Content-Length: 10\r\n");
    ck_assert_uint_eq(answer.body.length, 0);
}

TEST(mounted_routes_are_listed_with_prefix_and_roles)
{
    mounted_route_list list = http_list_routes(arena, mounts + 1);
    ck_assert_uint_eq(list.count, 3);
    ck_assert_str_eq(list.items[0].pattern, "/oauth/{region}/v2/catalog");
    ck_assert_uint_eq(list.items[0].roles, ROLE_PUBLIC);
    ck_assert_uint_eq(list.items[2].roles, ROLE_AUTHENTICATED);
}

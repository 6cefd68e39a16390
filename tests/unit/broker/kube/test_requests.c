#include "tests/unit/kube_support.h"

#define WRITE_QUERY "fieldValidation=Strict&fieldManager=gpu-broker"

TEST(each_write_has_its_method_type_and_strict_validation)
{
    json_t *server = server_start("{'*': [{'body': {'stored': true}}]}");
    struct kube_client *client = server_kube_client(server);
    json_t *object = test_json("{'a': 1}");
    json_t *result = NULL;
    assert_ok(kube_create(client, arena, "/api/x?dryRun=All", object, &result, err));
    assert_ok(kube_replace(client, arena, "/api/x", object, NULL, err));
    assert_ok(kube_apply(client, arena, "/api/x", object, NULL, err));
    assert_ok(kube_merge_patch(client, arena, "/api/x", object, NULL, err));
    assert_ok(kube_delete(client, arena, "/api/x", "u1", err));

    const char *expected[][3] = {
        {"POST /api/x?dryRun=All&" WRITE_QUERY, "application/json", "{\"a\":1}"},
        {"PUT /api/x?" WRITE_QUERY, "application/json", "{\"a\":1}"},
        {"PATCH /api/x?" WRITE_QUERY "&force=true", "application/apply-patch+yaml", "{\"a\":1}"},
        {"PATCH /api/x?" WRITE_QUERY, "application/merge-patch+json", "{\"a\":1}"},
        {"DELETE /api/x", "application/json", "\"preconditions\":{\"uid\":\"u1\"}"},
    };
    assert_json(result, "{'stored': true}");
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_str_eq(server_saw(server, i, "line"), expected[i][0]);
        ck_assert_str_eq(server_saw(server, i, "headers.Content-Type"), expected[i][1]);
        assert_contains(server_saw(server, i, "body"), expected[i][2]);
    }
}

TEST(a_list_joins_its_pages)
{
    json_t *server =
        server_start("{'/api/x': [{'body': {'items': [1, 2], 'metadata': {'continue': 'a+b='}}},"
                     "            {'body': {'items': [3], 'metadata': {'continue': ''}}}]}");
    json_t *items = NULL;
    assert_ok(kube_list(server_kube_client(server), arena, "/api/x?labelSelector=a", &items, err));
    assert_json(items, "[1, 2, 3]");
    ck_assert_str_eq(server_saw(server, 1, "line"),
                     "GET /api/x?labelSelector=a&limit=250&continue=a%2Bb%3D");
}

TEST(an_answer_that_is_no_list_is_not_taken_for_an_empty_one)
{
    json_t *items = NULL;
    struct kube_client *client = server_kube_client(server_start("{'*': [{}]}"));
    ck_assert_int_eq(kube_list(client, arena, "/api/x", &items, err), ST_UNAVAILABLE);
}

TEST(http_codes_become_statuses_with_the_servers_message)
{
    static const struct {
        int code;
        enum status status;
    } cases[] = {{400, ST_INVALID},     {401, ST_UNAUTHENTICATED}, {403, ST_FORBIDDEN},
                 {404, ST_NOT_FOUND},   {409, ST_CONFLICT},        {410, ST_GONE},
                 {413, ST_TOO_LARGE},   {422, ST_INVALID},         {429, ST_THROTTLED},
                 {500, ST_UNAVAILABLE}, {503, ST_UNAVAILABLE},     {302, ST_UNAVAILABLE}};
    string_list replies = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        strings_add(arena, &replies,
                    arena_printf(arena, "{'status': %d, 'body': {'reason': 'R', 'message': 'why'}}",
                                 cases[i].code));
    struct kube_client *client = server_kube_client(
        server_start(arena_printf(arena, "{'*': [%s]}", strings_join(arena, &replies, ","))));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(kube_get(client, arena, "/api/x", NULL, err), cases[i].status);
        ck_assert_str_eq(err->description, "why");
        ck_assert_str_eq(err->code, "R");
        ck_assert_int_eq(kube_client_is_rejected(client), cases[i].code == 401);
    }
}

TEST(causes_become_problems)
{
    json_t *server = server_start(
        "{'*': [{'status': 422, 'body': {'message': 'bad', 'details': {'causes': "
        "[{'reason': 'FieldValueRequired', 'field': 'spec.region', 'message': 'Required'}]}}}]}");
    ck_assert_int_eq(kube_get(server_kube_client(server), arena, "/api/x", NULL, err), ST_INVALID);
    assert_json(problems_to_json(arena, &err->problems),
                "[{'code': 'FieldValueRequired', 'path': 'spec.region', "
                "'message': 'spec.region: Required'}]");
}

TEST(throttling_comes_as_plain_text_with_a_pause)
{
    json_t *server =
        server_start("{'*': [{'status': 429, 'body': 'Too many requests\\n', "
                     "'headers': {'Content-Type': 'text/plain', 'Retry-After': '900'}}]}");
    struct kube_client *client = server_kube_client(server);
    ck_assert_int_eq(kube_retry_after(client), 0);
    ck_assert_int_eq(kube_get(client, arena, "/api/x", NULL, err), ST_THROTTLED);
    ck_assert_str_eq(err->description, "the API server answered 429: Too many requests");
    ck_assert_int_gt(kube_retry_after(client), 10 * MINUTE);
    ck_assert_int_le(kube_retry_after(client), 15 * MINUTE);
}

TEST(an_answer_must_be_json_but_may_hold_a_nul)
{
    json_t *server = server_start("{'/html': [{'body': '<html>'}],"
                                  " '/nul': [{'body': '{\\\"a\\\": \\\"\\\\u0000\\\"}'}]}");
    struct kube_client *client = server_kube_client(server);
    assert_ok(kube_get(client, arena, "/nul", NULL, err));
    ck_assert_int_eq(kube_get(client, arena, "/html", NULL, err), ST_UNAVAILABLE);
}

TEST(a_cancelled_client_sends_nothing)
{
    json_t *server = server_start("{'*': [{}]}");
    struct kube_client *client = server_kube_client(server);
    kube_client_cancel(client);
    ck_assert_int_eq(kube_get(client, arena, "/api/x", NULL, err), ST_UNAVAILABLE);
    ck_assert_int_eq(json_array_size(server_requests(server)), 0);
}

#include "common/net/http_streams.h"
#include "tests/unit/scripted_server.h"

struct outcome {
    struct builder lines;
    bool ended;
    int status;
    enum status failure;
    const char *body;
};

static bool keep_line(void *context, const char *line, size_t length)
{
    struct outcome *outcome = context;
    builder_printf(&outcome->lines, "[%.*s]", (int)length, line);
    return !text_equal(line, "stop");
}

static void keep_end(void *context, const struct http_answer *answer, const struct error *failure)
{
    struct outcome *outcome = context;
    outcome->ended = true;
    outcome->status = answer->status;
    outcome->failure = failure ? failure->status : ST_OK;
    outcome->body = arena_strdup(test_arena(), answer->body.data);
}

static struct http_kept *kept;

static struct outcome run_to_end(struct http_streams *streams, struct http_client *client,
                                 const struct http_call *call)
{
    struct outcome outcome = {.lines = {.arena = test_arena()}};
    struct http_stream_handler handler = {keep_line, keep_end, &outcome, kept};
    struct http_stream *stream = NULL;
    assert_ok(http_stream_open(streams, client, call, &handler, &stream, test_error()));
    while (!outcome.ended)
        http_streams_run(streams, HOUR);
    return outcome;
}

static const struct {
    const char *reply;
    const char *lines;
    const char *body;
    int status;
    enum status failure;
} cases[] = {
    {"{'chunks': ['o', 'ne\\ntwo\\r', '\\n\\nla', 'st']}", "[one][two][][last]", "", 200, ST_OK},
    {"{'chunks': ['a\\nstop\\nb\\n'], 'then': 'hang'}", "[a][stop]", "", 200, ST_OK},
    {"{'chunks': ['a\\nhalf'], 'then': 'cut'}", "[a]", "", 200, ST_UNAVAILABLE},
    {"{'chunks': ['1234567890\\n123456', '78901\\n']}", "[1234567890]", "", 200, ST_TOO_LARGE},
    {"{'status': 403, 'body': 'no\\nway'}", "", "no\nway", 403, ST_OK},
};

TEST_EACH(a_stream_gives_whole_lines_and_how_it_ended, cases)
{
    json_t *server = server_start(arena_printf(arena, "{'*': [%s]}", cases[row].reply));
    struct http_streams *streams = http_streams_new();
    struct http_call call = {.url = server_url(server, "/"), .max_bytes = 10};
    struct outcome outcome = run_to_end(streams, server_client(server), &call);
    http_streams_free(streams);
    ck_assert_str_eq(builder_text(&outcome.lines), cases[row].lines);
    ck_assert_str_eq(outcome.body, cases[row].body);
    ck_assert_int_eq(outcome.status, cases[row].status);
    ck_assert_int_eq(outcome.failure, cases[row].failure);
}

TEST(a_dead_connection_ends_by_its_timeout)
{
    json_t *server = server_start("{'*': [{'chunks': [], 'then': 'hang'}]}");
    struct http_streams *streams = http_streams_new();
    struct http_call call = {.url = server_url(server, "/"), .timeout = 500};
    ck_assert_int_eq(run_to_end(streams, server_client(server), &call).failure, ST_UNAVAILABLE);
    http_streams_free(streams);
}

TEST(a_line_many_times_the_buffer_arrives_though_nothing_follows_it)
{
    const char *line = arena_printf(arena, "%060000d", 0);
    json_t *server = server_start(
        arena_printf(arena, "{'*': [{'chunks': ['%s\\nstop\\n'], 'then': 'hang'}]}", line));
    struct http_streams *streams = http_streams_new();
    struct http_call call = {.url = server_url(server, "/")};
    struct outcome outcome = run_to_end(streams, server_client(server), &call);
    http_streams_free(streams);
    ck_assert_int_eq(outcome.failure, ST_OK);
    ck_assert(text_equal(builder_text(&outcome.lines), arena_printf(arena, "[%s][stop]", line)));
}

TEST(each_stream_checks_its_server_whatever_earlier_ones_trusted)
{
    json_t *server = server_start("{'*': [{}]}");
    struct http_streams *streams = http_streams_new();
    struct http_call call = {.url = server_url(server, "/")};
    const char *authorities[] = {"ca", "otherCa", "ca"};
    for (size_t i = 0; i < COUNT_OF(authorities); i++) {
        struct http_client_options options = {.ca_pem = json_string_at(server, authorities[i])};
        struct http_client *client = NULL;
        assert_ok(http_client_new(&options, &client, err));
        ck_assert_int_eq(run_to_end(streams, client, &call).failure,
                         i == 1 ? ST_UNAVAILABLE : ST_OK);
        http_client_release(client);
    }
    http_streams_free(streams);
    ck_assert_int_eq(json_array_size(server_requests(server)), 2);
}

static struct http_kept connection;
static struct http_kept *const keeping[] = {NULL, &connection};

TEST_EACH(a_new_client_never_inherits_the_identity_of_a_freed_one, keeping)
{
    kept = keeping[row];
    json_t *server = server_start("{'*': [{}]}");
    struct http_streams *streams = http_streams_new();
    const char *users[] = {"first", "second"};
    for (size_t i = 0; i < COUNT_OF(users); i++) {
        const json_t *user = json_at(server, users[i]);
        struct http_client_options options = {.ca_pem = json_string_at(server, "ca"),
                                              .certificate_pem =
                                                  json_string_at(user, "certificate"),
                                              .key_pem = json_string_at(user, "key")};
        struct http_client *client = NULL;
        assert_ok(http_client_new(&options, &client, err));
        run_to_end(streams, client, &(struct http_call){.url = server_url(server, "/")});
        http_client_release(client);
        ck_assert_str_eq(server_saw(server, i, "user"), users[i]);
    }
    http_kept_clear(&connection);
    kept = NULL;
    http_streams_free(streams);
}

#include <stdatomic.h>
#include <sys/socket.h>

#include "tests/unit/api/http/wire.h"

#define LARGE_SIZE 300000

static atomic_int chunks;
static atomic_int releases;
static atomic_bool handler_waits;
static char large[LARGE_SIZE];
static size_t borrowed_size = LARGE_SIZE;

static enum status next(void *state, struct bytes *chunk, struct error *err)
{
    int number = chunks++;
    if (text_equal(state, "endless"))
        *chunk = (struct bytes){large, sizeof(large)};
    else if (number == 2 && text_equal(state, "broken"))
        return error_set(err, ST_UNAVAILABLE, "the source is gone");
    else
        *chunk = (struct bytes){"abc", number < 2 ? 3 : 0};
    return ST_OK;
}

static void release(void *state)
{
    (void)state;
    releases++;
}

static enum status stream(struct request *request, struct response *response, struct error *err)
{
    const char *kind = request_path_parameter(request, "kind");
    respond_stream(response, 200, "text/plain", (struct stream){next, release, (void *)kind, 0});
    return text_equal(kind, "refused") ? error_set(err, ST_CONFLICT, "no") : ST_OK;
}

static enum status borrowed(struct request *request, struct response *response, struct error *err)
{
    (void)request;
    (void)err;
    respond_borrowed(response, 200, "application/octet-stream", large, borrowed_size);
    return ST_OK;
}

static enum status late(struct request *request, struct response *response, struct error *err)
{
    handler_waits = true;
    WAIT_UNTIL(!handler_waits);
    return borrowed(request, response, err);
}

static enum status endless_work(struct request *request, struct response *response,
                                struct error *err)
{
    (void)response;
    handler_waits = !request_is_abandoned(request);
    WAIT_UNTIL(request_is_abandoned(request));
    handler_waits = false;
    return error_set(err, ST_GONE, "given up");
}

static const struct route routes[] = {
    {"GET", "/work", ROLE_PUBLIC, .handler = endless_work},
    {"GET", "/late/{text}", ROLE_PUBLIC, .handler = late},
    {"GET", "/stream/{kind}", ROLE_PUBLIC, .handler = stream},
    {"GET", "/borrowed", ROLE_PUBLIC, .handler = borrowed},
    {0},
};

static const struct {
    const char *line;
    const char *body;
    int chunks;
} endings[] = {
    {"GET /stream/whole", "3\r\nabc\r\n3\r\nabc\r\n0\r\n\r\n", 3},
    {"GET /stream/broken", "3\r\nabc\r\n3\r\nabc\r\n", 3},
    {"HEAD /stream/whole", "", 0},
    {"GET /stream/refused", "{\"error\":\"Conflict\",\"description\":\"no\",\"problems\":[]}", 0},
};

TEST_EACH(a_stream_is_released_once_however_it_ends, endings)
{
    log_capture();
    wire_serve(routes);
    ck_assert_str_eq(wire_call(endings[row].line, "", "").body.data, endings[row].body);
    wire_stop();
    ck_assert_int_eq(chunks, endings[row].chunks);
    ck_assert_int_eq(releases, 1);
}

/* Connecting to no address resets a connection. */
static void reset(int socket)
{
    struct sockaddr nowhere = {.sa_family = AF_UNSPEC};
    ck_assert_int_eq(connect(socket, &nowhere, sizeof(nowhere)), 0);
}

TEST(a_client_that_leaves_ends_the_stream)
{
    wire_serve(routes);
    int socket = wire_begin("GET /stream/endless", "", "");
    assert_contains(wire_receive_head(socket), "200 OK");
    reset(socket);
    WAIT_UNTIL(releases == 1);
}

TEST(a_server_that_stops_ends_the_work_of_a_handler)
{
    static const struct mount mounts[] = {{.routes = routes}, {0}};
    log_capture();
    wire_start((struct server_settings){.mounts = mounts, .stop_timeout = SECOND / 10});
    wire_begin("GET /work", "", "");
    WAIT_UNTIL(handler_waits);
    wire_stop();
    ck_assert(!handler_waits);
}

TEST(the_path_of_an_undelivered_answer_is_logged_and_never_used_as_a_format)
{
    log_capture();
    wire_serve(routes);
    int socket = wire_begin("GET /late/%25d%25s%25n", "", "");
    WAIT_UNTIL(handler_waits);
    reset(socket);
    handler_waits = false;
    wire_stop();
    assert_contains(log_captured(), "/late/%d%s%n");
}

TEST(a_client_that_does_not_read_holds_the_stream_back_until_it_is_cut_off)
{
    static const struct mount mounts[] = {{.routes = routes}, {0}};
    wire_start((struct server_settings){.mounts = mounts, .request_timeout = 2 * SECOND});
    wire_begin("GET /stream/endless", "", "");
    WAIT_UNTIL(releases == 1);
    ck_assert_int_lt(chunks, 500);
}

/* The first two are lent to ulfius, which must not free them. The last is streamed. */
static const size_t borrowed_sizes[] = {1, 200000, LARGE_SIZE};

TEST_EACH(a_borrowed_body_arrives_whole, borrowed_sizes)
{
    for (size_t i = 0; i < sizeof(large); i++)
        large[i] = (char)(i % 127);
    borrowed_size = borrowed_sizes[row];
    wire_serve(routes);
    struct answer answer = wire_get("/borrowed");
    ck_assert_uint_eq(answer.body.length, borrowed_size);
    ck_assert_mem_eq(answer.body.data, large, borrowed_size);

    answer = wire_call("HEAD /borrowed", "", "");
    assert_contains(answer.head, arena_printf(arena, "Content-Length: %zu\r\n", borrowed_size));
    ck_assert_uint_eq(answer.body.length, 0);
}

#include <stdatomic.h>

#include "common/sync.h"
#include "tests/unit/api/http/wire.h"

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static atomic_int waiting;

static enum status quick(struct request *request, struct response *response, struct error *err)
{
    (void)request;
    (void)err;
    respond_empty(response, 204);
    return ST_OK;
}

static enum status gated(struct request *request, struct response *response, struct error *err)
{
    waiting++;
    LOCK_SCOPE(&gate);
    return quick(request, response, err);
}

static const struct route routes[] = {
    {"GET", "/quick", ROLE_PUBLIC, .handler = quick},
    {"GET", "/gated", ROLE_PUBLIC, .handler = gated},
    {0},
};
static const struct mount mounts[] = {{.routes = routes}, {0}};

static void expect_answer_on(int socket)
{
    ck_assert(wire_send(socket, "GET /quick HTTP/1.1\r\nHost: test\r\n\r\n"));
    assert_contains(wire_receive_head(socket), "204");
}

TEST(blocked_handlers_stall_no_other_connection)
{
    wire_serve(routes);
    int sockets[40];
    pthread_mutex_lock(&gate);
    for (size_t i = 0; i < COUNT_OF(sockets); i++)
        sockets[i] = wire_begin("GET /gated", "", "");
    WAIT_UNTIL(waiting == COUNT_OF(sockets));
    ck_assert_int_eq(wire_get("/quick").code, 204);
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < COUNT_OF(sockets); i++)
        ck_assert_int_eq(wire_receive(sockets[i]).code, 204);
}

TEST(more_connections_than_the_default_cap_are_kept_alive)
{
    wire_start((struct server_settings){.mounts = mounts, .request_timeout = 5 * MINUTE});
    int first = wire_connect();
    expect_answer_on(first);
    for (int i = 0; i < 1100; i++)
        expect_answer_on(wire_connect());
    expect_answer_on(first);
}

static const char *const unfinished[] = {
    "GET /",
    "GET /quick HTTP/1.1\r\nX-Slow: ",
    "GET /quick HTTP/1.1\r\nContent-Length: 100000\r\n\r\n",
};

TEST_EACH(a_trickling_client_is_cut_off_but_a_slow_handler_is_not, unfinished)
{
    wire_start((struct server_settings){.mounts = mounts, .request_timeout = 2 * SECOND});
    pthread_mutex_lock(&gate);
    int patient = wire_begin("GET /gated", "", "");
    WAIT_UNTIL(waiting == 1);

    int trickling = wire_connect();
    wire_send(trickling, unfinished[row]);
    WAIT_UNTIL(!wire_send(trickling, "a"));
    pthread_mutex_unlock(&gate);
    ck_assert_int_eq(wire_receive(patient).code, 204);
}

static void *stop(void *unused)
{
    wire_stop();
    return unused;
}

TEST(stopping_refuses_new_clients_and_answers_those_in_flight)
{
    wire_serve(routes);
    int idle = wire_connect();
    expect_answer_on(idle);
    pthread_mutex_lock(&gate);
    int in_flight = wire_connect();
    wire_send(in_flight, "GET /gated HTTP/1.1\r\nHost: test\r\n\r\n");
    WAIT_UNTIL(waiting == 1);

    pthread_t stopper = sync_start_thread(stop, NULL);
    WAIT_UNTIL(wire_connect() < 0);
    pthread_mutex_unlock(&gate);
    struct answer answer = wire_receive(in_flight);
    ck_assert_int_eq(answer.code, 204);
    assert_contains(answer.head, "Connection: close\r\n");
    pthread_join(stopper, NULL);
    ck_assert_int_eq(wire_receive(idle).code, 0);
}

TEST(stopping_does_not_wait_for_ever_for_half_a_request)
{
    log_capture();
    wire_start((struct server_settings){
        .mounts = mounts, .request_timeout = HOUR, .stop_timeout = SECOND / 10});
    int socket = wire_connect();
    wire_send(socket, "GET /quick HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 5\r\n\r\n");
    assert_contains(wire_receive_head(socket), "100 Continue");
    wire_stop();
    assert_contains(log_captured(), "1 requests unanswered");
}

TEST(an_ipv6_peer_is_logged_whole)
{
    log_capture();
    wire_start((struct server_settings){.mounts = mounts, .listen = "[::1]:0"});
    ck_assert_int_eq(wire_get("/quick").code, 204);
    assert_contains(log_captured(), "\"peer\":\"[::1]:");
}

static const struct mount twice[] = {{.routes = routes}, {.routes = routes}, {0}};

static const struct {
    struct server_settings settings;
    const char *description;
} unfit[] = {
    {{.mounts = mounts, .listen = "8080"}, "listen must be an IP address and a port"},
    {{.mounts = mounts, .listen = "127.0.0.1:65536"}, "listen must be"},
    {{.mounts = mounts, .listen = "::1:0"}, "listen must be"},
    {{.mounts = mounts, .tls_key = "x"}, "both tls-certificate and tls-key"},
    {{.mounts = mounts, .tls_key = "x", .tls_certificate = "y"}, "its key in PEM"},
    {{.mounts = mounts, .trusted_proxies = "proxy"}, "trusted-proxies must be"},
    {{.mounts = twice}, "mounted twice"},
};

static const char *failure_of(struct server_settings settings)
{
    struct server *server = NULL;
    settings = wire_complete(settings);
    ck_assert_int_ne(server_start(&settings, &server, test_error()), ST_OK);
    return test_error()->description;
}

TEST_EACH(unfit_settings_stop_the_start, unfit)
{
    assert_contains(failure_of(unfit[row].settings), unfit[row].description);
}

TEST(a_port_in_use_is_named)
{
    wire_serve(routes);
    const char *address = wire_url() + strlen("http://");
    assert_contains(failure_of((struct server_settings){.mounts = mounts, .listen = address}),
                    arena_printf(arena, "%s: Address already in use", address));
}

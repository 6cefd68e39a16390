#include "tests/unit/api/http/wire.h"

#include <netdb.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/file.h"
#include "common/log.h"

static struct server *server;
static const char *url;
static int log_file = -1;
static int real_stderr = -1;

void wire_stop(void)
{
    server_stop(server);
    server = NULL;
}

static void finish(void *unused)
{
    (void)unused;
    wire_stop();
}

struct server_settings wire_complete(struct server_settings settings)
{
    struct auth_settings basic = {.basic_username = "u", .basic_password = "p"};
    assert_ok(auth_new(test_arena(), &basic, &settings.auth, test_error()));
    settings.listen = text_or(settings.listen, "127.0.0.1:0");
    settings.request_timeout = settings.request_timeout ?: 30 * SECOND;
    settings.max_connections = settings.max_connections ?: 4096;
    return settings;
}

void wire_start(struct server_settings settings)
{
    if (log_file < 0)
        ck_assert(log_set_level("error"));
    settings = wire_complete(settings);
    assert_ok(server_start(&settings, &server, test_error()));
    url = arena_strdup(test_arena(), server_url(server));
    arena_on_free(test_arena(), finish, NULL);
}

void wire_serve(const struct route *routes)
{
    static struct mount mounts[2];
    mounts[0].routes = routes;
    wire_start((struct server_settings){.mounts = mounts});
}

const char *wire_url(void)
{
    return url;
}

static void close_socket(void *socket)
{
    close(*(int *)socket);
}

int wire_connect(void)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICHOST};
    struct addrinfo *address = NULL;
    const char *host = strchr(url, '[') ? "::1" : "127.0.0.1";
    ck_assert_int_eq(getaddrinfo(host, strrchr(url, ':') + 1, &hints, &address), 0);
    int *fd = ARENA_NEW(test_arena(), int);
    *fd = socket(address->ai_family, SOCK_STREAM, 0);
    ck_assert_int_ge(*fd, 0);
    arena_on_free(test_arena(), close_socket, fd);
    bool connected = connect(*fd, address->ai_addr, address->ai_addrlen) == 0;
    freeaddrinfo(address);
    return connected ? *fd : -1;
}

bool wire_send(int socket, const char *text)
{
    return send(socket, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

const char *wire_receive_head(int socket)
{
    struct builder head = {.arena = test_arena()};
    char byte = 0;
    while (!text_ends_with(builder_text(&head), "\r\n\r\n") && recv(socket, &byte, 1, 0) == 1)
        builder_add_bytes(&head, &byte, 1);
    return builder_text(&head);
}

struct answer wire_receive(int socket)
{
    struct answer answer = {.head = wire_receive_head(socket)};
    if (text_starts_with(answer.head, "HTTP/1.1 "))
        answer.code = (int)strtol(answer.head + strlen("HTTP/1.1 "), NULL, 10);

    struct builder body = {.arena = test_arena()};
    char block[16384];
    for (ssize_t length = 0; (length = recv(socket, block, sizeof(block), 0)) > 0;)
        builder_add_bytes(&body, block, (size_t)length);
    answer.body = (struct bytes){builder_text(&body), body.length};
    answer.json = arena_json(test_arena(), json_loadb(answer.body.data, body.length, 0, NULL));
    return answer;
}

int wire_begin(const char *line, const char *headers, const char *body)
{
    int socket = wire_connect();
    ck_assert(wire_send(socket, arena_printf(test_arena(),
                                             "%s HTTP/1.1\r\nHost: test\r\nConnection: close\r\n"
                                             "%sContent-Length: %zu\r\n\r\n%s",
                                             line, headers, strlen(body), body)));
    return socket;
}

struct answer wire_call(const char *line, const char *headers, const char *body)
{
    return wire_receive(wire_begin(line, headers, body));
}

struct answer wire_get(const char *target)
{
    return wire_call(arena_printf(test_arena(), "GET %s", target), "", "");
}

char *repeated(const char *text, size_t times)
{
    struct builder out = {.arena = test_arena()};
    while (times--)
        builder_add(&out, text);
    return out.bytes;
}

/* So that a sanitizer's report at exit is seen. */
static void restore_stderr(void *unused)
{
    (void)unused;
    dup2(real_stderr, STDERR_FILENO);
}

void log_capture(void)
{
    log_file = memfd_create("log", 0);
    real_stderr = dup(STDERR_FILENO);
    ck_assert_int_ge(dup2(log_file, STDERR_FILENO), 0);
    arena_on_free(test_arena(), restore_stderr, NULL);
}

const char *log_captured(void)
{
    struct bytes content = {0};
    assert_ok(file_read(test_arena(), arena_printf(test_arena(), "/proc/self/fd/%d", log_file),
                        &content, test_error()));
    return content.data;
}

void wait_a_little(millis since)
{
    ck_assert_msg(clock_monotonic() - since < MINUTE, "waited in vain");
    usleep(20 * 1000);
}

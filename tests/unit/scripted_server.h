/* Servers for tests of outgoing calls. Each is a Python child that ends with the test. */
#pragma once

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/net/http_client.h"
#include "tests/unit/support.h"

#define WAIT_LIMIT (90 * SECOND)

#define wait_until(condition)                                                                      \
    for (millis limit_ = clock_monotonic() + WAIT_LIMIT; !(condition); usleep(20 * 1000))          \
    ck_assert_msg(clock_monotonic() < limit_, "gave up waiting for %s", #condition)

struct child {
    pid_t id;
    FILE *channel;
};

static inline void child_stop(void *context)
{
    struct child *child = context;
    fclose(child->channel);
    waitpid(child->id, NULL, 0);
}

/* Runs a program of tests/unit that prints a line of JSON, then serves until its input ends. */
static inline json_t *child_start(const char *program, const char *argument)
{
    struct arena *arena = test_arena();
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    setenv("PYTHONPATH", SOURCE_DIR "/deploy/sandbox", 1);
    char *command[] = {"/usr/bin/python3", "-s",
                       arena_printf(arena, "%s/tests/unit/%s", SOURCE_DIR, program),
                       arena_strdup(arena, argument), NULL};
    struct child *child = ARENA_NEW(arena, struct child);
    ck_assert_int_eq(posix_spawn(&child->id, command[0], &actions, NULL, command, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    child->channel = fdopen(ends[0], "r");
    arena_on_free(arena, child_stop, child);
    json_t *greeting = arena_json(arena, json_loadf(child->channel, JSON_DISABLE_EOF_CHECK, NULL));
    ck_assert_msg(greeting && fgetc(child->channel) == '\n', "%s did not start", program);
    return greeting;
}

/* The script is written as for test_json; scripted_server.py explains it. Gives {url, ca, otherCa,
 * first, second}; the last two are client identities, each {certificate, key}. */
static inline json_t *server_start(const char *script)
{
    return child_start("scripted_server.py", json_text(test_arena(), test_json(script)));
}

static inline const char *server_url(const json_t *server, const char *path)
{
    return arena_printf(test_arena(), "%s%s", json_string_at(server, "url"), path);
}

static inline void release_test_client(void *client)
{
    http_client_release(client);
}

/* Lives as long as the test. */
static inline struct http_client *test_client(const struct http_client_options *options)
{
    struct http_client *client = NULL;
    assert_ok(http_client_new(options, &client, test_error()));
    arena_on_free(test_arena(), release_test_client, client);
    return client;
}

static inline struct http_client *server_client(const json_t *server)
{
    return test_client(&(struct http_client_options){.ca_pem = json_string_at(server, "ca")});
}

/* What the server has been sent so far, each as {line, headers, body, user, port}. */
static inline json_t *server_requests(const json_t *server)
{
    struct http_client_options options = {.ca_pem = json_string_at(server, "ca")};
    struct http_call call = {.url = server_url(server, "/requests"), .timeout = WAIT_LIMIT};
    struct http_answer answer = {0};
    struct http_client *client = NULL;
    json_t *requests = NULL;
    assert_ok(http_client_new(&options, &client, test_error()));
    assert_ok(http_client_call(client, test_arena(), &call, &answer, test_error()));
    http_client_release(client);
    assert_ok(
        json_parse(test_arena(), answer.body.data, answer.body.length, &requests, test_error()));
    return requests;
}

/* One field of one request, or "(none)". */
static inline const char *server_saw(const json_t *server, size_t index, const char *path)
{
    return text_or(json_string_at(json_array_get(server_requests(server), index), path), "(none)");
}

/* The field `path` of the server's greeting, in base64. */
static inline const char *server_encoded(const json_t *server, const char *path)
{
    const char *text = json_string_at(server, path);
    return base64_encode(test_arena(), text, strlen(text));
}

/* A kubeconfig for the server. `user` is a YAML mapping on one line. */
static inline const char *server_kubeconfig(const json_t *server, const char *user)
{
    return arena_printf(test_arena(),
                        "current-context: c\n"
                        "contexts: [{name: c, context: {cluster: k, user: u}}]\n"
                        "clusters: [{name: k, cluster: {server: '%s', "
                        "certificate-authority-data: '%s'}}]\n"
                        "users: [{name: u, user: %s}]\n",
                        server_url(server, ""), server_encoded(server, "ca"), user);
}

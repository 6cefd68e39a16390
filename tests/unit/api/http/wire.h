/* A real server on loopback, and a client that sends exactly the bytes that it is given. */
#pragma once

#include "api/http/server.h"
#include "tests/unit/support.h"

/* The user "u" with the password "p", which every server here accepts. */
#define BASIC_HEADER "Authorization: Basic dTpw\r\n"

/* With a log-in, and with values for the address and the limits that it leaves out. */
struct server_settings wire_complete(struct server_settings settings);
/* Stopped when the test ends, unless wire_stop did it before. One at a time. */
void wire_start(struct server_settings settings);
void wire_serve(const struct route *routes);
void wire_stop(void);
const char *wire_url(void);

struct answer {
    int code;         /* 0: the connection ended without an answer */
    const char *head; /* the status line and the headers */
    struct bytes body;
    json_t *json; /* NULL when the body is no JSON */
};

/* Closed when the test ends. -1 when the server refuses. */
int wire_connect(void);
/* False when the server has hung up. */
bool wire_send(int socket, const char *text);
/* Reads to the end of the connection. */
struct answer wire_receive(int socket);
/* Reads the head of an answer, and no further. */
const char *wire_receive_head(int socket);
/* Sends a request that asks to close the connection. `line` is "GET /path". */
int wire_begin(const char *line, const char *headers, const char *body);
struct answer wire_call(const char *line, const char *headers, const char *body);
struct answer wire_get(const char *target);

char *repeated(const char *text, size_t times);
/* Sends the log to memory from now on. */
void log_capture(void);
const char *log_captured(void);

/* Pauses briefly, and fails the test after a minute of that. */
void wait_a_little(millis since);
#define WAIT_UNTIL(condition)                                                                      \
    for (millis since_ = clock_monotonic(); !(condition);)                                         \
    wait_a_little(since_)

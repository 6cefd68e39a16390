/* Many long-lived calls on one thread. Only http_streams_wake may be called from another. */
#pragma once

#include "common/net/http_client.h"

struct http_streams;
struct http_stream;

/* A connection that serves one stream after another, to spare their handshakes. Start with zeros.
 * The owner clears it while none of its streams is open. */
struct http_kept {
    struct http_client *client;
    void *cache;
};

void http_kept_clear(struct http_kept *kept);

/* Handlers run inside http_streams_run. What they are given lasts until they return. */
struct http_stream_handler {
    /* Each line of a 2xx answer, without its line end; `max_bytes` then limits one line. False
     * ends the stream. It must not close a stream. If NULL, the whole body goes to on_end. */
    bool (*on_line)(void *context, const char *line, size_t length);
    /* Runs once, and the stream is gone afterwards. `failure` is NULL unless the transfer
     * broke; the answer then has only its status, which is 0 if none came. */
    void (*on_end)(void *context, const struct http_answer *answer, const struct error *failure);
    void *context;
    struct http_kept *kept; /* NULL: the connection ends with the stream */
};

/* The caller frees, which closes the streams that are left. */
NEVER_NULL struct http_streams *http_streams_new(void);
void http_streams_free(struct http_streams *streams);
/* Waits until something happens, for at most `wait`, and runs the handlers. */
void http_streams_run(struct http_streams *streams, millis wait);
/* Makes the present or next http_streams_run return. */
void http_streams_wake(struct http_streams *streams);

/* Starts the call on a connection of its own. Copies `call` and retains `client`, whose
 * cancellation does not end the stream. */
MUST_CHECK enum status http_stream_open(struct http_streams *streams, struct http_client *client,
                                        const struct http_call *call,
                                        const struct http_stream_handler *handler,
                                        struct http_stream **stream, struct error *err);
/* Ends a stream without running on_end. Accepts NULL. */
void http_stream_close(struct http_stream *stream);

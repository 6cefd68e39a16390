/* What http_client.c and http_streams.c share: one call on one libcurl handle. Not for use
 * outside common/net. */
#pragma once

#include <curl/curl.h>

#include "common/net/http_call.h"
#include "common/text/text.h"

#define HTTP_SMALLEST_SEND_BUFFER 16384

struct http_client;

/* How a client connects. Fixed once made. */
struct http_transport {
    int ca_file;       /* a file in memory, or -1 */
    int identity_file; /* the certificate and its key; likewise */
    const char *proxy_url;
};

struct http_transfer {
    CURL *curl;
    const char *host; /* with its port, for messages */
    struct builder body;
    struct http_sink sink;
    size_t max_bytes;
    bool too_large;
    char failure[CURL_ERROR_SIZE];
};

/* Call before anything else of libcurl. Safe to repeat. */
void http_library_start(void);

/* The arena closes the files. */
MUST_CHECK enum status http_transport_open(struct arena *arena,
                                           const struct http_client_options *options,
                                           struct http_transport *transport, struct error *err);
const struct http_transport *http_client_transport(const struct http_client *client);

/* Sets `curl` up to collect the answer in the arena, which must outlive the transfer. */
MUST_CHECK enum status http_transfer_prepare(struct http_transfer *transfer, struct arena *arena,
                                             CURL *curl, const struct http_transport *transport,
                                             const struct http_call *call, struct error *err);
/* False when the body would pass its limit. */
MUST_CHECK bool http_transfer_collect(struct http_transfer *transfer, const char *bytes,
                                      size_t length);
/* 0 until an answer has begun. */
int http_transfer_status(const struct http_transfer *transfer);
MUST_CHECK enum status http_transfer_finish(struct http_transfer *transfer, CURLcode result,
                                            struct http_answer *answer, struct error *err);

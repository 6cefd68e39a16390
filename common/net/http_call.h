/* One outgoing HTTP call, and its answer. */
#pragma once

#include "common/clock.h"
#include "common/error.h"
#include "common/text/encoding.h"

#define HTTP_DEFAULT_TIMEOUT (30 * SECOND)
#define HTTP_DEFAULT_MAX_BYTES ((size_t)32 << 20)

/* Every field may be left empty. The texts are copied. */
struct http_client_options {
    const char *ca_pem; /* trusted instead of the system's authorities */
    const char *certificate_pem;
    const char *key_pem;
    const char *proxy_url; /* instead of the one that the environment names */
};

/* Takes a body piece by piece, as it arrives. False ends the call with ST_UNAVAILABLE. */
struct http_sink {
    bool (*take)(void *state, const char *bytes, size_t length);
    void *state;
};

struct http_call {
    const char *method; /* NULL: GET */
    const char *url;
    const char *bearer_token;
    const char *content_type;
    const char *const *headers; /* "Name: value", ending with NULL; or NULL */
    const char *body;
    size_t body_length;
    millis timeout;        /* for the whole call; 0: HTTP_DEFAULT_TIMEOUT */
    size_t max_bytes;      /* of the answer's body; 0: HTTP_DEFAULT_MAX_BYTES */
    struct http_sink sink; /* if set, a 2xx answer's body goes there, whatever its size */
};

struct http_answer {
    int status;
    struct bytes body;
    const char *content_type; /* or NULL */
    const char *etag;         /* or NULL */
    millis retry_after;       /* or 0 */
};

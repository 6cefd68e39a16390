/* Outgoing HTTP and HTTPS. Redirects are not followed, and every answer has a size limit. */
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

/* Safe to share between threads. It keeps connections open between calls. */
struct http_client;

/* `options` may be NULL. The caller holds the first reference. */
MUST_CHECK enum status http_client_new(const struct http_client_options *options,
                                       struct http_client **client, struct error *err);
struct http_client *http_client_retain(struct http_client *client);
/* Accepts NULL. */
void http_client_release(struct http_client *client);
/* Closes the connections that no call is using. */
void http_client_hang_up(struct http_client *client);
/* For shutdown: calls in progress and all later ones fail at once with ST_UNAVAILABLE. */
void http_client_cancel(struct http_client *client);

/* ST_OK for any answer, whatever its status. ST_UNAVAILABLE when none came, ST_TOO_LARGE past
 * `max_bytes`, ST_INVALID for a URL or header that cannot be sent. Errors name the host, but never
 * a credential or the query. */
MUST_CHECK enum status http_client_call(struct http_client *client, struct arena *arena,
                                        const struct http_call *call, struct http_answer *answer,
                                        struct error *err);

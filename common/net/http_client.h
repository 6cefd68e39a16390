/* Outgoing HTTP and HTTPS. Redirects are not followed, and every answer has a size limit. */
#pragma once

#include "common/net/http_call.h"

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

/* Percent-encodes all but unreserved characters, for a path segment or a query value. */
char *url_encode(struct arena *arena, const char *text);

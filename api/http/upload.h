/* Follows a request while it arrives, through the allocator of ulfius, because its interface cannot
 * keep these limits. It gives libmicrohttpd a handler of its own, and calls back only with the
 * whole body, or with the files of a form. Its one size limit is for all routes and callers, and
 * only cuts the body. So any stranger could make each connection hold the largest route's body. */
#pragma once

#include <stdatomic.h>

#include "api/http/dispatch.h"

/* Any body may be this large, whatever else is arriving. */
#define UPLOAD_FREE_BYTES ((size_t)32 << 10)
/* What larger bodies share. Callers without credentials cannot take the others' room. */
#define UPLOAD_ANONYMOUS_BYTES ((size_t)4 << 20)
#define UPLOAD_AUTHENTICATED_BYTES ((size_t)64 << 20)

struct _u_request;

/* Start the counts at zero. The callbacks run on the connection's thread. */
struct uploads {
    atomic_size_t anonymous_bytes;
    atomic_size_t authenticated_bytes;
    /* Before any of the body is read, and before a "100 Continue". */
    void (*on_head)(const char *method);
    /* The body has outgrown its route's limit or the shared room at `size`, and is dropped. */
    void (*on_excess)(size_t size);
};

/* Watches what this thread reads into `request`, until the exchange's arena is freed. */
void upload_watch(struct uploads *uploads, const struct exchange *exchange,
                  struct _u_request *request);

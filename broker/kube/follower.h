/* Following one collection: list, watch, resume, back off. It knows nothing of threads; watcher.c
 * drives it. Not for use outside broker/kube. */
#pragma once

#include "broker/kube/watch_handler.h"
#include "common/net/http_streams.h"

#define FOLLOWER_BUSY INT64_MAX

struct follower;

/* Retains `client`. All on_* functions must be set; `every` may be 0. The caller frees, on the
 * thread that runs the streams and outside their handlers. */
NEVER_NULL struct follower *follower_new(struct kube_client *client, const char *path,
                                         const struct kube_watch_handler *handler,
                                         struct kube_proofs proofs);
void follower_free(struct follower *follower);
/* Takes the caller's reference. */
void follower_set_client(struct follower *follower, struct kube_client *client);

/* When to call follower_start, on the monotonic clock. FOLLOWER_BUSY while a call is open. */
millis follower_due(const struct follower *follower);
void follower_start(struct follower *follower, struct http_streams *streams);

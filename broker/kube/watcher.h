/* One thread that follows any number of collections, on any number of servers: it lists each, then
 * watches it, and recovers by itself. A server that does not answer delays no other. */
#pragma once

#include "broker/kube/watch_handler.h"

struct kube_watcher;
struct kube_watch;

/* Starts the thread. The caller frees, which stops it and removes the watches that are left. */
NEVER_NULL struct kube_watcher *kube_watcher_new(void);
void kube_watcher_free(struct kube_watcher *watcher);

/* The rest may be called from any thread, and from a handler. */

/* Retains `client` and copies the rest. `path` may carry selectors in its query. A handler may run
 * before this returns. */
NEVER_NULL struct kube_watch *kube_watch_add(struct kube_watcher *watcher,
                                             struct kube_client *client, const char *path,
                                             const struct kube_watch_handler *handler);
/* Likewise, with proofs for the handler's context. */
NEVER_NULL struct kube_watch *kube_watch_add_proven(struct kube_watcher *watcher,
                                                    struct kube_client *client, const char *path,
                                                    const struct kube_watch_handler *handler,
                                                    struct kube_proofs proofs);
/* Goes on with new credentials for the same server, from the next connection. */
void kube_watch_set_client(struct kube_watch *watch, struct kube_client *client);
/* Frees the watch; none of its handlers runs afterwards. It waits for one that is running, so do
 * not hold a lock that a handler takes. Accepts NULL. */
void kube_watch_remove(struct kube_watch *watch);

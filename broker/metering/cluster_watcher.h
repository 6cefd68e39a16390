/* Follows one collection in any number of runtimes' clusters. A thread of its own gets and renews
 * the credentials, so that a slow Gardener holds up neither the caller nor the watches. */
#pragma once

#include <pthread.h>

#include "broker/core/broker.h"
#include "broker/kube/watcher.h"

struct cluster_collection {
    const char *name; /* for the log */
    const char *path;
    struct kube_watch_handler handler; /* on_error may be NULL; each watch has its own context */
    struct kube_proofs proofs;
};

struct cluster_watcher;
struct cluster_watch;

/* Lasts as long as the arena, and must be stopped before that is freed. Handlers run with `lock`
 * held, which must last as long. */
NEVER_NULL struct cluster_watcher *
cluster_watcher_start(struct arena *arena, struct broker *broker,
                      const struct cluster_collection *collection, pthread_mutex_t *lock);
/* Frees the watches that are left. It waits for a call to Gardener, so cancel that client first. */
void cluster_watcher_stop(struct cluster_watcher *watcher);

/* Call the rest with the lock. None of them waits. */

NEVER_NULL struct cluster_watch *cluster_watch_add(struct cluster_watcher *watcher,
                                                   struct shoot_ref shoot, void *context);
/* Whether it has given a list, and has not failed since. */
bool cluster_watch_is_in_touch(const struct cluster_watch *watch);
/* Frees the watch; none of its handlers runs afterwards. */
void cluster_watch_remove(struct cluster_watch *watch);

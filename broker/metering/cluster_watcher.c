#include "broker/metering/cluster_watcher.h"

#include <sys/queue.h>

#include "broker/core/cluster_access.h"
#include "common/backoff.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/threads.h"

/* Client certificates expire. Asking is cheap until the cached one needs renewal. */
#define RECONNECT_EVERY (2 * MINUTE)

static const struct backoff connect_backoff = {SECOND / 4, 30 * SECOND};

struct cluster_watch {
    struct arena *arena; /* owns this; freed by the connecting thread alone */
    struct cluster_watcher *watcher;
    struct shoot_ref shoot;
    void *context;
    struct kube_watch *watch; /* the connecting thread's own */

    /* Under the lock. */
    TAILQ_ENTRY(cluster_watch) link;
    millis connect_due; /* monotonic */
    int64_t failures;   /* to connect, in a row */
    bool in_touch;
    bool warned; /* of a failure, and no list has come since */
    bool removed;
};

struct cluster_watcher {
    struct broker *broker;
    struct cluster_collection collection;
    struct kube_watcher *kube;
    struct threads *connector;
    pthread_mutex_t *lock;
    TAILQ_HEAD(, cluster_watch) watches;
};

static void relay_list(void *context, struct arena *arena, json_t *items)
{
    struct cluster_watch *watch = context;
    const struct cluster_collection *collection = &watch->watcher->collection;
    LOCK_SCOPE(watch->watcher->lock);

    if (watch->warned)
        log_info("metering reaches the %s of %s again", collection->name, watch->shoot.name);
    watch->warned = false;
    watch->in_touch = true;
    if (!watch->removed)
        collection->handler.on_list(watch->context, arena, items);
}

static void relay_event(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    struct cluster_watch *watch = context;
    LOCK_SCOPE(watch->watcher->lock);

    if (!watch->removed)
        watch->watcher->collection.handler.on_event(watch->context, arena, event, object);
}

static void relay_proof(void *context, millis time)
{
    struct cluster_watch *watch = context;
    LOCK_SCOPE(watch->watcher->lock);

    if (!watch->removed && watch->watcher->collection.proofs.on_proof)
        watch->watcher->collection.proofs.on_proof(watch->context, time);
}

/* Warns once per outage. */
static void log_failure(struct cluster_watch *watch, const struct error *err)
{
    bool is_news = !watch->warned && !threads_are_stopping(watch->watcher->connector);

    log_write(is_news ? LEVEL_WARN : LEVEL_DEBUG, NULL, "metering cannot reach the %s of %s: %s",
              watch->watcher->collection.name, watch->shoot.name, err->description);
    watch->warned = true;
}

static void relay_error(void *context, const struct error *err)
{
    struct cluster_watch *watch = context;
    struct cluster_watcher *watcher = watch->watcher;
    LOCK_SCOPE(watcher->lock);

    if (watch->removed)
        return;
    log_failure(watch, err);
    watch->in_touch = false;
    if (watcher->collection.handler.on_error)
        watcher->collection.handler.on_error(watch->context, err);
    if (err->status == ST_UNAUTHENTICATED) {
        watch->connect_due = time_earlier(watch->connect_due, clock_monotonic() + SECOND);
        threads_nudge(watcher->connector);
    }
}

static enum status give_credentials(struct cluster_watch *watch, struct error *err)
{
    const struct cluster_watcher *watcher = watch->watcher;
    const struct cluster_collection *collection = &watcher->collection;
    struct kube_watch_handler handler = {relay_list, relay_event, relay_error, watch,
                                         collection->handler.keeps};
    struct kube_proofs proofs = {collection->proofs.every, relay_proof, collection->proofs.rest};
    struct kube_client *client = NULL;

    TRY(cluster_connect_to_read(watcher->broker, err->arena, watch->shoot, &client, err));
    if (watch->watch)
        kube_watch_set_client(watch->watch, client);
    else
        watch->watch =
            kube_watch_add_proven(watcher->kube, client, collection->path, &handler, proofs);
    return ST_OK;
}

/* These two are called with the lock, and give it up while they wait. */

static void connect_watch(struct cluster_watch *watch)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};

    watch->connect_due = clock_monotonic() + RECONNECT_EVERY;
    pthread_mutex_unlock(watch->watcher->lock);
    enum status status = give_credentials(watch, &err);
    pthread_mutex_lock(watch->watcher->lock);

    if (status == ST_OK) {
        watch->failures = 0;
        return;
    }
    watch->connect_due = clock_monotonic() + backoff_pause(connect_backoff, ++watch->failures);
    if (!watch->in_touch)
        log_failure(watch, &err);
}

static void free_watch(struct cluster_watch *watch)
{
    struct cluster_watcher *watcher = watch->watcher;

    TAILQ_REMOVE(&watcher->watches, watch, link);
    pthread_mutex_unlock(watcher->lock);
    kube_watch_remove(watch->watch);
    pthread_mutex_lock(watcher->lock);
    arena_free(watch->arena);
}

/* Gives the time at which the next watch is due. One that is added meanwhile nudges. */
static millis serve_watches(struct cluster_watcher *watcher)
{
    millis due = UNTIL_NUDGED;
    struct cluster_watch *next = NULL;
    LOCK_SCOPE(watcher->lock);

    for (struct cluster_watch *watch = TAILQ_FIRST(&watcher->watches);
         watch && !threads_are_stopping(watcher->connector); watch = next) {
        next = TAILQ_NEXT(watch, link);
        if (watch->removed) {
            free_watch(watch);
            continue;
        }
        if (watch->connect_due <= clock_monotonic())
            connect_watch(watch);
        due = time_earlier(due, watch->connect_due);
    }
    return due;
}

static void *run_connector(void *argument)
{
    struct cluster_watcher *watcher = argument;

    for (millis due = 0; threads_wait(watcher->connector, due);)
        due = serve_watches(watcher);
    return NULL;
}

struct cluster_watcher *cluster_watcher_start(struct arena *arena, struct broker *broker,
                                              const struct cluster_collection *collection,
                                              pthread_mutex_t *lock)
{
    struct cluster_watcher *watcher = ARENA_NEW(arena, struct cluster_watcher);

    *watcher = (struct cluster_watcher){.broker = broker,
                                        .collection = *collection,
                                        .kube = kube_watcher_new(),
                                        .connector = threads_new(arena),
                                        .lock = lock};
    TAILQ_INIT(&watcher->watches);
    threads_start(watcher->connector, run_connector, watcher);
    return watcher;
}

void cluster_watcher_stop(struct cluster_watcher *watcher)
{
    struct cluster_watch *next = NULL;

    threads_stop(watcher->connector);
    kube_watcher_free(watcher->kube);
    for (struct cluster_watch *watch = TAILQ_FIRST(&watcher->watches); watch; watch = next) {
        next = TAILQ_NEXT(watch, link);
        arena_free(watch->arena);
    }
}

struct cluster_watch *cluster_watch_add(struct cluster_watcher *watcher, struct shoot_ref shoot,
                                        void *context)
{
    struct arena *arena = arena_new();
    struct cluster_watch *watch = ARENA_NEW(arena, struct cluster_watch);

    *watch = (struct cluster_watch){.arena = arena,
                                    .watcher = watcher,
                                    .shoot = shoot_ref_copy(arena, shoot),
                                    .context = context};
    TAILQ_INSERT_TAIL(&watcher->watches, watch, link);
    threads_nudge(watcher->connector);
    return watch;
}

bool cluster_watch_is_in_touch(const struct cluster_watch *watch)
{
    return watch->in_touch;
}

void cluster_watch_remove(struct cluster_watch *watch)
{
    watch->removed = true;
    threads_nudge(watch->watcher->connector);
}

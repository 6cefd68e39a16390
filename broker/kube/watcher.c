/* The watcher's thread, and the hand-over of watches between it and other threads. */
#include "broker/kube/watcher.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "broker/kube/follower.h"
#include "common/log.h"
#include "common/sync.h"

/* Handshakes are costly; between batches of them, events are served and a stop is noticed. */
#define STARTS_PER_ROUND 16

struct kube_watch {
    struct kube_watcher *watcher;
    struct kube_watch_handler handler;
    struct kube_proofs proofs;
    struct follower *follower; /* for the watcher's thread alone, which also frees the watch */
    struct kube_client *next_client;
    bool removed;
    TAILQ_ENTRY(kube_watch) link;
};

TAILQ_HEAD(watch_queue, kube_watch);

struct kube_watcher {
    pthread_t thread;
    struct http_streams *streams;
    pthread_mutex_t lock; /* guards the rest, and each watch's next_client and removed */
    pthread_cond_t handler_returned;
    struct watch_queue watches;
    const struct kube_watch *in_handler;
    bool stopping;
};

/* The work that the thread found under the lock, and does outside it. */
struct round {
    struct watch_queue removed;
    struct follower *due[STARTS_PER_ROUND];
    size_t due_count;
    millis wait;
};

static bool enter_handler(struct kube_watch *watch)
{
    struct kube_watcher *watcher = watch->watcher;
    LOCK_SCOPE(&watcher->lock);
    bool wanted = !watch->removed && !watcher->stopping;
    watcher->in_handler = wanted ? watch : NULL;
    return wanted;
}

static void leave_handler(struct kube_watcher *watcher)
{
    LOCK_SCOPE(&watcher->lock);
    watcher->in_handler = NULL;
    pthread_cond_broadcast(&watcher->handler_returned);
}

static void pass_list(void *context, struct arena *arena, json_t *items)
{
    struct kube_watch *watch = context;
    if (watch->handler.on_list && enter_handler(watch)) {
        watch->handler.on_list(watch->handler.context, arena, items);
        leave_handler(watch->watcher);
    }
}

static void pass_event(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    struct kube_watch *watch = context;
    if (watch->handler.on_event && enter_handler(watch)) {
        watch->handler.on_event(watch->handler.context, arena, event, object);
        leave_handler(watch->watcher);
    }
}

static void pass_error(void *context, const struct error *err)
{
    struct kube_watch *watch = context;
    if (watch->handler.on_error && enter_handler(watch)) {
        watch->handler.on_error(watch->handler.context, err);
        leave_handler(watch->watcher);
    }
}

static void pass_proof(void *context, millis time)
{
    struct kube_watch *watch = context;
    if (watch->proofs.on_proof && enter_handler(watch)) {
        watch->proofs.on_proof(watch->handler.context, time);
        leave_handler(watch->watcher);
    }
}

static void free_watches(struct watch_queue *watches)
{
    struct kube_watch *next = NULL;
    for (struct kube_watch *watch = TAILQ_FIRST(watches); watch; watch = next) {
        next = TAILQ_NEXT(watch, link);
        follower_free(watch->follower);
        kube_client_release(watch->next_client);
        free(watch);
    }
}

static void plan_watch(struct kube_watch *watch, millis now, struct round *round)
{
    if (watch->removed) {
        TAILQ_REMOVE(&watch->watcher->watches, watch, link);
        TAILQ_INSERT_TAIL(&round->removed, watch, link);
        return;
    }
    if (watch->next_client)
        follower_set_client(watch->follower, watch->next_client);
    watch->next_client = NULL;

    millis wait = follower_due(watch->follower) - now;
    if (wait < round->wait)
        round->wait = wait;
    if (wait <= 0 && round->due_count < STARTS_PER_ROUND)
        round->due[round->due_count++] = watch->follower;
}

/* False when it is time to stop. */
static bool plan_round(struct kube_watcher *watcher, struct round *round)
{
    *round = (struct round){.wait = HOUR};
    TAILQ_INIT(&round->removed);
    millis now = clock_monotonic();
    LOCK_SCOPE(&watcher->lock);
    bool running = !watcher->stopping;
    struct kube_watch *next = NULL;
    for (struct kube_watch *watch = TAILQ_FIRST(&watcher->watches); running && watch;
         watch = next) {
        next = TAILQ_NEXT(watch, link);
        plan_watch(watch, now, round);
    }
    return running;
}

static void *run(void *context)
{
    struct kube_watcher *watcher = context;
    struct round round;
    while (plan_round(watcher, &round)) {
        free_watches(&round.removed);
        for (size_t i = 0; i < round.due_count; i++)
            follower_start(round.due[i], watcher->streams);
        http_streams_run(watcher->streams, round.wait);
    }
    return NULL;
}

struct kube_watcher *kube_watcher_new(void)
{
    struct kube_watcher *watcher = allocated(calloc(1, sizeof(*watcher)));
    watcher->streams = http_streams_new();
    pthread_mutex_init(&watcher->lock, NULL);
    pthread_cond_init(&watcher->handler_returned, NULL);
    TAILQ_INIT(&watcher->watches);
    watcher->thread = sync_start_thread(run, watcher);
    return watcher;
}

void kube_watcher_free(struct kube_watcher *watcher)
{
    if (!watcher)
        return;
    pthread_mutex_lock(&watcher->lock);
    watcher->stopping = true;
    pthread_mutex_unlock(&watcher->lock);
    http_streams_wake(watcher->streams);
    pthread_join(watcher->thread, NULL);

    free_watches(&watcher->watches);
    http_streams_free(watcher->streams);
    pthread_cond_destroy(&watcher->handler_returned);
    pthread_mutex_destroy(&watcher->lock);
    free(watcher);
}

struct kube_watch *kube_watch_add(struct kube_watcher *watcher, struct kube_client *client,
                                  const char *path, const struct kube_watch_handler *handler)
{
    return kube_watch_add_proven(watcher, client, path, handler, (struct kube_proofs){0});
}

struct kube_watch *kube_watch_add_proven(struct kube_watcher *watcher, struct kube_client *client,
                                         const char *path, const struct kube_watch_handler *handler,
                                         struct kube_proofs proofs)
{
    struct kube_watch *watch = allocated(calloc(1, sizeof(*watch)));
    struct kube_watch_handler guarded = {pass_list, pass_event, pass_error, watch, handler->keeps};
    watch->watcher = watcher;
    watch->handler = *handler;
    watch->proofs = proofs;
    watch->follower = follower_new(client, path, &guarded,
                                   (struct kube_proofs){proofs.every, pass_proof, proofs.rest});

    LOCK_SCOPE(&watcher->lock);
    TAILQ_INSERT_TAIL(&watcher->watches, watch, link);
    http_streams_wake(watcher->streams);
    return watch;
}

void kube_watch_set_client(struct kube_watch *watch, struct kube_client *client)
{
    struct kube_watcher *watcher = watch->watcher;
    LOCK_SCOPE(&watcher->lock);
    struct kube_client *unused = watch->next_client;
    watch->next_client = kube_client_retain(client);
    kube_client_release(unused);
    http_streams_wake(watcher->streams);
}

void kube_watch_remove(struct kube_watch *watch)
{
    if (!watch)
        return;
    struct kube_watcher *watcher = watch->watcher;
    LOCK_SCOPE(&watcher->lock);
    watch->removed = true;
    while (watcher->in_handler == watch && !pthread_equal(pthread_self(), watcher->thread))
        pthread_cond_wait(&watcher->handler_returned, &watcher->lock);
    http_streams_wake(watcher->streams);
}

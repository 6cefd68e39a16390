#include "broker/catalog/changes/garden_facts_worker.h"

#include <stdatomic.h>

#include "broker/catalog/changes/garden_facts.h"
#include "broker/kube/watcher.h"
#include "common/log.h"
#include "common/threads.h"

/* Each Shoot that comes or goes changes the ResourceQuota, and a reading lists them all. */
#define LIMIT_PAUSE SECOND

struct watched_part {
    enum garden_part part;
    struct threads *threads;
    atomic_bool changed;
    millis not_before;
};

struct garden_watch {
    struct arena *arena;
    struct broker *broker;
    struct kube_watcher *watcher;
    struct threads *threads;
    struct watched_part parts[GARDEN_PARTS];
};

static void on_list(void *context, struct arena *arena, json_t *items)
{
    (void)arena;
    (void)items;
    struct watched_part *watched = context;
    watched->changed = true;
    threads_nudge(watched->threads);
}

static void on_change(void *watched, struct arena *arena, enum kube_event event, json_t *object)
{
    (void)event;
    on_list(watched, arena, object);
}

static void on_failure(void *context, const struct error *err)
{
    const struct watched_part *watched = context;
    log_warn("cannot watch %s, so the last known stay in force: %s",
             garden_part_name(watched->part), err->description);
}

static void read_again(struct broker *broker, struct watched_part *watched)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    watched->changed = false;
    if (garden_facts_sync(broker, watched->part, &err) == ST_OK) {
        watched->not_before = clock_monotonic() + (watched->part == GARDEN_LIMIT ? LIMIT_PAUSE : 0);
        return;
    }
    if (!threads_are_stopping(watched->threads))
        log_warn("cannot take in %s yet: %s", garden_part_name(watched->part), err.description);
    watched->changed = true;
    watched->not_before = clock_monotonic() + broker->settings.retry;
}

static void *run(void *argument)
{
    struct garden_watch *watch = argument;
    for (millis due = UNTIL_NUDGED; threads_wait(watch->threads, due);) {
        due = UNTIL_NUDGED;
        for (struct watched_part *each = watch->parts; each < watch->parts + GARDEN_PARTS; each++) {
            if (each->changed && each->not_before <= clock_monotonic())
                read_again(watch->broker, each);
            if (each->changed && each->not_before < due)
                due = each->not_before;
        }
    }
    return NULL;
}

struct garden_watch *garden_watch_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct garden_watch *watch = ARENA_NEW(arena, struct garden_watch);
    *watch = (struct garden_watch){.arena = arena,
                                   .broker = broker,
                                   .watcher = kube_watcher_new(),
                                   .threads = threads_new(arena)};
    for (enum garden_part part = 0; part < GARDEN_PARTS; part++) {
        struct watched_part *watched = &watch->parts[part];
        watched->part = part;
        watched->threads = watch->threads;
        const struct kube_watch_handler handler = {on_list, on_change, on_failure, watched, NULL};
        kube_watch_add(watch->watcher, broker->projects.items->client,
                       garden_part_path(broker, arena, part), &handler);
    }
    threads_start(watch->threads, run, watch);
    return watch;
}

void garden_watch_stop(struct garden_watch *watch)
{
    kube_watcher_free(watch->watcher);
    threads_stop(watch->threads);
    arena_free(watch->arena);
}

#include "broker/catalog/changes/garden_facts_worker.h"

#include <stdatomic.h>

#include "broker/catalog/changes/garden_facts.h"
#include "broker/kube/watcher.h"
#include "common/log.h"
#include "common/threads.h"

/* Each Shoot that comes or goes changes the ResourceQuota. */
#define LIMIT_PAUSE SECOND

struct watched_part {
    const struct garden_project *project;
    enum garden_part part;
    struct threads *threads;
    atomic_bool changed;
    millis not_before;
};

/* With a thread of its own, so that a slow garden holds up no other. */
struct watched_project {
    struct broker *broker;
    struct threads *threads;
    struct watched_part parts[GARDEN_PARTS];
};

struct garden_watch {
    struct arena *arena;
    struct kube_watcher *watcher;
    LIST(struct watched_project *) projects;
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
    log_warn("cannot watch %s of the project %s, so the last known stay in force: %s",
             garden_part_name(watched->part), watched->project->name, err->description);
}

static void read_again(struct broker *broker, struct watched_part *watched)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    watched->changed = false;
    if (garden_facts_sync(broker, watched->project, watched->part, &err) == ST_OK) {
        watched->not_before = clock_monotonic() + (watched->part == GARDEN_LIMIT ? LIMIT_PAUSE : 0);
        return;
    }
    if (!threads_are_stopping(watched->threads))
        log_warn("cannot take in %s of the project %s yet: %s", garden_part_name(watched->part),
                 watched->project->name, err.description);
    watched->changed = true;
    watched->not_before = clock_monotonic() + broker->settings.retry;
}

static void *run(void *argument)
{
    struct watched_project *watch = argument;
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

static void watch_project(struct garden_watch *watch, struct broker *broker,
                          const struct garden_project *project)
{
    struct arena *arena = watch->arena;
    struct watched_project *added = ARENA_NEW(arena, struct watched_project);
    *added = (struct watched_project){.broker = broker, .threads = threads_new(arena)};
    *LIST_PUSH(arena, &watch->projects) = added;
    for (enum garden_part part = 0; part < GARDEN_PARTS; part++) {
        struct watched_part *watched = &added->parts[part];
        *watched =
            (struct watched_part){.project = project, .part = part, .threads = added->threads};
        const struct kube_watch_handler handler = {on_list, on_change, on_failure, watched, NULL};
        if (garden_part_is_of(project, part))
            kube_watch_add(watch->watcher, project->client, garden_part_path(project, arena, part),
                           &handler);
    }
    threads_start(added->threads, run, added);
}

struct garden_watch *garden_watch_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct garden_watch *watch = ARENA_NEW(arena, struct garden_watch);
    *watch = (struct garden_watch){.arena = arena, .watcher = kube_watcher_new()};
    FOR_EACH(project, &broker->projects)
        watch_project(watch, broker, project);
    return watch;
}

void garden_watch_stop(struct garden_watch *watch)
{
    kube_watcher_free(watch->watcher);
    FOR_EACH(project, &watch->projects)
        threads_stop((*project)->threads);
    arena_free(watch->arena);
}

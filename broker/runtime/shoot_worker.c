#include "broker/runtime/shoot_worker.h"

#include "broker/core/cluster_access.h"
#include "broker/gardener/shoot.h"
#include "broker/instance/account_moves_store.h"
#include "broker/instance/instances_store.h"
#include "broker/kube/watcher.h"
#include "broker/runtime/shoot_news.h"
#include "common/log.h"
#include "common/net/http_client.h"
#include "common/sync.h"
#include "common/text/encoding.h"
#include "common/threads.h"

#define RETRY_PAUSE SECOND
#define WHOLE_LIST "list"
#define MOVES "moves"

/* The watcher only notes the latest state of each Shoot. A thread of our own stores it, and keeps
 * it until that has worked, so an outage of the database loses nothing. */
struct shoot_watch {
    struct arena *arena;
    struct broker *broker;
    struct kube_watcher *watcher;
    struct threads *threads;
    millis started_at;
    pthread_mutex_t mutex; /* guards the news */
    /* runtime id -> {shoot, seenAt, gone}; WHOLE_LIST -> {runtimeIds, seenAt}; MOVES -> {seenAt} */
    json_t *news;
    int64_t latest_move; /* that has been noted */
};

/* Takes the entry's reference. */
static void post(struct shoot_watch *watch, const char *key, json_t *entry)
{
    json_object_set_new(entry, "seenAt", json_integer(clock_now()));
    LOCK_SCOPE(&watch->mutex);
    json_object_set_new(watch->news, key, entry);
    threads_nudge(watch->threads);
}

static void note_shoot(struct shoot_watch *watch, json_t *shoot, bool gone)
{
    const char *runtime_id = shoot_runtime_id(shoot);
    if (uuid_is_valid(runtime_id))
        post(watch, runtime_id, json_pack("{so sb}", "shoot", json_deep_copy(shoot), "gone", gone));
}

static void on_list(void *watch, struct arena *arena, json_t *items)
{
    string_list seen = {0};
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *shoot = json_array_get(items, i);
        note_shoot(watch, shoot, false);
        if (uuid_is_valid(shoot_runtime_id(shoot)))
            strings_add(arena, &seen, shoot_runtime_id(shoot));
    }
    post(watch, WHOLE_LIST, json_pack("{so}", "runtimeIds", json_from_strings(&seen)));
}

static void on_event(void *watch, struct arena *arena, enum kube_event event, json_t *shoot)
{
    (void)arena;
    note_shoot(watch, shoot, event == KUBE_DELETED);
}

static void on_error(void *watch, const struct error *err)
{
    (void)watch;
    log_warn("cannot watch Shoots, so operations poll: %s", err->description);
}

/* News that a Shoot is gone is never believed: it is fetched, and what is found counts. */
static void look_up_shoots(struct shoot_watch *watch, const string_list *runtime_ids,
                           const json_t *entry)
{
    LOCK_SCOPE(&watch->mutex);
    FOR_EACH(runtime_id, runtime_ids) {
        if (!json_object_get(watch->news, *runtime_id))
            json_object_set_new(
                watch->news, *runtime_id,
                json_pack("{sb sO}", "gone", true, "seenAt", json_at(entry, "seenAt")));
        threads_nudge(watch->threads);
    }
}

/* A Shoot that was deleted while nobody watched shows only by its absence from a list. */
static enum status note_missing(struct shoot_watch *watch, const json_t *entry, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list seen = json_strings_at(arena, entry, "runtimeIds");
    string_list missing = {0};
    auto_db *db = NULL;
    TRY(db_acquire(watch->broker->db, &db, err));
    TRY(instances_missing(db, arena, watch->broker->projects.items->name, &seen,
                          json_int_at(entry, "seenAt", 0), &missing, err));
    look_up_shoots(watch, &missing, entry);
    return ST_OK;
}

/* One that this misses, such as of a Shoot still being built, is met at the Shoot's next change. */
static enum status note_moves(struct shoot_watch *watch, const json_t *entry, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list moved = {0};
    auto_db *db = NULL;
    TRY(db_acquire(watch->broker->db, &db, err));
    TRY(account_moves_since(db, arena, &watch->latest_move, &moved, err));
    look_up_shoots(watch, &moved, entry);
    return ST_OK;
}

static enum status take_in(struct shoot_watch *watch, const char *key, const json_t *entry,
                           struct error *err)
{
    if (text_equal(key, WHOLE_LIST))
        return note_missing(watch, entry, err);
    if (text_equal(key, MOVES))
        return note_moves(watch, entry, err);
    const struct shoot_news news = {key, json_at(entry, "shoot"),
                                    json_bool_at(entry, "gone", false),
                                    json_int_at(entry, "seenAt", 0), watch->started_at};
    return shoot_news_take(watch->broker, &news, err);
}

/* Gives the news, whose reference the caller takes, or NULL when it is time to stop. What failed
 * the last time is in it again, after a pause, unless there is newer. */
static json_t *wait_for_news(struct shoot_watch *watch, json_t *failed)
{
    millis retry_at = json_object_size(failed) ? clock_monotonic() + RETRY_PAUSE : UNTIL_NUDGED;
    if (!threads_wait(watch->threads, retry_at))
        return NULL;
    LOCK_SCOPE(&watch->mutex);
    json_t *news = watch->news;
    watch->news = json_object();
    json_object_update_missing(news, failed);
    json_object_clear(failed);
    return news;
}

static void *run(void *argument)
{
    struct shoot_watch *watch = argument;
    json_auto_t *failed = json_object();
    for (;;) {
        auto_arena *arena = arena_new();
        json_t *news = arena_json(arena, wait_for_news(watch, failed));
        if (!news)
            return NULL;
        struct error err = {.arena = arena};
        const char *runtime_id = NULL;
        json_t *entry = NULL;
        json_object_foreach(news, runtime_id, entry) {
            if (threads_are_stopping(watch->threads) ||
                take_in(watch, runtime_id, entry, &err) != ST_OK)
                json_object_set(failed, runtime_id, entry);
        }
        if (err.description && json_object_size(failed) > 0)
            log_warn("cannot take in news of %zu Shoots yet: %s", json_object_size(failed),
                     err.description);
    }
}

struct shoot_watch *shoot_watch_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct shoot_watch *watch = ARENA_NEW(arena, struct shoot_watch);
    *watch = (struct shoot_watch){
        .arena = arena, .broker = broker, .watcher = kube_watcher_new(), .news = json_object()};
    watch->started_at = clock_now();
    pthread_mutex_init(&watch->mutex, NULL);
    watch->threads = threads_new(arena);
    threads_start(watch->threads, run, watch);

    const struct kube_watch_handler handler = {on_list, on_event, on_error, watch, NULL};
    kube_watch_add(watch->watcher, broker->projects.items->client,
                   arena_printf(arena, "%s?labelSelector=%s",
                                garden_shoot_path(broker->projects.items, arena, NULL),
                                url_encode(arena, SHOOT_LABEL_RUNTIME_ID)),
                   &handler);
    return watch;
}

void shoot_watch_seek_moves(struct shoot_watch *watch)
{
    post(watch, MOVES, json_object());
}

void shoot_watch_stop(struct shoot_watch *watch)
{
    kube_watcher_free(watch->watcher);
    threads_stop(watch->threads);
    json_decref(watch->news);
    pthread_mutex_destroy(&watch->mutex);
    arena_free(watch->arena);
}

#include "broker/runtime/shoot_worker.h"

#include <string.h>

#include "broker/gardener/shoot.h"
#include "broker/instance/account_moves_store.h"
#include "broker/instance/instances_store.h"
#include "broker/kube/watcher.h"
#include "broker/quota/census/census.h"
#include "broker/quota/census/census_worker.h"
#include "broker/runtime/shoot_news.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/text/encoding.h"
#include "common/threads.h"

#define RETRY_PAUSE SECOND
#define WHOLE_LIST "list"
#define MOVES "moves"

/* The watcher only notes the latest state of each Shoot. A thread for each project stores it, and
 * keeps it until that has worked, so an outage of the database loses nothing. */
struct project_watch {
    struct broker *broker;
    const struct garden_project *project;
    struct census_worker *census;
    struct threads *threads;
    millis started_at;
    pthread_mutex_t mutex; /* guards the news */
    /* A Shoot's uid -> {shoot, gone}; a runtime's id -> {gone}; WHOLE_LIST -> {seen}; MOVES -> {}.
     * Each has `seenAt` too. */
    json_t *news;
    int64_t latest_move; /* that has been noted */
};

struct shoot_watch {
    struct arena *arena;
    struct kube_watcher *watcher;
    struct census_worker *census;
    LIST(struct project_watch *) projects;
};

/* Takes the entry's reference. */
static void post(struct project_watch *watch, const char *key, json_t *entry)
{
    json_object_set_new(entry, "seenAt", json_integer(clock_now()));
    LOCK_SCOPE(&watch->mutex);
    json_object_set_new(watch->news, key, entry);
    threads_nudge(watch->threads);
}

/* Makes it {name, uid, label, text, extract}. As text, a list takes a fraction of the memory. */
static bool pack_shoot(json_t *shoot)
{
    auto_arena *arena = arena_new();
    json_object_del(json_at(shoot, "metadata"), "managedFields");
    json_t *packed = json_build(
        arena, "{ss ss ss* ss so}", "name", text_or(json_string_at(shoot, "metadata.name"), ""),
        "uid", text_or(json_string_at(shoot, "metadata.uid"), ""), "label", shoot_runtime_id(shoot),
        "text", json_text(arena, shoot), "extract", census_extract(shoot));
    json_object_clear(shoot);
    json_object_update(shoot, packed);
    return true;
}

static void note_shoot(struct project_watch *watch, json_t *packed, bool gone)
{
    post(watch, json_string_at(packed, "uid"), json_pack("{sO sb}", "shoot", packed, "gone", gone));
}

static void on_list(void *context, struct arena *arena, json_t *items)
{
    struct project_watch *watch = context;
    string_list seen = {0};
    json_t *extracts = json_build(arena, "{}");
    FOR_EACH_ITEM(packed, items) {
        json_object_set(extracts, json_string_at(packed, "name"), json_at(packed, "extract"));
        strings_add(arena, &seen, json_string_at(packed, "uid"));
        if (json_at(packed, "label"))
            strings_add(arena, &seen, json_string_at(packed, "label"));
        note_shoot(watch, packed, false);
    }
    census_note_list(watch->census, watch->project, extracts);
    post(watch, WHOLE_LIST, json_pack("{so}", "seen", json_from_strings(&seen)));
}

static void on_event(void *context, struct arena *arena, enum kube_event event, json_t *shoot)
{
    struct project_watch *watch = context;
    bool gone = event == KUBE_DELETED;
    json_t *packed = arena_json(arena, json_copy(shoot));
    pack_shoot(packed);
    note_shoot(watch, packed, gone);
    census_note(watch->census, watch->project, json_string_at(packed, "name"),
                gone ? NULL : json_at(packed, "extract"));
}

static void on_error(void *context, const struct error *err)
{
    struct project_watch *watch = context;
    census_note_failure(watch->census, watch->project);
    log_warn("cannot watch Shoots in the project %s, so operations poll: %s", watch->project->name,
             err->description);
}

/* News that a Shoot is gone is never believed: it is fetched, and what is found counts. */
static void look_up_shoots(struct project_watch *watch, const string_list *runtime_ids,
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
static enum status note_missing(struct project_watch *watch, const json_t *entry, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list seen = json_strings_at(arena, entry, "seen");
    string_list missing = {0};
    auto_db *db = NULL;
    TRY(db_acquire(watch->broker->db, &db, err));
    TRY(instances_missing(db, arena, watch->project->name, &seen, json_int_at(entry, "seenAt", 0),
                          &missing, err));
    look_up_shoots(watch, &missing, entry);
    return ST_OK;
}

/* One that this misses, such as of a Shoot still being built, is met at the Shoot's next change. */
static enum status note_moves(struct project_watch *watch, const json_t *entry, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list moved = {0};
    auto_db *db = NULL;
    TRY(db_acquire(watch->broker->db, &db, err));
    TRY(account_moves_since(db, arena, watch->project->name, &watch->latest_move, &moved, err));
    look_up_shoots(watch, &moved, entry);
    return ST_OK;
}

/* An observed Shoot has no label, and another may have lost it. One query serves all the news. */
static enum status find_runtimes(struct project_watch *watch, struct arena *arena, json_t *news,
                                 json_t **runtimes, struct error *err)
{
    string_list names = {0};
    const char *key = NULL;
    json_t *entry = NULL;
    json_object_foreach(news, key, entry) {
        if (json_at(entry, "shoot"))
            strings_add(arena, &names, json_string_at(entry, "shoot.name"));
    }
    if (names.count == 0)
        return ST_OK;
    auto_db *db = NULL;
    TRY(db_acquire(watch->broker->db, &db, err));
    return instances_of_shoots(db, arena, watch->project->name, &names, runtimes, err);
}

static const char *runtime_of(const json_t *runtimes, const json_t *packed)
{
    const json_t *by_uid = json_object_get(runtimes, json_string_at(packed, "uid"));
    const json_t *by_name = json_object_get(runtimes, json_string_at(packed, "name"));
    return text_or(json_string_value(by_uid),
                   text_or(json_string_at(packed, "label"), json_string_value(by_name)));
}

static enum status take_in(struct project_watch *watch, const json_t *runtimes, const char *key,
                           const json_t *entry, struct error *err)
{
    if (text_equal(key, WHOLE_LIST))
        return note_missing(watch, entry, err);
    if (text_equal(key, MOVES))
        return note_moves(watch, entry, err);
    const char *text = json_string_at(entry, "shoot.text");
    const char *runtime_id = text ? runtime_of(runtimes, json_at(entry, "shoot")) : key;
    if (!uuid_is_valid(runtime_id))
        return ST_OK;
    auto_arena *arena = arena_new();
    json_t *shoot = NULL;
    if (text)
        TRY(json_parse(arena, text, strlen(text), &shoot, err));
    const struct shoot_news news = {.runtime_id = runtime_id,
                                    .shoot = shoot,
                                    .gone = json_bool_at(entry, "gone", false),
                                    .seen_at = json_int_at(entry, "seenAt", 0),
                                    .watched_since = watch->started_at,
                                    .project = watch->project->name};
    return shoot_news_take(watch->broker, &news, err);
}

/* Gives the news, whose reference the caller takes, or NULL when it is time to stop. What failed
 * the last time is in it again, after a pause, unless there is newer. */
static json_t *wait_for_news(struct project_watch *watch, json_t *failed)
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
    struct project_watch *watch = argument;
    json_auto_t *failed = json_object();
    for (;;) {
        auto_arena *arena = arena_new();
        json_t *news = arena_json(arena, wait_for_news(watch, failed));
        if (!news)
            return NULL;
        struct error err = {.arena = arena};
        json_t *runtimes = NULL;
        bool can_begin = find_runtimes(watch, arena, news, &runtimes, &err) == ST_OK;
        const char *key = NULL;
        json_t *entry = NULL;
        json_object_foreach(news, key, entry) {
            if (!can_begin || threads_are_stopping(watch->threads) ||
                take_in(watch, runtimes, key, entry, &err) != ST_OK)
                json_object_set(failed, key, entry);
        }
        if (err.description && json_object_size(failed) > 0)
            log_warn("cannot take in news of %zu Shoots yet: %s", json_object_size(failed),
                     err.description);
    }
}

static void watch_project(struct shoot_watch *watch, struct broker *broker,
                          const struct garden_project *project)
{
    struct project_watch *added = ARENA_NEW(watch->arena, struct project_watch);
    *added = (struct project_watch){.broker = broker,
                                    .project = project,
                                    .census = watch->census,
                                    .threads = threads_new(watch->arena),
                                    .started_at = clock_now(),
                                    .mutex = PTHREAD_MUTEX_INITIALIZER,
                                    .news = json_object()};
    *LIST_PUSH(watch->arena, &watch->projects) = added;
    threads_start(added->threads, run, added);
    const struct kube_watch_handler handler = {on_list, on_event, on_error, added, pack_shoot};
    kube_watch_add(watch->watcher, project->client, garden_shoot_path(project, watch->arena, NULL),
                   &handler);
}

struct shoot_watch *shoot_watch_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct shoot_watch *watch = ARENA_NEW(arena, struct shoot_watch);
    *watch = (struct shoot_watch){
        .arena = arena, .watcher = kube_watcher_new(), .census = census_start(arena, broker)};
    FOR_EACH(project, &broker->projects)
        watch_project(watch, broker, project);
    return watch;
}

void shoot_watch_seek_moves(struct shoot_watch *watch)
{
    FOR_EACH(project, &watch->projects)
        post(*project, MOVES, json_object());
}

void shoot_watch_follow_catalog(struct shoot_watch *watch)
{
    census_nudge(watch->census);
}

void shoot_watch_stop(struct shoot_watch *watch)
{
    kube_watcher_free(watch->watcher);
    FOR_EACH(project, &watch->projects) {
        threads_stop((*project)->threads);
        json_decref((*project)->news);
    }
    census_stop(watch->census);
    arena_free(watch->arena);
}

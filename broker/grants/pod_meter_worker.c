#include "broker/grants/pod_meter_worker.h"

#include "broker/grants/pod_intervals_store.h"
#include "broker/grants/pod_journal.h"
#include "broker/metering/cluster_watcher.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/threads.h"

#define ROUND SECOND
#define CONFIRM_EVERY (20 * SECOND) /* well within the minute of pod_gpu_hours() */

struct followed {
    struct arena *arena; /* owns this */
    struct pod_meter *meter;
    struct pod_cluster names;
    struct cluster_watch *watch;
    struct pod_journal unstored;
    bool failing;               /* to be stored */
    struct pod_journal journal; /* under the meter's lock */
};

typedef LIST(struct followed *) followed_list;

struct pod_meter {
    struct arena *arena;
    struct broker *broker;
    struct cluster_watcher *watcher;
    struct threads *threads;
    followed_list clusters; /* the thread's own, like the next */
    millis confirm_due;
    pthread_mutex_t lock;
};

static void on_list(void *context, struct arena *arena, json_t *items)
{
    struct followed *cluster = context;
    (void)arena;
    pod_journal_note_list(&cluster->journal, items, clock_now());
}

static void on_event(void *context, struct arena *arena, enum kube_event event, json_t *object)
{
    struct followed *cluster = context;
    (void)arena;
    if (gpu_pod_asks_for_gpus(object))
        pod_journal_note(&cluster->journal, object, event == KUBE_DELETED, clock_now());
}

static bool keeps(json_t *pod)
{
    return gpu_pod_asks_for_gpus(pod);
}

static const struct cluster_collection gpu_pods = {
    .name = "pods",
    .path = "/api/v1/pods",
    .handler = {.on_list = on_list, .on_event = on_event, .keeps = keeps}};

static void follow_cluster(struct pod_meter *meter, const struct pod_cluster *names)
{
    struct arena *arena = arena_new();
    struct followed *cluster = ARENA_NEW(arena, struct followed);
    *cluster = (struct followed){
        .arena = arena,
        .meter = meter,
        .names = {arena_strdup(arena, names->runtime_id), shoot_ref_copy(arena, names->shoot)}};
    *LIST_PUSH(meter->arena, &meter->clusters) = cluster;
    LOCK_SCOPE(&meter->lock);
    cluster->watch = cluster_watch_add(meter->watcher, names->shoot, cluster);
}

static void drop_cluster(struct followed *cluster)
{
    LOCK_SCOPE(&cluster->meter->lock);
    cluster_watch_remove(cluster->watch);
    pod_journal_clear(&cluster->journal);
    pod_journal_clear(&cluster->unstored);
    arena_free(cluster->arena);
}

static void follow_exactly(struct pod_meter *meter, struct arena *arena,
                           const pod_cluster_list *wanted)
{
    json_t *lacking = json_build(arena, "{}");
    FOR_EACH(names, wanted)
        json_object_set_new(lacking, names->runtime_id, json_true());
    size_t kept = 0;
    FOR_EACH(cluster, &meter->clusters) {
        if (json_object_del(lacking, (*cluster)->names.runtime_id) == 0)
            meter->clusters.items[kept++] = *cluster;
        else
            drop_cluster(*cluster);
    }
    meter->clusters.count = kept;
    FOR_EACH(names, wanted) {
        if (json_object_get(lacking, names->runtime_id))
            follow_cluster(meter, names);
    }
}

/* Gives whether the journal reaches up to now. */
static bool take_journal(struct followed *cluster)
{
    LOCK_SCOPE(&cluster->meter->lock);
    cluster->unstored = cluster->journal;
    cluster->journal = (struct pod_journal){0};
    return cluster_watch_is_in_touch(cluster->watch);
}

static enum status store_journal(struct followed *cluster, struct db *db, bool *reaches_now,
                                 struct error *err)
{
    TRY(pod_journal_store(&cluster->unstored, db, cluster->names.runtime_id, err));
    *reaches_now = take_journal(cluster);
    return pod_journal_store(&cluster->unstored, db, cluster->names.runtime_id, err);
}

/* A journal that cannot be stored waits, and holds up no other. */
static enum status store_journals(struct pod_meter *meter, struct db *db, bool confirms,
                                  struct error *err)
{
    millis now = clock_now();
    string_list in_touch = {0};
    FOR_EACH(entry, &meter->clusters) {
        struct followed *cluster = *entry;
        struct error failure = {.arena = err->arena};
        bool reaches_now = false;
        bool fails = store_journal(cluster, db, &reaches_now, &failure) != ST_OK;
        if (fails && !cluster->failing)
            log_warn("cannot store the GPU-hours of the pods of %s: %s", cluster->names.shoot.name,
                     failure.description);
        cluster->failing = fails;
        if (reaches_now && !fails)
            strings_add(err->arena, &in_touch, cluster->names.runtime_id);
    }
    if (!confirms)
        return ST_OK;
    TRY(pod_intervals_confirm(db, &in_touch, now, err));
    meter->confirm_due = clock_monotonic() + CONFIRM_EVERY;
    return pod_intervals_end_stopped(db, err);
}

static enum status keep_books(struct pod_meter *meter, bool is_last, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(meter->broker->db, &db, err));
    TRY(store_journals(meter, db, is_last || clock_monotonic() >= meter->confirm_due, err));
    pod_cluster_list wanted = {0};
    TRY(pod_clusters_to_follow(db, err->arena, meter->broker->replica_id, &wanted, err));
    follow_exactly(meter, err->arena, &wanted);
    return ST_OK;
}

static void *run(void *argument)
{
    struct pod_meter *meter = argument;
    bool was_failing = false;
    for (bool is_last = false; !is_last;) {
        is_last = !threads_wait(meter->threads, clock_monotonic() + ROUND);
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        bool fails = keep_books(meter, is_last, &err) != ST_OK;
        if (fails && !was_failing)
            log_warn("cannot store the GPU-hours of pods: %s", err.description);
        was_failing = fails;
    }
    return NULL;
}

struct pod_meter *pod_meter_start(struct broker *broker)
{
    struct arena *arena = arena_new();
    struct pod_meter *meter = ARENA_NEW(arena, struct pod_meter);
    *meter = (struct pod_meter){.arena = arena, .broker = broker, .threads = threads_new(arena)};
    pthread_mutex_init(&meter->lock, NULL);
    meter->watcher = cluster_watcher_start(arena, broker, &gpu_pods, &meter->lock);
    threads_start(meter->threads, run, meter);
    return meter;
}

void pod_meter_stop(struct pod_meter *meter)
{
    threads_stop(meter->threads);
    FOR_EACH(cluster, &meter->clusters)
        drop_cluster(*cluster);
    cluster_watcher_stop(meter->watcher);
    pthread_mutex_destroy(&meter->lock);
    arena_free(meter->arena);
}

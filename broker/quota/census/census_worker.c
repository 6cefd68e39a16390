#include "broker/quota/census/census_worker.h"

#include "broker/core/projects.h"
#include "broker/quota/census/census.h"
#include "common/log.h"
#include "common/sync.h"
#include "common/threads.h"

#define RETRY_PAUSE SECOND
/* Lets the changes of a burst of orders gather. */
#define GATHER_PAUSE (SECOND / 50)

struct counted_project {
    const char *name;
    /* Under the lock. */
    json_t *news; /* as census_take wants it */
    json_t
        *listed; /* the names of a list whose missing Shoots are not among the news yet, or NULL */
    bool in_touch;
    /* The thread's own. */
    int64_t read_by;   /* no older catalog has read any of its Shoots */
    millis confirm_at; /* monotonic */
};

struct census_worker {
    struct broker *broker;
    struct threads *threads;
    pthread_mutex_t lock;
    LIST(struct counted_project) projects; /* in the broker's order */
    millis sweep_at;
};

static struct counted_project *counted(struct census_worker *census,
                                       const struct garden_project *project)
{
    return &census->projects.items[project - census->broker->projects.items];
}

static void note(struct counted_project *project, const char *name, json_t *extract)
{
    json_object_set(project->news, name, extract ? extract : json_null());
    if (project->listed)
        json_object_set(project->listed, name, json_true());
}

void census_note_list(struct census_worker *census, const struct garden_project *project,
                      json_t *extracts)
{
    struct counted_project *own = counted(census, project);
    const char *name = NULL;
    json_t *extract = NULL;
    LOCK_SCOPE(&census->lock);
    json_object_clear(own->news);
    json_decref(own->listed);
    own->listed = json_object();
    own->in_touch = true;
    json_object_foreach(extracts, name, extract)
        note(own, name, extract);
    threads_nudge(census->threads);
}

void census_note(struct census_worker *census, const struct garden_project *project,
                 const char *name, json_t *extract)
{
    LOCK_SCOPE(&census->lock);
    note(counted(census, project), name, extract);
    threads_nudge(census->threads);
}

void census_note_failure(struct census_worker *census, const struct garden_project *project)
{
    LOCK_SCOPE(&census->lock);
    counted(census, project)->in_touch = false;
}

void census_nudge(struct census_worker *census)
{
    threads_nudge(census->threads);
}

static enum status stored_names(struct broker *broker, struct arena *arena, const char *project,
                                string_list *names, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return census_names(db, arena, project, names, err);
}

static bool has_new_list(struct census_worker *census, const struct counted_project *project)
{
    LOCK_SCOPE(&census->lock);
    return project->listed != NULL;
}

/* A Shoot that was deleted while nobody watched shows only by its absence from a list. */
static enum status note_missing(struct census_worker *census, struct counted_project *project,
                                struct error *err)
{
    if (!has_new_list(census, project))
        return ST_OK;
    auto_arena *arena = arena_new();
    string_list names = {0};
    TRY(stored_names(census->broker, arena, project->name, &names, err));
    LOCK_SCOPE(&census->lock);
    FOR_EACH(name, &names) {
        if (!json_object_get(project->listed, *name))
            json_object_set_new(project->news, *name, json_null());
    }
    json_decref(project->listed);
    project->listed = NULL;
    project->confirm_at = 0;
    return ST_OK;
}

/* The oldest news. `complete` tells whether the stored Shoots are all there is to know. */
static json_t *next_batch(struct census_worker *census, struct arena *arena,
                          const struct counted_project *project, bool *complete)
{
    json_t *batch = json_build(arena, "{}");
    const char *name = NULL;
    json_t *shoot = NULL;
    LOCK_SCOPE(&census->lock);
    json_object_foreach(project->news, name, shoot) {
        if (json_object_size(batch) == CENSUS_BATCH)
            break;
        json_object_set(batch, name, shoot);
    }
    *complete = project->in_touch && !project->listed &&
                json_object_size(batch) == json_object_size(project->news);
    return batch;
}

/* Newer news of a Shoot stays. */
static void drop_batch(struct census_worker *census, struct counted_project *project, json_t *batch)
{
    const char *name = NULL;
    json_t *shoot = NULL;
    LOCK_SCOPE(&census->lock);
    json_object_foreach(batch, name, shoot) {
        if (json_object_get(project->news, name) == shoot)
            json_object_del(project->news, name);
    }
}

static enum status confirm(struct broker *broker, struct counted_project *project,
                           struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    TRY(census_confirm(db, project->name, err));
    project->confirm_at = clock_monotonic() + broker->settings.poll;
    return ST_OK;
}

/* One batch of each kind, so that a large project holds up no other. */
static enum status tend(struct census_worker *census, struct counted_project *project, bool *more,
                        struct error *err)
{
    auto_arena *arena = arena_new();
    struct broker *broker = census->broker;
    bool complete = false;
    TRY(note_missing(census, project, err));
    json_t *batch = next_batch(census, arena, project, &complete);
    if (json_object_size(batch) > 0)
        TRY(census_take(broker, project->name, batch, err));
    drop_batch(census, project, batch);
    *more |= json_object_size(batch) == CENSUS_BATCH;
    if (complete && project->confirm_at <= clock_monotonic())
        TRY(confirm(broker, project, err));

    int64_t stamp = census_catalog_stamp(broker_catalog(broker, arena));
    bool outdated = false;
    if (project->read_by != stamp)
        TRY(census_catch_up(broker, project->name, &outdated, err));
    if (!outdated)
        project->read_by = stamp;
    *more |= outdated;
    return ST_OK;
}

static enum status find_abandoned(struct broker *broker, struct arena *arena, string_list *projects,
                                  struct error *err)
{
    string_list served = projects_names(broker, arena);
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    return census_abandoned(db, arena, &served, census_patience(broker), projects, err);
}

/* Forgets the projects that have left the settings of every replica. */
static enum status sweep(struct census_worker *census, struct error *err)
{
    auto_arena *arena = arena_new();
    string_list projects = {0};
    TRY(find_abandoned(census->broker, arena, &projects, err));
    FOR_EACH(project, &projects) {
        string_list names = {0};
        json_t *batch = json_build(arena, "{}");
        TRY(stored_names(census->broker, arena, *project, &names, err));
        for (size_t i = 0; i < names.count; i++) {
            json_object_set_new(batch, names.items[i], json_null());
            if (json_object_size(batch) < CENSUS_BATCH && i + 1 < names.count)
                continue;
            TRY(census_take(census->broker, *project, batch, err));
            json_object_clear(batch);
        }
    }
    census->sweep_at = clock_monotonic() + census_patience(census->broker);
    return ST_OK;
}

static void *run(void *argument)
{
    struct census_worker *census = argument;
    for (millis due = 0; threads_wait(census->threads, due);) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        bool more = false;
        bool failed = census->sweep_at <= clock_monotonic() && sweep(census, &err) != ST_OK;
        FOR_EACH(project, &census->projects)
            failed |= tend(census, project, &more, &err) != ST_OK;
        /* The listener reports an outage of the database, once. */
        if (failed && err.status != ST_UNAVAILABLE)
            log_error("cannot store the projects' Shoots: %s", err.description);
        if (!more)
            threads_rest(census->threads,
                         clock_monotonic() + (failed ? RETRY_PAUSE : GATHER_PAUSE));
        due = more || failed ? 0 : clock_monotonic() + census->broker->settings.poll;
    }
    return NULL;
}

struct census_worker *census_start(struct arena *arena, struct broker *broker)
{
    struct census_worker *census = ARENA_NEW(arena, struct census_worker);
    *census = (struct census_worker){
        .broker = broker, .threads = threads_new(arena), .lock = PTHREAD_MUTEX_INITIALIZER};
    FOR_EACH(project, &broker->projects)
        *LIST_PUSH(arena, &census->projects) =
            (struct counted_project){.name = project->name, .news = json_object()};
    threads_start(census->threads, run, census);
    return census;
}

void census_stop(struct census_worker *census)
{
    threads_stop(census->threads);
    FOR_EACH(project, &census->projects) {
        json_decref(project->news);
        json_decref(project->listed);
    }
}

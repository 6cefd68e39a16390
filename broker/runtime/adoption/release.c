#include "broker/runtime/adoption/adoption.h"

#include <time.h>

#include "broker/core/cluster_access.h"
#include "broker/gardener/marks.h"
#include "broker/instance/garden.h"
#include "broker/runtime/adoption/adoptions_store.h"
#include "broker/runtime/adoption/observed.h"
#include "broker/runtime/adoption/remains.h"

#define TRIES 5
#define WRITER_PATIENCE (15 * SECOND)

static const struct timespec writer_pause = {.tv_nsec = 50L * 1000 * 1000};

struct releasing {
    struct broker *broker;
    struct arena *arena;
    const char *actor;
    struct instance instance;
    json_t *shoot; /* NULL if it is gone */
    struct release *release;
};

static enum status find_instance(struct releasing *job, const char *instance_id, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    TRY(adoptions_find_latest(db, job->arena, instance_id, &job->instance, err));
    if (job->instance.deleted_at && !instance_is_observed(&job->instance))
        return error_set(err, ST_NOT_FOUND, "The instance %s was deleted.", instance_id);
    return adoptions_check_replicas(db, err);
}

/* Reads the Shoot, and takes the runtime's marks off it. Gardener's status updates get between the
 * two. */
static enum status unmark(struct releasing *job, bool dry_run, string_list *marks,
                          struct error *err)
{
    for (int tries = 1;; tries++) {
        TRY(garden_read_shoot(job->broker, job->arena, &job->instance, &job->shoot, err));
        if (!job->shoot || !marks_are_on(job->shoot, job->instance.runtime_id))
            return ST_OK;
        *marks = marks_remove(job->arena, job->shoot);
        enum status status =
            garden_write_marks(job->broker, job->arena, &job->instance, job->shoot, dry_run, err);
        if (status != ST_CONFLICT || tries == TRIES)
            return status;
        error_clear(err);
    }
}

static enum status stop_managing(struct releasing *job, struct error *err)
{
    const char *id = job->instance.instance_id;
    TRY(unmark(job, true, &(string_list){0}, err));
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    struct runtime runtime = {.arena = job->arena, .db = db};
    TRY(runtime_lock(&runtime, job->instance.runtime_id, err));
    if (instance_is_observed(&runtime.instance))
        return ST_OK;
    if (runtime.instance.deleted_at || runtime_is_leaving(&runtime))
        return error_set(err, ST_CONFLICT, "The instance %s is being deleted.", id);
    if (runtime_pending(&runtime))
        return error_set(err, ST_CONFLICT,
                         "The operation %s is under way on the instance %s. Wait for it or abort "
                         "it, then release the instance.",
                         runtime_pending(&runtime)->id, id);
    if (!job->shoot)
        return error_set(err, ST_CONFLICT,
                         "The instance %s has no Shoot to give back. Delete the instance.", id);
    return observed_begin(&runtime, job->shoot, job->actor,
                          "Asked to release the instance. The broker writes nothing more for it.",
                          err);
}

/* None can begin any more. */
static enum status await_writers(const struct releasing *job, struct error *err)
{
    for (millis end = clock_monotonic() + WRITER_PATIENCE; clock_monotonic() < end;) {
        bool has_writer = false;
        auto_db *db = NULL;
        TRY(db_acquire(job->broker->db, &db, err));
        TRY(adoptions_has_writer(db, job->instance.runtime_id, &has_writer, err));
        if (!has_writer)
            return ST_OK;
        db_release(&db);
        nanosleep(&writer_pause, NULL);
    }
    return error_set(err, ST_CONFLICT, "The broker is still at work in its cluster.");
}

/* Deleting the instance in a database from before the release would delete them by their label. */
static enum status leave_config_maps(const struct releasing *job, struct error *err)
{
    string_list names = {0};
    TRY(garden_unmark_config_maps(job->broker, job->arena, &job->instance, &names, err));
    FOR_EACH(name, &names)
        strings_add(job->arena, &job->release->remains,
                    arena_printf(job->arena,
                                 "ConfigMap %s in the Gardener project. It has OIDC settings.",
                                 *name));
    return ST_OK;
}

static enum status end_instance(const struct releasing *job, struct error *err)
{
    const string_list *remains = &job->release->remains;
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    struct runtime runtime = {.arena = job->arena, .db = db};
    TRY(runtime_lock(&runtime, job->instance.runtime_id, err));
    if (runtime.instance.deleted_at)
        return ST_OK;
    if (!instance_is_observed(&runtime.instance))
        return error_set(err, ST_CONFLICT, "Another request has adopted it as managed meanwhile.");
    strings_add(job->arena, &job->release->changes, "Freed its quota, and ended its bill.");
    return observed_end(&runtime, job->actor,
                        arena_printf(job->arena, "Released the Shoot %s.%s%s",
                                     job->instance.shoot_name, remains->count ? " Stays: " : "",
                                     strings_join(job->arena, remains, " ")),
                        err);
}

static enum status let_go(struct releasing *job, struct error *err)
{
    struct release *release = job->release;
    string_list marks = {0};
    TRY(await_writers(job, err));
    TRY(garden_read_shoot(job->broker, job->arena, &job->instance, &job->shoot, err));
    if (job->shoot) /* while it is marked, and the cached credentials are at hand */
        remains_list(job->broker, job->arena, release->shoot, &release->remains);
    TRY(leave_config_maps(job, err));
    TRY(unmark(job, false, &marks, err));
    if (marks.count > 0)
        strings_add(job->arena, &release->changes,
                    arena_printf(job->arena, "Took %s off the Shoot.",
                                 strings_enumerate(job->arena, &marks, "and")));
    TRY(end_instance(job, err));
    cluster_forget(job->broker, release->shoot);
    return ST_OK;
}

enum status adoption_release(struct broker *broker, struct arena *arena, const char *instance_id,
                             const char *actor, struct release *release, struct error *err)
{
    struct releasing job = {.broker = broker, .arena = arena, .actor = actor, .release = release};
    TRY(find_instance(&job, instance_id, err));
    *release = (struct release){.shoot = instance_shoot(&job.instance)};
    if (job.instance.deleted_at)
        return ST_OK;
    if (!instance_is_observed(&job.instance))
        TRY(stop_managing(&job, err));
    if (let_go(&job, err) == ST_OK)
        return ST_OK;
    return error_wrap(err, "The instance %s is not released yet, so ask again", instance_id);
}

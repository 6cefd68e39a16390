#include "broker/operation/steps.h"

#include "broker/gardener/marks.h"
#include "broker/gardener/refusal.h"
#include "broker/gardener/worker_reader.h"
#include "broker/gardener/workers.h"
#include "broker/gpu/driver_watch.h"
#include "broker/instance/garden.h"
#include "broker/order/pools/stock.h"
#include "broker/quota/stock_outs_store.h"
#include "broker/runtime/restore/restore.h"

/* A machine that the cloud lacked is asked for again after this many times retry-seconds. */
#define STOCK_OUT_PAUSES 4

static enum status fetch_own_shoot(struct job *job, json_t **shoot, struct error *err)
{
    return garden_find_shoot(job->broker, job->arena, &job->instance, shoot, err);
}

static enum status fail_shoot_gone(struct job *job, struct error *err)
{
    const char *next_move = "Delete the instance and order it again.";
    return job_fail(job, (struct diagnosis){"ShootDeleted", NULL, ACTS_USER, next_move},
                    arena_printf(job->arena,
                                 "The cluster was deleted in Gardener, not through the broker. %s",
                                 next_move),
                    err);
}

enum status job_fetch_shoot(struct job *job, json_t **shoot, struct error *err)
{
    TRY(fetch_own_shoot(job, shoot, err));
    return *shoot && !json_at(*shoot, "metadata.deletionTimestamp") ? ST_OK
                                                                    : fail_shoot_gone(job, err);
}

static enum status judge_write(struct job *job, enum status status, const json_t *written,
                               struct error *err)
{
    if (status == ST_OK) {
        job->operation.generation = json_int_at(written, "metadata.generation", 0);
        return ST_OK;
    }
    const struct shoot_refusal *refusal = shoot_refusal_of(err);
    if (!refusal)
        return error_wrap(err, "Gardener");
    return job_fail(
        job,
        (struct diagnosis){refusal->cause, err->description, ACTS_OPERATOR, refusal->next_move},
        arena_printf(job->arena, "%s %s Gardener says: %s", refusal->summary, refusal->next_move,
                     err->description),
        err);
}

static struct diagnosis diagnosis_of(const struct shoot_verdict *verdict)
{
    if (verdict->cause == CAUSE_NONE)
        return (struct diagnosis){0};
    return (struct diagnosis){verdict_cause_name(verdict->cause), verdict->gardener_words,
                              verdict->actor, verdict->next_move};
}

/* True when the job now waits for the end of a move of the control plane. */
static bool waits_for_move(struct job *job, const json_t *shoot)
{
    struct shoot_verdict verdict = shoot_verdict(job->arena, shoot, 0);
    if (verdict.moving) {
        job->operation.diagnosis = diagnosis_of(&verdict);
        job_wait(job, job->broker->settings.poll, verdict.description);
    }
    return verdict.moving;
}

static enum status replace_shoot(struct job *job, const json_t *shoot, struct error *err)
{
    json_t *written = NULL;
    enum status status =
        garden_replace_shoot(job->broker, job->arena, &job->instance, shoot, &written, err);
    return judge_write(job, status, written, err);
}

static enum status create_shoot(struct job *job, bool *exists, struct error *err)
{
    json_t *shoot = shoot_build(job->arena, &job->identity, job->target, job_sequence(job));
    if (!shoot)
        return error_set(err, ST_UNPROCESSABLE, "The order cannot be turned into a Shoot.");
    bool noted = false;
    TRY(restore_note_order(job->broker, shoot, &job->instance, &job->operation, job->target, &noted,
                           err));
    json_t *written = NULL;
    enum status status =
        garden_create_shoot(job->broker, job->arena, &job->instance, shoot, &written, err);
    *exists = status == ST_CONFLICT && text_equal(err->code, "AlreadyExists");
    /* Admission, the project's limit included, refuses before the name is looked at. */
    if (status != ST_OK && shoot_refusal_of(err)) {
        struct error lookup = {.arena = job->arena};
        json_t *found = NULL;
        /* Without the right to read, the refusal itself is the better news. */
        if (fetch_own_shoot(job, &found, &lookup) != ST_OK && !text_equal(lookup.code, "Forbidden"))
            return error_set(err, ST_UNAVAILABLE, "%s", lookup.description);
        *exists = found != NULL;
    }
    if (!*exists)
        return judge_write(job, status, written, err);
    error_clear(err);
    return ST_OK;
}

static enum status renew_image(struct job *job, struct pool_spec *pool, struct error *err)
{
    struct order_input input = {.catalog = broker_catalog(job->broker, job->arena),
                                .current = job->target,
                                .now = clock_now()};
    input.plan = catalog_plan_by_id(input.catalog, job->target->plan_id);
    if (!input.plan)
        return ST_OK;
    /* What was seen under a new pool's name belongs to an earlier pool. */
    if (job->operation.state == OP_REVERTING || spec_find_pool(job->source, pool->name)) {
        auto_db *db = NULL;
        TRY(db_acquire(job->broker->db, &db, err));
        const struct runtime runtime = {.arena = job->arena, .db = db, .instance = job->instance};
        TRY(driver_watch_read_use(&runtime, &input, err));
    }
    pool->os_version = order_renew_image(job->arena, &input, pool);
    return ST_OK;
}

/* To Gardener, a pool that comes back is a new one, which gets no expired image. */
static enum status renew_images(struct job *job, const json_t *shoot, struct runtime_spec *spec,
                                struct error *err)
{
    *spec = *job->target;
    spec->pools = (__typeof__(spec->pools)){0};
    FOR_EACH(ordered, &job->target->pools) {
        struct pool_spec *pool = LIST_PUSH(job->arena, &spec->pools);
        *pool = *ordered;
        if (!worker_find(shoot, pool->name))
            TRY(renew_image(job, pool, err));
    }
    return ST_OK;
}

/* On the way back, the Shoot has the failed spec only if that write was its last. */
static const struct runtime_spec *last_written(const struct job *job, const json_t *shoot)
{
    if (job->operation.state != OP_REVERTING)
        return job_in_place(job);
    return shoot_sequence(shoot) == job_sequence(job) - 1 ? job->source : job->target;
}

enum status step_write_shoot(struct job *job, struct error *err)
{
    if (job->operation.kind == KIND_PROVISION) {
        bool exists = false; /* from an earlier run of this step */
        TRY(create_shoot(job, &exists, err));
        if (!exists)
            return ST_OK;
    }
    json_t *shoot = NULL;
    bool changed = false;
    TRY(job_fetch_shoot(job, &shoot, err));
    if (waits_for_move(job, shoot))
        return ST_OK;
    bool was_behind = false;
    TRY(restore_catch_up(job->broker, &job->instance, shoot, &was_behind, err));
    if (was_behind)
        return error_set(err, ST_CONFLICT, "The Shoot was ahead of the database.");
    struct runtime_spec spec = {0};
    TRY(renew_images(job, shoot, &spec, err));
    /* The spec's may be older, and would lock the broker out. */
    if (job->broker->order_policy.egress_cidrs.count > 0)
        spec.egress_cidrs = job->broker->order_policy.egress_cidrs;
    const struct spec_write write = {&spec, job_sequence(job), last_written(job, shoot)};
    TRY(shoot_edit(job->arena, shoot, &job->identity, &write, &changed, err));
    TRY(restore_note_order(job->broker, shoot, &job->instance, &job->operation, job->target,
                           &changed, err));
    return changed ? replace_shoot(job, shoot, err) : judge_write(job, ST_OK, shoot, err);
}

static bool retry_is_due(const struct job *job, const json_t *shoot)
{
    millis stopped_at = 0;
    return time_parse(json_string_at(shoot, "status.lastOperation.lastUpdateTime"), &stopped_at) &&
           clock_now() - stopped_at >= STOCK_OUT_PAUSES * job->broker->settings.retry;
}

static enum status remember_stock_out(struct job *job, const char *words, struct error *err)
{
    stock_out_list outs = stock_blame(job->arena, job->source, job->target,
                                      job->instance.shoot_name, words, clock_now());
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    return stock_outs_record(db, &outs, err);
}

static enum status follow_verdict(struct job *job, json_t *shoot, struct shoot_verdict *verdict,
                                  struct error *err)
{
    *verdict = shoot_verdict(job->arena, shoot, job->operation.generation);
    job->hibernated = verdict->hibernated;
    for (size_t i = 0; job->target && i < verdict->stock_outs.count; i++)
        TRY(remember_stock_out(job, verdict->stock_outs.items[i], err));
    struct diagnosis diagnosis = diagnosis_of(verdict);
    if (verdict->state == VERDICT_FAILED)
        return job_fail(job, diagnosis, verdict->description, err);

    if (verdict->needs_retry && retry_is_due(job, shoot) && shoot_ask_retry(shoot))
        TRY(replace_shoot(job, shoot, err));
    job->operation.diagnosis = diagnosis;
    return ST_OK;
}

static enum status read_verdict(struct job *job, struct shoot_verdict *verdict, struct error *err)
{
    json_t *shoot = NULL;
    TRY(job_fetch_shoot(job, &shoot, err));
    TRY(follow_verdict(job, shoot, verdict, err));
    if (verdict->state != VERDICT_DONE ||
        shoot_has_pools(shoot, job->target, last_written(job, shoot)))
        return ST_OK;
    /* Gardener finished a later generation, in which someone else undid our change. */
    verdict->state = VERDICT_WAITING;
    verdict->description = "Someone else changed the worker pools meanwhile. Writing them again.";
    return step_write_shoot(job, err);
}

enum status job_await_server(struct job *job, struct error *err)
{
    /* Before our write, an error in the Shoot's status is not this operation's. */
    if (job->operation.generation == 0) {
        json_t *shoot = NULL;
        TRY(job_fetch_shoot(job, &shoot, err));
        waits_for_move(job, shoot);
        return ST_OK;
    }
    struct shoot_verdict verdict = {0};
    TRY(read_verdict(job, &verdict, err));
    return verdict.server_pending ? job_wait(job, job->broker->settings.poll, verdict.description)
                                  : ST_OK;
}

enum status step_await_address(struct job *job, struct error *err)
{
    struct shoot_verdict verdict = {0};
    TRY(read_verdict(job, &verdict, err));
    return verdict.has_api_server ? ST_OK
                                  : job_wait(job, job->broker->settings.poll, verdict.description);
}

enum status step_await_shoot(struct job *job, struct error *err)
{
    struct shoot_verdict verdict = {0};
    TRY(read_verdict(job, &verdict, err));
    return verdict.state == VERDICT_DONE
               ? ST_OK
               : job_wait(job, job->broker->settings.poll, verdict.description);
}

enum status step_delete_shoot(struct job *job, struct error *err)
{
    json_t *shoot = NULL;
    TRY(garden_read_shoot(job->broker, job->arena, &job->instance, &shoot, err));
    /* It is not gone, and not ours. The Shoot watch makes it observed, which cancels this. */
    if (shoot && !marks_are_on(shoot, job->instance.runtime_id))
        return job_wait(job, job->broker->settings.poll,
                        "The Shoot lacks the broker's marks, so it is not deleted.");
    if (!shoot || waits_for_move(job, shoot))
        return ST_OK;
    enum status status =
        garden_delete_shoot(job->broker, job->arena, &job->instance, shoot, job_sequence(job), err);
    if (status != ST_OK)
        return judge_write(job, status, NULL, err);
    /* The DELETE or retry raised the generation; an error from before it is not this one's. */
    TRY(fetch_own_shoot(job, &shoot, err));
    return judge_write(job, ST_OK, shoot, err);
}

enum status step_await_deletion(struct job *job, struct error *err)
{
    json_t *shoot = NULL;
    TRY(fetch_own_shoot(job, &shoot, err));
    if (!shoot)
        return ST_OK;
    /* A replica that froze before its write has made the Shoot after all. */
    if (!json_at(shoot, "metadata.deletionTimestamp")) {
        TRY(step_delete_shoot(job, err));
        return job->waiting ? ST_OK : job_wait(job, SHORTLY, job->operation.description);
    }
    struct shoot_verdict verdict = {0};
    TRY(follow_verdict(job, shoot, &verdict, err));
    return job_wait(job, job->broker->settings.poll, verdict.description);
}

#include "broker/operation/runner.h"

#include <inttypes.h>

#include "broker/core/events_store.h"
#include "broker/core/projects.h"
#include "broker/instance/runtime.h"
#include "broker/kube/client.h"
#include "broker/operation/course.h"
#include "broker/operation/operation_notes_store.h"
#include "broker/operation/outcome.h"
#include "common/backoff.h"
#include "common/log.h"

static const struct backoff step_backoff = {SECOND / 10, 10 * SECOND};

static millis timeout_of(const struct job *job)
{
    const struct broker_settings *settings = &job->broker->settings;
    const millis timeouts[KIND_COUNT] = {settings->create_timeout, settings->update_timeout,
                                         settings->delete_timeout};
    return timeouts[job->operation.kind];
}

static bool is_reverting(const struct job *job)
{
    return job->operation.state == OP_REVERTING;
}

static void swap_specs(struct job *job)
{
    const struct runtime_spec *source = job->source;
    job->source = job->target;
    job->target = source;
}

static enum status load_job(struct job *job, struct error *err)
{
    auto_db *db = NULL;
    struct instance *instance = &job->instance;
    TRY(db_acquire(job->broker->db, &db, err));
    struct runtime runtime = {.arena = job->arena, .db = db};
    TRY(runtime_read(&runtime, job->operation.runtime_id, err));
    *instance = runtime.instance;
    job->unsettled = runtime.open.count > 0 && operation_has_ended(runtime.open.items[0].state);
    job->hibernated = instance->hibernated;
    TRY(project_find(job->broker, instance->project, &job->project, err));
    job->identity = (struct shoot_identity){job->project->namespace,  instance->shoot_name,
                                            instance->runtime_id,     instance->instance_id,
                                            instance->global_account, instance->subaccount};
    return ST_OK;
}

/* A deprovision reads none, so that a runtime with a damaged spec can be deleted. */
static enum status read_specs(struct job *job, struct error *err)
{
    struct runtime_spec *source = NULL;
    struct runtime_spec *target = NULL;
    if (job->operation.kind == KIND_UPDATE)
        TRY(spec_parse(job->arena, job->instance.spec, &source, err));
    TRY(spec_parse(job->arena, job->operation.spec, &target, err));
    job->source = source;
    job->target = target;
    if (is_reverting(job))
        swap_specs(job);
    return ST_OK;
}

/* While an update is taken back, its failure stays the first thing that people read. */
static void set_description(struct job *job, const char *description)
{
    job->operation.description =
        is_reverting(job) ? arena_printf(job->arena, "%s Returning to the last good pools: %s",
                                         job->operation.failure, description)
                          : description;
}

static enum status enter(struct job *job, const struct step *step, struct error *err)
{
    job->operation.step = step->name;
    job->operation.step_since = clock_now();
    set_description(job, step->description);
    return outcome_save(job, EVENT_INFO, step->description, err);
}

static enum status start_course(struct job *job, enum operation_state state, struct error *err)
{
    struct operation *operation = &job->operation;
    operation_move(operation, state);
    if (!operation->started_at)
        operation->started_at = clock_now();
    operation->deadline = clock_now() + timeout_of(job);
    operation->generation = 0;
    operation->failures = 0;
    return enter(job, *course_first_step(operation), err);
}

/* A job ends with its first wait, and the next may be another replica's. */
static enum status keep_notes(struct job *job, size_t count, struct error *err)
{
    if (count == 0)
        return ST_OK;
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    for (size_t i = 0; i < count; i++)
        TRY(operation_notes_add(db, &job->operation, job->notes.items[i], err));
    return ST_OK;
}

static enum status recall_notes(struct job *job, struct error *err)
{
    string_list notes = {0};
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    TRY(operation_notes_read(db, job->arena, &job->operation,
                             (*course_first_step(&job->operation))->description, &notes, err));
    FOR_EACH(note, &job->notes)
        strings_add_unique(job->arena, &notes, *note);
    job->notes = notes;
    return ST_OK;
}

static enum status complete_operation(struct job *job, struct error *err)
{
    struct operation *operation = &job->operation;
    TRY(recall_notes(job, err));
    const char *result =
        is_reverting(job)
            ? arena_printf(job->arena, "%s The runtime is back at its last good pools.",
                           operation->failure)
            : course_success(operation->kind);
    const char *notes = strings_join(job->arena, &job->notes, " ");
    operation->description = arena_printf(job->arena, "%s%s%s", result, *notes ? " " : "", notes);
    operation_move(operation, is_reverting(job) ? OP_FAILED : OP_SUCCEEDED);
    return outcome_finish(job, true, err);
}

static enum status fail(struct job *job, const char *reason, struct error *err)
{
    struct operation *operation = &job->operation;
    if (!operation->diagnosis.cause)
        operation->diagnosis = (struct diagnosis){"Other", NULL, ACTS_OPERATOR,
                                                  "Remove the cause, then retry the operation."};
    if (operation->kind == KIND_UPDATE && !is_reverting(job)) {
        operation->failure = reason;
        TRY(outcome_save(job, EVENT_ERROR, reason, err));
        TRY(outcome_keep_versions(job, err));
        swap_specs(job);
        job->notes = (string_list){0};
        return start_course(job, OP_REVERTING, err);
    }
    bool fails_anew = is_reverting(job) && !text_equal(reason, operation->failure);
    operation->description =
        fails_anew ? arena_printf(job->arena, "%s Returning to the last good pools failed too: %s",
                                  operation->failure, reason)
                   : reason;
    operation->usable = false;
    operation_move(operation, OP_FAILED);
    return outcome_finish(job, false, err);
}

/* Without its specs an operation can neither go on nor be taken back. */
static enum status fail_unreadable(struct job *job, const char *damage, struct error *err)
{
    struct operation *operation = &job->operation;
    const char *next_move = "Restore the spec from a backup and retry, or delete the instance.";
    bool did_nothing = operation->kind == KIND_UPDATE && !operation->started_at;
    operation->diagnosis = (struct diagnosis){"SpecUnreadable", damage, ACTS_OPERATOR, next_move};
    operation->description = arena_printf(job->arena, "%s %s", damage, next_move);
    operation->usable = did_nothing;
    if (did_nothing)
        operation->holds_quota = false;
    if (operation->state == OP_QUEUED)
        operation_move(operation, OP_RUNNING);
    operation_move(operation, OP_FAILED);
    return outcome_finish(job, false, err);
}

static enum status time_out(struct job *job, struct error *err)
{
    struct operation *operation = &job->operation;
    millis timeout = timeout_of(job);
    bool in_minutes = timeout % MINUTE == 0;
    if (!operation->diagnosis.cause)
        operation->diagnosis =
            (struct diagnosis){"Timeout", NULL, ACTS_OPERATOR,
                               "Look at the Shoot in Gardener, then retry the operation."};
    return fail(job,
                arena_printf(job->arena, "Timed out after %" PRId64 " %s. %s",
                             timeout / (in_minutes ? MINUTE : SECOND),
                             in_minutes ? "minutes" : "seconds", operation->description),
                err);
}

static enum status abort_as_asked(struct job *job, struct error *err)
{
    struct operation *operation = &job->operation;
    const char *reason = arena_printf(job->arena, "Aborted by %s.", operation->aborted_by);
    operation->diagnosis =
        (struct diagnosis){"Aborted", operation->diagnosis.detail, ACTS_OPERATOR,
                           operation->kind == KIND_PROVISION
                               ? "Retry it, or delete the instance: its Shoot and quota remain."
                               : "Retry it, or send another update."};
    return fail(job, reason, err);
}

static bool is_final(enum status status)
{
    return status == ST_INVALID || status == ST_FORBIDDEN || status == ST_TOO_LARGE ||
           status == ST_UNPROCESSABLE;
}

static void back_off(struct job *job, const struct error *cause)
{
    struct operation *operation = &job->operation;
    millis pause = backoff_pause(step_backoff, ++operation->failures);
    if (cause->status != ST_CONFLICT)
        operation->diagnosis =
            (struct diagnosis){"Unreachable", cause->description, ACTS_OPERATOR,
                               "The broker keeps trying. If this lasts, check the connection and "
                               "the broker's credentials."};
    job_wait(job, time_later(pause, kube_retry_after(job->project->client)),
             arena_printf(job->arena, "Trying again after an error. %s", cause->description));
}

/* Runs the current step once and stores what came of it. */
static enum status take_step(struct job *job, struct error *err)
{
    struct operation *operation = &job->operation;
    const struct step *const *step = course_current_step(operation);
    const struct operation before = *operation;
    size_t earlier_notes = job->notes.count; /* a step that waits makes its own again */
    struct error step_error = {.arena = job->arena};
    operation->diagnosis = (struct diagnosis){0};
    enum status status = (*step)->run(job, &step_error);
    if (status == ST_OK)
        operation->failures = 0;
    else if (is_final(status))
        return fail(job, step_error.description, err);
    else
        back_off(job, &step_error);

    /* The cause of a failed update outlasts the steps that take it back. */
    if (is_reverting(job))
        operation->diagnosis = before.diagnosis;
    if (!job->waiting)
        return step[1] ? enter(job, step[1], err) : complete_operation(job, err);
    if (clock_now() >= operation->deadline) {
        job->waiting = false;
        return time_out(job, err);
    }
    set_description(job, operation->description);
    bool new_trouble = operation->diagnosis.cause &&
                       !text_equal(operation->diagnosis.cause, before.diagnosis.cause);
    TRY(outcome_save(job, EVENT_ERROR, new_trouble ? operation->description : NULL, err));
    return keep_notes(job, earlier_notes, err);
}

static enum status advance(struct job *job, struct error *err)
{
    TRY(load_job(job, err));
    struct error damage = {.arena = job->arena};
    if (read_specs(job, &damage) != ST_OK)
        return fail_unreadable(job, damage.description, err);
    if (job->operation.state == OP_QUEUED)
        TRY(start_course(job, OP_RUNNING, err));
    if (job->operation.aborted_by)
        TRY(abort_as_asked(job, err));
    while (!job->waiting && !operation_has_ended(job->operation.state))
        TRY(take_step(job, err));
    return ST_OK;
}

static enum status unlease(struct job *job, struct error *err)
{
    millis left = job->operation.deadline - clock_now();
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    return operations_unlease(db, &job->operation,
                              left > 0 && left < job->pause ? left : job->pause, err);
}

void runner_advance(struct broker *broker, struct arena *arena, const struct operation *operation)
{
    struct job job = {.broker = broker, .arena = arena, .operation = *operation};
    struct error err = {.arena = arena};
    log_set_request_id(operation->request_id);
    enum status status = advance(&job, &err);
    if (status != ST_OK) {
        log_write(status == ST_CONFLICT ? LEVEL_INFO : LEVEL_ERROR, NULL, "operation %s: %s",
                  operation->id, err.description);
        job.pause = SECOND;
    }
    if (unlease(&job, &err) != ST_OK)
        log_warn("operation %s keeps its lease until that runs out: %s", operation->id,
                 err.description);
    log_set_request_id(NULL);
}

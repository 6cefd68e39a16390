#include "broker/gpu/upkeep_visit.h"

#include "broker/core/cluster_access.h"
#include "broker/core/events_store.h"
#include "broker/gpu/idle_gpus_store.h"
#include "broker/instance/runtime.h"
#include "common/backoff.h"
#include "common/log.h"

/* A cluster that misses the short timeout gets the long one, on the few threads for slow ones. */
#define SHORT_TIMEOUT (3 * SECOND)
#define LONG_TIMEOUT (15 * SECOND)
#define SLOW_VISIT (10 * SECOND)
#define SHORTEST_PAUSE (SECOND / 4)
#define PROBE_PATH "/api/v1/namespaces/kube-system"

static const struct backoff visit_backoff = {SECOND, 128 * SECOND};

void visit_return_within(struct visit *visit, millis pause)
{
    pause = pause > SHORTEST_PAUSE ? pause : SHORTEST_PAUSE;
    visit->pause = pause < visit->pause ? pause : visit->pause;
}

enum status visit_record(const struct visit *visit, const char *level, const char *message,
                         struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    log_write(LEVEL_INFO, json_pack("{ss}", "instanceId", visit->instance.instance_id), "%s",
              message);
    struct event event = {visit->instance.runtime_id, NULL, level, ACTOR_BROKER, message};
    return events_add(db, &event, err);
}

/* Only the oldest unfinished operation can be running. */
static const struct operation *running_operation(const struct runtime *runtime)
{
    FOR_EACH(operation, &runtime->open) {
        if (!operation_has_ended(operation->state))
            return operation->state == OP_QUEUED ? NULL : operation;
    }
    return NULL;
}

static enum status choose_spec(struct visit *visit, const struct runtime *runtime,
                               struct error *err)
{
    const struct operation *running = running_operation(runtime);
    bool awaits_nodes =
        running && running->state == OP_RUNNING &&
        (text_equal(running->step, STEP_AWAIT_SHOOT) || text_equal(running->step, STEP_AWAIT_GPUS));
    struct runtime_spec *spec = NULL;
    if (awaits_nodes)
        TRY(spec_parse(visit->arena, running->spec, &spec, err));
    /* While the last GPU pool goes, its nodes stay under the rules that they had. */
    spec_list own = {0};
    TRY(runtime_readable_specs(runtime, &own, err));
    visit->spec = spec_has_gpus(spec) ? spec : own.items[0];
    visit->may_repair = spec_has_gpus(visit->spec) && (!running || awaits_nodes);
    return ST_OK;
}

/* Leaves `visit->spec` NULL when the cluster is to be left alone. */
static enum status prepare_visit(struct visit *visit, const struct upkeep_lease *lease,
                                 bool *is_last, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    struct runtime runtime = {.arena = visit->arena, .db = db};
    TRY(db_begin_snapshot(db, err));
    TRY(runtime_read(&runtime, lease->runtime_id, err));
    TRY(db_commit(db, err));
    visit->instance = runtime.instance;
    *is_last = runtime.instance.deleted_at || runtime_is_leaving(&runtime) ||
               instance_is_observed(&runtime.instance);
    if (*is_last || runtime.instance.hibernated)
        return ST_OK;
    TRY(choose_spec(visit, &runtime, err));
    *is_last = !spec_has_gpus(visit->spec) && runtime.open.count == 0;
    return visit->may_repair ? ST_OK : upkeep_forgo_repairs(db, lease, err);
}

bool visit_is_out_of_reach(enum status status)
{
    return status == ST_UNAVAILABLE || status == ST_THROTTLED || status == ST_UNAUTHENTICATED;
}

/* A 5xx or a timeout may come from a webhook that only this task meets. That is not asked at the
 * first failure, so a cluster that has begun to hang keeps no quick thread any longer. */
static bool ends_visit(struct visit *visit, const struct upkeep_lease *lease, enum status status)
{
    if (status != ST_UNAVAILABLE || !lease->slow)
        return visit_is_out_of_reach(status);
    struct error ignored = {.arena = visit->arena};
    kube_set_thread_timeout(SHORT_TIMEOUT);
    status = kube_get(visit->cluster, visit->arena, PROBE_PATH, NULL, &ignored);
    kube_set_thread_timeout(LONG_TIMEOUT);
    return visit_is_out_of_reach(status);
}

/* Also fails when a task is to be tried again soon. */
static enum status run_tasks(struct visit *visit, struct upkeep_lease *lease, struct error *err)
{
    struct arena *arena = visit->arena;
    enum status result = ST_OK;
    string_list messages = {0};
    string_list problems = {0}; /* without the words of a timeout, which differ each time */
    for (const struct upkeep_task_row *task = visit->tasks + 1; task->run; task++) {
        struct error failure = {.arena = arena};
        enum status status = task->run(visit, &failure);
        if (status == ST_OK)
            continue;
        if (visit_is_out_of_reach(status))
            result = error_set(err, status, "cannot %s: %s", task->purpose, failure.description);
        if (ends_visit(visit, lease, status))
            return result;
        const char *message =
            arena_printf(arena, "Cannot %s: %s", task->purpose, failure.description);
        strings_add(arena, &messages, message);
        strings_add(arena, &problems, status == ST_UNAVAILABLE ? task->purpose : message);
    }
    visit->ran_all_tasks = true;
    const char *problem = problems.count > 0 ? strings_join(arena, &problems, " ") : NULL;
    if (problem && !text_equal(problem, lease->problem))
        TRY(visit_record(visit, EVENT_ERROR, strings_join(arena, &messages, " "), err));
    lease->problem = problem;
    return result;
}

/* Its failure holds up the cluster only if a visit might bring back rights that have ended. */
static enum status run_first_task(struct visit *visit, struct error *err)
{
    enum status status = visit->tasks->run(visit, err);
    if (status == ST_OK || visit->may_be_behind)
        return status;
    visit_return_within(visit, status == ST_CONFLICT ? 0 : visit->broker->settings.upkeep / 2);
    log_write(status == ST_CONFLICT ? LEVEL_DEBUG : LEVEL_WARN, NULL,
              "upkeep of runtime %s: cannot %s: %s", visit->instance.runtime_id,
              visit->tasks->purpose, err->description);
    return error_ignore(status, status, err);
}

static enum status carry_out(struct visit *visit, struct upkeep_lease *lease, bool *is_last,
                             struct error *err)
{
    kube_set_thread_timeout(lease->slow ? LONG_TIMEOUT : SHORT_TIMEOUT);
    visit->instance.runtime_id = lease->runtime_id;
    TRY(run_first_task(visit, err));
    TRY(prepare_visit(visit, lease, is_last, err));
    if (visit->instance.hibernated && !*is_last)
        visit_return_within(visit, 0); /* of its waking */
    if (!visit->spec)
        return ST_OK;
    TRY(cluster_connect(visit->broker, visit->arena, instance_shoot(&visit->instance),
                        &visit->cluster, err));
    /* A new cluster refuses everything until Gardener has bound its administrators. */
    enum status status = visit->instance.provisioned_at
                             ? ST_OK
                             : kube_get(visit->cluster, visit->arena, PROBE_PATH, NULL, err);
    if (status == ST_OK)
        status = run_tasks(visit, lease, err);
    /* An open TLS connection to each of a thousand clusters would cost more than all the rest. */
    kube_client_hang_up(visit->cluster);
    return status;
}

static enum status hand_back(const struct visit *visit, const struct upkeep_lease *lease,
                             bool is_last, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(visit->broker->db, &db, err));
    if (is_last) {
        TRY(idle_gpus_forget(db, lease->runtime_id, err));
        TRY(upkeep_retire(db, lease, err));
    }
    return upkeep_release(db, lease, visit->pause, err);
}

void visit_cluster(struct broker *broker, const struct upkeep_task_row *tasks, struct arena *arena,
                   struct upkeep_lease *lease)
{
    struct visit visit = {
        .broker = broker, .tasks = tasks, .arena = arena, .pause = broker->settings.upkeep};
    struct error err = {.arena = arena};
    millis began = clock_monotonic();
    bool is_last = false;
    bool failed = carry_out(&visit, lease, &is_last, &err) != ST_OK;
    is_last = is_last && !failed && visit.pause == broker->settings.upkeep;
    if (failed) {
        log_write(lease->failures == 0 ? LEVEL_WARN : LEVEL_DEBUG, NULL, "upkeep of runtime %s: %s",
                  lease->runtime_id, err.description);
        millis back_off = backoff_pause(visit_backoff, lease->failures + 1);
        visit.pause = visit.ran_all_tasks ? time_earlier(visit.pause, back_off) : back_off;
    }
    lease->failures = failed ? lease->failures + 1 : 0;
    lease->slow = failed || clock_monotonic() - began > SLOW_VISIT;
    if (hand_back(&visit, lease, is_last, &err) != ST_OK)
        log_warn("the upkeep of runtime %s keeps its lease until that runs out: %s",
                 lease->runtime_id, err.description);
}

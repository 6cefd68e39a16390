#include "broker/operation/steps.h"

#include "broker/core/cluster_access.h"
#include "broker/gardener/admission.h"
#include "broker/gpu/gpu_guard.h"
#include "broker/gpu/gpu_stack.h"
#include "broker/gpu/rules/policies.h"
#include "broker/gpu/rules/stack.h"
#include "broker/gpu/takeover_survey.h"
#include "broker/instance/upkeep_store.h"
#include "broker/metering/rules/nodes.h"
#include "broker/order/pools/sharing.h"

/* The pools are gone by then, so a cluster that cannot be tidied must not hold up the result. */
#define TIDY_PATIENCE (5 * MINUTE)
#define RESTORE_PATIENCE (30 * SECOND)
/* Gardener may have finished between a cluster's 403 and our look at its Shoot. */
#define REFUSALS_DOUBTED 2

static bool moves_to_stack(const struct job *job)
{
    return takeover_between(job->source, job->target) == TAKEOVER_STACK;
}

/* A driver of the cluster's own is not the broker's to wait for. */
static bool gets_new_gpu_nodes(const struct job *job, const struct pool_spec *pool)
{
    return pool->gpu.count > 0 && !pool->own_driver &&
           (moves_to_stack(job) ||
            pool_gets_new_nodes(spec_find_pool(job_in_place(job), pool->name), pool));
}

static bool brings_new_gpu_nodes(const struct job *job)
{
    FOR_EACH(pool, &job->target->pools) {
        if (gets_new_gpu_nodes(job, pool))
            return true;
    }
    return false;
}

enum status job_connect(struct job *job, struct kube_client **cluster, struct error *err)
{
    if (cluster_connect(job->broker, job->arena, instance_shoot(&job->instance), cluster, err) ==
        ST_OK)
        return ST_OK;
    return error_set(err, ST_UNAVAILABLE, "no access to the cluster: %s", err->description);
}

enum status job_explain_cluster_error(struct job *job, struct error *err)
{
    if (err->status == ST_UNPROCESSABLE)
        return job_fail(
            job,
            (struct diagnosis){"ClusterConflict", err->description, ACTS_USER,
                               "Remove that object from the cluster, then order again."},
            err->description, err);
    struct error gardener = {.arena = job->arena};
    enum status shoot = job_await_server(job, &gardener);
    if (shoot == ST_UNPROCESSABLE || job->waiting) {
        *err = gardener;
        return shoot;
    }
    if (err->status != ST_FORBIDDEN)
        return error_wrap(err, "The cluster");
    if (shoot != ST_OK || job->operation.failures < REFUSALS_DOUBTED)
        return error_set(err, ST_UNAVAILABLE, "The cluster: %s", err->description);
    const char *next_move = "Remove the webhook or policy that it names, or ask an operator to "
                            "have Gardener reconcile the Shoot, then order again.";
    return job_fail(job,
                    (struct diagnosis){"ClusterRefused", err->description, ACTS_USER, next_move},
                    arena_printf(job->arena, "The cluster refuses the broker: %s. %s",
                                 err->description, next_move),
                    err);
}

static enum status fail_hibernated(struct job *job, const char *consequence, struct error *err)
{
    return job_fail(job,
                    (struct diagnosis){"Hibernated", NULL, ACTS_OPERATOR,
                                       "Wake the cluster, then order again."},
                    arena_printf(job->arena,
                                 "The cluster is hibernated, so %s. Wake it, then order again.",
                                 consequence),
                    err);
}

/* Upkeep leaves the policies and the stack alone during the steps that write them, but a visit may
 * have begun earlier. `*cluster` stays NULL until that has ended. */
static enum status connect_after_upkeep(struct job *job, struct kube_client **cluster,
                                        struct error *err)
{
    auto_db *db = NULL;
    bool repairing = false;
    TRY(db_acquire(job->broker->db, &db, err));
    TRY(upkeep_is_repairing(db, job->instance.runtime_id, &repairing, err));
    db_release(&db);
    return repairing ? ST_OK : job_connect(job, cluster, err);
}

static bool changes_policies(const struct job *job)
{
    return spec_has_guarded_pools(job->target) &&
           !(spec_has_guarded_pools(job->source) &&
             policy_rules_equal(&job->source->gpu, &job->target->gpu));
}

static enum status check_obstacles(struct job *job, struct kube_client *cluster, struct error *err)
{
    TRY(gpu_stack_check(job->arena, cluster, job->target, err));
    return gpu_guard_check_obstacles(job->arena, cluster, &job->target->gpu, err);
}

static enum status refuse_for_workloads(struct job *job, const char *reason, struct error *err)
{
    return job_fail(
        job,
        (struct diagnosis){"WorkloadsWouldBreak", NULL, ACTS_USER,
                           "Change the workloads or the parameter gpu, then order again."},
        reason, err);
}

static enum status check_takeover(struct job *job, struct error *err)
{
    if (job->hibernated)
        return fail_hibernated(job, "its workloads cannot be checked", err);
    json_t *shoot = NULL;
    TRY(job_fetch_shoot(job, &shoot, err));
    struct kube_client *cluster = NULL;
    struct impact impact = {0};
    if (job_connect(job, &cluster, err) != ST_OK ||
        takeover_survey(job->arena, cluster, job->source, job->target,
                        admission_lacks_mutation(shoot), &impact, err) != ST_OK)
        return job_explain_cluster_error(job, err);
    const char *refusal = takeover_refusal(&impact);
    return refusal ? refuse_for_workloads(job, refusal, err) : ST_OK;
}

enum status step_check_workloads(struct job *job, struct error *err)
{
    if (takeover_between(job->source, job->target) != TAKEOVER_NONE)
        TRY(check_takeover(job, err));
    if (job->waiting || !changes_policies(job) || spec_is_unguarded(job->source))
        return ST_OK;
    bool is_guarded = spec_has_guarded_pools(job->source);
    if (job->hibernated)
        return fail_hibernated(job,
                               is_guarded ? "its GPU policies cannot change"
                                          : "the GPU driver cannot be installed",
                               err);
    struct kube_client *cluster = NULL;
    if (job_connect(job, &cluster, err) != ST_OK ||
        (!is_guarded && check_obstacles(job, cluster, err) != ST_OK))
        return job_explain_cluster_error(job, err);
    json_t *shoot = NULL;
    TRY(job_fetch_shoot(job, &shoot, err));
    enum status status =
        gpu_guard_check_workloads(job->arena, cluster, is_guarded ? &job->source->gpu : NULL,
                                  &job->target->gpu, admission_lacks_mutation(shoot), err);
    if (status == ST_UNPROCESSABLE)
        return refuse_for_workloads(job, err->description, err);
    return status == ST_OK ? ST_OK : job_explain_cluster_error(job, err);
}

static enum status apply_policies(struct job *job, bool *in_force, struct error *err)
{
    struct kube_client *cluster = NULL;
    TRY(connect_after_upkeep(job, &cluster, err));
    if (!cluster)
        return ST_OK;
    return gpu_guard_apply(job->arena, cluster, &job->target->gpu, &(string_list){0}, in_force,
                           err);
}

enum status step_apply_policies(struct job *job, struct error *err)
{
    if (!spec_has_guarded_pools(job->target) ||
        (!changes_policies(job) && (job->hibernated || !brings_new_gpu_nodes(job))))
        return ST_OK;
    bool in_force = false;
    if (apply_policies(job, &in_force, err) != ST_OK)
        return job_explain_cluster_error(job, err);
    if (!in_force)
        return job_wait(job, SHORTLY, "Waiting for the cluster to enforce the GPU policies.");
    auto_db *db = NULL;
    TRY(db_acquire(job->broker->db, &db, err));
    return upkeep_request(db, job->instance.runtime_id, err);
}

/* An older Shoot gets mutating policies with its first GPU pool, after that step has run. */
enum status step_complete_policies(struct job *job, struct error *err)
{
    return job->hibernated || spec_has_guarded_pools(job->source) ? ST_OK
                                                                  : step_apply_policies(job, err);
}

static enum status remove_policies(struct job *job, bool *done, struct error *err)
{
    struct kube_client *cluster = NULL;
    TRY(connect_after_upkeep(job, &cluster, err));
    *done = cluster != NULL;
    return cluster ? gpu_guard_remove(job->arena, cluster, err) : ST_OK;
}

enum status step_restore_policies(struct job *job, struct error *err)
{
    (void)err;
    struct error ignored = {.arena = job->arena};
    bool in_force = false;
    /* Pods on pools that stay unguarded must not wait for Gardener to be admitted again. */
    bool lifts = takeover_between(job->target, job->source) == TAKEOVER_GUARD;
    /* Upkeep, or the last step, makes up for a cluster that is out of reach now. */
    if (job->hibernated || !(lifts || changes_policies(job)) ||
        (lifts ? remove_policies : apply_policies)(job, &in_force, &ignored) != ST_OK || in_force ||
        clock_now() - job->operation.step_since > RESTORE_PATIENCE)
        return ST_OK;
    return job_wait(job, SHORTLY, "Waiting for the cluster to enforce the earlier GPU policies.");
}

static enum status apply_stack(struct job *job, bool *done, struct error *err)
{
    struct kube_client *cluster = NULL;
    TRY(connect_after_upkeep(job, &cluster, err));
    if (!cluster)
        return ST_OK;
    return gpu_stack_apply(job->arena, cluster, job->target, done, err);
}

enum status step_apply_gpu_stack(struct job *job, struct error *err)
{
    if (!spec_has_pools_on_stack(job->target) ||
        (!brings_new_gpu_nodes(job) && stack_is_same(job->source, job->target)))
        return ST_OK;
    bool has_stack = spec_has_pools_on_stack(job->source) &&
                     text_equal(job->source->stack.version, job->target->stack.version);
    if (job->hibernated)
        return has_stack ? ST_OK : fail_hibernated(job, "the GPU driver cannot be installed", err);
    bool done = false;
    if (apply_stack(job, &done, err) != ST_OK)
        return job_explain_cluster_error(job, err);
    return done ? ST_OK : job_wait(job, SHORTLY, "Installing the GPU stack in the cluster.");
}

static enum status read_nodes(struct job *job, node_view_list *nodes, struct error *err)
{
    struct kube_client *cluster = NULL;
    json_t *items = NULL;
    TRY(job_connect(job, &cluster, err));
    TRY(kube_list(cluster, job->arena, NODES_PATH, &items, err));
    *nodes = node_views_read(job->arena, items);
    return ST_OK;
}

static enum status wait_for_pool(struct job *job, const struct pool_spec *pool,
                                 const struct pool_readiness *readiness, int needed)
{
    bool has_nodes = readiness->ready_nodes >= needed;
    if (readiness->state == POOL_DEGRADED)
        job->operation.diagnosis = (struct diagnosis){
            "DriverNotReady", NULL, ACTS_OPERATOR,
            "Read the logs of the driver pods in the cluster's namespace gpu-operator."};
    return job_wait(job, job->broker->settings.poll,
                    arena_printf(job->arena,
                                 "Waiting for %s of pool %s: %d of %d nodes offer their GPUs.",
                                 has_nodes ? "the driver on the GPU nodes" : "the nodes and driver",
                                 pool->name, readiness->gpu_nodes, needed));
}

enum status step_await_gpus(struct job *job, struct error *err)
{
    node_view_list nodes = {0};
    if (!job->hibernated && brings_new_gpu_nodes(job) && read_nodes(job, &nodes, err) != ST_OK)
        return job_explain_cluster_error(job, err);

    FOR_EACH(pool, &job->target->pools) {
        if (!gets_new_gpu_nodes(job, pool))
            continue;
        struct pool_readiness readiness = pool_readiness_of(pool, &nodes, clock_now());
        /* Every node that runs has lost its driver to a move. */
        int needed = moves_to_stack(job) && readiness.ready_nodes > pool->minimum
                         ? readiness.ready_nodes
                         : pool->minimum;
        if (readiness.gpu_nodes < needed && !job->hibernated)
            return wait_for_pool(job, pool, &readiness, needed);
        strings_add(job->arena, &job->notes,
                    readiness.gpus > 0
                        ? arena_printf(job->arena, "Pool %s offers %s.", pool->name,
                                       sharing_describe(job->arena, &pool->gpu, readiness.gpus))
                        : arena_printf(job->arena,
                                       "Pool %s has no node yet, so its driver is untested.",
                                       pool->name));
    }
    takeover_add_notes(job->arena, job->source, job->target, &job->notes);
    return ST_OK;
}

static enum status remove_stack(struct job *job, bool *done, struct error *err)
{
    struct kube_client *cluster = NULL;
    TRY(connect_after_upkeep(job, &cluster, err));
    if (!cluster)
        return ST_OK;
    if (!spec_has_guarded_pools(job->target))
        TRY(gpu_guard_remove(job->arena, cluster, err));
    *done = spec_has_pools_on_stack(job->target);
    return *done ? ST_OK : gpu_stack_remove(job->arena, cluster, done, err);
}

typedef enum status tidy_function(struct job *job, bool *done, struct error *err);

/* Waits for `attempt` for a while, then goes on with the note `left_undone`. */
static enum status tidy(struct job *job, tidy_function *attempt, const char *description,
                        const char *left_undone, struct error *err)
{
    bool done = false;
    enum status status = job->hibernated ? ST_OK : attempt(job, &done, err);
    if (status == ST_OK && done)
        return ST_OK;
    if (!job->hibernated && status != ST_UNPROCESSABLE && clock_now() < job->operation.deadline) {
        if (clock_now() - job->operation.step_since < TIDY_PATIENCE)
            return job_wait(job, status == ST_OK ? SHORTLY : 2 * SECOND, description);
        /* A move of the control plane takes longer, and ends by itself. */
        if (job_await_server(job, err) == ST_OK && job->waiting)
            return ST_OK;
    }
    strings_add(job->arena, &job->notes, left_undone);
    return ST_OK;
}

enum status step_remove_gpu_stack(struct job *job, struct error *err)
{
    bool drops_guard = !spec_has_guarded_pools(job->target) &&
                       (job->unsettled || spec_has_guarded_pools(job->source));
    bool drops_stack = !spec_has_pools_on_stack(job->target) &&
                       (job->unsettled || spec_has_pools_on_stack(job->source));
    if (!drops_guard && !drops_stack)
        return ST_OK;
    if (takeover_between(job->target, job->source) == TAKEOVER_STACK)
        strings_add(
            job->arena, &job->notes,
            "Its GPU pools need the cluster's own driver: put that back if it was removed.");
    return tidy(job, remove_stack, "Removing the GPU stack from the cluster.",
                "The GPU stack could not be removed: delete the objects labelled " MANAGED_BY_LABEL
                "=" MANAGED_BY_VALUE " in the namespace gpu-operator, and the "
                "admission policies gpu-workloads, gpu-grant-guard and gpu-placement.",
                err);
}

enum status step_restore_driver(struct job *job, struct error *err)
{
    const struct stack_pin *tried = &job->source->stack;
    const struct stack_pin *good = &job->target->stack;
    if (!spec_has_pools_on_stack(job->target) ||
        (text_equal(tried->driver_repository, good->driver_repository) &&
         text_equal(tried->driver_branch, good->driver_branch)))
        return ST_OK;
    return tidy(job, apply_stack, "Putting the earlier GPU driver back.",
                "The cluster may still have the upgrade's GPU driver: send the upgrade again.",
                err);
}

static enum status refuse_branch(struct job *job, const char *cause, const char *reason,
                                 const char *next_move, struct error *err)
{
    return job_fail(
        job, (struct diagnosis){cause, NULL, ACTS_USER, next_move},
        arena_printf(job->arena, "gpu.driverBranch cannot change while %s. %s", reason, next_move),
        err);
}

enum status step_check_driver_branch(struct job *job, struct error *err)
{
    if (!spec_has_pools_on_stack(job->source) ||
        !spec_changes_driver_branch(job->source, job->target))
        return ST_OK;
    if (job->hibernated)
        return refuse_branch(job, "Hibernated", "the cluster is hibernated",
                             "Have it woken, then order again.", err);
    node_view_list nodes = {0};
    if (read_nodes(job, &nodes, err) != ST_OK)
        return job_explain_cluster_error(job, err);
    if (nodes_count_with_gpus(job->source, &nodes) > 0)
        return refuse_branch(job, "GpuNodesRunning", "the cluster has GPU nodes",
                             "Wait until the GPU pools are empty, then order again.", err);
    return ST_OK;
}

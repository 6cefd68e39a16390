#include "broker/operation/driver_steps.h"

#include "broker/operation/cluster_steps.h"

static enum status refuse(struct job *job, const char *cause, const char *reason,
                          const char *next_move, struct error *err)
{
    return job_fail(
        job, (struct diagnosis){cause, NULL, ACTS_USER, next_move},
        arena_printf(job->arena, "gpu.driverBranch cannot change while %s. %s", reason, next_move),
        err);
}

enum status step_check_driver_branch(struct job *job, struct error *err)
{
    if (!spec_has_gpus(job->source) || !spec_changes_driver_branch(job->source, job->target))
        return ST_OK;
    if (job->hibernated)
        return refuse(job, "Hibernated", "the cluster is hibernated",
                      "Have it woken, then order again.", err);
    node_view_list nodes = {0};
    if (job_read_nodes(job, &nodes, err) != ST_OK)
        return job_explain_cluster_error(job, err);
    if (nodes_count_with_gpus(job->source, &nodes) > 0)
        return refuse(job, "GpuNodesRunning", "the cluster has GPU nodes",
                      "Wait until the GPU pools are empty, then order again.", err);
    return ST_OK;
}

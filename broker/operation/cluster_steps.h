/* The steps that work inside the runtime's cluster. See step_function. */
#pragma once

#include "broker/kube/client.h"
#include "broker/metering/rules/nodes.h"
#include "broker/operation/job.h"

/* Fails an update whose policies would break what runs in the cluster. It changes nothing. */
step_function step_check_workloads;
/* Until the API server acts on them. */
step_function step_apply_policies;
step_function step_complete_policies;
/* When an update is taken back. It never fails. */
step_function step_restore_policies;
step_function step_apply_gpu_stack;
/* Until each pool that this operation added or rolled offers GPUs on its minimum of nodes. */
step_function step_await_gpus;
/* When the last GPU pool has gone. The policies go too. */
step_function step_remove_gpu_stack;
/* Takes back an upgrade that moved the driver but failed before Gardener took the new OS. */
step_function step_restore_driver;

/* Any failure is ST_UNAVAILABLE. */
MUST_CHECK enum status job_connect(struct job *job, struct kube_client **cluster,
                                   struct error *err);
/* What a step gives after the cluster's error `err`. A cluster may be out of reach or refuse
 * because it is starting or moving, or its Shoot has failed or is gone; that is then the news. */
MUST_CHECK enum status job_explain_cluster_error(struct job *job, struct error *err);
MUST_CHECK enum status job_read_nodes(struct job *job, node_view_list *nodes, struct error *err);

/* The steps that course.c puts in order. See step_function. */
#pragma once

#include "broker/kube/client.h"
#include "broker/operation/job.h"

/* shoot_steps.c: those that talk to Gardener. */
step_function step_write_shoot;
/* Until the new cluster has an address. */
step_function step_await_address;
step_function step_await_shoot;
step_function step_delete_shoot;
step_function step_await_deletion;

/* For a cluster that did not serve a step. Calls job_wait while Gardener creates or moves its
 * control plane, and fails when the Shoot has failed or is gone. */
MUST_CHECK enum status job_await_server(struct job *job, struct error *err);
/* Fails the job if the Shoot is gone or going. */
MUST_CHECK enum status job_fetch_shoot(struct job *job, json_t **shoot, struct error *err);

/* cluster_steps.c: those that work inside the runtime's cluster. */

/* Fails an update whose policies or stack would break what runs there. It changes nothing. */
step_function step_check_workloads;
/* Fails a change of gpu.driverBranch if the cluster has a GPU node: one may have come since the
 * order was accepted, and a node's driver is never replaced. */
step_function step_check_driver_branch;
/* Until the API server acts on them. */
step_function step_apply_policies;
step_function step_complete_policies;
/* When an update is taken back. It never fails. */
step_function step_restore_policies;
step_function step_apply_gpu_stack;
/* Until each pool that this operation added or rolled offers GPUs on its minimum of nodes. */
step_function step_await_gpus;
/* And the policies: when the last GPU pool has gone, or adopted ones go back to being without. */
step_function step_remove_gpu_stack;
/* Takes back an upgrade that moved the driver but failed before Gardener took the new OS. */
step_function step_restore_driver;

/* Any failure is ST_UNAVAILABLE. */
MUST_CHECK enum status job_connect(struct job *job, struct kube_client **cluster,
                                   struct error *err);
/* What a step gives after the cluster's error `err`. A cluster may be out of reach or refuse
 * because it is starting or moving, or its Shoot has failed or is gone; that is then the news. */
MUST_CHECK enum status job_explain_cluster_error(struct job *job, struct error *err);

/* access_steps.c: those that decide who gets into a cluster. Each skips what has not changed. */

/* Before the Shoot is written: Gardener refuses one whose ConfigMap is missing. */
step_function step_write_authentication;
/* Once the Shoot is gone, or Gardener has finished the generation that no longer names it.
 * Issuers that Kyma left in an adopted cluster cannot be put back, so no step that fails follows.
 */
step_function step_delete_authentication;
step_function step_apply_administrators;
/* Says what was stored but not applied. */
step_function step_note_unapplied;

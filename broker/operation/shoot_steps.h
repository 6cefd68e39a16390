/* The steps that talk to Gardener. See step_function. */
#pragma once

#include "broker/operation/job.h"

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

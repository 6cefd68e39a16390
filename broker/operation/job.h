/* An operation in a worker's hands, and what its steps share. Every step can run twice. */
#pragma once

#include "broker/core/broker.h"
#include "broker/gardener/shoot.h"
#include "broker/gardener/verdict.h"
#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"

/* For what no watch reports, such as a CRD becoming established. */
#define SHORTLY (SECOND / 4)

struct job {
    struct broker *broker;
    struct arena *arena;
    struct operation operation;
    struct instance instance;
    const struct garden_project *project;
    struct shoot_identity identity;
    /* The spec to reach and the one to leave. They trade places when an update is taken back.
     * `source` is NULL in a provision, and both are in a deprovision. */
    const struct runtime_spec *target;
    const struct runtime_spec *source;
    /* An earlier update could not be taken back, so what is in place may differ from `source`. */
    bool unsettled;
    bool hibernated;
    string_list notes; /* sentences for the final description */
    /* Set by a step that cannot go on yet. */
    bool waiting;
    millis pause;
};

/* Gives ST_OK when it is done or has called job_wait. ST_INVALID, ST_FORBIDDEN, ST_TOO_LARGE and
 * ST_UNPROCESSABLE fail the operation; after any other error the step runs again. */
typedef enum status step_function(struct job *job, struct error *err);

/* The step runs again on news, or after `pause`. Gives ST_OK. */
enum status job_wait(struct job *job, millis pause, const char *description);
/* Notes the diagnosis and gives ST_UNPROCESSABLE. */
MUST_CHECK enum status job_fail(struct job *job, struct diagnosis diagnosis,
                                const char *description, struct error *err);
/* What is known to be in place: `source`, or NULL when nothing can be relied on. */
const struct runtime_spec *job_in_place(const struct job *job);
/* The number to stamp on the Shoot. Taking an update back comes after the update itself. */
int64_t job_sequence(const struct job *job);

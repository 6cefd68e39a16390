/* One visit to a cluster: the tasks in turn, on one replica at a time. The first gets only the
 * runtime's id. It alone runs while the cluster is hibernated, on request, or being deleted. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"
#include "broker/instance/upkeep_store.h"
#include "broker/kube/client.h"
#include "broker/order/spec.h"

struct visit {
    struct broker *broker;
    const struct upkeep_task_row *tasks; /* ends with an empty row */
    struct arena *arena;                 /* lasts as long as the visit */
    struct instance instance;
    struct kube_client *cluster;
    /* The last good spec, or that of an operation which is waiting for its nodes. It may have no
     * GPU pool. */
    const struct runtime_spec *spec;
    /* False while an operation may be writing the policies and the stack, or if there are none. */
    bool may_repair;
    bool may_be_behind; /* after a restore, until the first task has compared with the Shoot */
    millis pause;       /* until the next visit */
    bool ran_all_tasks; /* also if some failed */
};

/* For a task that waits for something. 0 asks for the shortest pause. */
void visit_return_within(struct visit *visit, millis pause);

/* Reads, compares, and writes only what differs. Holds no database connection across a call to the
 * cluster. ST_UNAVAILABLE, ST_THROTTLED and ST_UNAUTHENTICATED end the visit, which is tried again
 * with back-off. Any other error becomes an event, once, and the next task runs. So does
 * ST_UNAVAILABLE from the second visit on, if the cluster answers another call. */
typedef enum status upkeep_task(struct visit *visit, struct error *err);

/* Whether it is one of those three. */
bool visit_is_out_of_reach(enum status status);

struct upkeep_task_row {
    const char *purpose; /* follows "Cannot" */
    upkeep_task *run;
};

/* Adds an event by the broker to the runtime. Takes a database connection. */
MUST_CHECK enum status visit_record(const struct visit *visit, const char *level,
                                    const char *message, struct error *err);

/* Runs the tasks and gives the lease back. */
void visit_cluster(struct broker *broker, const struct upkeep_task_row *tasks, struct arena *arena,
                   struct upkeep_lease *lease);

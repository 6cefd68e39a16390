/* The queue of operations. Workers claim them under a lease, in order per runtime. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

enum operation_kind {
    KIND_PROVISION,
    KIND_UPDATE,
    KIND_DEPROVISION,
    KIND_COUNT
};

enum operation_state {
    OP_QUEUED,
    OP_RUNNING,
    OP_REVERTING, /* an update failed, and the Shoot is returning to its last good pools */
    OP_SUCCEEDED,
    OP_FAILED,
    OP_CANCELLED, /* by a deletion, or by the failure of an operation before it */
    OP_STATE_COUNT
};

/* What holds an operation up or made it fail. All NULL while it goes well. */
struct diagnosis {
    const char *cause;  /* a class, such as "quota exceeded" */
    const char *detail; /* Gardener's or the cluster's own words */
    const char *who_acts;
    const char *next_move;
};

/* The steps that wait for nodes. Before them, the policies and the stack are in the cluster. */
#define STEP_AWAIT_SHOOT "await-shoot"
#define STEP_AWAIT_GPUS "await-gpus"

struct operation {
    const char *id;
    int64_t sequence; /* rises over all operations */
    const char *runtime_id;
    enum operation_kind kind;
    enum operation_state state;
    const char *step;
    const char *description;
    struct diagnosis diagnosis;
    const char *failure;
    bool usable;
    const char *actor;
    const char *request_id;
    const char *request;    /* JSON */
    const char *parameters; /* JSON; NULL on a deprovision, like the spec */
    const char *spec;       /* JSON */
    bool holds_quota;
    int64_t generation;
    int failures;
    const char *aborted_by; /* who has asked to abort it in its present state, or NULL */
    const char *lease_owner;
    millis created_at;
    millis started_at;
    millis deadline;
    millis step_since;
    millis updated_at;
    millis finished_at;
};

typedef LIST(struct operation) operation_list;

const char *operation_kind_name(enum operation_kind kind);
const char *operation_state_name(enum operation_state state);
bool operation_has_ended(enum operation_state state);
/* The one way to change a state. Aborts on a move that the table of states forbids. */
void operation_move(struct operation *operation, enum operation_state to);

MUST_CHECK enum status operations_insert(struct db *db, const struct operation *operation,
                                         struct error *err);
/* A runtime's operations that have not ended or still hold quota, oldest first. */
MUST_CHECK enum status operations_list_open(struct db *db, struct arena *arena,
                                            const char *runtime_id, operation_list *operations,
                                            struct error *err);
/* These give ST_NOT_FOUND. */
MUST_CHECK enum status operations_find_provision(struct db *db, struct arena *arena,
                                                 const char *runtime_id,
                                                 struct operation *operation, struct error *err);
/* Of the instance id's latest life: the oldest that has not ended, else the last that ran. */
MUST_CHECK enum status operations_find_current(struct db *db, struct arena *arena,
                                               const char *instance_id, struct operation *operation,
                                               struct error *err);

struct progress_query {
    const char *id;
    const char *instance_id; /* another instance's operation is not found */
    struct arena *arena;
    struct operation *operation; /* gets only kind, state, description and usable */
    bool found;
};

MUST_CHECK enum status operations_read_progress(struct db *db,
                                                struct progress_query *const *queries, size_t count,
                                                struct error *err);
/* Also gives the OSB id of its instance. */
MUST_CHECK enum status operations_find(struct db *db, struct arena *arena, const char *id,
                                       struct operation *operation, const char **instance_id,
                                       struct error *err);

/* Ends the runtime's unfinished operations from `sequence` on as cancelled. Those that never
 * started let go of their quota. A worker that still runs one keeps its lease until it notices. */
MUST_CHECK enum status operations_cancel(struct db *db, const char *runtime_id, int64_t sequence,
                                         const char *reason, struct error *err);
/* Puts a failed operation at the end of the queue, as if it had just been accepted. */
MUST_CHECK enum status operations_requeue(struct db *db, const struct operation *operation,
                                          struct error *err);
/* Leaves word for the worker that runs it next, and makes it due. */
MUST_CHECK enum status operations_ask_abort(struct db *db, const struct operation *operation,
                                            const char *actor, struct error *err);
/* Gardener has confirmed that no nodes of operations up to `sequence` remain beyond the
 * instance's own spec. */
MUST_CHECK enum status operations_release_quota(struct db *db, const char *runtime_id,
                                                int64_t sequence, struct error *err);
/* Makes the runtime's current operation due now, if it is waiting for news. */
MUST_CHECK enum status operations_wake(struct db *db, const char *runtime_id, struct error *err);

/* Leases the operation that has been due longest; ST_NOT_FOUND when none is. */
MUST_CHECK enum status operations_claim(struct db *db, struct arena *arena, const char *owner,
                                        millis lease, struct operation *operation,
                                        struct error *err);
/* Writes a leased operation's progress. ST_CONFLICT when the lease was lost or it was cancelled. */
MUST_CHECK enum status operations_save(struct db *db, const struct operation *operation,
                                       struct error *err);
/* Gives the lease back. It is due after `pause`, or at once if news came meanwhile. */
MUST_CHECK enum status operations_unlease(struct db *db, const struct operation *operation,
                                          millis pause, struct error *err);

/* For the store's own queries that select operations.*. */
struct rows;
struct operation operation_from_row(const struct rows *rows, int row);

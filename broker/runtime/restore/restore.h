/* Each Shoot carries the order that last wrote it, so that a database that was restored from a
 * backup can learn what it has missed. */
#pragma once

#include "broker/core/chore.h"
#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"
#include "broker/order/spec.h"

/* Puts the order on a Shoot that `operation` is about to write with `spec`, and sets `*changed` if
 * that changed it. Like the next, it needs a database connection. */
MUST_CHECK enum status restore_note_order(struct broker *broker, json_t *shoot,
                                          const struct instance *instance,
                                          const struct operation *operation,
                                          const struct runtime_spec *spec, bool *changed,
                                          struct error *err);
/* A move starts no operation. This gives the Shoot's order the new account, and its rights. */
MUST_CHECK enum status restore_note_move(struct broker *broker, json_t *shoot,
                                         const struct instance *instance, struct error *err);
/* Whether the Shoot's order names other accounts than the instance has. */
bool restore_lacks_move(const json_t *shoot, const struct instance *instance);
/* Tells the operator of what no Shoot carries. */
chore_task restore_notice;
bool restore_can_recover(struct arena *arena, const json_t *shoot);

/* If an operation or move that the database lacks has written the Shoot, the runtime takes its
 * order if that is signed, and its unfinished operations are cancelled. Fetch the Shoot first. Hold
 * no database connection. */
MUST_CHECK enum status restore_catch_up(struct broker *broker, const struct instance *instance,
                                        const json_t *shoot, bool *was_behind, struct error *err);

/* Stores the runtime of a Shoot that the database lacks, whatever the limits, with a provision that
 * finds the Shoot and completes it; an adopted one needs none. ST_CONFLICT if the runtime or its
 * instance id exists. */
MUST_CHECK enum status restore_recover(struct broker *broker, struct arena *arena,
                                       struct shoot_ref named, bool accepts_unsigned,
                                       const char *actor, const char **operation_id,
                                       struct error *err);

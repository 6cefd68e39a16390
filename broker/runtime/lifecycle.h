/* Ordering, changing and deleting a runtime. Each stores the instance, its reservation and an
 * operation in one transaction, or nothing. None waits on Gardener. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"
#include "broker/order/demand.h"

struct lifecycle_request {
    const char *instance_id;
    const char *actor;
    /* Whose rights an update needs. NULL if the platform names nobody, or an operator sends it. */
    const char *user;
    string_list groups;
    const char *platform_region;
    const char *plan_id;             /* may be NULL in an update, like all that follow */
    const char *maintenance_version; /* may be NULL */
    struct tenant tenant;
    json_t *context; /* without secrets */
    json_t *parameters;
    bool accepts_incomplete;
    bool queues_updates; /* rather than refusing them while another operation runs */
};

struct lifecycle_result {
    struct instance instance;
    /* The operation that does what was asked, new or not. Its id is NULL when there is nothing to
     * do. */
    struct operation operation;
    const struct runtime_spec *spec; /* the operation's, if it is at hand; else NULL */
};

/* A repeat gives the first operation. Another order under the same id is ST_CONFLICT. */
MUST_CHECK enum status lifecycle_provision(struct broker *broker, struct arena *arena,
                                           const struct lifecycle_request *request,
                                           struct lifecycle_result *result, struct error *err);
MUST_CHECK enum status lifecycle_update(struct broker *broker, struct arena *arena,
                                        const struct lifecycle_request *request,
                                        struct lifecycle_result *result, struct error *err);
/* Halts whatever else is under way. */
MUST_CHECK enum status lifecycle_deprovision(struct broker *broker, struct arena *arena,
                                             const struct lifecycle_request *request,
                                             struct lifecycle_result *result, struct error *err);

/* The instance, with the newest unfinished operation if it has one. */
MUST_CHECK enum status lifecycle_fetch(struct broker *broker, struct arena *arena,
                                       const char *instance_id, struct lifecycle_result *result,
                                       struct error *err);
/* `operation_id` may be NULL for the current one. Another instance's is ST_INVALID. Rely only
 * on the fields that operations_read_progress fills. */
MUST_CHECK enum status lifecycle_last_operation(struct broker *broker, struct arena *arena,
                                                const char *instance_id, const char *operation_id,
                                                struct operation *operation, struct error *err);

typedef enum status lifecycle_action(struct broker *broker, struct arena *arena,
                                     const struct lifecycle_request *request,
                                     struct lifecycle_result *result, struct error *err);

/* Runs `action`, and again on the latest revision if catalog_guard_hold has stopped it. */
MUST_CHECK enum status lifecycle_run(lifecycle_action *action, struct broker *broker,
                                     struct arena *arena, const struct lifecycle_request *request,
                                     struct lifecycle_result *result, struct error *err);

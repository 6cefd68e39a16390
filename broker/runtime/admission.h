/* Checks that provision, update, deprovision and previews share. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/instance/runtime.h"
#include "broker/order/verdict.h"
#include "broker/runtime/lifecycle.h"

/* An order as it was judged, before any lock on the ledger. */
struct admission {
    struct order_case subject;
    struct verdict verdict;
    const struct operation *pending; /* the unfinished operation that an update builds on */
};

/* The first half of a provision and of an update, which is all of a preview's check. They write
 * nothing. A fault of the order itself is in the verdict, not in the status. */
MUST_CHECK enum status admission_judge_provision(struct broker *broker, struct db *db,
                                                 struct arena *arena,
                                                 const struct lifecycle_request *request,
                                                 struct admission *admission, struct error *err);
/* Gives `runtime->instance` the request's context and tenant. */
MUST_CHECK enum status admission_judge_update(struct broker *broker, struct runtime *runtime,
                                              const struct lifecycle_request *request,
                                              struct admission *admission, struct error *err);
/* What admission_judge_update reads first: the subject without its standing. */
MUST_CHECK enum status admission_read_update(struct broker *broker, struct runtime *runtime,
                                             const struct lifecycle_request *request,
                                             struct admission *admission, struct error *err);
/* ST_INVALID with the verdict's problems and its best alternatives. Hold no lock: it searches. */
enum status admission_refuse(struct arena *arena, const struct admission *admission,
                             struct error *err);

/* OSB's AsyncRequired. */
MUST_CHECK enum status admission_check_async(const struct lifecycle_request *request,
                                             struct error *err);
/* OSB's MaintenanceInfoConflict. */
MUST_CHECK enum status admission_check_maintenance(const struct catalog *catalog,
                                                   const struct lifecycle_request *request,
                                                   struct error *err);
/* For JSON that the broker stored itself: a fault in it is ST_INTERNAL. */
MUST_CHECK enum status admission_read_stored(struct arena *arena, const char *text, json_t **value,
                                             struct error *err);

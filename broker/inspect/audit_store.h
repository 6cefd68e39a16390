/* The queries of the audit. None changes anything. */
#pragma once

#include "broker/db/db.h"
#include "broker/instance/instances_store.h"
#include "pricing/usage_types.h"

struct audit_finding {
    const char *kind;
    const char *instance_id; /* these two are NULL when it concerns no known runtime */
    const char *runtime_id;
    const char *subject; /* the operation, Shoot, account of the ledger, node or hour */
    const char *message;
};

typedef LIST(struct audit_finding) audit_finding_list;

/* Deleted ones too, oldest first. */
MUST_CHECK enum status audit_instances_after(struct db *db, struct arena *arena, int64_t position,
                                             int64_t limit, instance_list *instances,
                                             struct error *err);

/* These append to `findings`. An operation may be late by `patience` before it is one. */
MUST_CHECK enum status audit_find_operations(struct db *db, struct arena *arena,
                                             const char *runtime_id, millis patience,
                                             audit_finding_list *findings, struct error *err);
MUST_CHECK enum status audit_find_intervals(struct db *db, struct arena *arena,
                                            const char *runtime_id, audit_finding_list *findings,
                                            struct error *err);
/* Up to `limit` accounts that differ from the sum of their holds, after the first `skipped`. */
MUST_CHECK enum status audit_find_balances(struct db *db, struct arena *arena, int64_t skipped,
                                           int64_t limit, audit_finding_list *findings,
                                           struct error *err);

/* The hours with intervals or final records, less those that wait to be booked. */
MUST_CHECK enum status audit_booked_hours(struct db *db, struct arena *arena,
                                          const char *runtime_id, time_span_list *hours,
                                          struct error *err);

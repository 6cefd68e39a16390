/* The parts of the audit. For its own files only. */
#pragma once

#include "broker/core/broker.h"
#include "broker/inspect/audit_store.h"

struct audit {
    struct broker *broker;
    struct arena *arena; /* owns the page */
    int64_t limit;       /* these two as in the request */
    bool shared_project;
    audit_finding_list *findings;
};

/* Copies the text. `instance` may be NULL. */
PRINTF_LIKE(5, 6)
void audit_report(const struct audit *audit, const struct instance *instance, const char *kind,
                  const char *subject, const char *format, ...);

/* Operations, holds, intervals and final records, all as of one moment. */
MUST_CHECK enum status audit_check_stored(const struct audit *audit, const char *runtime_id,
                                          struct error *err);
MUST_CHECK enum status audit_check_has_shoot(const struct audit *audit,
                                             const struct instance *instance, struct error *err);
/* One page of Gardener's list, from `place` ("" at first). `*next` is NULL after the last. */
MUST_CHECK enum status audit_check_shoots(const struct audit *audit, const char *place,
                                          const char **next, struct error *err);

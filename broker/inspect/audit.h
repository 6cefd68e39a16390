/* Cross-checks orders, Shoots, the ledger and usage, a page at a time. It changes nothing, locks
 * nothing, and takes work in progress for no finding. */
#pragma once

#include "broker/core/broker.h"
#include "broker/inspect/audit_store.h"

struct audit_request {
    const char *cursor;  /* NULL, or the `next` of the page before */
    int64_t limit;       /* of runtimes, accounts or Shoots on a page */
    bool shared_project; /* Shoots of unknown runtimes are another installation's */
};

struct audit_page {
    audit_finding_list findings;
    const char *next; /* NULL on the last page */
};

MUST_CHECK enum status audit_run(struct broker *broker, struct arena *arena,
                                 const struct audit_request *request, struct audit_page *page,
                                 struct error *err);

/* One run of imports_apply, as its parts see it. */
#pragma once

#include "broker/catalog/changes/import_report.h"
#include "broker/catalog/rules/cloud_fact.h"
#include "broker/clouds/export.h"

struct import_run {
    struct arena *arena;
    const struct catalog *catalog;
    const struct import_request *request;
    struct import_report *report;
    /* What the file says for the chosen accounts and regions. Each quota has both. */
    LIST(struct export_quota) quotas;
    cloud_fact_list facts;
    string_list places; /* "aws-shared in eu-central-1" */
    struct db *db;      /* in the import's transaction */
};

enum import_rank {
    IMPORT_NEWER,
    IMPORT_OLDER,
    IMPORT_AGREES /* it may be older or newer, and says the same */
};

/* How an entry ranks against what was stored at `stored_at` (0: nothing). Refuses one
 * that `differs` if the file's date leaves that open. `what` names the entry. */
MUST_CHECK enum status import_rank(const struct import_run *run, millis stored_at, bool differs,
                                   const char *what, enum import_rank *rank, struct error *err);

/* import_scope.c: fills `quotas`, `facts` and `places`. */
MUST_CHECK enum status import_scope(struct import_run *run, const struct cloud_export *export,
                                    struct error *err);
/* import_identity.c: refuses the export of another cloud account than earlier imports were. */
MUST_CHECK enum status import_identity(struct import_run *run, struct error *err);
/* import_offers.c */
MUST_CHECK enum status import_offers(struct import_run *run, struct error *err);
/* import_quotas.c: locks rows that orders wait for, so it comes last. */
MUST_CHECK enum status import_quotas(struct import_run *run, struct error *err);

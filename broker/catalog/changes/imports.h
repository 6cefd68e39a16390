/* Takes a cloud's export into the ledger and the cloud facts, whole or not at all. */
#pragma once

#include "broker/catalog/changes/import_report.h"

/* A dry run gives the same report, and stores nothing. */
MUST_CHECK enum status imports_apply(struct broker *broker, struct arena *arena,
                                     const struct import_request *request,
                                     struct import_report *report, struct error *err);

/* The record of where each runtime's API server is. */
#pragma once

#include "broker/instance/instances_store.h"

/* Both are NULL until they are known. `authority` stays so if the system's authorities serve. */
MUST_CHECK enum status endpoints_find(struct db *db, struct arena *arena, const char *runtime_id,
                                      const char **server, const char **authority,
                                      struct error *err);
MUST_CHECK enum status endpoints_store(struct db *db, const char *runtime_id, const char *server,
                                       const char *authority, millis refresh_in, struct error *err);
/* Live instances with a cluster whose record is missing or due, put off by `pause` so that other
 * replicas pass them by. */
MUST_CHECK enum status endpoints_claim_due(struct db *db, struct arena *arena, int limit,
                                           millis pause, instance_list *due, struct error *err);
/* `granted` is true for one caller per `pause`, over all replicas. */
MUST_CHECK enum status endpoints_claim_ask(struct db *db, const char *runtime_id, millis pause,
                                           bool *granted, struct error *err);

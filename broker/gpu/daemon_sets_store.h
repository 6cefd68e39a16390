/* The DaemonSets that do not run on a runtime's GPU nodes, as upkeep last saw them. */
#pragma once

#include "broker/db/db.h"
#include "common/formats/json.h"

/* `excluded` is an array; see scheduling_excluded_daemon_sets. */
MUST_CHECK enum status daemon_sets_put(struct db *db, const char *runtime_id,
                                       const json_t *excluded, struct error *err);
/* An object with that array for each runtime whose cluster has been read. */
MUST_CHECK enum status daemon_sets_by_runtime(struct db *db, struct arena *arena,
                                              const string_list *runtime_ids, json_t **found,
                                              struct error *err);

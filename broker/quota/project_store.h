/* A Gardener project's Shoots as its limit counts them: its live runtimes, built or not, and the
 * Shoots of others. The limit's own count cannot tell which of our orders it includes yet. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/db/db.h"

/* `names` are the Shoots that Gardener has now, or NULL for those of the census. */
MUST_CHECK enum status project_count_shoots(struct db *db, const char *project,
                                            const string_list *names, int64_t *count,
                                            struct error *err);
/* {project: count}, of those that have a limit. */
MUST_CHECK enum status project_count_limited(struct db *db, struct arena *arena,
                                             const struct catalog *catalog, const json_t **counts,
                                             struct error *err);
/* Makes others who add runtimes wait for the commit. The last lock that an order takes. */
MUST_CHECK enum status project_lock(struct db *db, struct error *err);

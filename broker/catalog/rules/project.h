/* What the Gardener project is known to hold. What has never been read objects to nothing. */
#pragma once

#include "broker/catalog/rules/catalog.h"

#define PROJECT_NO_LIMIT INT64_MAX

/* Each adds a problem unless Gardener has what the document names, for that provider.
 * `known` is the snapshot with the facts, and may be another than the one that is asked about.
 * A NULL `path` is that of the name in the document. */
void project_check_profile(const struct catalog *known, const struct provider *provider,
                           const char *path, struct error *err);
void project_check_binding(const struct catalog *known, const struct cloud_account *account,
                           const char *path, struct error *err);
/* Both, for all that the plans of `catalog` use, by its paths. */
void project_check_catalog(const struct catalog *known, const struct catalog *catalog,
                           struct error *err);

/* How many runtimes fit beside the Shoots of others, or PROJECT_NO_LIMIT. */
int64_t project_room(const struct catalog *catalog);
/* Adds a problem unless one more fits beside `runtimes`. */
void project_check_room(const struct catalog *catalog, int64_t runtimes, struct error *err);

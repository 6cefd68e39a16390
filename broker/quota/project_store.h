/* The runtimes as the Gardener project's limit on Shoots counts them. */
#pragma once

#include "broker/db/db.h"
#include "common/text/text.h"

/* How many of these Shoots belong to no runtime, live or deleted. */
MUST_CHECK enum status project_count_foreign(struct db *db, const string_list *shoot_names,
                                             int64_t *count, struct error *err);
MUST_CHECK enum status project_count_runtimes(struct db *db, int64_t *count, struct error *err);
/* Makes others who add runtimes wait for the commit. The last lock that an order takes. */
MUST_CHECK enum status project_lock(struct db *db, struct error *err);

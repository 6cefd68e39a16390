/* Keeps an order and a new revision from passing each other. Either the revision's check sees the
 * order, or the order is judged again by that revision. */
#pragma once

#include "broker/db/db.h"

#define CATALOG_CHANGED "CatalogChanged" /* the code of the guard's error */

/* Call in a transaction that holds the catalog. Fails unless `revision`, which judged the order, is
 * the latest one; 0 stands for any. */
MUST_CHECK enum status catalog_guard_hold(struct db *db, int64_t revision, struct error *err);
/* Its verdict alone, for a caller that reads the latest number along with other statements. */
MUST_CHECK enum status catalog_guard_check(int64_t revision, int64_t latest, struct error *err);

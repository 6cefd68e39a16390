/* Foreign Shoots as use of quota. Each counts as it would be held: at its pools' maximum and surge.
 *
 * An import's report of others' use includes the Shoots that were foreign at its date. Each of
 * those explains as much of the report as it may have run then, and never more than it may now.
 * What others use is the rest of the report, and the Shoots that are foreign now. An adopted Shoot
 * goes on explaining its part, so that its runtime's holds do not count it again.
 *
 * Locks are taken in this order: shoot_uses_lock, by name, then rows of the ledger, which guard its
 * uses. */
#pragma once

#include "broker/core/garden_project.h"
#include "broker/db/db.h"
#include "broker/order/ledger.h"

/* Until the commit. Whoever changes a Shoot's row, or whose runtime it is, takes it. */
MUST_CHECK enum status shoot_uses_lock(struct db *db, struct shoot_ref shoot, struct error *err);
/* Brings the ledger in line with these locked Shoots of the census, also if they are gone. */
MUST_CHECK enum status shoot_uses_settle(struct db *db, const char *project,
                                         const string_list *names, struct error *err);
/* After a new report has been stored in the locked row. */
MUST_CHECK enum status shoot_uses_explain(struct db *db, const struct ledger_key *key,
                                          struct error *err);

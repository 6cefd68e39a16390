/* Imported availability and CloudProfiles. They are no part of a revision, so no rollback of the
 * catalog undoes them. */
#pragma once

#include "broker/catalog/rules/cloud_fact.h"
#include "broker/db/db.h"

MUST_CHECK enum status facts_version(struct db *db, int64_t *version, struct error *err);
MUST_CHECK enum status facts_read(struct db *db, struct arena *arena, struct cloud_facts *facts,
                                  struct error *err);

/* Makes other writers wait for the commit, so that versions rise in the order of commits. Readers
 * do not wait. Comes before any lock on the ledger. */
MUST_CHECK enum status facts_lock(struct db *db, struct error *err);
/* Needs the lock. Leaves a newer fact alone, and tells whether this one was stored. */
MUST_CHECK enum status facts_put(struct db *db, const struct cloud_fact *fact, bool *stored,
                                 struct error *err);
/* The same, but only if the value differs, since each write makes every replica load anew. */
MUST_CHECK enum status facts_put_change(struct db *db, const struct cloud_fact *fact, bool *stored,
                                        struct error *err);

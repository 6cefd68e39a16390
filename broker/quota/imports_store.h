/* What an import does to the ledger, and whom it concerns. */
#pragma once

#include "broker/db/db.h"
#include "broker/order/ledger.h"
#include "broker/quota/node_counts_store.h"
#include "common/text/text.h"

/* Makes the row if need be, and keeps it locked until the commit. Call it in key order, as orders
 * lock theirs. */
MUST_CHECK enum status imports_lock_balance(struct db *db, const struct ledger_key *key,
                                            struct balance *balance, struct error *err);
/* Writes the limit, the reported use and their time. */
MUST_CHECK enum status imports_put_balance(struct db *db, const struct balance *balance,
                                           struct error *err);

/* What is held of a quota bucket by the runtimes that had been built by then. */
MUST_CHECK enum status imports_held_at(struct db *db, const struct ledger_key *key, millis at,
                                       int64_t *held, struct error *err);

/* The instances that hold some of a quota bucket, the largest holder first. */
MUST_CHECK enum status imports_find_holders(struct db *db, struct arena *arena,
                                            const struct ledger_key *key, string_list *instance_ids,
                                            struct error *err);

struct pool_place {
    const char *account;
    const char *region;
    const char *machine_type;
    string_list zones;
};

struct placed_pool {
    const char *instance_id;
    const char *name;
};

typedef LIST(struct placed_pool) placed_pool_list;

/* The pools, running or ordered, that are in any of the zones. */
MUST_CHECK enum status imports_find_pools(struct db *db, struct arena *arena,
                                          const struct pool_place *place, placed_pool_list *pools,
                                          struct error *err);

/* Limits, and what each runtime holds of them. */
#pragma once

#include "broker/db/db.h"
#include "broker/order/ledger.h"
#include "common/text/text.h"

MUST_CHECK enum status ledger_holds(struct db *db, struct arena *arena, const char *runtime_id,
                                    hold_list *holds, struct error *err);

/* Up to `most` runtimes that hold quota, but none of these buckets. */
MUST_CHECK enum status ledger_holders_without(struct db *db, struct arena *arena,
                                              const string_list *buckets, int most,
                                              string_list *runtime_ids, struct error *err);

/* Changes a locked runtime's holds from `held` to `wanted`, whatever the limits. Gives the
 * balances that this touches as they were before, and keeps them locked until the commit, so the
 * caller can check them and roll back. An allowance without a limit shows the default's. */
MUST_CHECK enum status ledger_move(struct db *db, struct arena *arena, const char *runtime_id,
                                   const hold_list *held, const hold_list *wanted,
                                   balance_list *before, struct error *err);

/* The two halves of ledger_move, for several runtimes in one transaction. The first is deferred,
 * and the second takes a sum of holds_add. */
MUST_CHECK enum status ledger_replace_holds(struct db *db, struct arena *arena,
                                            const char *runtime_id, const hold_list *holds,
                                            struct error *err);
MUST_CHECK enum status ledger_book(struct db *db, struct arena *arena, const hold_list *changes,
                                   balance_list *before, struct error *err);

MUST_CHECK enum status ledger_set_limit(struct db *db, const struct ledger_key *key, int64_t limit,
                                        struct error *err);
/* A ratio of 1 takes it away. The limit and its age stay. */
MUST_CHECK enum status ledger_set_overcommit(struct db *db, const struct ledger_key *key,
                                             micros ratio, struct error *err);
/* Locks every row of the key's kind and owner, in the order in which ledger_move does. */
MUST_CHECK enum status ledger_lock_owner(struct db *db, const struct ledger_key *key,
                                         struct error *err);
/* Takes away every limit of the key's kind and owner but the key's own. */
MUST_CHECK enum status ledger_clear_other_limits(struct db *db, const struct ledger_key *key,
                                                 struct error *err);

/* The quotas of these cloud accounts that count in `region`, or in any if that is NULL, and the
 * allowances of the global account and of the default owner. In no order. */
MUST_CHECK enum status ledger_list_for_order(struct db *db, struct arena *arena,
                                             const string_list *accounts, const char *region,
                                             const char *global_account, balance_list *balances,
                                             struct error *err);
/* The balances that have a limit, a ratio or holds, in key order. NULL parts of `like` match all.
 */
MUST_CHECK enum status ledger_list(struct db *db, struct arena *arena,
                                   const struct ledger_key *like, balance_list *balances,
                                   struct error *err);

/* For the store's own queries that select kind, owner, scope and bucket. */
struct rows;
struct ledger_key ledger_key_from_row(const struct rows *rows, int row);
/* For those that select BALANCE_COLUMNS. */
struct balance balance_from_row(const struct rows *rows, int row);

/* Claims on dedicated cloud accounts. */
#pragma once

#include "broker/db/db.h"
#include "broker/order/account_claim.h"
#include "common/text/text.h"

/* Every claim, and every other global account that has runtimes in one of `dedicated`. */
MUST_CHECK enum status accounts_read_claims(struct db *db, struct arena *arena,
                                            const string_list *dedicated,
                                            account_claim_list *claims, struct error *err);
/* Whether there is a claim, which is far cheaper to learn. Deferred. */
MUST_CHECK enum status accounts_read_any_claim(struct db *db, struct arena *arena, bool *any,
                                               struct error *err);
/* Claims the account or confirms the claim, and locks it until the commit. ST_CONFLICT when it is
 * another's. */
MUST_CHECK enum status accounts_claim(struct db *db, const char *account,
                                      const char *global_account, struct error *err);
/* Deletes the claim and gives it, or ST_NOT_FOUND. Do not commit if it has runtimes. */
MUST_CHECK enum status accounts_drop_claim(struct db *db, struct arena *arena, const char *account,
                                           struct account_claim *claim, struct error *err);

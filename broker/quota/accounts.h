/* Cloud accounts and their claims. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/core/broker.h"
#include "broker/db/db.h"
#include "broker/order/verdict.h"

struct account_view {
    const struct cloud_account *account;
    string_list plans;
    account_claim_list claims;
};

typedef LIST(struct account_view) account_view_list;

MUST_CHECK enum status accounts_list(struct broker *broker, struct arena *arena,
                                     account_view_list *views, struct error *err);
/* ST_CONFLICT while the account has runtimes. */
MUST_CHECK enum status accounts_release(struct broker *broker, struct arena *arena,
                                        const char *account, const char *actor,
                                        struct account_claim *claim, struct error *err);

/* Reads, without a lock, what order_judge needs for orders of the global account in the cloud
 * accounts that are named: with the quotas of `region` alone, or of all if that is NULL. */
MUST_CHECK enum status accounts_read_standing(struct db *db, struct arena *arena,
                                              const struct catalog *catalog,
                                              const string_list *accounts, const char *region,
                                              const char *global_account,
                                              const struct standing **standing, struct error *err);

/* The whole check of an order: the choice of a cloud account, the rules and the limits. It is pure,
 * so one reading of the ledger serves to judge any number of orders. */
#pragma once

#include "broker/order/account_claim.h"
#include "broker/order/order.h"

struct cloud_account;

/* What one global account's orders are judged against. */
struct standing {
    balance_list balances; /* in key order, with the default allowance filled in */
    account_claim_list claims;
    stock_out_list stock_outs;
    int64_t runtimes; /* of all accounts; counted only if the Gardener project has a limit */
};

struct order_case {
    struct order_input input;
    const struct standing *standing;
    /* For an update: the specs whose nodes may exist, and what the runtime holds. */
    spec_list specs;
    hold_list held;
    const struct runtime_spec *foreign; /* that of `specs` with others' pools, or NULL */
    const json_t *drift_replacements;   /* by pool, why undoing others' edits replaces its nodes */
};

struct verdict {
    problem_list problems; /* none: the order is accepted */
    /* The one that takes the order, else the one that came closest. NULL if none may serve. */
    const struct cloud_account *account;
    struct order order;
    bool sound;            /* the rules pass and the spec is whole, whatever the limits say */
    hold_list wanted;      /* what the runtime would hold */
    balance_list balances; /* of `wanted`, where the ledger has one */
};

struct verdict order_judge(struct arena *arena, const struct order_case *subject);

/* Puts the balances in key order. Unless `allowances` has a limit, those of `defaults` serve. */
void standing_settle(struct arena *arena, struct standing *standing, const char *global_account,
                     const balance_list *allowances, const balance_list *defaults);
/* NULL when there is none. */
const struct balance *standing_balance(const struct standing *standing,
                                       const struct ledger_key *key);

/* An order, with all that it is judged against. */
#pragma once

#include "broker/order/account_claim.h"
#include "broker/order/order.h"

struct cloud_account;

/* What one global account's orders are judged against. */
struct standing {
    balance_list balances; /* in key order, with the default allowance filled in */
    account_claim_list claims;
    stock_out_list stock_outs;
    const json_t *shoots; /* {Gardener project: count}, of those that have a limit */
};

struct order_case {
    struct order_input input;
    const struct standing *standing;
    /* For an update: the specs whose nodes may exist, and what the runtime holds. */
    spec_list specs;
    hold_list held;
    const struct runtime_spec *foreign; /* that of `specs` with others' pools, or NULL */
};

/* The whole check of an order: the choice of a cloud account, the rules and the limits. It is pure,
 * so one reading of the ledger serves to judge any number of orders. */
#pragma once

#include "broker/order/order_case.h"

struct verdict {
    problem_list problems; /* none: the order is accepted */
    /* The one that takes the order, else the one that came closest. NULL if none may serve. */
    const struct cloud_account *account;
    const char *project; /* of a new runtime, chosen likewise */
    struct order order;
    bool sound;            /* the rules pass and the spec is whole, whatever the limits say */
    hold_list wanted;      /* what the runtime would hold */
    balance_list balances; /* of `wanted`, where the ledger has one */
};

struct verdict order_judge(struct arena *arena, const struct order_case *subject);

/* Puts the balances in key order. Unless `allowances` has a limit, those of `defaults` serve. */
void standing_settle(struct arena *arena, struct standing *standing, const char *global_account,
                     const balance_list *allowances, const balance_list *defaults);

/* Whether any of the specs that the runtime holds has a pool of this name. */
bool order_case_has_pool(const struct order_case *subject, const char *name);

/* How many GPUs each global account may order. */
#pragma once

#include "broker/core/broker.h"
#include "broker/order/ledger.h"

struct allowance_part {
    const char *name; /* a GPU model or a subaccount */
    int64_t gpus;
};

typedef LIST(struct allowance_part) allowance_part_list;

struct allowance {
    const char *global_account; /* or LEDGER_DEFAULT_OWNER */
    int64_t gpus;
    allowance_part_list by_model;
    allowance_part_list by_subaccount;
    /* Only given out: */
    bool is_default; /* it has none of its own */
    int64_t reserved;
    allowance_part_list reserved_by_model;
    allowance_part_list reserved_by_subaccount;
    millis updated_at;
};

typedef LIST(struct allowance) allowance_list;

/* The default, and every global account that has an allowance or holds GPUs, by name. */
MUST_CHECK enum status allowances_list(struct broker *broker, struct arena *arena,
                                       allowance_list *allowances, struct error *err);

/* In a change, LIMIT_UNKNOWN keeps the total, and drops a part. */
struct allowance_change {
    struct allowance named;
    bool keeps_other_models;
    bool keeps_other_subaccounts;
    const char *actor;
};

/* What is kept for an account without an allowance of its own is the default's. */
MUST_CHECK enum status allowances_set(struct broker *broker, struct arena *arena,
                                      const struct allowance_change *change,
                                      struct allowance *allowance, struct error *err);

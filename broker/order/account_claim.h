/* The plain type of a cloud account's claim, shared by the order check and the store. */
#pragma once

#include "common/clock.h"

struct account_claim {
    const char *account;
    const char *global_account;
    millis
        claimed_at;   /* 0: no claim was made, but runtimes date from when the account was shared */
    int64_t runtimes; /* live ones */
};

typedef LIST(struct account_claim) account_claim_list;

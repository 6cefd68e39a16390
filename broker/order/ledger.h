/* The plain types of the reservation ledger, shared by the order check and the store. */
#pragma once

#include "common/clock.h"
#include "common/text/decimal.h"

#define LEDGER_QUOTA "quota"
#define LEDGER_ALLOWANCE "allowance"
/* The region of a project-wide cap. */
#define LEDGER_GLOBAL "global"
/* The allowance bucket that counts every GPU model, and the scope that counts every subaccount. */
#define LEDGER_ALL "*"
/* The owner whose allowance serves global accounts that have none of their own. */
#define LEDGER_DEFAULT_OWNER "default"
#define LIMIT_UNKNOWN (-1)
/* Stands for "unlimited", which is not "unknown": that would refuse every GPU. */
#define LIMIT_BOUNDLESS ((int64_t)1000 * 1000 * 1000)

struct ledger_key {
    const char *kind;
    const char *owner;  /* quota: the cloud account; allowance: the global account */
    const char *scope;  /* quota: the region; allowance: a subaccount or LEDGER_ALL */
    const char *bucket; /* quota: the provider's bucket; allowance: a GPU model or LEDGER_ALL */
};

struct hold {
    struct ledger_key key;
    int64_t amount;
};

typedef LIST(struct hold) hold_list;

struct balance {
    struct ledger_key key;
    int64_t limit;    /* or LIMIT_UNKNOWN */
    int64_t external; /* used by others than this broker */
    int64_t reserved; /* the sum of all holds */
    millis updated_at;
    micros overcommit;  /* a ratio above 1, or 0 for none */
    millis external_at; /* when that use was reported; 0: never, so it is unknown */
    /* The two sources of `external`, which overlap: see quota/census/shoot_uses_store.h. */
    int64_t reported;
    int64_t in_shoots;
};

typedef LIST(struct balance) balance_list;

struct past_reserved {
    int64_t days_ago;
    int64_t reserved;
};

typedef LIST(struct past_reserved) past_reserved_list;

int ledger_key_compare(const struct ledger_key *a, const struct ledger_key *b);
/* 0 when there is no such hold. */
int64_t holds_amount(const hold_list *holds, const struct ledger_key *key);
/* Adds `factor` times the holds to `sum`, which stays in key order and without zeros. */
void holds_add(struct arena *arena, hold_list *sum, const hold_list *holds, int64_t factor);
/* NULL when there is none. */
const struct balance *balances_find(const balance_list *balances, const struct ledger_key *key);
/* Into key order, in which the search is quicker. */
void balances_sort(balance_list *balances);
const struct balance *balances_search(const balance_list *sorted, const struct ledger_key *key);

/* How much may be reserved in all under a known limit: what others leave of it, times the
 * overcommit ratio, rounded down. Negative when others alone pass the limit. */
int64_t balance_capacity(const struct balance *balance);
/* These two are never negative, and 0 while the limit is unknown. */
int64_t balance_free(const struct balance *balance);
int64_t balance_excess(const struct balance *balance);
/* The smallest limit whose capacity is `reserved`. */
int64_t balance_limit_for(const struct balance *balance, int64_t reserved);

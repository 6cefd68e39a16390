#include "broker/order/ledger.h"

#include <stdlib.h>
#include <string.h>

int ledger_key_compare(const struct ledger_key *a, const struct ledger_key *b)
{
    int order = strcmp(a->kind, b->kind);
    if (order == 0)
        order = strcmp(a->owner, b->owner);
    if (order == 0)
        order = strcmp(a->scope, b->scope);
    return order ? order : strcmp(a->bucket, b->bucket);
}

int64_t holds_amount(const hold_list *holds, const struct ledger_key *key)
{
    FOR_EACH(hold, holds) {
        if (ledger_key_compare(&hold->key, key) == 0)
            return hold->amount;
    }
    return 0;
}

static void add_amount(struct arena *arena, hold_list *sum, struct hold added)
{
    size_t at = 0;
    while (at < sum->count && ledger_key_compare(&sum->items[at].key, &added.key) < 0)
        at++;
    if (at == sum->count || ledger_key_compare(&sum->items[at].key, &added.key) != 0) {
        (void)LIST_PUSH(arena, sum);
        memmove(sum->items + at + 1, sum->items + at, (sum->count - at - 1) * sizeof(added));
        sum->items[at] = (struct hold){added.key, 0};
    }
    sum->items[at].amount += added.amount;
    if (sum->items[at].amount == 0)
        memmove(sum->items + at, sum->items + at + 1, (--sum->count - at) * sizeof(added));
}

void holds_add(struct arena *arena, hold_list *sum, const hold_list *holds, int64_t factor)
{
    FOR_EACH(hold, holds)
        add_amount(arena, sum, (struct hold){hold->key, hold->amount * factor});
}

static int compare_balances(const void *a, const void *b)
{
    return ledger_key_compare(&((const struct balance *)a)->key, &((const struct balance *)b)->key);
}

void balances_sort(balance_list *balances)
{
    if (balances->items)
        qsort(balances->items, balances->count, sizeof(struct balance), compare_balances);
}

const struct balance *balances_search(const balance_list *sorted, const struct ledger_key *key)
{
    return sorted->items ? bsearch(&(struct balance){.key = *key}, sorted->items, sorted->count,
                                   sizeof(struct balance), compare_balances)
                         : NULL;
}

const struct balance *balances_find(const balance_list *balances, const struct ledger_key *key)
{
    FOR_EACH(balance, balances) {
        if (ledger_key_compare(&balance->key, key) == 0)
            return balance;
    }
    return NULL;
}

int64_t balance_capacity(const struct balance *balance)
{
    int64_t left = balance->limit - balance->external;
    if (!balance->overcommit || left <= 0)
        return left;
    __int128 capacity = (__int128)left * balance->overcommit / MICROS_PER_UNIT;
    return capacity > INT64_MAX ? INT64_MAX : (int64_t)capacity;
}

static int64_t room_in(const struct balance *balance)
{
    return balance->limit == LIMIT_UNKNOWN ? 0 : balance_capacity(balance) - balance->reserved;
}

int64_t balance_free(const struct balance *balance)
{
    int64_t room = room_in(balance);
    return room > 0 ? room : 0;
}

int64_t balance_excess(const struct balance *balance)
{
    int64_t room = room_in(balance);
    return room < 0 ? -room : 0;
}

int64_t balance_limit_for(const struct balance *balance, int64_t reserved)
{
    micros ratio = balance->overcommit ? balance->overcommit : MICROS_PER_UNIT;
    return balance->external +
           (int64_t)(((__int128)reserved * MICROS_PER_UNIT + ratio - 1) / ratio);
}

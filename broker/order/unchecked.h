/* What the check of an order could not vouch for. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/order/ledger.h"

/* Sentences on the quota buckets in which `wanted` is more than `held`: those whose limit or use by
 * others is unknown or old. And one on a CloudProfile that has not been read. */
string_list unchecked_describe(struct arena *arena, const struct provider *provider,
                               const hold_list *held, const hold_list *wanted,
                               const balance_list *balances, millis now);

/* What runtimes hold of the two limits: cloud quota and allowance. */
#pragma once

#include "broker/clouds/cloud.h"
#include "broker/order/ledger.h"
#include "broker/order/spec.h"

typedef LIST(const struct runtime_spec *) spec_list;

struct tenant {
    const char *global_account;
    const char *subaccount;
};

/* What one runtime must hold while any of `specs` may exist: per pool and machine type, the
 * largest demand among them, and so for its network, summed per account of the ledger. Sorted by
 * ledger_key_compare, without zero amounts. NULL specs are skipped. */
hold_list demand_of(struct arena *arena, const spec_list *specs, const struct tenant *tenant);

typedef LIST(struct quota_use) quota_use_list;

/* What one node takes: of its machine type's buckets, and of those that count every node. */
quota_use_list demand_per_node(struct arena *arena, const struct runtime_spec *spec,
                               const struct pool_spec *pool);

/* The account of the ledger that a pool of `spec` takes `use` from. */
struct ledger_key demand_quota_key(const struct runtime_spec *spec, const struct quota_use *use);

/* What a node is billed as. A cluster's administrators can write any label, so the order counts
 * for more than the Node does. */
#pragma once

#include "broker/metering/rules/nodes.h"
#include "broker/order/demand.h"

struct provider;

struct node_type {
    const char *machine_type; /* NULL when it cannot be told */
    const char *gpu_model;
    int gpu_count;
    int extra_volume_gib;
    bool by_label; /* it has GPUs, and is in no pool that was ordered */
};

/* `ordered` has every spec whose nodes may exist. `provider` may be NULL. The result borrows from
 * the arguments. */
struct node_type meter_type_of(const struct node_view *node, const spec_list *ordered,
                               const struct provider *provider);

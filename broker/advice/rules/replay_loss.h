/* What a runtime is left with when a zone or a cloud account is lost, and where it could go. */
#pragma once

#include "broker/order/preview_changes.h"
#include "broker/order/verdict.h"

/* Either the account, or the other two. */
struct loss {
    const char *account;
    const char *region;
    const char *zone;
};

/* The nodes are those at the pool's maximum. */
struct lost_pool {
    const struct pool_spec *pool;
    int lost_nodes;
    int64_t lost_running_nodes;
};

struct loss_impact {
    LIST(struct lost_pool) pools; /* empty: the runtime is not affected */
    bool is_down;                 /* its main pool has no node left, so that all is lost */
    int64_t gpus;
    int64_t remaining_gpus;
};

struct loss_impact loss_impact(struct arena *arena, const struct loss *loss,
                               const struct runtime_spec *spec, const running_node_list *nodes);

struct refuge {
    const char *plan;
    const char *region;
    const char *account;
    json_t *parameters;
    const char *country; /* "" if unknown */
    bool is_abroad;      /* it is not known to be in the runtime's country */
};

struct refuges {
    LIST(struct refuge) found;
    const char *obstacle; /* why there are none; NULL if there are, or if no GPU is lost */
    bool were_refused;    /* the obstacle is the order check's, which tells the ledger's figures */
};

/* Up to three new runtimes that have the lost GPUs and pass the order check: in the same country
 * first, then within the EU, and among those the nearest first.
 * `subject` is a new order of the runtime's owner, without plan and parameters. */
struct refuges loss_refuges(struct arena *arena, const struct loss *loss,
                            const struct runtime_spec *spec, const struct loss_impact *impact,
                            const struct order_case *subject);

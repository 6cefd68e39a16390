/* Demand that a quota bucket's balance does not show: what was refused, and what lies idle. */
#pragma once

#include "broker/db/db.h"
#include "broker/order/ledger.h"
#include "common/text/text.h"

#define REFUSAL_WINDOW_DAYS 7
#define IDLE_HOLDERS_SHOWN 3

struct refused_order {
    const char *order_key; /* a refusal replaces the earlier ones that have its key */
    const char *instance_id;
    const char *subaccount;
    const char *name; /* of a runtime that does not exist yet; else NULL */
    const hold_list *held;
    hold_list refused; /* what the runtime wanted in all, in each bucket that lacked room */
};

/* Also forgets refusals that have left the window. */
MUST_CHECK enum status quota_demand_note_refusal(struct db *db, const struct refused_order *refusal,
                                                 struct error *err);

struct refused_demand {
    struct ledger_key key;
    int64_t orders;
    int64_t amount;
};

typedef LIST(struct refused_demand) refused_demand_list;

/* Within the window, less what the runtimes have been given since. NULL parts of `like` match
 * all, here and below. */
MUST_CHECK enum status quota_demand_refused(struct db *db, struct arena *arena,
                                            const struct ledger_key *like,
                                            refused_demand_list *refused, struct error *err);

/* What one node of a type takes from a bucket of a cloud account. */
struct node_weight {
    const char *account;
    const char *machine_type;
    const char *bucket;
    int64_t per_node;
    bool per_disk_gib; /* `per_node` is for each GiB of its disk */
};

typedef LIST(struct node_weight) node_weight_list;

struct idle_holder {
    struct ledger_key key;
    const char *instance_id;
    const char *global_account;
    int64_t reserved;
    int64_t running;
};

typedef LIST(struct idle_holder) idle_holder_list;

/* For each bucket, the instances that hold the most beyond their nodes, the largest first. */
MUST_CHECK enum status quota_demand_idle(struct db *db, struct arena *arena,
                                         const struct ledger_key *like,
                                         const node_weight_list *weights, idle_holder_list *holders,
                                         struct error *err);

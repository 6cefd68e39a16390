/* The nodes that run now, as the meter last saw them. */
#pragma once

#include "broker/db/db.h"
#include "broker/metering/rules/nodes.h"

#define ADD_METERED_RUNTIME "INSERT INTO metered_runtimes VALUES ($1) ON CONFLICT DO NOTHING"

struct live_nodes {
    const char *runtime_id;
    millis observed_at; /* 0 when the cluster has never been read */
    bool is_current;    /* it was read within two leases */
    bool shoot_is_gone;
    node_view_list nodes; /* oldest first; `machine_type` is the one that is billed */
};

typedef LIST(struct live_nodes) live_nodes_list;

/* One entry for each of `runtime_ids`, in their order. */
MUST_CHECK enum status nodes_live(struct db *db, struct arena *arena,
                                  const string_list *runtime_ids, live_nodes_list *live,
                                  struct error *err);
MUST_CHECK enum status nodes_live_in(struct db *db, struct arena *arena, const char *runtime_id,
                                     node_view_list *nodes, struct error *err);

struct node_ending {
    millis proven; /* their last proof of life, where they end; 0 if there is none */
    millis gone_by;
    string_list survivors; /* the UIDs of those that go on */
    const char *only;      /* the UID of the one that ends; NULL: all others do */
};

/* Ends running nodes. The caller has locked the runtime's row in metered_runtimes. */
MUST_CHECK enum status nodes_end(struct db *db, const char *runtime_id,
                                 const struct node_ending *ending, struct error *err);

/* For the transaction that records the Shoot as gone or hibernated by `at`: ends the runtime's open
 * intervals at their last proof. No later observation reopens them. Safe to repeat. */
MUST_CHECK enum status nodes_end_all(struct db *db, const char *runtime_id, millis at,
                                     struct error *err);

/* For the transaction that changes an instance's global account or subaccount, after that change:
 * its nodes run for the new account from `at`. Does nothing if the account is the same. */
MUST_CHECK enum status nodes_follow_account(struct db *db, const char *runtime_id, millis at,
                                            struct error *err);

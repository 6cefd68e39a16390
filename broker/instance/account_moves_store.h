/* Moves of instances to another global account or subaccount. */
#pragma once

#include "broker/instance/operations_store.h"
#include "common/text/text.h"

/* The project's live runtimes with a cluster that have moved after the move `*latest`, which this
 * advances. Start with 0. */
MUST_CHECK enum status account_moves_since(struct db *db, struct arena *arena, const char *project,
                                           int64_t *latest, string_list *runtime_ids,
                                           struct error *err);

/* Approvers may read the usage of this account in this runtime. */
struct approval {
    const char *runtime_id;
    const char *global_account;
    millis until; /* when the runtime left the account; 0 for its present approvers */
};

typedef LIST(struct approval) approval_list;

MUST_CHECK enum status account_approvals(struct db *db, struct arena *arena,
                                         const string_list *approvers, approval_list *approvals,
                                         struct error *err);

/* Stores its spec and parameters. */
MUST_CHECK enum status
account_move_rewrite_operation(struct db *db, const struct operation *operation, struct error *err);

/* Notes that the cluster has yet to get the administrators of the runtime's latest move. */
MUST_CHECK enum status account_move_owe_administrators(struct db *db, const char *runtime_id,
                                                       struct error *err);
/* The latest move for which that holds, or 0. */
MUST_CHECK enum status account_move_owing(struct db *db, const char *runtime_id, int64_t *move,
                                          struct error *err);
/* Settles it and the earlier ones. */
MUST_CHECK enum status account_move_settle(struct db *db, const char *runtime_id, int64_t move,
                                           struct error *err);

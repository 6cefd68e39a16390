/* Pages of runtimes, deleted ones too, each with its recent past. */
#pragma once

#include "broker/instance/instances_store.h"
#include "broker/instance/operations_store.h"

#define ACTION_PLAN_UPDATE "plan_update"

/* A change of plan or of global account. */
struct action {
    const char *id;
    const char *type;
    const char *old_value;
    const char *new_value;
    millis created_at;
};

/* Of a binding that is ready and has not expired, and so has a kubeconfig. */
struct binding_summary {
    const char *id;
    const char *created_by;
    int64_t seconds;
    millis created_at;
    millis expires_at;
};

struct runtime_record {
    struct instance instance;
    /* Newest first: the provision, the last two updates and the last deprovision. */
    operation_list operations;
    int64_t update_count;
    LIST(struct action) actions;
    LIST(struct binding_summary) bindings;
};

struct runtime_page {
    LIST(struct runtime_record) records;
    int64_t total; /* on all pages */
};

/* A runtime matches when it has one value of each list that is not empty. */
struct runtime_filter {
    string_list states;
    string_list global_accounts;
    string_list subaccounts;
    string_list instance_ids;
    string_list runtime_ids;
    string_list regions;
    string_list shoots;
    string_list plan_ids;
    bool only_bound;
    bool wants_bindings;
    bool wants_actions;
    int64_t offset;
    int64_t limit;
};

/* Oldest first. Call it outside a transaction. */
MUST_CHECK enum status runtimes_search(struct db *db, struct arena *arena,
                                       const struct runtime_filter *filter,
                                       struct runtime_page *page, struct error *err);

#include "broker/runtime/lifecycle.h"

#include "broker/core/catalog_guard.h"
#include "broker/instance/polls.h"
#include "broker/instance/runtime.h"

#define MOST_TRIES 3

enum status lifecycle_run(lifecycle_action *action, struct broker *broker, struct arena *arena,
                          const struct lifecycle_request *request, struct lifecycle_result *result,
                          struct error *err)
{
    for (int tries = 1;; tries++) {
        *result = (struct lifecycle_result){0};
        enum status status = action(broker, arena, request, result, err);
        if (status == ST_OK || !text_equal(err->code, CATALOG_CHANGED) || tries == MOST_TRIES)
            return status;
        error_clear(err);
        if (broker_refresh_catalog(broker, err) != ST_OK)
            return error_set(err, ST_UNAVAILABLE, "This replica cannot load the latest catalog.");
    }
}

enum status lifecycle_fetch(struct broker *broker, struct arena *arena, const char *instance_id,
                            struct lifecycle_result *result, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct runtime runtime = {.arena = arena, .db = db};
    TRY(db_begin_snapshot(db, err));
    TRY(instances_find_live(db, arena, instance_id, &runtime.instance, err));
    TRY(runtime_reload_operations(&runtime, err));
    const struct operation *pending = runtime_pending(&runtime);
    *result = (struct lifecycle_result){.instance = runtime.instance};
    if (pending)
        result->operation = *pending;
    return ST_OK;
}

enum status lifecycle_last_operation(struct broker *broker, struct arena *arena,
                                     const char *instance_id, const char *operation_id,
                                     struct operation *operation, struct error *err)
{
    if (operation_id) {
        enum status status =
            polls_read(broker->polls, arena, operation_id, instance_id, operation, err);
        if (status != ST_NOT_FOUND)
            return status;
        error_clear(err);
    }
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    if (!operation_id)
        return operations_find_current(db, arena, instance_id, operation, err);

    const char *owner = NULL;
    TRY(operations_find(db, arena, operation_id, operation, &owner, err));
    /* An unknown instance is the first thing to report. */
    TRY(operations_find_current(db, arena, instance_id, operation, err));
    return error_invalid(err, "ForeignOperation", "operation",
                         "The operation %s belongs to another instance than %s.", operation_id,
                         instance_id);
}

#include "broker/instance/runtime.h"
#include "broker/runtime/admission.h"

enum status lifecycle_deprovision(struct broker *broker, struct arena *arena,
                                  const struct lifecycle_request *request,
                                  struct lifecycle_result *result, struct error *err)
{
    auto_db *db = NULL;
    TRY(db_acquire(broker->db, &db, err));
    struct runtime runtime = {.arena = arena, .db = db};
    TRY(runtime_lock_live(&runtime, request->instance_id, err));
    TRY(instance_check_managed(&runtime.instance, err));
    TRY(admission_check_async(request, err));
    result->instance = runtime.instance;

    const struct operation *pending = runtime_pending(&runtime);
    if (pending && pending->kind == KIND_DEPROVISION) {
        result->operation = *pending;
        return ST_OK;
    }
    TRY(operations_cancel(db, runtime.instance.runtime_id, 0,
                          "Halted, because the instance is being deleted.", err));
    TRY(runtime_reload_operations(&runtime, err));
    result->operation =
        (struct operation){.kind = KIND_DEPROVISION, .actor = request->actor, .request = "{}"};
    TRY(runtime_enqueue(&runtime, &result->operation, err));
    TRY(runtime_settle(&runtime, err));
    return runtime_commit(&runtime, NULL, err);
}

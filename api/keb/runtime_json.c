#include "api/keb/runtime_json.h"

#include "api/osb/dialect.h"
#include "broker/clouds/cloud.h"
#include "common/formats/json.h"

static const char *const state_names[OP_STATE_COUNT] = {
    [OP_QUEUED] = "pending",      [OP_RUNNING] = "in progress", [OP_REVERTING] = "in progress",
    [OP_SUCCEEDED] = "succeeded", [OP_FAILED] = "failed",       [OP_CANCELLED] = "canceled",
};

/* NULL for NULL. */
static json_t *stored_json(struct arena *arena, const char *text)
{
    return text ? arena_json(arena, json_loads(text, 0, NULL)) : NULL;
}

static const char *plan_name(const struct catalog *catalog, const char *id)
{
    const struct plan *plan = catalog_plan_by_id(catalog, id);
    return plan ? plan->name : id;
}

static json_t *render_operation(struct arena *arena, const struct operation *operation)
{
    const char *kind = operation_kind_name(operation->kind);
    const struct diagnosis *diagnosis = &operation->diagnosis;
    json_t *stages = json_build(arena, "[s* s*]", operation->started_at ? "start" : NULL,
                                operation->state == OP_SUCCEEDED ? kind : NULL);
    json_t *error = diagnosis->cause
                        ? json_build(arena, "{ss ss ss}", "message",
                                     text_or(diagnosis->detail, operation->description), "reason",
                                     diagnosis->cause, "step", operation->step)
                        : NULL;
    return json_build(arena, "{ss ss ss ss so so sO sO* sO*}", "operationID", operation->id, "type",
                      kind, "state", state_names[operation->state], "description",
                      operation->description, "createdAt", json_from_time(operation->created_at),
                      "updatedAt", json_from_time(operation->updated_at), "finishedStages", stages,
                      "parameters", stored_json(arena, operation->parameters), "error", error);
}

/* The newest that has started, else the newest. */
static const struct operation *last_operation(const struct runtime_record *record)
{
    FOR_EACH(operation, &record->operations) {
        if (operation->started_at)
            return operation;
    }
    return record->operations.items;
}

static json_t *render_status(const struct runtime_format *format,
                             const struct runtime_record *record)
{
    struct arena *arena = format->arena;
    const struct instance *instance = &record->instance;
    const struct operation *last = last_operation(record);
    json_t *status = json_build(
        arena, "{ss so so so*}", "state", instance->state, "createdAt",
        json_from_time(instance->created_at), "modifiedAt",
        json_from_time(last && last->updated_at > instance->updated_at ? last->updated_at
                                                                       : instance->updated_at),
        "deletedAt", instance->deleted_at ? json_from_time(instance->deleted_at) : NULL);
    json_t *updates = json_build(arena, "[]");
    FOR_EACH(operation, &record->operations) {
        if (format->last_operation_only && operation != last)
            continue;
        json_t *rendered = render_operation(arena, operation);
        if (operation->kind == KIND_UPDATE)
            json_array_append(updates, rendered);
        else
            json_object_set(status,
                            operation->kind == KIND_PROVISION ? "provisioning" : "deprovisioning",
                            rendered);
    }
    json_int_t count = (json_int_t)json_array_size(updates);
    if (count > 0)
        json_object_set(status, "update",
                        json_build(arena, "{sO sI sI}", "data", updates, "count", count,
                                   "totalCount", (json_int_t)record->update_count));
    return status;
}

static json_t *render_action(const struct runtime_format *format, const struct action *action)
{
    const char *message =
        text_equal(action->type, ACTION_PLAN_UPDATE)
            ? arena_printf(format->arena, "The plan changed from %s to %s.",
                           plan_name(format->catalog, action->old_value),
                           plan_name(format->catalog, action->new_value))
            : arena_printf(format->arena, "The global account changed from %s to %s.",
                           action->old_value, action->new_value);
    return json_build(format->arena, "{ss ss ss ss ss so}", "ID", action->id, "type", action->type,
                      "message", message, "oldValue", action->old_value, "newValue",
                      action->new_value, "createdAt", json_from_time(action->created_at));
}

static json_t *render_binding(struct arena *arena, const struct binding_summary *binding)
{
    return json_build(
        arena, "{ss ss sb so so sI}", "id", binding->id, "createdBy", binding->created_by,
        "kubeconfigExists", true, "createdAt", json_from_time(binding->created_at), "expiresAt",
        json_from_time(binding->expires_at), "expiresInSeconds", (json_int_t)binding->seconds);
}

json_t *keb_runtime_to_json(const struct runtime_format *format,
                            const struct runtime_record *record)
{
    struct arena *arena = format->arena;
    const struct instance *instance = &record->instance;
    const struct service *service = &format->catalog->service;
    const json_t *context = stored_json(arena, instance->context);
    /* KEB names a subscription's account only when it keeps a cloud account that is another's. */
    json_t *runtime = json_build(
        arena, "{ss ss ss ss ss ss ss ss ss ss ss ss ss ss ss* ss* sO sO sO*}", "instanceID",
        instance->instance_id, "runtimeID", instance->runtime_id, "globalAccountID",
        instance->global_account, "subscriptionGlobalAccountID", "", "subAccountID",
        instance->subaccount, "region", instance->region, "subAccountRegion",
        instance->platform_region, "shootName", instance->shoot_name, "serviceClassID", service->id,
        "serviceClassName", service->name, "servicePlanID", instance->plan_id, "servicePlanName",
        plan_name(format->catalog, instance->plan_id), "provider",
        cloud_keb_name(instance->provider), "userID",
        text_or(json_string_at(context, "user_id"), ""), "licenseType",
        json_string_at(context, "license_type"), "commercialModel",
        json_string_at(context, "commercial_model"), "parameters",
        stored_json(arena, instance->parameters), "status", render_status(format, record),
        "runtimeConfig", format->with_config ? stored_json(arena, instance->spec) : NULL);
    FOR_EACH(action, &record->actions)
        json_array_append(json_ensure_array(runtime, "actions"), render_action(format, action));
    FOR_EACH(binding, &record->bindings)
        json_array_append(json_ensure_array(runtime, "bindings"), render_binding(arena, binding));
    return runtime;
}

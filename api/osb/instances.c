#include <string.h>

#include "api/osb/handlers.h"
#include "api/osb/order_body.h"
#include "broker/bindings/kubeconfigs.h"
#include "broker/clouds/cloud.h"
#include "broker/instance/runtime.h"
#include "broker/runtime/admission.h"
#include "broker/runtime/lifecycle.h"
#include "common/log.h"
#include "common/net/http_client.h"

/* NULL when the setting `base` is not given, or the instance has not been built. */
static const char *link_to(const struct osb_call *call, const struct instance *instance,
                           const char *base, const char *path)
{
    if (text_is_empty(base) || !instance->provisioned_at)
        return NULL;
    int length = (int)strlen(base) - (text_ends_with(base, "/") ? 1 : 0);
    return arena_printf(call->arena, "%.*s%s%s", length, base, path,
                        url_encode(call->arena, instance->instance_id));
}

/* Adds the labels and the dashboard's address to `body`. */
static void add_metadata(const struct osb_call *call, const struct instance *instance,
                         const struct runtime_spec *spec, json_t *body)
{
    const struct broker_settings *settings = &call->broker->settings;
    struct endpoint endpoint = {0};
    struct error err = {.arena = call->arena};
    /* An order has been stored by now, so a label must not turn its answer into a failure. */
    if (kubeconfigs_endpoint(call->broker, call->arena, instance, &endpoint, &err) != ST_OK)
        log_warn("leaving out the label APIServerURL: %s", err.description);
    json_object_update(
        body, json_build(call->arena, "{ss* s{s{ss ss* ss*}}}", "dashboard_url",
                         link_to(call, instance, settings->dashboard_url, "/?kubeconfigID="),
                         "metadata", "labels", "Name", spec->name, "KubeconfigURL",
                         link_to(call, instance, settings->public_url, "/kubeconfig/"),
                         "APIServerURL", endpoint.server));
}

/* The spec that the caller has last been told is accepted. */
static enum status accepted_spec(const struct osb_call *call, const struct lifecycle_result *result,
                                 const struct runtime_spec **spec, struct error *err)
{
    *spec = result->spec;
    if (*spec)
        return ST_OK;
    const struct operation *operation = &result->operation;
    bool is_coming = operation->spec && !operation_has_ended(operation->state);
    struct runtime_spec *parsed = NULL;
    TRY(spec_parse(call->arena, is_coming ? operation->spec : result->instance.spec, &parsed, err));
    *spec = parsed;
    return ST_OK;
}

static enum status answer_order(const struct osb_call *call, const struct lifecycle_result *result,
                                bool in_progress, struct error *err)
{
    const struct runtime_spec *spec = NULL;
    TRY(accepted_spec(call, result, &spec, err));
    json_t *body =
        json_build(call->arena, "{ss*}", "operation", in_progress ? result->operation.id : NULL);
    add_metadata(call, &result->instance, spec, body);
    return respond_json(call->response, in_progress ? 202 : 200, body);
}

enum status osb_provision(struct osb_call *call, struct error *err)
{
    struct lifecycle_request order = {0};
    struct lifecycle_result result = {0};
    TRY(osb_read_body(call, err));
    TRY(order_from_body(call, KIND_PROVISION, &order, err));
    if (lifecycle_run(lifecycle_provision, call->broker, call->arena, &order, &result, err) !=
        ST_OK)
        return osb_refuse(call, err);
    return answer_order(call, &result,
                        call->dialect->always_accepts || result.operation.state != OP_SUCCEEDED,
                        err);
}

enum status osb_update(struct osb_call *call, struct error *err)
{
    struct lifecycle_request order = {0};
    struct lifecycle_result result = {0};
    TRY(osb_read_body(call, err));
    TRY(order_from_body(call, KIND_UPDATE, &order, err));
    if (lifecycle_run(lifecycle_update, call->broker, call->arena, &order, &result, err) != ST_OK)
        return osb_refuse(call, err);
    if (result.operation.id)
        return answer_order(call, &result, true, err);
    return respond_json(call->response, 200, json_build(call->arena, "{}"));
}

enum status osb_deprovision(struct osb_call *call, struct error *err)
{
    TRY(osb_check_query_ids(call, err));
    struct lifecycle_request order = order_from_call(call);
    struct lifecycle_result result = {0};
    enum status status = lifecycle_deprovision(call->broker, call->arena, &order, &result, err);
    if (status == ST_NOT_FOUND)
        return respond_json(call->response, call->dialect->reports_gone ? 410 : 200,
                            json_build(call->arena, "{}"));
    if (status != ST_OK)
        return osb_refuse(call, err);
    return respond_json(call->response, 202,
                        json_build(call->arena, "{ss}", "operation", result.operation.id));
}

static enum status check_fetchable(const struct osb_call *call,
                                   const struct lifecycle_result *result, struct error *err)
{
    if (!result->instance.provisioned_at)
        return error_set(
            err, ST_NOT_FOUND, "The instance %s %s. See its last_operation.", call->instance_id,
            text_equal(result->instance.state, STATE_PROVISIONING) ? "is still being built"
                                                                   : "was never built");
    if (text_equal(result->instance.state, STATE_UPDATING) && !call->dialect->queues_operations)
        return error_set_code(err, ST_UNPROCESSABLE, "ConcurrencyError",
                              "The instance %s is being updated. Fetch it when the operation %s "
                              "has ended.",
                              call->instance_id, result->operation.id);
    return ST_OK;
}

static enum status parameters_of(const struct osb_call *call, const struct lifecycle_result *result,
                                 const char *plan_id, json_t **parameters, struct error *err)
{
    const struct instance *instance = &result->instance;
    TRY(admission_read_stored(
        call->arena, text_or(result->operation.parameters, instance->parameters), parameters, err));
    if (!call->dialect->wraps_parameters)
        return ST_OK;
    json_t *context = NULL;
    TRY(admission_read_stored(call->arena, instance->context, &context, err));
    *parameters = json_build(call->arena, "{ss ss sO sO ss ss}", "plan_id", plan_id, "service_id",
                             call->catalog->service.id, "ers_context", context, "parameters",
                             *parameters, "platform_region", instance->platform_region,
                             "platform_provider", cloud_keb_name(instance->provider));
    return ST_OK;
}

enum status osb_get_instance(struct osb_call *call, struct error *err)
{
    struct lifecycle_result result = {0};
    const struct runtime_spec *spec = NULL;
    json_t *parameters = NULL;
    TRY(osb_check_can_fetch(call, err));
    TRY(lifecycle_fetch(call->broker, call->arena, call->instance_id, &result, err));
    if (check_fetchable(call, &result, err) != ST_OK)
        return osb_refuse(call, err);
    TRY(accepted_spec(call, &result, &spec, err));
    TRY(parameters_of(call, &result, spec->plan_id, &parameters, err));
    json_t *body = json_build(call->arena, "{ss ss sO s{ss}}", "service_id",
                              call->catalog->service.id, "plan_id", spec->plan_id, "parameters",
                              parameters, "maintenance_info", "version", spec->stack.version);
    add_metadata(call, &result.instance, spec, body);
    return respond_json(call->response, 200, body);
}

static json_t *operation_to_json(struct arena *arena, const struct operation *operation)
{
    bool ended = operation_has_ended(operation->state);
    bool failed = ended && operation->state != OP_SUCCEEDED;
    const char *state = failed ? "failed" : ended ? "succeeded" : "in progress";
    json_t *body =
        json_build(arena, "{ss ss}", "state", state, "description", operation->description);
    if (failed && operation->kind != KIND_PROVISION)
        json_object_set_new(body, "instance_usable", json_boolean(operation->usable));
    if (failed && operation->kind == KIND_UPDATE)
        json_object_set_new(body, "update_repeatable", json_true());
    return body;
}

enum status osb_last_operation(struct osb_call *call, struct error *err)
{
    const char *id = NULL;
    struct operation operation = {0};
    TRY(request_query(call->request, "operation", &id, err));
    TRY(lifecycle_last_operation(call->broker, call->arena, call->instance_id, id, &operation,
                                 err));
    if (call->dialect->reports_gone && operation.kind == KIND_DEPROVISION &&
        operation.state == OP_SUCCEEDED)
        return respond_json(call->response, 410, json_build(call->arena, "{}"));
    if (!operation_has_ended(operation.state))
        response_header(call->response, "Retry-After", POLL_AFTER_SECONDS);
    return respond_json(call->response, 200, operation_to_json(call->arena, &operation));
}

#include <string.h>

#include "api/osb/handlers.h"
#include "broker/bindings/bindings.h"
#include "broker/catalog/rules/schemas/binding_schema.h"

static enum status read_path(const struct osb_call *call, struct binding_request *binding,
                             struct error *err)
{
    *binding = (struct binding_request){
        .instance_id = call->instance_id,
        .binding_id = request_path_parameter(call->request, "binding_id"),
        .actor = call->actor,
    };
    /* The id is held to the same rules as those in a body. */
    struct osb_call path = *call;
    path.body = json_build(call->arena, "{ss}", "binding_id", binding->binding_id);
    osb_text(&path, "binding_id", true, err);
    return error_from_problems(err);
}

/* Of the context, only the user's name is read: the rest can hold credentials. */
static void read_user(const struct osb_call *call, struct binding_request *binding,
                      struct error *err)
{
    osb_object(call, "context", false, err);
    const char *email = osb_text(call, "context.email", false, err);
    const char *user = text_or(email, osb_text(call, "context.user_id", false, err));
    if (user && !call->originating_user)
        binding->actor = arena_printf(call->arena, "%s through %s", user, call->actor);
}

static enum status read_body(struct osb_call *call, struct binding_request *binding,
                             struct error *err)
{
    TRY(osb_read_body(call, err));
    binding->predecessor_id = osb_text(call, "predecessor_binding_id", false, err);
    /* OSB's request for a rotation names nothing but the predecessor. */
    bool needs_ids = !binding->predecessor_id;
    osb_check_service(call, osb_text(call, "service_id", needs_ids, err), err);
    binding->plan_id = osb_text(call, "plan_id", needs_ids, err);
    binding->resource = osb_object(call, "bind_resource", false, err);
    read_user(call, binding, err);
    const json_t *parameters = osb_object(call, "parameters", false, err);
    if (parameters)
        binding_schema_check(call->arena, parameters, err);
    binding->seconds = json_int_at(parameters, "expiration_seconds", 0);
    return error_from_problems(err);
}

/* OSB prescribes exactly one decimal. */
static const char *osb_time(struct arena *arena, millis time)
{
    const char *whole = time_format(arena, time);
    return arena_printf(arena, "%.*s.0Z", (int)strlen(whole) - 1, whole);
}

static json_t *binding_to_json(struct arena *arena, const struct binding_result *result)
{
    return json_build(arena, "{s{ss} s{ss ss}}", "credentials", "kubeconfig", result->kubeconfig,
                      "metadata", "expires_at", osb_time(arena, result->expires_at), "renew_before",
                      osb_time(arena, result->renew_before));
}

static enum status respond_secret(struct response *response, int code, const json_t *body)
{
    response_header(response, "Cache-Control", "no-store");
    return respond_json(response, code, body);
}

enum status osb_bind(struct osb_call *call, struct error *err)
{
    struct binding_request binding = {0};
    struct binding_result result = {0};
    TRY(read_path(call, &binding, err));
    TRY(read_body(call, &binding, err));
    if (binding_bind(call->broker, call->arena, &binding, &result, err) == ST_OK)
        return respond_secret(call->response, result.is_new ? 201 : 200,
                              binding_to_json(call->arena, &result));
    if (text_equal(err->code, CODE_INSTANCE_NOT_READY))
        response_failure_code(call->response, call->dialect->unready_bind_code);
    response_unavailable_text(call->response,
                              "The binding cannot be made just now, and no kubeconfig "
                              "was handed out. Try again shortly.");
    return osb_refuse(call, err);
}

enum status osb_get_binding(struct osb_call *call, struct error *err)
{
    struct binding_request binding = {0};
    struct binding_result result = {0};
    TRY(read_path(call, &binding, err));
    TRY(osb_check_can_fetch(call, err));
    TRY(binding_fetch(call->broker, call->arena, &binding, &result, err));
    json_t *body = binding_to_json(call->arena, &result);
    if (call->dialect->fetches_credentials_only)
        json_object_del(body, "metadata");
    else
        json_object_set_new(body, "parameters",
                            json_pack("{sI}", "expiration_seconds", (json_int_t)result.seconds));
    return respond_secret(call->response, 200, body);
}

enum status osb_unbind(struct osb_call *call, struct error *err)
{
    struct binding_request binding = {0};
    TRY(read_path(call, &binding, err));
    TRY(osb_check_query_ids(call, err));
    response_unavailable_text(call->response,
                              "The binding cannot be removed just now, so its kubeconfig "
                              "may still work. Try again shortly.");
    enum status status = binding_unbind(call->broker, call->arena, &binding, err);
    if (status != ST_OK && status != ST_NOT_FOUND)
        return status;
    return respond_json(call->response, status == ST_OK ? 200 : 410, json_build(call->arena, "{}"));
}

static json_t *progress_to_json(struct arena *arena, const char *state)
{
    static const struct {
        const char *binding_state;
        const char *state;
        const char *description;
    } answers[] = {
        {BINDING_CREATING, "in progress", "The binding is being made."},
        {BINDING_READY, "succeeded", "The binding is ready."},
        {BINDING_REVOKING, "in progress",
         "The binding is being removed. Its kubeconfig may work until the cluster has answered."},
        {BINDING_UNBOUND, "succeeded", "The binding has been removed."},
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(answers) && !text_equal(answers[i].binding_state, state))
        i++;
    return json_build(arena, "{ss ss}", "state", answers[i].state, "description",
                      answers[i].description);
}

enum status osb_binding_last_operation(struct osb_call *call, struct error *err)
{
    struct binding_request binding = {0};
    const char *state = NULL;
    TRY(read_path(call, &binding, err));
    TRY(binding_state(call->broker, call->arena, &binding, &state, err));
    if (text_equal(state, BINDING_CREATING) || text_equal(state, BINDING_REVOKING))
        response_header(call->response, "Retry-After", POLL_AFTER_SECONDS);
    if (call->dialect->reports_gone && text_equal(state, BINDING_UNBOUND))
        return respond_json(call->response, 410, json_build(call->arena, "{}"));
    return respond_json(call->response, 200, progress_to_json(call->arena, state));
}

#include "api/osb/call.h"

#include <string.h>

#include "common/text/encoding.h"

#define VERSION_HEADER "X-Broker-API-Version"
#define IDENTITY_HEADER "X-Broker-API-Originating-Identity"

static void check_id(const char *text, const char *path, struct error *err)
{
    if (text && !text_is_plain_id(text, OSB_ID_LENGTH))
        problem_add(err, "InvalidValue", path,
                    "%s must have 1 to %d characters, and no control characters.", path,
                    OSB_ID_LENGTH);
}

enum status osb_platform_region(const struct request *request, const char **region,
                                struct error *err)
{
    *region =
        text_or(request_path_parameter(request, "platformRegion"), PLATFORM_REGION_WHEN_ABSENT);
    check_id(*region, "platformRegion", err);
    return error_from_problems(err);
}

static enum status read_version(struct osb_call *call, struct error *err)
{
    const char *version = request_header(call->request, VERSION_HEADER);
    if (text_is_empty(version)) {
        response_failure_code(call->response, call->dialect->missing_version_code);
        return error_set_code(err, ST_PRECONDITION, "MissingApiVersion",
                              "The header " VERSION_HEADER " is missing. Send 2.17.");
    }
    int64_t minor = 0;
    if (!text_starts_with(version, "2.") || !text_to_int(version + 2, &minor) || minor < 0 ||
        minor > 999)
        return error_set_code(
            err, ST_PRECONDITION, "UnsupportedApiVersion",
            VERSION_HEADER " is \"%.20s\", but this broker speaks 2.x. Send 2.17.", version);
    call->minor_version = (int)minor;
    return ST_OK;
}

static enum status read_identity(struct osb_call *call, struct error *err)
{
    const char *header = request_header(call->request, IDENTITY_HEADER);
    call->actor = call->request->principal->name;
    if (text_is_empty(header))
        return ST_OK;

    const char *encoded = strchr(header, ' ');
    struct bytes decoded = {0};
    json_t *identity = NULL;
    struct error ignored = {.arena = call->arena};
    if (!encoded || !base64_decode(call->arena, encoded + 1, &decoded) ||
        json_parse(call->arena, decoded.data, decoded.length, &identity, &ignored) != ST_OK ||
        !json_is_object(identity))
        return error_invalid(err, "InvalidValue", IDENTITY_HEADER,
                             "The header " IDENTITY_HEADER " must be a platform's name, a space, "
                             "and a JSON object in base64.");

    /* Kubernetes says username, Cloud Foundry user_id. */
    static const char *const names[] = {"email", "username", "user_name", "user_id"};
    for (size_t i = 0; i < COUNT_OF(names) && !call->originating_user; i++) {
        const char *name = json_string_at(identity, names[i]);
        if (name && text_is_plain_id(name, OSB_ID_LENGTH))
            call->originating_user = name;
    }
    call->originating_groups = json_strings_at(call->arena, identity, "groups");
    if (call->originating_user)
        call->actor = arena_printf(call->arena, "%s through %s", call->originating_user,
                                   call->request->principal->name);
    return ST_OK;
}

enum status osb_handle(struct request *request, struct response *response, struct error *err)
{
    struct osb_call call = {
        .request = request,
        .response = response,
        .arena = request->arena,
        .broker = request->application,
        .catalog = broker_catalog(request->application, request->arena),
        .dialect = request->mount_data,
        .instance_id = request_path_parameter(request, "instance_id"),
    };
    TRY(read_version(&call, err));
    TRY(read_identity(&call, err));
    TRY(osb_platform_region(request, &call.platform_region, err));
    check_id(call.instance_id, "instance_id", err);
    TRY(error_from_problems(err));
    TRY(request_query_bool(request, "accepts_incomplete", &call.accepts_incomplete, err));
    osb_handler *const *handler = request->route->data;
    return (*handler)(&call, err);
}

enum status osb_check_can_fetch(const struct osb_call *call, struct error *err)
{
    int oldest = call->dialect->oldest_minor_for_fetch;
    if (call->minor_version >= oldest)
        return ST_OK;
    return error_set_code(err, ST_PRECONDITION, "UnsupportedApiVersion",
                          "Fetching needs " VERSION_HEADER " 2.%d or later.", oldest);
}

enum status osb_read_body(struct osb_call *call, struct error *err)
{
    enum status status = request_json(call->request, &call->body, err);
    if (status == ST_INVALID)
        response_failure_code(call->response, call->dialect->unparsable_body_code);
    return status;
}

static json_t *typed_member(const struct osb_call *call, const char *path, json_type type,
                            bool required, struct error *err)
{
    json_t *value = json_at(call->body, path);
    /* Go clients send "" for a text that they do not set. */
    bool empty_text = type == JSON_STRING && text_equal(json_string_value(value), "");
    if (!value || json_is_null(value) || empty_text) {
        if (required)
            problem_add(err, "MissingField", path, "%s is missing.", path);
        return NULL;
    }
    if (json_typeof(value) == type)
        return value;
    problem_add(err, "WrongType", path, "%s must be %s.", path,
                type == JSON_STRING ? "a string" : "an object");
    return NULL;
}

const char *osb_text(const struct osb_call *call, const char *path, bool required,
                     struct error *err)
{
    const char *text = json_string_value(typed_member(call, path, JSON_STRING, required, err));
    check_id(text, path, err);
    return text && text_is_plain_id(text, OSB_ID_LENGTH) ? text : NULL;
}

json_t *osb_object(const struct osb_call *call, const char *path, bool required, struct error *err)
{
    return typed_member(call, path, JSON_OBJECT, required, err);
}

void osb_check_service(const struct osb_call *call, const char *service_id, struct error *err)
{
    if (service_id && !text_equal(service_id, call->catalog->service.id))
        problem_add(err, "UnknownService", "service_id",
                    "service_id \"%.100s\" is not in the catalog. Use %s.", service_id,
                    call->catalog->service.id);
}

enum status osb_check_query_ids(const struct osb_call *call, struct error *err)
{
    /* Only hints: a deletion must not fail because the platform remembers an older plan. */
    static const char *const names[] = {"service_id", "plan_id"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = NULL;
        TRY(request_query(call->request, names[i], &value, err));
        if (!value)
            problem_add(err, "MissingField", names[i], "The query parameter %s is missing.",
                        names[i]);
    }
    return error_from_problems(err);
}

/* Kubernetes' OSB client knows these errors only by their exact description, so ours becomes a
 * problem. */
static void use_conventional_description(struct error *err)
{
    static const struct field conventions[] = {
        {"AsyncRequired",
         "This service plan requires client support for asynchronous service operations."},
        {"ConcurrencyError",
         "The Service Broker does not support concurrent requests that mutate the same resource."},
    };
    for (size_t i = 0; i < COUNT_OF(conventions); i++) {
        if (!text_equal(err->code, conventions[i].name))
            continue;
        problem_add(err, err->code, "", "%s", err->description);
        err->description = conventions[i].value;
    }
}

enum status osb_refuse(const struct osb_call *call, struct error *err)
{
    if (text_equal(err->code, "ConcurrencyError") && call->dialect->queues_operations)
        err->code = NULL;
    FOR_EACH(problem, &err->problems) {
        if (!text_equal(problem->code, "PlanChangeNotSupported"))
            continue;
        err->code = problem->code;
        response_failure_code(call->response, call->dialect->plan_change_refusal_code);
    }
    use_conventional_description(err);
    return err->status;
}

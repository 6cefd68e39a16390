#include "broker/runtime/rules/keb_runtimes.h"

#include <string.h>

#define BLANKS " \t\n\r"
#define ISSUERS "runtimeConfig.spec.shoot.kubernetes.kubeAPIServer.additionalOidcConfig"
#define ADMINISTRATORS "runtimeConfig.spec.security.administrators"
#define EXPORT_AGAIN "export the runtimes again."
#define BUSY "so its Shoot may still change. Wait until that has ended, then " EXPORT_AGAIN

static const struct {
    const char *state;
    const char *code;
    const char *message;
} obstacles[] = {
    {"suspended", "Suspended", "KEB has suspended it, so it has no cluster."},
    {"deprovisioned", "Deleted", "KEB has deleted it."},
    {"deprovisionincomplete", "Deleted", "KEB has deleted it, and has yet to tidy up."},
    {"deprovisioning", "Deleted", "KEB is deleting or suspending it."},
    {"failed", "Failed", "KEB failed to build or delete it. Delete it through KEB."},
    {"error", "Failed",
     "Its last update failed in KEB, so its parameters may not be those of its Shoot. Have an "
     "update succeed there, then " EXPORT_AGAIN},
    {"provisioning", "Busy", "KEB is building it, " BUSY},
    {"updating", "Busy", "KEB is updating it, " BUSY},
    {"upgrading", "Busy", "KEB is upgrading it, " BUSY},
};

static const struct {
    const char *ours;
    const char *kebs;
} required_fields[] = {
    {"instanceId", "instanceID"},
    {"runtimeId", "runtimeID"},
    {"shoot", "shootName"},
    {"plan", "servicePlanID"},
    /* After a move, subscriptionGlobalAccountID and the stored context keep the old one. */
    {"globalAccount", "globalAccountID"},
    {"subaccount", "subAccountID"},
    {"createdAt", "status.createdAt"},
};

/* KEB calls an instance succeeded while its last operation has yet to start. */
static bool has_pending_operation(const json_t *status)
{
    const char *key = NULL;
    json_t *operations = NULL;
    json_object_foreach((json_t *)status, key, operations) {
        if (text_equal(json_string_at(operations, "state"), "pending") ||
            json_find(json_at(operations, "data"), "state", "pending"))
            return true;
    }
    return false;
}

static struct problem find_obstacle(struct arena *arena, const json_t *entry)
{
    const char *state = json_string_at(entry, "status.state");
    for (size_t i = 0; i < COUNT_OF(obstacles); i++) {
        if (text_equal(state, obstacles[i].state))
            return (struct problem){obstacles[i].code, "status.state", obstacles[i].message};
    }
    if (!text_equal(state, "succeeded"))
        return (struct problem){"InvalidValue", "status.state",
                                "status.state is missing, or is none of KEB's states."};
    if (has_pending_operation(json_at(entry, "status")))
        return (struct problem){"Busy", "status", "An operation waits in KEB, " BUSY};
    for (size_t i = 0; i < COUNT_OF(required_fields); i++) {
        const char *field = required_fields[i].kebs;
        if (text_is_empty(json_string_at(entry, field)))
            return (struct problem){"MissingField", field,
                                    arena_printf(arena, "%s is missing, empty or no text.", field)};
    }
    if (!json_is_object(json_at(entry, "parameters")))
        return (struct problem){"MissingField", "parameters",
                                "parameters is missing or no object."};
    if (!json_is_object(json_at(entry, "runtimeConfig.spec")))
        return (struct problem){
            "MissingField", "runtimeConfig",
            "runtimeConfig is missing, and only it tells who may log in. Add "
            "runtime_config=true to the query, and export before the Runtime is removed."};
    return (struct problem){0};
}

/* Go writes null or "" for a field that nobody sent. */
static void drop_blanks(struct arena *arena, json_t *object)
{
    string_list keys = json_keys(arena, object);
    FOR_EACH(key, &keys) {
        const json_t *value = json_object_get(object, *key);
        if (json_is_null(value) || text_equal(json_string_value(value), ""))
            json_object_del(object, *key);
    }
}

static json_t *stored_parameters(struct arena *arena, const json_t *entry)
{
    json_t *parameters = arena_json(arena, json_deep_copy(json_at(entry, "parameters")));
    /* Older releases of KEB show these. */
    json_object_del(parameters, "kubeconfig");
    json_object_del(parameters, "targetSecret");
    return parameters;
}

/* The Runtime has the claims as an object, and leaves out what Kubernetes' defaults serve for. */
static json_t *issuer_parameter(struct arena *arena, const json_t *config)
{
    json_t *issuer = json_build(arena, "{ss ss ss ss ss ss s[s]}", "clientID", "", "issuerURL", "",
                                "groupsClaim", "groups", "groupsPrefix", "-", "usernameClaim",
                                "sub", "usernamePrefix", "-", "signingAlgs", "RS256");
    json_t *given = arena_json(arena, json_copy((json_t *)config));
    drop_blanks(arena, given);
    json_object_update_existing(issuer, given);
    const char *claim = NULL;
    json_t *value = NULL;
    json_object_foreach(json_at(config, "requiredClaims"), claim, value)
        json_array_append_new(json_ensure_array(issuer, "requiredClaims"),
                              json_sprintf("%s=%s", claim, text_or(json_string_value(value), "")));
    return issuer;
}

static json_t *access_in_force(struct arena *arena, const json_t *entry)
{
    string_list administrators = json_strings_at(arena, entry, ADMINISTRATORS);
    json_t *access = json_build(arena, "{so s{s[]}}", "administrators",
                                json_from_strings(&administrators), "oidc", "list");
    FOR_EACH_ITEM(config, json_at(entry, ISSUERS))
        json_array_append(json_at(access, "oidc.list"), issuer_parameter(arena, config));
    return access;
}

/* Field by field, so that nothing else of the export leaves this machine. */
static json_t *request_for(struct arena *arena, const json_t *entry)
{
    json_t *context = json_build(arena, "{ss* ss* ss*}", "user_id", json_string_at(entry, "userID"),
                                 "license_type", json_string_at(entry, "licenseType"),
                                 "commercial_model", json_string_at(entry, "commercialModel"));
    json_t *request =
        json_build(arena, "{ss* sO sO sO}", "platformRegion",
                   json_string_at(entry, "subAccountRegion"), "context", context, "parameters",
                   stored_parameters(arena, entry), "access", access_in_force(arena, entry));
    drop_blanks(arena, context);
    drop_blanks(arena, request);
    for (size_t i = 0; i < COUNT_OF(required_fields); i++)
        json_object_set(request, required_fields[i].ours, json_at(entry, required_fields[i].kebs));
    return request;
}

/* Pages shift while they are fetched, so an instance may be on two. */
static void add_runtime(struct keb_runtimes *runtimes, const json_t *entry)
{
    struct arena *arena = runtimes->arena;
    struct keb_runtime runtime = {arena_strdup(arena, json_string_at(entry, "instanceID")),
                                  arena_strdup(arena, json_string_at(entry, "shootName")),
                                  .problem = find_obstacle(arena, entry)};
    if (!runtime.problem.code)
        runtime.request = request_for(arena, entry);
    if (!time_parse(text_or(json_string_at(entry, "status.modifiedAt"), ""), &runtime.modified_at))
        runtime.modified_at = 0;
    const json_t *position = json_object_get(runtimes->positions, runtime.instance_id);
    if (!position) {
        json_object_set_new(runtimes->positions, runtime.instance_id,
                            json_integer((json_int_t)runtimes->list.count));
        *LIST_PUSH(arena, &runtimes->list) = runtime;
        return;
    }
    struct keb_runtime *earlier = &runtimes->list.items[json_integer_value(position)];
    if (runtime.modified_at >= earlier->modified_at)
        *earlier = runtime;
}

static enum status read_page(struct keb_runtimes *runtimes, const json_t *page, struct error *err)
{
    const json_t *data = json_at(page, "data");
    int64_t total = json_int_at(page, "totalCount", -1);
    if (!(json_is_array(data) || json_is_null(data)) || total < 0)
        return error_invalid(err, "InvalidValue", "data",
                             "This is not what KEB answers to GET /runtimes, which has the list "
                             "data and the number totalCount.");
    runtimes->total = total > runtimes->total ? total : runtimes->total;
    FOR_EACH_ITEM(entry, data) {
        if (text_is_empty(json_string_at(entry, "instanceID")))
            return error_invalid(err, "MissingField", "data",
                                 "data[%zu].instanceID is missing, empty or no text.", entry_index);
        add_runtime(runtimes, entry);
    }
    return ST_OK;
}

static enum status refuse_text(const char *text, const char *fault, json_error_t *cause,
                               struct error *err)
{
    size_t line = 1;
    for (; text < fault; text++)
        line += *text == '\n';
    char *quote = strstr(cause->text, " near "); /* it may be a secret */
    if (quote)
        *quote = '\0';
    return error_invalid(err, "InvalidJson", "", "The JSON is not valid at line %zu: %s.", line,
                         cause->text);
}

enum status keb_runtimes_read(struct keb_runtimes *runtimes, const char *text, struct error *err)
{
    const char *end = text + strlen(text);
    if (json_exceeds_values(text, (size_t)(end - text), DOCUMENT_MOST_VALUES))
        return error_invalid(err, "TooLarge", "",
                             "It has more than %d values. Put each page into a file of its own.",
                             DOCUMENT_MOST_VALUES);
    if (!runtimes->positions)
        runtimes->positions = json_build(runtimes->arena, "{}");
    const char *rest = text;
    do {
        json_error_t cause;
        json_auto_t *value = json_loadb(rest, (size_t)(end - rest),
                                        JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &cause);
        rest += cause.position;
        if (!value)
            return refuse_text(text, rest, &cause, err);
        if (json_array_size(value) == 0)
            TRY(read_page(runtimes, value, err));
        FOR_EACH_ITEM(page, value)
            TRY(read_page(runtimes, page, err));
        rest += strspn(rest, BLANKS);
    } while (rest < end);
    return ST_OK;
}

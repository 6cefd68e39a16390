#include "api/osb/order_body.h"

#include <string.h>

#include "broker/order/cluster/rights.h"

#define LARGEST_PARAMETERS 65536

/* Nothing else of the context is kept: it can hold credentials, which the broker has no use for. */
static const char *const kept_context[] = {
    "globalaccount_id", "subaccount_id",     "user_id",
    "license_type",     "commercial_model",  "tenant_id",
    "origin",           "platform",          "region",
    "instance_name",    "organization_guid", "organization_name",
    "space_guid",       "space_name",        "namespace",
    "clusterid",
};

static json_t *read_context(const struct osb_call *call, bool required, struct error *err)
{
    json_t *kept = json_build(call->arena, "{}");
    const json_t *sent = osb_object(call, "context", required, err);
    for (size_t i = 0; sent && i < COUNT_OF(kept_context); i++) {
        const char *key = kept_context[i];
        bool names_owner = text_equal(key, "globalaccount_id") ||
                           text_equal(key, "subaccount_id") || text_equal(key, "user_id");
        const char *value = osb_text(call, arena_printf(call->arena, "context.%s", key),
                                     required && names_owner, err);
        if (value && text_equal(key, "user_id"))
            value = text_lower(call->arena, value);
        if (value)
            json_object_set_new(kept, key, json_string(value));
    }
    if (json_is_false(json_at(sent, "active")))
        problem_add(err, "InvalidValue", "context.active",
                    "context.active is false, but only trial plans can be suspended, and this "
                    "broker has none. Scale the pools down or delete the instance.");
    return kept;
}

/* NULL when the field is absent. */
static const char *read_account(const struct osb_call *call, const char *path, struct error *err)
{
    struct error reported_elsewhere = {.arena = call->arena};
    const char *account = osb_text(call, path, false, &reported_elsewhere);
    if (text_equal(account, LEDGER_DEFAULT_OWNER) || text_equal(account, LEDGER_ALL))
        problem_add(err, "InvalidValue", path, "%s cannot be \"%s\": allowances reserve that name.",
                    path, account);
    if (text_equal(account, NO_ACCOUNT))
        problem_add(err, "InvalidValue", path,
                    "%s is \"-\", which names no customer to bill. Send globalaccount_id and "
                    "subaccount_id in context. With Service Manager, set its "
                    "multitenancy.label_key to tenant, and order as a tenant.",
                    path);
    return account;
}

/* Service Manager names the tenant under its label key, and on SAP BTP both accounts. */
static void add_managers_tenant(const struct osb_call *call, const char *platform,
                                struct tenant *tenant, struct error *err)
{
    bool is_plain = text_equal(platform, "service-manager");
    if (tenant->global_account || !(is_plain || text_equal(platform, "sapcp")))
        return;
    const char *path = "context.global_account_id";
    if (is_plain && !json_at(call->body, path))
        path = "context.tenant";
    if (osb_text(call, path, false, err))
        tenant->global_account = read_account(call, path, err);
    if (is_plain) {
        tenant->global_account = text_or(tenant->global_account, tenant->subaccount);
        tenant->subaccount = text_or(tenant->subaccount, tenant->global_account);
    }
}

static struct tenant read_tenant(const struct osb_call *call, const json_t *context, bool is_new,
                                 struct error *err)
{
    struct tenant tenant = {read_account(call, "context.globalaccount_id", err),
                            read_account(call, "context.subaccount_id", err)};
    add_managers_tenant(call, json_string_at(context, "platform"), &tenant, err);
    if (!is_new || !call->dialect->needs_organization_and_space)
        return tenant;

    if (osb_text(call, "organization_guid", true, err) && !tenant.global_account)
        tenant.global_account = read_account(call, "organization_guid", err);
    const char *space = osb_text(call, "space_guid", true, err);
    if (!tenant.subaccount)
        tenant.subaccount = text_equal(space, NO_ACCOUNT) ? tenant.global_account
                                                          : read_account(call, "space_guid", err);
    return tenant;
}

static const char *read_maintenance(const struct osb_call *call, struct error *err)
{
    if (!osb_object(call, "maintenance_info", false, err))
        return NULL;
    const char *version = osb_text(call, "maintenance_info.version", true, err);
    if (!version || call->dialect->checks_maintenance ||
        text_equal(version, call->catalog->current_stack->version))
        return version;
    response_header(call->response, "Warning",
                    "299 - \"maintenance_info.version is not the catalog's, so it has no effect\"");
    return NULL;
}

struct lifecycle_request order_from_call(const struct osb_call *call)
{
    bool is_update = text_equal(call->request->method, "PATCH");
    return (struct lifecycle_request){
        .instance_id = call->instance_id,
        .actor = call->actor,
        .platform_region = call->platform_region,
        .accepts_incomplete =
            call->accepts_incomplete || (call->dialect->always_accepts && !is_update),
        .queues_updates = call->dialect->queues_operations,
    };
}

enum status order_from_body(const struct osb_call *call, enum operation_kind kind,
                            struct lifecycle_request *order, struct error *err)
{
    bool is_new = kind == KIND_PROVISION;
    bool needs_context = is_new && call->dialect->needs_context;
    *order = order_from_call(call);
    osb_check_service(call, osb_text(call, "service_id", true, err), err);
    order->plan_id = osb_text(call, "plan_id", is_new, err);
    order->context = read_context(call, needs_context, err);
    order->tenant = read_tenant(call, order->context, is_new, err);
    order->maintenance_version = read_maintenance(call, err);
    order->parameters = osb_object(call, "parameters", needs_context, err);
    if (order->parameters && strlen(json_text(call->arena, order->parameters)) > LARGEST_PARAMETERS)
        problem_add(err, "TooLarge", "parameters", "parameters is larger than 64 KiB.");

    const char *user = json_string_at(order->context, "user_id");
    if (user && !call->originating_user)
        order->actor = arena_printf(call->arena, "%s through %s", user, call->actor);
    if (!principal_may(call->request->principal, ROLE_OPERATOR)) {
        order->user = text_or(call->originating_user, user);
        order->groups = call->originating_groups;
    }
    return error_from_problems(err);
}

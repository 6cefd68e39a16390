#include "api/routes.h"

#include <string.h>

#include "api/keb/handlers.h"
#include "api/osb/dialect.h"
#include "api/system.h"
#include "api/v1/handlers.h"

#define PAGED(...) QUERY("cursor", "limit", __VA_ARGS__)

static const struct route monitoring_routes[] = {
    {"GET", "/healthz", ROLE_PUBLIC, health_get, .is_probe = true},
    {"GET", "/readyz", ROLE_PUBLIC, readiness_get, .is_probe = true},
    {"GET", "/metrics", ROLE_VIEWER, .handler = metrics_get},
    {0},
};

static const struct route system_routes[] = {
    {"GET", "/openapi.yaml", ROLE_PUBLIC, .handler = openapi_get},
    {"GET", "/kubeconfig/{id}", ROLE_PUBLIC, .handler = keb_kubeconfig_get},
    {0},
};

static const struct route keb_routes[] = {
    {"GET", "/runtimes", ROLE_VIEWER, keb_runtimes_get,
     .query = QUERY("account", "subaccount", "instance_id", "runtime_id", "region", "shoot", "plan",
                    "state", "expired", "with_bindings", "bindings", "actions", "runtime_config",
                    "op_detail", "page", "page_size")},
    {"GET", "/events", ROLE_VIEWER, keb_events_get,
     .query = QUERY("instance_ids", "runtime_ids", "operation_ids")},
    {"GET", "/oauth/v2/machines_availability", ROLE_PLATFORM,
     .handler = keb_machines_availability_get},
    {"GET", "/oauth/{platformRegion}/v2/machines_availability", ROLE_PLATFORM,
     .handler = keb_machines_availability_get},
    {0},
};

static const struct route v1_routes[] = {
    {"GET", "/me", ROLE_AUTHENTICATED, .handler = caller_get},
    {"GET", "/machines", ROLE_PUBLIC, machines_get,
     .query = PAGED("plan", "region", "gpu", "minGpuMemoryGiB")},
    {"POST", "/quotes", ROLE_PUBLIC, quotes_post, .query = QUERY("format")},
    {"GET", "/quotes/options", ROLE_PUBLIC, quote_options_get, .query = QUERY("at")},
    {"POST", "/placements", ROLE_PLATFORM | ROLE_VIEWER | ROLE_APPROVER,
     .handler = placements_post},
    {"POST", "/previews", ROLE_PLATFORM, .handler = previews_post},
    {"POST", "/simulations", ROLE_VIEWER | ROLE_APPROVER, .handler = simulations_post},
    {"GET", "/projects", ROLE_VIEWER, projects_get, .query = PAGED(NULL)},
    {"GET", "/shoots", ROLE_VIEWER, shoots_get, .query = PAGED("project", "mode")},
    {"GET", "/accounts", ROLE_VIEWER, accounts_get, .query = PAGED(NULL)},
    {"DELETE", "/accounts/{account}/claim", ROLE_OPERATOR, .handler = account_claim_delete},
    {"GET", "/catalog", ROLE_VIEWER, .handler = catalog_get},
    {"PUT", "/catalog", ROLE_OPERATOR, catalog_put, QUERY("dryRun"), .body_limit = BODY_LIMIT_MAX},
    {"POST", "/imports", ROLE_OPERATOR, imports_post,
     QUERY("account", "region", "asOf", "dryRun", "newIdentity", "removeZones"),
     .body_limit = BODY_LIMIT_MAX},
    {"GET", "/catalog/revisions", ROLE_VIEWER, catalog_revisions_get,
     .query = QUERY("cursor", "limit")},
    {"GET", "/catalog/revisions/{revision}", ROLE_VIEWER, .handler = catalog_revision_get},
    {"GET", "/quotas", ROLE_VIEWER, quotas_get, .query = PAGED("account", "region")},
    {"PUT", "/quotas/{account}/{region}/{bucket}", ROLE_OPERATOR, .handler = quota_put},
    {"GET", "/allowances", ROLE_VIEWER, allowances_get, .query = PAGED(NULL)},
    {"PUT", "/allowances/{globalAccount}", ROLE_OPERATOR, .handler = allowance_put},
    {"PATCH", "/allowances/{globalAccount}", ROLE_OPERATOR, .handler = allowance_patch},
    {"GET", "/instances", ROLE_VIEWER | ROLE_APPROVER, instances_get,
     .query = PAGED("globalAccount", "subaccount")},
    {"GET", "/instances/{id}", ROLE_VIEWER | ROLE_APPROVER, .handler = instance_get},
    {"GET", "/instances/{id}/gpu-metrics", ROLE_VIEWER | ROLE_APPROVER, .handler = gpu_metrics_get},
    {"GET", "/instances/{id}/grants", ROLE_VIEWER | ROLE_APPROVER, grants_get,
     .query = PAGED(NULL)},
    {"GET", "/instances/{id}/grants/{namespace}", ROLE_VIEWER | ROLE_APPROVER,
     .handler = grant_get},
    {"PUT", "/instances/{id}/grants/{namespace}", ROLE_APPROVER, .handler = grant_put},
    {"DELETE", "/instances/{id}/grants/{namespace}", ROLE_APPROVER, .handler = grant_delete},
    {"GET", "/operations", ROLE_VIEWER, operations_get,
     .query = PAGED("instanceId", "state", "kind", "stuck")},
    {"GET", "/operations/{id}", ROLE_VIEWER, .handler = operation_get},
    {"POST", "/operations/{id}/retry", ROLE_SUPPORT, .handler = operation_retry_post},
    {"POST", "/operations/{id}/abort", ROLE_SUPPORT, .handler = operation_abort_post},
    {"GET", "/events", ROLE_VIEWER, events_get,
     .query = PAGED("instanceId", "runtimeId", "operationId", "actor", "withoutInstance")},
    {"GET", "/audit", ROLE_OPERATOR, audit_get, .query = PAGED("sharedProject")},
    {"POST", "/recoveries", ROLE_OPERATOR, .handler = recoveries_post},
    {"POST", "/adoptions", ROLE_OPERATOR, adoptions_post, .query = QUERY("dryRun")},
    {"DELETE", "/adoptions/{instanceId}", ROLE_OPERATOR, .handler = adoption_delete},
    {"GET", "/periods", ROLE_VIEWER | ROLE_FINANCE, periods_get, .query = PAGED(NULL)},
    {"GET", "/periods/{period}", ROLE_VIEWER | ROLE_FINANCE, .handler = period_get},
    {"GET", "/periods/{period}/gaps", ROLE_VIEWER | ROLE_FINANCE, period_gaps_get,
     .query = PAGED("instanceId")},
    {"POST", "/periods/{period}/close", ROLE_FINANCE, .handler = period_close_post},
    {"POST", "/usage/intervals", ROLE_FINANCE, .handler = usage_intervals_post},
    {"GET", "/usage/records/{id}", ROLE_VIEWER | ROLE_FINANCE, .handler = usage_record_get},
    {"GET", "/usage", ROLE_VIEWER | ROLE_FINANCE | ROLE_APPROVER, usage_get,
     .query = PAGED("from", "to", "period", "instanceId", "globalAccount", "groupBy", "format")},
    {0},
};

const struct mount api_monitoring_mounts[] = {{"", .routes = monitoring_routes}, {0}};

const struct mount *api_mounts(struct arena *arena, bool public_prices,
                               const struct console *console)
{
    const struct mount mounts[] = {
        {"", .routes = monitoring_routes},
        {"", .routes = system_routes},
        {"", console_routes, .data = console},
        {"", .routes = keb_routes},
        {"/v2", osb_routes, .data = &strict_dialect},
        {"/oauth/v2", osb_routes, .data = &keb_dialect},
        {"/oauth/{platformRegion}/v2", osb_routes, .data = &keb_dialect},
        {"/api/v1", v1_routes, .roles = public_prices ? 0 : ROLE_AUTHENTICATED},
        {0},
    };
    return memcpy(arena_alloc(arena, sizeof(mounts)), mounts, sizeof(mounts));
}

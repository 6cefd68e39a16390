/* The stored form of a spec. */
#include <string.h>

#include "broker/order/spec.h"

#define STORED_FORMAT 1

static json_t *pairs_to_json(const pair_list *pairs)
{
    json_t *object = json_object();
    FOR_EACH(pair, pairs)
        json_object_set_new(object, pair->key, json_string(pair->value));
    return object;
}

json_t *pool_quota_to_json(struct arena *arena, const struct pool_spec *pool)
{
    json_t *stored = json_build(arena, "[]");
    FOR_EACH(use, &pool->quota)
        json_array_append(stored,
                          json_build(arena, "{ss ss si sb sb}", "bucket", use->bucket, "unit",
                                     use->unit, "perNode", use->per_node, "projectWide",
                                     use->project_wide, "needsLimit", use->needs_limit));
    return stored;
}

/* Left out when false, so that the form of an ordered runtime stays that of earlier releases. */
static void set_if_true(json_t *stored, const char *key, bool flag)
{
    if (flag)
        json_object_set_new(stored, key, json_true());
}

static void add_adopted_pool(struct arena *arena, const struct pool_spec *pool, json_t *stored)
{
    set_if_true(stored, "adopted", pool->adopted);
    set_if_true(stored, "main", pool->is_main);
    set_if_true(stored, "unguarded", pool->unguarded);
    set_if_true(stored, "ownDriver", pool->own_driver);
    set_if_true(stored, "inPlace", pool->in_place);
    json_object_update(stored,
                       json_build(arena, "{ss* ss* ss* ss*}", "osName", pool->os_name, "volumeType",
                                  pool->volume_type, "maxSurge", pool->max_surge, "maxUnavailable",
                                  pool->max_unavailable));
}

static json_t *found_to_json(struct arena *arena, const struct as_found *found)
{
    return json_build(arena, "{so ss* so sO* sb si}", "kept", json_from_strings(&found->kept),
                      "authentication", found->authentication, "otherCidrs",
                      json_from_strings(&found->other_cidrs), "subnets", found->subnets,
                      "sharesNetwork", found->shares_network, "podsPerNodePrefix",
                      found->pods_per_node_prefix);
}

static json_t *pool_to_json(struct arena *arena, const struct pool_spec *pool)
{
    json_t *stored = json_build(
        arena, "{ss ss si si sb so si si sb si so so s[] sO}", "name", pool->name, "machineType",
        pool->machine_type, "vcpu", pool->vcpu, "memoryGiB", pool->memory_gib, "haZones",
        pool->ha_zones, "zones", json_from_strings(&pool->zones), "minimum", pool->minimum,
        "maximum", pool->maximum, "surge", pool->surge, "volumeGiB", pool->volume_gib, "labels",
        pairs_to_json(&pool->labels), "annotations", pairs_to_json(&pool->annotations), "taints",
        "quota", pool_quota_to_json(arena, pool));
    json_object_update(stored,
                       json_build(arena, "{si sb ss*}", "extraVolumeGiB", pool->extra_volume_gib,
                                  "gvisor", pool->gvisor, "stackVersion", pool->stack_version));
    json_object_update(stored, json_build(arena, "{si ss*}", "form", (int)pool->form, "osVersion",
                                          pool->os_version));
    FOR_EACH(taint, &pool->taints)
        json_array_append(json_object_get(stored, "taints"),
                          json_build(arena, "{ss ss ss}", "key", taint->key, "value", taint->value,
                                     "effect", taint->effect));
    const struct pool_gpu *gpu = &pool->gpu;
    if (gpu->count > 0)
        json_object_set(stored, "gpu",
                        json_build(arena, "{si ss si ss ss}", "count", gpu->count, "model",
                                   gpu->model, "memoryGiB", gpu->memory_gib, "accelerator",
                                   gpu->accelerator, "resource", gpu->resource));
    if (gpu->slices > 1)
        json_object_set_new(json_object_get(stored, "gpu"), "slices", json_integer(gpu->slices));
    set_if_true(json_object_get(stored, "gpu"), "nodeTemplate", gpu->node_template);
    add_adopted_pool(arena, pool, stored);
    return stored;
}

json_t *oidc_to_json(struct arena *arena, const oidc_list *issuers)
{
    json_t *stored = json_build(arena, "[]");
    FOR_EACH(issuer, issuers)
        json_array_append(
            stored, json_build(arena, "{ss ss ss ss ss ss so so}", "url", issuer->url, "clientId",
                               issuer->client_id, "usernameClaim", issuer->username_claim,
                               "usernamePrefix", issuer->username_prefix, "groupsClaim",
                               issuer->groups_claim, "groupsPrefix", issuer->groups_prefix,
                               "signingAlgs", json_from_strings(&issuer->signing_algs),
                               "requiredClaims", pairs_to_json(&issuer->required_claims)));
    return stored;
}

static json_t *options_to_json(struct arena *arena, const struct runtime_spec *spec)
{
    return json_build(
        arena, "{so sO so so sb sb sb sO* sb}", "administrators",
        json_from_strings(&spec->administrators), "oidc", oidc_to_json(arena, &spec->oidc),
        "allowedCidrs", json_from_strings(&spec->allowed_cidrs), "egressCidrs",
        json_from_strings(&spec->egress_cidrs), "ingressFiltering", spec->ingress_filtering,
        "colocateControlPlane", spec->colocate_control_plane, "euAccess", spec->eu_access,
        "modules", spec->modules, "auditLogAccess", spec->audit_log_access);
}

json_t *spec_to_json(struct arena *arena, const struct runtime_spec *spec)
{
    const struct stack_pin *pin = &spec->stack;
    json_t *stack = json_build(arena, "{ss ss ss ss ss}", "version", pin->version, "osName",
                               pin->os_name, "osVersion", pin->os_version, "driverRepository",
                               pin->driver_repository, "driverBranch", pin->driver_branch);
    set_if_true(stack, "branchIsChosen", pin->branch_is_chosen);
    json_t *networking = json_build(arena, "{ss ss ss}", "nodes", spec->networking.nodes, "pods",
                                    spec->networking.pods, "services", spec->networking.services);
    set_if_true(networking, "dualStack", spec->networking.dual_stack);
    string_list subnet_zones = spec_subnet_zones(arena, spec);
    json_object_set_new(networking, "zones", json_from_strings(&subnet_zones));
    json_t *pools = json_build(arena, "[]");
    FOR_EACH(pool, &spec->pools)
        json_array_append(pools, pool_to_json(arena, pool));
    json_t *stored = json_build(
        arena, "{si ss ss ss ss ss ss ss ss ss sO sO sO}", "format", STORED_FORMAT, "name",
        spec->name, "planId", spec->plan_id, "provider", spec->provider, "region", spec->region,
        "account", spec->account, "credentialsBinding", spec->credentials_binding, "cloudProfile",
        spec->cloud_profile, "kubernetesVersion", spec->kubernetes_version, "volumeType",
        spec->volume_type, "stack", stack, "networking", networking, "pools", pools);
    json_object_update(stored, options_to_json(arena, spec));
    json_object_update(stored,
                       json_build(arena, "{ss*}", "failureTolerance", spec->failure_tolerance));
    json_object_set(stored, "gpu",
                    json_build(arena, "{sb so so}", "open", spec->gpu.open, "approvers",
                               json_from_strings(&spec->gpu.approvers), "systemNamespaces",
                               json_from_strings(&spec->gpu.system_namespaces)));
    if (spec->found.adopted)
        json_object_set(stored, "found", found_to_json(arena, &spec->found));
    json_object_update(stored, (json_t *)spec->site);
    return stored;
}

/* Remembers the first missing field, so that the readers below need no checks of their own. */
struct spec_reader {
    struct arena *arena;
    const char *missing;
};

static void need(struct spec_reader *reader, const char *path, bool is_valid)
{
    if (!is_valid && !reader->missing)
        reader->missing = path;
}

static const json_t *read_list(struct spec_reader *reader, const json_t *value, const char *path)
{
    const json_t *list = json_at(value, path);
    need(reader, path, json_is_array(list));
    return list;
}

static const char *read_text(struct spec_reader *reader, const json_t *value, const char *path)
{
    const char *text = json_string_at(value, path);
    need(reader, path, text != NULL);
    return text;
}

static int read_count(struct spec_reader *reader, const json_t *value, const char *path)
{
    const json_t *found = json_at(value, path);
    json_int_t count = json_integer_value(found);
    need(reader, path, json_is_integer(found) && count >= 0 && count <= INT32_MAX);
    return (int)count;
}

static bool read_flag(struct spec_reader *reader, const json_t *value, const char *path)
{
    const json_t *flag = json_at(value, path);
    need(reader, path, json_is_boolean(flag));
    return json_is_true(flag);
}

static struct pool_spec read_pool(struct spec_reader *reader, const json_t *stored)
{
    struct arena *arena = reader->arena;
    read_list(reader, stored, "zones");
    struct pool_spec pool = {
        .name = read_text(reader, stored, "name"),
        .machine_type = read_text(reader, stored, "machineType"),
        .vcpu = read_count(reader, stored, "vcpu"),
        .memory_gib = read_count(reader, stored, "memoryGiB"),
        .ha_zones = read_flag(reader, stored, "haZones"),
        .zones = json_strings_at(arena, stored, "zones"),
        .minimum = read_count(reader, stored, "minimum"),
        .maximum = read_count(reader, stored, "maximum"),
        .surge = read_flag(reader, stored, "surge"),
        .volume_gib = read_count(reader, stored, "volumeGiB"),
        .extra_volume_gib = (int)json_int_at(stored, "extraVolumeGiB", 0),
        .gvisor = json_bool_at(stored, "gvisor", false),
        .stack_version = json_string_at(stored, "stackVersion"),
        .os_version = json_string_at(stored, "osVersion"),
        .form = (enum pool_form)json_int_at(stored, "form", POOL_FORM_FIRST),
        .labels = pairs_from_json(arena, json_at(stored, "labels")),
        .annotations = pairs_from_json(arena, json_at(stored, "annotations")),
        .taints = taints_from_json(arena, json_at(stored, "taints")),
        .adopted = json_bool_at(stored, "adopted", false),
        .is_main = json_bool_at(stored, "main", false),
        .unguarded = json_bool_at(stored, "unguarded", false),
        .own_driver = json_bool_at(stored, "ownDriver", false),
        .in_place = json_bool_at(stored, "inPlace", false),
        .os_name = json_string_at(stored, "osName"),
        .volume_type = json_string_at(stored, "volumeType"),
        .max_surge = json_string_at(stored, "maxSurge"),
        .max_unavailable = json_string_at(stored, "maxUnavailable"),
    };
    if (json_at(stored, "gpu"))
        pool.gpu = (struct pool_gpu){
            .count = read_count(reader, stored, "gpu.count"),
            .model = read_text(reader, stored, "gpu.model"),
            .memory_gib = read_count(reader, stored, "gpu.memoryGiB"),
            .accelerator = read_text(reader, stored, "gpu.accelerator"),
            .resource = read_text(reader, stored, "gpu.resource"),
            .slices = json_at(stored, "gpu.slices") ? read_count(reader, stored, "gpu.slices") : 1,
            .node_template = json_bool_at(stored, "gpu.nodeTemplate", false),
        };

    const json_t *quota = read_list(reader, stored, "quota");
    FOR_EACH_ITEM(use, quota) {
        *LIST_PUSH(arena, &pool.quota) = (struct quota_use){
            .bucket = read_text(reader, use, "bucket"),
            .unit = read_text(reader, use, "unit"),
            .per_node = read_count(reader, use, "perNode"),
            .project_wide = read_flag(reader, use, "projectWide"),
            .needs_limit = read_flag(reader, use, "needsLimit"),
        };
    }
    return pool;
}

static oidc_list read_oidc(struct spec_reader *reader, const json_t *stored)
{
    oidc_list issuers = {0};
    FOR_EACH_ITEM(issuer, stored) {
        *LIST_PUSH(reader->arena, &issuers) = (struct oidc_issuer){
            .url = read_text(reader, issuer, "url"),
            .client_id = read_text(reader, issuer, "clientId"),
            .username_claim = read_text(reader, issuer, "usernameClaim"),
            .username_prefix = read_text(reader, issuer, "usernamePrefix"),
            .groups_claim = read_text(reader, issuer, "groupsClaim"),
            .groups_prefix = read_text(reader, issuer, "groupsPrefix"),
            .signing_algs = json_strings_at(reader->arena, issuer, "signingAlgs"),
            .required_claims = pairs_from_json(reader->arena, json_at(issuer, "requiredClaims")),
        };
    }
    return issuers;
}

static struct as_found read_found(struct arena *arena, const json_t *stored)
{
    return (struct as_found){
        .adopted = stored != NULL,
        .kept = json_strings_at(arena, stored, "kept"),
        .authentication = json_string_at(stored, "authentication"),
        .other_cidrs = json_strings_at(arena, stored, "otherCidrs"),
        .subnets = json_at(stored, "subnets"),
        .shares_network = json_bool_at(stored, "sharesNetwork", false),
        .pods_per_node_prefix = (int)json_int_at(stored, "podsPerNodePrefix", 0),
    };
}

static struct runtime_spec read_runtime(struct spec_reader *reader, const json_t *stored)
{
    return (struct runtime_spec){
        .name = read_text(reader, stored, "name"),
        .plan_id = read_text(reader, stored, "planId"),
        .provider = read_text(reader, stored, "provider"),
        .region = read_text(reader, stored, "region"),
        .account = read_text(reader, stored, "account"),
        .credentials_binding = read_text(reader, stored, "credentialsBinding"),
        .cloud_profile = read_text(reader, stored, "cloudProfile"),
        .kubernetes_version = read_text(reader, stored, "kubernetesVersion"),
        .volume_type = read_text(reader, stored, "volumeType"),
        .stack.version = read_text(reader, stored, "stack.version"),
        .stack.os_name = read_text(reader, stored, "stack.osName"),
        .stack.os_version = read_text(reader, stored, "stack.osVersion"),
        .stack.driver_repository = read_text(reader, stored, "stack.driverRepository"),
        .stack.driver_branch = read_text(reader, stored, "stack.driverBranch"),
        .stack.branch_is_chosen = json_bool_at(stored, "stack.branchIsChosen", false),
        .networking.nodes = read_text(reader, stored, "networking.nodes"),
        .networking.pods = read_text(reader, stored, "networking.pods"),
        .networking.services = read_text(reader, stored, "networking.services"),
        .networking.dual_stack = json_bool_at(stored, "networking.dualStack", false),
        .found = read_found(reader->arena, json_at(stored, "found")),
        .subnet_zones = json_strings_at(reader->arena, stored, "networking.zones"),
        .gpu.open = json_bool_at(stored, "gpu.open", false),
        .gpu.approvers = json_strings_at(reader->arena, stored, "gpu.approvers"),
        .gpu.system_namespaces = json_strings_at(reader->arena, stored, "gpu.systemNamespaces"),
        .administrators = json_strings_at(reader->arena, stored, "administrators"),
        .oidc = read_oidc(reader, json_at(stored, "oidc")),
        .allowed_cidrs = json_strings_at(reader->arena, stored, "allowedCidrs"),
        .egress_cidrs = json_strings_at(reader->arena, stored, "egressCidrs"),
        .ingress_filtering = json_bool_at(stored, "ingressFiltering", false),
        .colocate_control_plane = json_bool_at(stored, "colocateControlPlane", false),
        .eu_access = json_bool_at(stored, "euAccess", false),
        .failure_tolerance = json_string_at(stored, "failureTolerance"),
        .modules = json_at(stored, "modules"),
        .audit_log_access = json_bool_at(stored, "auditLogAccess", false),
    };
}

enum status spec_from_json(struct arena *arena, const json_t *stored, struct runtime_spec **spec,
                           struct error *err)
{
    if (json_int_at(stored, "format", 0) != STORED_FORMAT)
        return error_set(err, ST_INTERNAL,
                         "The stored runtime spec has a format that this release cannot read.");

    struct spec_reader reader = {.arena = arena};
    struct runtime_spec *read = ARENA_NEW(arena, struct runtime_spec);
    *read = read_runtime(&reader, stored);
    read->site = cloud_site(arena, cloud_find(read->provider), stored);
    const json_t *pools = read_list(&reader, stored, "pools");
    FOR_EACH_ITEM(pool, pools)
        *LIST_PUSH(arena, &read->pools) = read_pool(&reader, pool);
    if (reader.missing)
        return error_set(err, ST_INTERNAL, "The stored runtime spec has no valid %s.",
                         reader.missing);
    *spec = read;
    return ST_OK;
}

enum status spec_parse(struct arena *arena, const char *text, struct runtime_spec **spec,
                       struct error *err)
{
    *spec = NULL;
    if (!text)
        return ST_OK;
    json_t *stored = NULL;
    struct error syntax = {.arena = arena};
    if (json_parse(arena, text, strlen(text), &stored, &syntax) != ST_OK)
        return error_set(err, ST_INTERNAL, "The stored runtime spec is damaged: %s",
                         syntax.description);
    return spec_from_json(arena, stored, spec, err);
}

struct runtime_spec *spec_if_readable(struct arena *arena, const char *text)
{
    struct runtime_spec *spec = NULL;
    struct error damage = {.arena = arena};
    return spec_parse(arena, text, &spec, &damage) == ST_OK ? spec : NULL;
}

/* The stored form with its pools keyed by name. */
static json_t *unordered_form(struct arena *arena, const struct runtime_spec *spec)
{
    json_t *stored = spec_to_json(arena, spec);
    json_t *by_name = json_object();
    FOR_EACH_ITEM(pool, json_object_get(stored, "pools"))
        json_object_set(by_name, json_string_at(pool, "name"), pool);
    json_object_set_new(stored, "pools", by_name);
    return stored;
}

bool spec_equal(const struct runtime_spec *a, const struct runtime_spec *b)
{
    if (!a || !b)
        return a == b;
    auto_arena *arena = arena_new();
    return json_equal(unordered_form(arena, a), unordered_form(arena, b));
}

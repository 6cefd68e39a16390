#include "broker/gardener/adopted.h"

#include "broker/catalog/rules/project.h"
#include "broker/gardener/adopted_parameters.h"
#include "broker/gardener/extensions.h"
#include "broker/gardener/worker_reader.h"
#include "broker/order/check.h"
#include "broker/order/order.h"

#define WORKERS "spec.provider.workers"
#define NETWORKS "spec.provider.infrastructureConfig.networks"
/* parameters.schema.yaml has the same bound. */
#define MOST_ADDITIONAL_POOLS 50

struct reading {
    struct arena *arena;
    const struct adopted_input *input;
    const json_t *shoot;
    const struct provider *provider;
    struct runtime_spec *spec;
    struct error problems;
    struct error unmanageable;
    string_list notes;
};

#define NOTE(reading, ...)                                                                         \
    strings_add((reading)->arena, &(reading)->notes, arena_printf((reading)->arena, __VA_ARGS__))

static const char *text_at(const struct reading *reading, const char *path)
{
    return text_or(json_string_at(reading->shoot, path), "");
}

static const char *binding_of(const struct reading *reading)
{
    return text_or(json_string_at(reading->shoot, "spec.credentialsBindingName"),
                   text_at(reading, "spec.secretBindingName"));
}

static const struct cloud_account *find_account(struct reading *reading)
{
    const struct adopted_input *input = reading->input;
    if (input->account)
        return input->account;
    const struct cloud_account *account =
        project_account(input->catalog, input->project, reading->provider, binding_of(reading));
    if (account)
        return account;
    problem_add(&reading->problems, "NoAccount", "shoot",
                "The Shoot uses the binding \"%s\", which no cloud account of %s has, so its quota "
                "cannot be counted. Add an account with that credentialsBinding to the catalog, "
                "or list it among an account's otherBindings.",
                binding_of(reading), reading->provider->name);
    return NULL;
}

/* Each sign outweighs all that follow it. */
static int plan_fitness(const struct reading *reading, const struct plan *plan,
                        const struct cloud_account *account)
{
    bool has_account = false;
    FOR_EACH(other, &plan->accounts)
        has_account |= *other == account;
    const struct region *region =
        plan_region(plan, reading->input->platform_region, text_at(reading, "spec.region"));
    return has_account * 4 + (region != NULL) * 2 + text_equal(plan->name, plan->provider->name);
}

static const struct plan *find_plan(struct reading *reading, const struct cloud_account *account)
{
    const struct plan *best = reading->input->plan;
    FOR_EACH(plan, &reading->input->catalog->plans) {
        if (!reading->input->plan && plan->provider == reading->provider &&
            (!best || plan_fitness(reading, plan, account) > plan_fitness(reading, best, account)))
            best = plan;
    }
    if (!best)
        problem_add(&reading->problems, "UnknownPlan", "plan",
                    "The Shoot is on %s, for which the catalog has no plan. Add one.",
                    reading->provider->name);
    else if (best->provider != reading->provider)
        problem_add(&reading->problems, "InvalidValue", "plan",
                    "The Shoot is on %s, but the plan %s is on %s. Name another plan, or none.",
                    reading->provider->name, best->name, best->provider->name);
    return best;
}

/* The one that a platform's parameters mean, or else the likeliest home of the system's pods. */
static const json_t *find_main_worker(const struct reading *reading)
{
    const json_t *listed = json_object_get(reading->input->parameters, POOLS_PARAMETER);
    const json_t *best = NULL;
    int strongest = -1;
    FOR_EACH_ITEM(worker, json_at(reading->shoot, WORKERS)) {
        struct pool_spec pool = worker_read(reading->arena, reading->provider, worker);
        int strength = pool_is_main(&pool) * 32 + !json_find(listed, "name", pool.name) * 16 +
                       json_bool_at(worker, "systemComponents.allow", true) * 8 +
                       (pool.gpu.count == 0) * 4 + !json_at(worker, "taints") * 2 +
                       (pool.minimum > 0);
        if (strength > strongest) {
            strongest = strength;
            best = worker;
        }
    }
    return best;
}

/* `stored` is what the platform has for the pool, or NULL. */
static void add_pool(struct reading *reading, const json_t *worker, const json_t *stored)
{
    struct arena *arena = reading->arena;
    struct pool_spec pool = worker_read(arena, reading->provider, worker);
    pool.adopted = true;
    pool.is_main = reading->spec->pools.count == 0;
    pool.unguarded = pool.own_driver = pool.gpu.count > 0;
    pool.os_name = text_or(json_string_at(worker, "machine.image.name"), "");
    pool.os_version = text_or(json_string_at(worker, "machine.image.version"), "");
    pool.gvisor = json_find(json_at(worker, "cri.containerRuntimes"), "type", "gvisor") != NULL;
    pool.labels = pairs_from_json(arena, json_at(worker, "labels"));
    pool.annotations = pairs_from_json(arena, json_at(worker, "annotations"));
    pool.taints = taints_from_json(arena, json_at(worker, "taints"));
    int64_t extra = json_int_at(stored, "additionalVolumeSizeGi", 0);
    if (extra > 0 && extra < pool.volume_gib) {
        pool.extra_volume_gib = (int)extra;
        pool.volume_gib -= pool.extra_volume_gib;
    }
    *LIST_PUSH(arena, &reading->spec->pools) = pool;
}

static void read_pools(struct reading *reading)
{
    const json_t *stored = reading->input->parameters;
    const json_t *listed = json_object_get(stored, POOLS_PARAMETER);
    const json_t *main_worker = find_main_worker(reading);
    if (main_worker)
        add_pool(reading, main_worker, stored);
    FOR_EACH_ITEM(worker, json_at(reading->shoot, WORKERS)) {
        const char *name = text_or(json_string_at(worker, "name"), "");
        const json_t *entry = json_find(listed, "name", name);
        if (worker != main_worker && (entry || !stored))
            add_pool(reading, worker, entry);
        else if (worker != main_worker) /* or the platform's next update would remove it */
            NOTE(reading,
                 "The stored parameters lack pool %s. It counts as someone else's, which no "
                 "update changes or removes.",
                 name);
    }
    FOR_EACH_ITEM(entry, listed) {
        const char *name = text_or(json_string_at(entry, "name"), "");
        const struct pool_spec *pool = spec_find_pool(reading->spec, name);
        if (!pool || pool_is_main(pool))
            problem_add(&reading->unmanageable, "PoolMissing", PARAMETERS "." POOLS_PARAMETER,
                        "The stored parameters list a pool \"%s\" that the Shoot does not have "
                        "beside its main pool, and the platform's next update would add it. Bring "
                        "the two into line first.",
                        name);
    }
}

static void judge_pools(struct reading *reading, const struct region *region)
{
    const struct runtime_spec *spec = reading->spec;
    if (spec->pools.count == 0)
        problem_add(&reading->unmanageable, "NoWorkers", "shoot",
                    "The Shoot has no workers, and Gardener lets it gain none, so there is nothing "
                    "to manage. Adopt it as observed.");
    if (spec->pools.count > MOST_ADDITIONAL_POOLS + 1)
        problem_add(&reading->unmanageable, "TooManyPools", "shoot",
                    "The Shoot has %zu pools, but an update can name only %d beside the main pool. "
                    "Adopt it as observed.",
                    spec->pools.count, MOST_ADDITIONAL_POOLS);
    FOR_EACH(pool, &spec->pools) {
        if (pool->zones.count == 0)
            problem_add(&reading->unmanageable, "NoZones", "shoot",
                        "Pool %s has no zones, but the broker places every pool in zones. Adopt "
                        "the Shoot as observed.",
                        pool->name);
        const struct machine *machine = provider_machine(reading->provider, pool->machine_type);
        if (!machine ||
            !catalog_has_price(reading->input->catalog, machine, region, reading->input->now))
            NOTE(reading, "Pool %s is unpriced: the catalog has no price for %s.%s", pool->name,
                 pool->machine_type,
                 pool->vcpu > 0 ? ""
                                : " The CloudProfile does not give its size either, so its quota "
                                  "is unknown and it cannot grow.");
    }
}

static void read_network(struct reading *reading)
{
    struct runtime_spec *spec = reading->spec;
    const json_t *shoot = reading->shoot;
    const json_t *networks = json_at(shoot, NETWORKS);
    spec->networking = (struct networking){
        text_at(reading, "spec.networking.nodes"), text_at(reading, "spec.networking.pods"),
        text_at(reading, "spec.networking.services"),
        json_array_size(json_at(shoot, "spec.networking.ipFamilies")) > 1 ||
            json_bool_at(shoot, "spec.provider.infrastructureConfig.dualStack.enabled", false)};
    int64_t prefix =
        json_int_at(shoot, "spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize", 0);
    spec->found.pods_per_node_prefix = prefix > 0 && prefix <= CIDR_BITS ? (int)prefix : 0;
    spec->found.shares_network = json_at(networks, "vpc.id") || json_at(networks, "vnet.name");
    if (!reading->provider->cloud->cut || json_at(networks, "workers"))
        return;
    const json_t *entries = json_at(networks, "zones");
    spec->found.subnets = json_is_array(entries) ? entries : json_build(reading->arena, "[]");
    FOR_EACH_ITEM(entry, spec->found.subnets)
        strings_add_unique(reading->arena, &spec->subnet_zones,
                           text_or(json_string_at(entry, "name"),
                                   text_or(json_text(reading->arena, json_at(entry, "name")), "")));
}

static bool covers(const string_list *ranges, const char *text)
{
    struct cidr inner;
    struct cidr outer;
    FOR_EACH(range, ranges) {
        if (cidr_parse(text, &inner) && cidr_parse(*range, &outer) &&
            outer.prefix <= inner.prefix && cidr_overlaps(outer, inner))
            return true;
    }
    return false;
}

static void read_access_list(struct reading *reading, const json_t *acl, const json_t *settings)
{
    struct arena *arena = reading->arena;
    struct runtime_spec *spec = reading->spec;
    if (json_bool_at(acl, "disabled", false) ||
        !text_equal(json_string_at(acl, "providerConfig.rule.action"), "ALLOW"))
        return;
    string_list all = json_strings_at(arena, acl, "providerConfig.rule.cidrs");
    string_list users = json_strings_at(arena, settings, "accessControlList.allowedCIDRs");
    if (users.count > 0)
        spec->found.other_cidrs = strings_without(arena, &all, &users);
    spec->allowed_cidrs = strings_without(arena, &all, &spec->found.other_cidrs);
    strings_sort(&spec->allowed_cidrs);
    bool admits_broker = reading->input->egress_cidrs.count > 0;
    FOR_EACH(range, &reading->input->egress_cidrs)
        admits_broker &= covers(&all, *range);
    if (!admits_broker)
        NOTE(reading, "The Shoot's access list is not known to admit the broker, which can meter "
                      "only a cluster that it reaches. Add the broker's egress-cidrs to the list.");
}

static void read_access(struct reading *reading, const json_t *settings)
{
    struct arena *arena = reading->arena;
    struct as_found *found = &reading->spec->found;
    const json_t *extensions = json_at(reading->shoot, "spec.extensions");
    const json_t *acl = json_find(extensions, "type", ACL_EXTENSION);
    const json_t *filter = json_find(extensions, "type", FILTER_EXTENSION);
    found->kept = strings_split(arena, "oidc,accessControlList,ingressFiltering", ',');
    found->authentication = json_string_at(
        reading->shoot, "spec.kubernetes.kubeAPIServer.structuredAuthentication.configMapName");
    read_access_list(reading, acl, settings);
    reading->spec->ingress_filtering =
        !json_bool_at(filter, "disabled", false) &&
        json_bool_at(filter, "providerConfig.egressFilter.blackholingEnabled", false);
}

static struct runtime_spec read_cluster(const struct reading *reading, const struct adopted *result,
                                        const struct region *region, const json_t *settings)
{
    struct arena *arena = reading->arena;
    const json_t *shoot = reading->shoot;
    const json_t *seed_region = json_object_get(json_at(shoot, "spec.seedSelector.matchLabels"),
                                                "seed.gardener.cloud/region");
    return (struct runtime_spec){
        .name = text_or(json_string_at(settings, "name"), text_at(reading, "metadata.name")),
        .plan_id = arena_strdup(arena, result->plan->id),
        .provider = text_at(reading, "spec.provider.type"),
        .region = text_at(reading, "spec.region"),
        .account = arena_strdup(arena, result->account->name),
        .credentials_binding = binding_of(reading),
        .cloud_profile = text_or(json_string_at(shoot, "spec.cloudProfile.name"),
                                 text_at(reading, "spec.cloudProfileName")),
        .kubernetes_version = text_at(reading, "spec.kubernetes.version"),
        .volume_type = arena_strdup(arena, reading->provider->volume_type),
        .site = region ? arena_json(arena, json_deep_copy(region->site)) : NULL,
        .colocate_control_plane = json_bool_at(
            settings, "colocateControlPlane",
            text_equal(json_string_value(seed_region), text_at(reading, "spec.region"))),
        .eu_access =
            json_find(json_at(shoot, "spec.accessRestrictions"), "name", "eu-access-only") != NULL,
        .failure_tolerance =
            json_string_at(shoot, "spec.controlPlane.highAvailability.failureTolerance.type"),
        .found.adopted = true,
        .catalog_revision = reading->input->catalog->revision,
    };
}

static void note_cluster(struct reading *reading, const struct region *region)
{
    const struct runtime_spec *spec = reading->spec;
    if (!region)
        NOTE(reading,
             "The catalog lacks the region %s, so no regional price applies, and the runtime "
             "can get no new pool or zone.",
             spec->region);
    if (!text_equal(spec->cloud_profile, reading->provider->cloud_profile))
        NOTE(reading, "The Shoot has the CloudProfile %s, but updates are checked against %s.",
             spec->cloud_profile, reading->provider->cloud_profile);
    if (json_bool_at(reading->shoot, "spec.hibernation.enabled", false))
        NOTE(reading, "The Shoot is hibernated. It holds quota, and is metered when it wakes.");
}

static void read_spec(struct reading *reading, struct adopted *result)
{
    struct arena *arena = reading->arena;
    const struct adopted_input *input = reading->input;
    const struct region *region =
        provider_region(reading->provider, text_at(reading, "spec.region"));
    json_t *settings = json_build(arena, "{}");
    json_object_update(settings, (json_t *)input->parameters);
    json_object_update(settings, (json_t *)input->in_force);

    result->spec = reading->spec = ARENA_NEW(arena, struct runtime_spec);
    *reading->spec = read_cluster(reading, result, region, settings);
    read_pools(reading);
    judge_pools(reading, region);
    read_network(reading);
    read_access(reading, settings);
    note_cluster(reading, region);
    order_adopt_settings(arena,
                         &(struct order_input){.catalog = input->catalog,
                                               .plan = result->plan,
                                               .user = json_string_at(input->context, "user_id"),
                                               .parameters = settings,
                                               .now = input->now},
                         reading->spec);
    FOR_EACH(pool, &reading->spec->pools) {
        if (text_equal(pool->os_name, reading->spec->stack.os_name))
            pool->os_name = NULL;
    }
    result->parameters = adopted_parameters(arena, reading->spec, input->parameters);
}

struct adopted adopted_read(struct arena *arena, const struct adopted_input *input)
{
    struct reading reading = {arena, input, input->shoot, .problems.arena = arena,
                              .unmanageable.arena = arena};
    struct adopted result = {0};
    const char *type = text_at(&reading, "spec.provider.type");
    reading.provider = catalog_provider(input->catalog, type);
    if (json_at(input->shoot, "metadata.deletionTimestamp"))
        problem_add(&reading.problems, "ShootDeleting", "shoot", "The Shoot is being deleted.");
    if (!reading.provider) {
        problem_add(&reading.problems, "UnknownProvider", "shoot",
                    "The Shoot is on the provider \"%s\", which the catalog lacks.", type);
        return (struct adopted){.problems = reading.problems.problems};
    }
    result.account = find_account(&reading);
    result.plan = find_plan(&reading, result.account);
    if (!result.account || !result.plan || reading.problems.problems.count > 0)
        return (struct adopted){.problems = reading.problems.problems};
    read_spec(&reading, &result);
    result.unmanageable = reading.unmanageable.problems;
    result.notes = reading.notes;
    return result;
}

const struct runtime_spec *adopted_outline(struct arena *arena, const struct adopted_input *input)
{
    struct runtime_spec *spec = ARENA_NEW(arena, struct runtime_spec);
    struct reading reading = {arena, input, input->shoot, .spec = spec, .problems.arena = arena};
    spec->provider = text_at(&reading, "spec.provider.type");
    spec->region = text_at(&reading, "spec.region");
    spec->credentials_binding = binding_of(&reading);
    reading.provider = catalog_provider(input->catalog, spec->provider);
    FOR_EACH_ITEM(worker, json_at(input->shoot, WORKERS))
        *LIST_PUSH(arena, &spec->pools) = worker_read(arena, reading.provider, worker);
    const struct cloud_account *account = reading.provider ? find_account(&reading) : NULL;
    if (account) {
        spec->account = account->name;
        spec->volume_type = reading.provider->volume_type;
        read_network(&reading);
    }
    return spec;
}

#include "broker/catalog/rules/loader.h"

#include <string.h>

#define UNIT_MIB "MiB"
#define UNIT_VM "VM"
#define MIB_PER_GIB 1024

/* What a family's types share. */
struct family {
    const char *name;
    struct entry entry;
    const struct gpu_model *gpu;
    const struct quota_bucket *bucket;
    const struct offer *offers;
};

static void load_regions(struct loader *loader, struct provider *provider, struct entry parent)
{
    struct entry regions = entry_member(loader, parent, "regions");
    LOAD_NAMES(loader, &provider->regions, regions);
    FOR_EACH(region, &provider->regions) {
        struct entry entry = entry_member(loader, regions, region->name);
        region->display_name = entry_text(entry, "displayName");
        region->zones = json_strings_at(loader->arena, entry.json, "zones");
        region->country = entry_text(entry, "country");
        region->eu = json_bool_at(entry.json, "eu", false);
        region->latitude = entry_number(entry, "latitude");
        region->longitude = entry_number(entry, "longitude");
        region->grid_intensity = entry_number(entry, "gridIntensity");
        region->on_premise =
            json_bool_at(entry.json, "onPremise", json_bool_at(parent.json, "onPremise", false));
        region->site = cloud_site(loader->arena, provider->cloud, entry.json);
    }
}

static void load_buckets(struct loader *loader, struct provider *provider, struct entry buckets)
{
    LOAD_NAMES(loader, &provider->buckets, buckets);
    FOR_EACH(bucket, &provider->buckets) {
        struct entry entry = entry_member(loader, buckets, bucket->name);
        bucket->display_name = text_or(json_string_at(entry.json, "displayName"), bucket->name);
        bucket->unit = entry_text(entry, "unit");
        bucket->cap = json_bool_at(entry.json, "cap", false);
        bucket->project_wide = json_bool_at(entry.json, "projectWide", false);
    }
}

/* In the region's order, whatever the document's. */
static string_list load_zones(struct loader *loader, const struct region *region,
                              struct entry entry)
{
    string_list listed = {0};
    for (size_t i = 0; i < json_array_size(entry.json); i++) {
        struct entry item = entry_item(loader, entry, i);
        strings_add(loader->scratch, &listed, json_string_value(item.json));
        check_among(loader, item, "a zone of that region", &region->zones);
    }
    return strings_among(loader->arena, &region->zones, &listed);
}

/* Reads `assumedIn` and `zones` of a family or a type. Known zones win over assumed ones.
 * Where accounts name their zones differently, only an account's own import confirms any. */
static const struct offer *load_offers(struct loader *loader, const struct provider *provider,
                                       struct entry owner)
{
    const char *kind = arena_printf(loader->scratch, "a region of %s", provider->name);
    struct offer *offers = arena_alloc(loader->arena, provider->regions.count * sizeof(*offers));
    struct entry assumed = entry_member(loader, owner, "assumedIn");
    for (size_t i = 0; i < json_array_size(assumed.json); i++) {
        const struct region *region =
            RESOLVE(loader, entry_item(loader, assumed, i), kind, &provider->regions);
        if (region)
            offers[region - provider->regions.items] =
                (struct offer){.zones = region->zones, .assumed = true};
    }

    struct entry exact = entry_member(loader, owner, "zones");
    string_list names = entry_keys(loader, exact);
    FOR_EACH(name, &names) {
        struct entry zones = entry_member(loader, exact, *name);
        struct entry key = {json_build(loader->scratch, "s", *name), zones.path};
        const struct region *region = RESOLVE(loader, key, kind, &provider->regions);
        if (region)
            offers[region - provider->regions.items] =
                (struct offer){.zones = load_zones(loader, region, zones),
                               .assumed = provider->cloud->shuffles_zones};
    }
    return offers;
}

static int units_per_node(const struct machine *machine, const char *unit)
{
    if (text_equal(unit, UNIT_GPU))
        return machine->gpu_count;
    /* A size outside the schema's range is reported, but still gets here. */
    if (text_equal(unit, UNIT_MIB))
        return (int)((int64_t)machine->memory_gib * MIB_PER_GIB);
    return text_equal(unit, UNIT_VM) ? 1 : machine->vcpu;
}

static void add_quota(struct arena *arena, struct machine *machine,
                      const struct quota_bucket *bucket)
{
    int per_node = units_per_node(machine, bucket->unit);
    if (per_node > 0)
        *LIST_PUSH(arena, &machine->quota) = (struct machine_quota){
            .bucket = bucket->name,
            .unit = bucket->unit,
            .per_node = per_node,
            .project_wide = bucket->project_wide,
            .needs_limit = machine->gpu_count > 0 && !bucket->cap,
        };
}

/* `own` may be NULL. */
static void add_quotas(struct arena *arena, struct machine *machine, const struct quota_bucket *own)
{
    if (own)
        add_quota(arena, machine, own);
    FOR_EACH(bucket, &machine->provider->buckets) {
        if (bucket->cap && bucket != own)
            add_quota(arena, machine, bucket);
    }
}

/* Of g6.xlarge, a2-highgpu-1g or Standard_NC24ads_A100_v4. */
static const char *name_without_size(struct arena *arena, const char *name)
{
    static const char digits[] = "0123456789";
    const char *last = text_or(strchr(name, '.'), strrchr(name, '-'));
    const char *size = last ? last : name + strcspn(name, digits);
    return arena_printf(arena, "%.*s%s", (int)(size - name), name,
                        last ? "" : size + strspn(size, digits));
}

const struct machine *provider_guess_machine(struct arena *arena, const struct provider *provider,
                                             const char *name)
{
    static const struct gpu_model unknown = {.name = UNKNOWN_GPU_MODEL};
    struct machine *guess = ARENA_NEW(arena, struct machine);
    const struct quota_bucket *bucket = NULL;
    *guess =
        (struct machine){.name = name, .provider = provider, .gpu = &unknown, .accelerator = ""};
    if (!profile_machine_size(&provider->profile_limits, name, &guess->vcpu, &guess->gpu_count,
                              &guess->memory_gib))
        return NULL;
    const char *family = name_without_size(arena, name);
    FOR_EACH(other, &provider->machines) {
        if (other->quota.count == 0 || !text_equal(name_without_size(arena, other->name), family))
            continue;
        bucket = provider_bucket(provider, other->quota.items[0].bucket);
        guess->gpu = other->gpu ? other->gpu : &unknown;
    }
    add_quotas(arena, guess, bucket);
    return guess;
}

/* Puts a type's own rate into each price list that has none for it. */
static void add_rate(struct loader *loader, const struct machine *machine, struct entry rate)
{
    micros amount = 0;
    if (!rate.json)
        return;
    if (!decimal_from_json(rate.json, &amount) || amount < 0) {
        problem_add(loader->err, "InvalidValue", rate.path,
                    "%s is %s, but must be an amount of at most six decimals, such as \"2.04\".",
                    rate.path, wording_value(loader->scratch, rate.json));
        return;
    }
    json_t *lists = json_object_get(loader->document, "priceLists");
    for (size_t i = 0; i < json_array_size(lists); i++) {
        json_t *rates = json_object_get(json_array_get(lists, i), "machines");
        if (!json_object_get(rates, machine->name))
            json_object_set(rates, machine->name, rate.json);
    }
}

static bool is_gen2_only(const struct machine *machine)
{
    FOR_EACH(mark, &machine->provider->cloud->gen2_marks) {
        if (strstr(machine->name, *mark))
            return true;
    }
    return false;
}

static void load_machine(struct loader *loader, const struct family *family,
                         struct machine *machine, struct entry entry)
{
    machine->family = family->name;
    machine->vcpu = entry_int(entry, "vcpu", 0);
    machine->memory_gib = entry_int(entry, "memoryGiB", 0);
    machine->network_gbps = entry_number(entry, "networkGbps");
    machine->gpu_count = entry_int(entry, "gpus", 0);
    machine->gpu = family->gpu;
    machine->needs_gen2 = json_bool_at(family->entry.json, "generation2", is_gen2_only(machine));
    machine->on_demand =
        !strings_contain(&machine->provider->cloud->never_on_demand, machine->name);
    if (family->gpu) {
        json_t *json = family->entry.json;
        machine->accelerator =
            text_or(json_string_at(json, "accelerator"), family->gpu->accelerator);
        machine->driver_kind = text_or(json_string_at(json, "driverKind"), DRIVER_DATACENTER);
    }
    bool has_model = json_object_get(family->entry.json, "gpuModel");
    if (has_model != (json_object_get(entry.json, "gpus") != NULL))
        problem_add(loader->err, "MissingField", entry.path, "%s %s.", entry.path,
                    has_model ? "needs gpus, since its family has a gpuModel"
                              : "has gpus, so its family needs a gpuModel");

    bool has_own = json_object_get(entry.json, "zones") || json_object_get(entry.json, "assumedIn");
    machine->offers = has_own ? load_offers(loader, machine->provider, entry) : family->offers;
    add_rate(loader, machine, entry_member(loader, entry, "cuPerHour"));
    if (family->bucket)
        add_quotas(loader->arena, machine, family->bucket);
}

/* On OpenStack only caps count CPU flavors, so these have no bucket of their own to name. */
static bool cap_can_stand_alone(const struct provider *provider, struct entry family)
{
    FOR_EACH(bucket, &provider->buckets) {
        if (!bucket->cap && !text_equal(bucket->unit, UNIT_GPU))
            return false;
    }
    return !json_object_get(family.json, "gpuModel");
}

static const struct quota_bucket *
load_family_bucket(struct loader *loader, const struct provider *provider, struct entry family)
{
    struct entry entry = entry_member(loader, family, "quotaBucket");
    const struct quota_bucket *bucket =
        RESOLVE(loader, entry, "one of the provider's quotaBuckets", &provider->buckets);
    if (bucket && bucket->cap && !cap_can_stand_alone(provider, family))
        problem_add(loader->err, "InvalidValue", entry.path,
                    "%s names %s, a cap that applies on top of the family's own bucket.",
                    entry.path, bucket->name);
    if (bucket && text_equal(bucket->unit, UNIT_GPU) && !json_object_get(family.json, "gpuModel"))
        problem_add(loader->err, "InvalidValue", entry.path,
                    "%s names %s, which counts GPUs, but the family has no gpuModel.", entry.path,
                    bucket->name);
    return bucket;
}

static bool has_generations(const struct cloud *cloud)
{
    return cloud->gen2_marks.count > 0;
}

static void load_family(struct loader *loader, struct provider *provider, const char *name,
                        struct entry entry)
{
    struct family family = {.name = name, .entry = entry};
    family.gpu = RESOLVE(loader, entry_member(loader, entry, "gpuModel"), "one of gpuModels",
                         &loader->catalog->gpu_models);
    struct entry generation = entry_member(loader, entry, "generation2");
    if (generation.json && !has_generations(provider->cloud))
        problem_add(loader->err, "InvalidValue", generation.path,
                    "%s is only for %s, whose images have generations.", generation.path,
                    clouds_where(loader->scratch, has_generations, "and"));
    family.bucket = load_family_bucket(loader, provider, entry);
    family.offers = load_offers(loader, provider, entry);

    struct entry machines = entry_member(loader, entry, "machines");
    string_list names = entry_keys(loader, machines);
    FOR_EACH(type, &names) {
        struct machine *machine = (struct machine *)provider_machine(provider, *type);
        struct entry at = entry_member(loader, machines, *type);
        machine->provider = provider;
        if (machine->family)
            problem_add(loader->err, "Duplicate", at.path, "%s is also in the family %s.", at.path,
                        machine->family);
        else
            load_machine(loader, &family, machine, at);
    }
}

static void load_machines(struct loader *loader, struct provider *provider, struct entry families)
{
    string_list names = entry_keys(loader, families);
    string_list types = {0};
    FOR_EACH(name, &names) {
        struct entry family = entry_member(loader, families, *name);
        string_list own = entry_keys(loader, entry_member(loader, family, "machines"));
        FOR_EACH(type, &own) {
            strings_add_unique(loader->scratch, &types, *type);
        }
    }
    strings_sort(&types);
    NAMED_FILL(loader->arena, &provider->machines, &types);
    FOR_EACH(name, &names) {
        load_family(loader, provider, *name, entry_member(loader, families, *name));
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct quota_bucket *)a)->name, ((const struct quota_bucket *)b)->name);
}

/* Comes after the machines, which cannot name these. */
static void add_cloud_buckets(struct loader *loader, struct provider *provider)
{
    FOR_EACH(bucket, &provider->cloud->buckets) {
        /* A document that lists one itself, as a cap, keeps its own. */
        if (provider_bucket(provider, bucket->name))
            continue;
        *LIST_PUSH(loader->arena, &provider->buckets) =
            (struct quota_bucket){bucket->name,
                                  bucket->display_name,
                                  bucket->unit,
                                  .cap = true,
                                  .project_wide = bucket->project_wide,
                                  .built_in = bucket};
        LIST_SORT(&provider->buckets, compare_names);
    }
}

void load_providers(struct loader *loader)
{
    struct entry providers = entry_section(loader, "providers");
    LOAD_NAMES(loader, &loader->catalog->providers, providers);
    FOR_EACH(provider, &loader->catalog->providers) {
        struct entry entry = entry_member(loader, providers, provider->name);
        provider->cloud = cloud_find(provider->name);
        provider->cloud_profile = entry_text(entry, "cloudProfile");
        provider->volume_type = entry_text(entry, "volumeType");
        provider->most_nodes = entry_int(entry, "maxNodes", 0);
        provider->seed_regions = json_strings_at(loader->arena, entry.json, "seedRegions");
        load_regions(loader, provider, entry);
        load_buckets(loader, provider, entry_member(loader, entry, "quotaBuckets"));
        load_machines(loader, provider, entry_member(loader, entry, "families"));
        load_aliases(loader, provider, entry_member(loader, entry, "machineAliases"));
        load_closures(loader, provider, entry_member(loader, entry, "closed"));
        add_cloud_buckets(loader, provider);
    }
}

#include "broker/catalog/rules/facts.h"
#include "broker/catalog/rules/loader.h"

#include <string.h>

#include "common/embedded.h"
#include "common/formats/yaml.h"
#include "common/text/cidr.h"

/* The table holds the default catalog's files and, under this ending, the schemas. */
#define SCHEMA_FILE_ENDING ".schema.yaml"

extern const struct embedded_file catalog_rules_files[];

static enum status parse_file(struct arena *arena, const struct embedded_file *file, json_t **json,
                              struct error *err)
{
    if (yaml_parse(arena, file->text, embedded_size(file), json, err) != ST_OK)
        return error_wrap(err, "%s", file->name);
    return ST_OK;
}

enum status load_schema_file(struct arena *arena, const char *name, json_t **json,
                             struct error *err)
{
    const char *file_name = arena_printf(arena, "%s" SCHEMA_FILE_ENDING, name);
    return parse_file(arena, embedded_find(catalog_rules_files, file_name), json, err);
}

enum status check_by_schema(struct arena *arena, const json_t *json, const json_t *document,
                            struct error *err)
{
    const struct schema *schema = NULL;
    TRY(schema_compile(arena, json, &schema, err));
    schema_check(schema, document, "", err);
    return ST_OK;
}

enum status catalog_default_document(struct arena *arena, json_t **document, struct error *err)
{
    *document = arena_json(arena, json_object());
    for (const struct embedded_file *file = catalog_rules_files; file->name; file++) {
        if (text_ends_with(file->name, SCHEMA_FILE_ENDING))
            continue;
        json_t *part = NULL;
        TRY(parse_file(arena, file, &part, err));
        if (json_object_update_recursive(*document, part) != 0)
            return error_set(err, ST_INTERNAL, "%s is not a mapping", file->name);
    }
    return ST_OK;
}

static void load_service(struct loader *loader)
{
    struct entry entry = entry_section(loader, "service");
    loader->catalog->service = (struct service){
        .id = entry_text(entry, "id"),
        .name = entry_text(entry, "name"),
        .description = entry_text(entry, "description"),
        .tags = json_strings_at(loader->arena, entry.json, "tags"),
    };
    /* In sorted order, so that the ETag does not depend on how the document was stored. */
    struct entry metadata = entry_member(loader, entry, "metadata");
    string_list keys = entry_keys(loader, metadata);
    json_t *sorted = arena_json(loader->arena, json_object());
    FOR_EACH(key, &keys) {
        json_object_set(sorted, *key, json_object_get(metadata.json, *key));
    }
    loader->catalog->service.metadata = sorted;
}

static void load_gpu_models(struct loader *loader)
{
    struct entry models = entry_section(loader, "gpuModels");
    LOAD_NAMES(loader, &loader->catalog->gpu_models, models);
    FOR_EACH(model, &loader->catalog->gpu_models) {
        struct entry entry = entry_member(loader, models, model->name);
        model->memory_gib = entry_int(entry, "memoryGiB", 0);
        model->architecture = entry_text(entry, "architecture");
        model->power_watts = entry_int(entry, "powerWatts", 0);
        model->tensor_tflops = entry_number(entry, "tensorTflops");
        model->memory_bandwidth_gbs = entry_number(entry, "memoryBandwidthGBs");
        model->gpu_link_gbs = entry_number(entry, "gpuLinkGBs");
        model->accelerator = entry_text(entry, "accelerator");
        struct entry profiles = entry_member(loader, entry, "migProfiles");
        LOAD_NAMES(loader, &model->mig_profiles, profiles);
        FOR_EACH(profile, &model->mig_profiles)
            profile->slices = (int)json_number_value(json_object_get(profiles.json, profile->name));
    }
}

static void load_accounts(struct loader *loader)
{
    struct catalog *catalog = loader->catalog;
    struct entry accounts = entry_section(loader, "accounts");
    LOAD_NAMES(loader, &catalog->accounts, accounts);
    FOR_EACH(account, &catalog->accounts) {
        struct entry entry = entry_member(loader, accounts, account->name);
        account->provider = RESOLVE(loader, entry_member(loader, entry, "provider"), "a provider",
                                    &catalog->providers);
        account->credentials_binding = entry_text(entry, "credentialsBinding");
        account->other_bindings = json_strings_at(loader->arena, entry.json, "otherBindings");
        account->projects = json_strings_at(loader->arena, entry.json, "projects");
        account->dedicated = json_bool_at(entry.json, "dedicated", false);
        account->serves_eu_access = json_bool_at(entry.json, "euAccess", true);
        account->serves_others = !json_bool_at(entry.json, "euAccess", false);
        account->platform_regions = json_strings_at(loader->arena, entry.json, "platformRegions");
    }
}

static void load_drivers(struct loader *loader)
{
    struct entry drivers = entry_section(loader, "drivers");
    string_list repositories = entry_keys(loader, drivers);
    FOR_EACH(repository, &repositories) {
        struct entry branches = entry_member(loader, drivers, *repository);
        string_list names = entry_keys(loader, branches);
        FOR_EACH(name, &names) {
            json_t *json = json_object_get(branches.json, *name);
            *LIST_PUSH(loader->arena, &loader->catalog->drivers) = (struct driver_branch){
                .repository = *repository,
                .branch = *name,
                .kind = text_or(json_string_at(json, "kind"), DRIVER_DATACENTER),
                .os_versions = json_strings_at(loader->arena, json, "osVersions"),
                .architectures = json_strings_at(loader->arena, json, "architectures"),
            };
        }
    }
}

static void check_stack_driver(struct loader *loader, const struct stack *stack,
                               const char *os_version, const char *path)
{
    if (!*stack->driver_repository || !*stack->driver_branch)
        return;
    const struct driver_branch *driver =
        catalog_driver(loader->catalog, stack->driver_repository, stack->driver_branch);
    if (driver && strings_contain(&driver->os_versions, os_version))
        return;
    problem_add(loader->err, "UnknownReference", path,
                "%s needs branch %s of %s for OS version %s, which drivers does not list.", path,
                stack->driver_branch, stack->driver_repository, os_version);
}

static void load_stack_os(struct loader *loader, struct stack *stack, struct entry entry)
{
    struct entry os = entry_member(loader, entry, "os");
    const char *only = json_string_at(os.json, "version");
    stack->os_name = entry_text(os, "name");
    stack->os_versions = json_strings_at(loader->arena, os.json, "versions");
    if (only)
        strings_add(loader->arena, &stack->os_versions, only);
    bool has_one = json_object_get(os.json, "version");
    if (json_is_object(os.json) && has_one == (json_object_get(os.json, "versions") != NULL))
        problem_add(loader->err, has_one ? "InvalidValue" : "MissingField", os.path,
                    "%s must have either version or versions.", os.path);
    stack->os_version = "";
    FOR_EACH(version, &stack->os_versions) {
        check_stack_driver(loader, stack, *version, entry_member(loader, entry, "driver").path);
        if (strverscmp(*version, stack->os_version) > 0)
            stack->os_version = *version;
    }
}

static void load_stacks(struct loader *loader)
{
    struct catalog *catalog = loader->catalog;
    struct entry stacks = entry_section(loader, "stacks");
    LOAD_NAMES(loader, &catalog->stacks, stacks);
    FOR_EACH(stack, &catalog->stacks) {
        struct entry entry = entry_member(loader, stacks, stack->version);
        stack->description = entry_text(entry, "description");
        stack->kubernetes_version = entry_text(entry, "kubernetesVersion");
        stack->driver_repository = entry_text(entry, "driver.repository");
        stack->driver_branch = entry_text(entry, "driver.branch");
        load_stack_os(loader, stack, entry);
    }
    catalog->current_stack =
        RESOLVE(loader, entry_section(loader, "currentStack"), "a stack", &catalog->stacks);
}

static void load_garden(struct loader *loader)
{
    /* Those of Kyma's gardens. */
    static const char *usual[] = {"10.242.0.0/15", "10.64.0.0/11", "10.254.0.0/16",
                                  "192.168.123.0/24"};
    struct catalog *catalog = loader->catalog;
    struct entry ranges = entry_section(loader, "seedRanges");
    if (!ranges.json)
        catalog->seed_ranges = (string_list){usual, COUNT_OF(usual), COUNT_OF(usual)};
    for (size_t i = 0; i < json_array_size(ranges.json); i++) {
        struct entry item = entry_item(loader, ranges, i);
        const char *text = json_string_value(item.json);
        struct cidr range;
        if (cidr_parse(text, &range) && text_equal(cidr_text(loader->scratch, range), text))
            strings_add(loader->arena, &catalog->seed_ranges, text);
        else if (text)
            problem_add(
                loader->err, "InvalidValue", item.path,
                "%s is \"%.100s\", but must be a canonical IPv4 range such as 10.242.0.0/15.",
                item.path, text);
    }
    catalog->most_allowed_cidrs =
        entry_int((struct entry){loader->document, ""}, "maxAllowedCIDRs", 0);
}

const struct catalog *catalog_retain(const struct catalog *catalog)
{
    atomic_fetch_add(&catalog->owner->references, 1);
    return catalog;
}

void catalog_release(const struct catalog *catalog)
{
    if (catalog && atomic_fetch_sub(&catalog->owner->references, 1) == 1)
        arena_free(catalog->owner->arena);
}

void catalog_cleanup(const struct catalog **catalog)
{
    catalog_release(*catalog);
}

static void allow_provider(json_t *schema, const struct cloud *cloud)
{
    json_t *provider = json_deep_copy(json_at(schema, cloud->has_default_volume_type
                                                          ? "definitions.providerWithDefaultVolume"
                                                          : "definitions.provider"));
    json_t *by_name = json_at(provider, "properties.regions.patternProperties");
    json_t *region = json_object_iter_value(json_object_iter(by_name));
    FOR_EACH(field, &cloud->site_fields) {
        json_array_append_new(json_at(region, "required"), json_string(*field));
        json_object_set(json_at(region, "properties"), *field, json_at(schema, "definitions.text"));
    }
    json_object_set_new(json_ensure_object(schema, "properties.providers.properties"), cloud->name,
                        provider);
}

static enum status load_document(struct loader *loader, const struct cloud_facts *facts)
{
    json_t *schema = NULL;
    TRY(load_schema_file(loader->scratch, "catalog", &schema, loader->err));
    FOR_EACH_CLOUD(cloud)
        allow_provider(schema, cloud);
    TRY(check_by_schema(loader->scratch, schema, loader->document, loader->err));
    load_service(loader);
    load_gpu_models(loader);
    load_providers(loader);
    load_accounts(loader);
    load_drivers(loader);
    load_stacks(loader);
    loader->catalog->eu_access_platform_regions =
        json_strings_at(loader->arena, loader->document, "euAccessPlatformRegions");
    load_garden(loader);
    load_plans(loader);

    price_lists *prices = ARENA_NEW(loader->arena, price_lists);
    loader->catalog->prices = prices;
    json_t *price_json = json_object_get(loader->document, "priceLists");
    if (price_json)
        TRY(price_lists_parse(loader->arena, price_json, prices, loader->err));
    TRY(error_from_problems(loader->err));

    load_facts(loader, facts);
    TRY(load_plan_schemas(loader));
    load_osb_bodies(loader);
    return ST_OK;
}

enum status catalog_load(const json_t *document, int64_t revision, const struct catalog **catalog,
                         struct error *err)
{
    return catalog_load_with_facts(document, revision, &(struct cloud_facts){0}, catalog, err);
}

enum status catalog_load_with_facts(const json_t *document, int64_t revision,
                                    const struct cloud_facts *facts, const struct catalog **catalog,
                                    struct error *err)
{
    struct arena *arena = arena_new();
    struct catalog *loaded = ARENA_NEW(arena, struct catalog);
    loaded->revision = revision;
    loaded->owner = ARENA_NEW(arena, struct catalog_owner);
    loaded->owner->arena = arena;
    atomic_init(&loaded->owner->references, 1);
    auto_catalog *held = loaded;

    auto_arena *scratch = arena_new();
    struct loader loader = {arena, scratch, loaded, arena_json(arena, json_deep_copy(document)),
                            err};
    *catalog = NULL;
    TRY(load_document(&loader, facts));
    *catalog = catalog_retain(held);
    return ST_OK;
}

/* KEB's plansConfiguration: each plan's machine types and regions. */
#include "broker/catalog/rules/keb/keb_import.h"

struct plan_merge {
    struct keb_import *import;
    struct arena *arena;
    const struct plan *plan; /* before the merge */
    json_t *target;
    const json_t *given;
    const char *path;
};

static const char *path_of(const struct plan_merge *merge, const char *key)
{
    return path_of_member(merge->arena, merge->path, key);
}

static void leave_name(const struct plan_merge *merge, const char *key, const char *name,
                       const char *why)
{
    const char *path = path_of(merge, key);
    problem_add(&merge->import->notes, "NotTaken", path, "%s in %s is not taken: %s.", name, path,
                why);
}

static string_list listed_types(const struct plan_merge *merge, const char *key)
{
    string_list names = json_strings_at(merge->arena, merge->given, key);
    string_list types = {0};
    FOR_EACH(name, &names) {
        const struct machine *machine =
            keb_machine(merge->import, merge->plan->provider, *name, path_of(merge, key));
        if (machine)
            strings_add_unique(merge->arena, &types, machine->name);
    }
    return types;
}

/* KEB's default is the first of them. */
static void merge_regular_machines(const struct plan_merge *merge)
{
    string_list types = listed_types(merge, "regularMachines");
    FOR_EACH(type, &types) {
        const struct machine *machine = provider_machine(merge->plan->provider, *type);
        if (catalog_machine_is_offered(merge->import->base, machine, NULL, merge->import->time)) {
            json_object_set_new(merge->target, "defaultMachine", json_string(*type));
            keb_set_names(merge->arena, merge->target, "mainMachines", &types);
            return;
        }
    }
    keb_leave(merge->import, path_of(merge, "regularMachines"), "none of its types can be offered");
}

static void merge_additional_machines(const struct plan_merge *merge)
{
    string_list types = listed_types(merge, "additionalMachines");
    keb_set_names(merge->arena, merge->target, "additionalMachines", &types);
}

static void merge_internal_only(const struct plan_merge *merge)
{
    string_list prefixes = json_strings_at(merge->arena, merge->given, "internalOnlyMachines");
    string_list types = {0};
    FOR_EACH(prefix, &prefixes) {
        bool used = false;
        FOR_EACH(machine, &merge->plan->provider->machines) {
            if (!keb_prefix_matches(merge->import, machine, *prefix))
                continue;
            strings_add_unique(merge->arena, &types, machine->name);
            used = true;
        }
        if (!used)
            leave_name(merge, "internalOnlyMachines", *prefix, "no type with a shape starts so");
    }
    keb_set_names(merge->arena, merge->target, "internalOnlyMachines", &types);
}

static void merge_regions(const struct plan_merge *merge)
{
    const json_t *known =
        json_at(keb_provider_json(merge->import, merge->plan->provider), "regions");
    json_t *views = json_build(merge->arena, "{s[]}", DEFAULT_PLATFORM_REGION);
    size_t named = 0;
    size_t taken = 0;
    const char *platform_region;
    json_t *listed;
    json_object_foreach(json_at(merge->given, "regions"), platform_region, listed) {
        string_list regions = {0};
        for (size_t i = 0; i < json_array_size(listed); i++) {
            const char *name = json_string_value(json_array_get(listed, i));
            if (json_object_get(known, name))
                strings_add_unique(merge->arena, &regions, name);
            else
                leave_name(merge, "regions", name, "the provider has no such region");
        }
        named += json_array_size(listed);
        taken += regions.count;
        json_object_set(views, platform_region,
                        json_object_get(json_at(merge->target, "regions"), platform_region));
        keb_set_names(merge->arena, views, platform_region, &regions);
    }
    /* Regions that are all unknown are no wish to withdraw the plan. */
    if (taken > 0 || named == 0)
        json_object_set(merge->target, "regions", views);
}

static void merge_upgrades(const struct plan_merge *merge)
{
    string_list names = json_strings_at(merge->arena, merge->given, "upgradableToPlans");
    string_list plans = {0};
    FOR_EACH(name, &names) {
        if (!NAMED_FIND(&merge->import->base->plans, *name))
            leave_name(merge, "upgradableToPlans", *name, "the catalog has no such plan");
        else if (!text_equal(*name, merge->plan->name))
            strings_add_unique(merge->arena, &plans, *name);
    }
    keb_set_names(merge->arena, merge->target, "upgradableToPlans", &plans);
}

static void merge_volume(const struct plan_merge *merge)
{
    json_object_set_new(merge->target, "volumeGiB",
                        json_integer(json_int_at(merge->given, "volumeSizeGb", 0)));
}

static const struct {
    const char *key;
    void (*merge)(const struct plan_merge *);
} fields[] = {
    {"regularMachines", merge_regular_machines},
    {"additionalMachines", merge_additional_machines},
    {"internalOnlyMachines", merge_internal_only},
    {"regions", merge_regions},
    {"upgradableToPlans", merge_upgrades},
    {"volumeSizeGb", merge_volume},
};

static void merge_plan(const struct plan_merge *merge)
{
    string_list taken = {0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        strings_add(merge->arena, &taken, fields[i].key);
        if (json_object_get(merge->given, fields[i].key))
            fields[i].merge(merge);
    }
    keb_leave_others(merge->import, merge->given, merge->path,
                     strings_join(merge->arena, &taken, ","));
}

void keb_merge_plans(struct keb_import *import)
{
    struct arena *arena = import->arena;
    string_list seen = {0};
    const char *key;
    json_t *given;
    json_object_foreach(json_at(import->configuration, KEB_PLANS), key, given) {
        string_list names = strings_split(arena, key, ',');
        FOR_EACH(name, &names) {
            const struct plan_merge merge = {
                .import = import,
                .arena = arena,
                .plan = NAMED_FIND(&import->base->plans, *name),
                .target = json_object_get(json_at(import->document, "plans"), *name),
                .given = given,
                .path = path_of_member(arena, KEB_PLANS, *name),
            };
            if (!merge.plan)
                keb_leave(import, merge.path, "the catalog has no such plan");
            else if (strings_contain(&seen, *name))
                keb_leave(import, path_of_member(arena, KEB_PLANS, key),
                          arena_printf(arena, "an earlier key has set the plan %s", *name));
            else
                merge_plan(&merge);
            strings_add(arena, &seen, *name);
        }
    }
}

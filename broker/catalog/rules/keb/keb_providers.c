/* KEB's providersConfiguration: regions, zones, and where each type runs. */
#include <string.h>

#include "broker/catalog/rules/keb/keb_import.h"

struct provider_merge {
    struct keb_import *import;
    struct arena *arena;
    const struct provider *provider; /* before the merge */
    const json_t *given;
    const char *path;
    json_t *regions; /* of the document */
    string_list new_regions;
    machine_list listed; /* under `machines` */
};

static string_list zone_names(const struct provider_merge *merge, const char *region,
                              const json_t *suffixes)
{
    const char *joint = merge->provider->cloud->keb_zone_joint;
    string_list zones = {0};
    for (size_t i = 0; i < json_array_size(suffixes); i++) {
        const json_t *item = json_array_get(suffixes, i);
        const char *suffix = text_or(json_string_value(item), wording_value(merge->arena, item));
        strings_add_unique(merge->arena, &zones,
                           joint ? arena_printf(merge->arena, "%s%s%s", region, joint, suffix)
                                 : suffix);
    }
    return zones;
}

/* KEB's "eu-central-1 (Europe, Frankfurt)" repeats the name, which our schemas add themselves. */
static const char *display_name(struct arena *arena, const char *region, const char *given)
{
    const char *start = arena_printf(arena, "%s (", region);
    if (!text_starts_with(given, start) || !text_ends_with(given, ")"))
        return given;
    return arena_strndup(arena, given + strlen(start), strlen(given) - strlen(start) - 1);
}

static void merge_region(struct provider_merge *merge, const char *name, const json_t *given)
{
    struct arena *arena = merge->arena;
    const char *path = arena_printf(arena, "%s.regions.%s", merge->path, name);
    string_list zones = zone_names(merge, name, json_at(given, "zones"));
    if (!json_object_get(merge->regions, name)) {
        const string_list *needs =
            &merge->provider->cloud->site_fields; /* KEB has them elsewhere */
        if (zones.count == 0 || needs->count > 0) {
            keb_leave(
                merge->import, path,
                arena_printf(arena, "a new region needs %s, so add it under providers.%s.regions",
                             needs->count > 0 ? strings_enumerate(arena, needs, "and") : "zones",
                             merge->provider->name));
            return;
        }
        json_object_set(merge->regions, name, json_build(arena, "{ss}", "displayName", name));
        strings_add(arena, &merge->new_regions, name);
    }
    json_t *region = json_object_get(merge->regions, name);
    const char *display = json_string_at(given, "displayName");
    if (!text_is_empty(display))
        json_object_set_new(region, "displayName", json_string(display_name(arena, name, display)));
    if (zones.count > 0)
        keb_set_names(arena, region, "zones", &zones);
    keb_leave_others(merge->import, given, path, "displayName,zones");
}

static string_list zones_of(const struct provider_merge *merge, const char *region)
{
    return json_strings_at(merge->arena, json_object_get(merge->regions, region), "zones");
}

/* A family or type cannot keep a zone that its region has lost. */
static void drop_lost_zones(const struct provider_merge *merge, json_t *owner)
{
    const char *region;
    json_t *zones;
    json_object_foreach(json_at(owner, "zones"), region, zones) {
        string_list left = zones_of(merge, region);
        for (size_t i = json_array_size(zones); i > 0; i--) {
            if (!strings_contain(&left, json_string_value(json_array_get(zones, i - 1))))
                json_array_remove(zones, i - 1);
        }
    }
}

static bool states_places(const json_t *owner)
{
    return json_at(owner, "zones") || json_at(owner, "assumedIn");
}

/* KEB takes a type to run in every region. We believe that of CPU types only. */
static void assume_in_new_regions(const struct provider_merge *merge, json_t *owner)
{
    FOR_EACH(region, &merge->new_regions)
        json_array_append_new(json_ensure_array(owner, "assumedIn"), json_string(*region));
}

static void follow_regions(const struct provider_merge *merge, json_t *family)
{
    bool is_cpu = !json_at(family, "gpuModel");
    drop_lost_zones(merge, family);
    if (is_cpu)
        assume_in_new_regions(merge, family);
    const char *name;
    json_t *type;
    json_object_foreach(json_at(family, "machines"), name, type) {
        drop_lost_zones(merge, type);
        if (is_cpu && states_places(type))
            assume_in_new_regions(merge, type);
    }
}

/* For a region without zones, KEB knows no more than that the type is there. Ours then stay. */
static void place_type(const struct provider_merge *merge, const struct machine *machine,
                       const json_t *supporting)
{
    struct arena *arena = merge->arena;
    json_t *families = json_at(keb_provider_json(merge->import, merge->provider), "families");
    json_t *family = json_object_get(families, machine->family);
    json_t *type = json_object_get(json_at(family, "machines"), machine->name);
    const json_t *known = json_at(states_places(type) ? type : family, "zones");

    json_t *zones = json_build(arena, "{}");
    string_list assumed = {0};
    string_list regions = json_keys(arena, supporting);
    FOR_EACH(region, &regions) {
        string_list given = zone_names(merge, *region, json_object_get(supporting, *region));
        if (!json_object_get(merge->regions, *region))
            continue;
        if (given.count > 0)
            json_object_set_new(zones, *region, json_from_strings(&given));
        else if (json_array_size(json_object_get(known, *region)) > 0)
            json_object_set_new(zones, *region, json_deep_copy(json_object_get(known, *region)));
        else
            strings_add(arena, &assumed, *region);
    }
    json_object_set(type, "zones", zones);
    keb_set_names(arena, type, "assumedIn", &assumed);
    /* KEB may name a zone for a type that the region's own list lacks. */
    drop_lost_zones(merge, type);
}

static void note_unknown_places(const struct provider_merge *merge, const char *prefix,
                                const json_t *supporting)
{
    struct arena *arena = merge->arena;
    string_list regions = json_keys(arena, supporting);
    FOR_EACH(region, &regions) {
        const char *path =
            arena_printf(arena, "%s.regionsSupportingMachine.%s.%s", merge->path, prefix, *region);
        string_list known = zones_of(merge, *region);
        string_list given = zone_names(merge, *region, json_object_get(supporting, *region));
        if (known.count == 0) {
            keb_leave(merge->import, path, "the provider has no such region");
            continue;
        }
        FOR_EACH(zone, &given) {
            if (!strings_contain(&known, *zone))
                problem_add(&merge->import->notes, "NotTaken", path,
                            "The zone %s of %s is not taken: the region does not list it.", *zone,
                            path);
        }
    }
}

/* A prefix is meant for KEB's own types: its "g6" says nothing about our g6e. */
static void merge_supporting_regions(const struct provider_merge *merge)
{
    const json_t *rules = json_at(merge->given, "regionsSupportingMachine");
    string_list prefixes = json_keys(merge->arena, rules);
    strings_sort(&prefixes); /* so that a longer one comes later, and wins */
    FOR_EACH(prefix, &prefixes) {
        const json_t *supporting = json_object_get(rules, *prefix);
        bool used = false;
        FOR_EACH(machine, &merge->provider->machines) {
            if ((json_at(merge->given, "machines") && !machines_contain(&merge->listed, machine)) ||
                !keb_prefix_matches(merge->import, machine, *prefix))
                continue;
            place_type(merge, machine, supporting);
            used = true;
        }
        if (used)
            note_unknown_places(merge, *prefix, supporting);
        else
            keb_leave(
                merge->import,
                arena_printf(merge->arena, "%s.regionsSupportingMachine.%s", merge->path, *prefix),
                "no type with a shape starts so");
    }
}

static void merge_provider(struct provider_merge *merge)
{
    struct arena *arena = merge->arena;
    json_t *target = keb_provider_json(merge->import, merge->provider);
    merge->regions = json_at(target, "regions");
    const char *name;
    json_t *value;
    json_object_foreach(json_at(merge->given, "regions"), name, value)
        merge_region(merge, name, value);
    json_object_foreach(json_at(target, "families"), name, value)
        follow_regions(merge, value);

    const json_t *templates = json_at(merge->given, "machinesVersions");
    if (templates)
        json_object_set(target, "machineAliases",
                        keb_expand_aliases(merge->import, merge->provider, templates,
                                           path_of_member(arena, merge->path, "machinesVersions")));
    json_object_foreach(json_at(merge->given, "machines"), name, value) {
        *LIST_PUSH(arena, &merge->listed) = keb_machine(
            merge->import, merge->provider, name, path_of_member(arena, merge->path, "machines"));
    }
    merge_supporting_regions(merge);
    keb_leave_others(merge->import, merge->given, merge->path,
                     "regions,machines,machinesVersions,regionsSupportingMachine");
}

void keb_merge_providers(struct keb_import *import)
{
    const char *name;
    json_t *given;
    json_object_foreach(json_at(import->configuration, KEB_PROVIDERS), name, given) {
        struct provider_merge merge = {.import = import,
                                       .arena = import->arena,
                                       .given = given,
                                       .path = path_of_member(import->arena, KEB_PROVIDERS, name)};
        FOR_EACH(provider, &import->base->providers) {
            if (text_equal(provider->cloud->keb_key, text_lower(import->arena, name)))
                merge.provider = provider;
        }
        if (merge.provider)
            merge_provider(&merge);
        else
            keb_leave(import, merge.path, "the catalog has no such provider");
    }
}

#include "broker/catalog/rules/profile.h"

#include <string.h>

#define GEN2 "gen2"

/* The definition of the capability that tells Azure's generations apart, or NULL. */
static const json_t *find_generations(struct arena *arena, const json_t *spec)
{
    size_t index;
    json_t *capability;
    json_array_foreach(json_at(spec, "machineCapabilities"), index, capability) {
        string_list values = json_strings_at(arena, capability, "values");
        if (json_string_at(capability, "name") && strings_contain(&values, GEN2))
            return capability;
    }
    return NULL;
}

/* Those that a type or a flavor of an image supports, best first. To name none is to have all. */
static string_list generations_of(struct arena *arena, const json_t *definition,
                                  const json_t *capabilities)
{
    string_list all = json_strings_at(arena, definition, "values");
    string_list own = json_strings_at(arena, capabilities, json_string_at(definition, "name"));
    return own.count == 0 ? all : strings_among(arena, &all, &own);
}

static bool lacks_gen2(struct arena *arena, const json_t *definition, const json_t *version)
{
    const json_t *flavors = definition ? json_at(version, "capabilityFlavors") : NULL;
    for (size_t i = 0; i < json_array_size(flavors); i++) {
        string_list supported = generations_of(arena, definition, json_array_get(flavors, i));
        if (strings_contain(&supported, GEN2))
            return false;
    }
    return json_array_size(flavors) > 0;
}

static void digest_generations(struct arena *arena, const json_t *definition, const json_t *types,
                               json_t *digest)
{
    size_t index;
    json_t *type;
    json_array_foreach(types, index, type) {
        string_list supported = generations_of(arena, definition, json_at(type, "capabilities"));
        if (supported.count == 0 || !text_equal(supported.items[0], GEN2))
            continue;
        json_array_append(json_ensure_array(digest, "preferGen2"), json_at(type, "name"));
        if (supported.count == 1)
            json_array_append(json_ensure_array(digest, "needGen2"), json_at(type, "name"));
    }
}

/* Newer profiles give dated stages in place of one classification. */
static json_t *digest_version(struct arena *arena, const char *image, const json_t *entry)
{
    const json_t *stages = json_at(entry, "lifecycle");
    const json_t *last = json_find(stages, "classification", "expired");
    const json_t *stable = json_find(stages, "classification", "supported");
    if (!stable)
        stable = json_find(stages, "classification", "deprecated");
    bool preview = text_equal(json_string_at(entry, "classification"), "preview") ||
                   (!stable && json_find(stages, "classification", "preview"));
    return json_build(
        arena, "{ss* ss ss* sb ss*}", "image", image, "version", json_string_at(entry, "version"),
        "expires",
        text_or(json_string_at(entry, "expirationDate"), json_string_at(last, "startTime")),
        "preview", preview, "previewUntil", json_string_at(stable, "startTime"));
}

static json_t *digest_versions(struct arena *arena, const char *image, const json_t *versions,
                               const json_t *generations)
{
    json_t *digests = json_build(arena, "[]");
    size_t index;
    json_t *entry;
    json_array_foreach(versions, index, entry) {
        if (!json_string_at(entry, "version"))
            continue;
        json_t *digest = digest_version(arena, image, entry);
        if (lacks_gen2(arena, generations, entry))
            json_object_set_new(digest, "lacksGen2", json_true());
        json_array_append(digests, digest);
    }
    return digests;
}

/* Usable types only, each with its GPUs. A quantity may be a string or a number. */
static json_t *digest_machines(struct arena *arena, const json_t *types)
{
    json_t *gpus_by_type = json_build(arena, "{}");
    size_t index;
    json_t *type;
    json_array_foreach(types, index, type) {
        int64_t gpus = 0;
        if (!text_to_int(text_or(json_string_at(type, "gpu"), ""), &gpus))
            gpus = json_int_at(type, "gpu", 0);
        if (json_string_at(type, "name") && json_bool_at(type, "usable", true))
            json_object_set_new(gpus_by_type, json_string_at(type, "name"), json_integer(gpus));
    }
    return gpus_by_type;
}

/* Zone, then the set of types that it lacks. */
static json_t *digest_zones(struct arena *arena, const json_t *zones)
{
    json_t *digest = json_build(arena, "{}");
    size_t index;
    json_t *zone;
    json_array_foreach(zones, index, zone) {
        json_t *lacking = json_build(arena, "{}");
        string_list types = json_strings_at(arena, zone, "unavailableMachineTypes");
        FOR_EACH(type, &types)
            json_object_set_new(lacking, *type, json_true());
        json_object_set(digest, text_or(json_string_at(zone, "name"), ""), lacking);
    }
    return digest;
}

json_t *profile_digest(struct arena *arena, const json_t *object)
{
    const json_t *spec = json_at(object, "spec");
    json_t *versions = digest_versions(arena, NULL, json_at(spec, "kubernetes.versions"), NULL);
    const json_t *generations = find_generations(arena, spec);
    size_t index;
    json_t *entry;
    json_array_foreach(json_at(spec, "machineImages"), index, entry) {
        json_array_extend(versions,
                          digest_versions(arena, text_or(json_string_at(entry, "name"), ""),
                                          json_at(entry, "versions"), generations));
    }
    json_t *regions = json_build(arena, "{}");
    json_array_foreach(json_at(spec, "regions"), index, entry) {
        json_object_set(regions, text_or(json_string_at(entry, "name"), ""),
                        digest_zones(arena, json_at(entry, "zones")));
    }
    json_t *digest = json_build(
        arena, "{sO sO sO sO}", "limits", profile_limits_digest(arena, spec), "versions", versions,
        "regions", regions, "machines", digest_machines(arena, json_at(spec, "machineTypes")));
    if (generations)
        digest_generations(arena, generations, json_at(spec, "machineTypes"), digest);
    return digest;
}

static string_list copy_strings(struct arena *arena, const json_t *digest, const char *path)
{
    string_list strings = json_strings_at(arena, digest, path);
    FOR_EACH(text, &strings)
        *text = arena_strdup(arena, *text);
    return strings;
}

static const struct profile_version *find_version(const struct cloud_profile *profile,
                                                  const char *image, const char *version)
{
    FOR_EACH(listed, &profile->versions) {
        if (text_equal(listed->image, image) && text_equal(listed->version, version))
            return listed;
    }
    return NULL;
}

static void keep_common(struct arena *arena, struct cloud_profile *profile,
                        const struct cloud_profile *other)
{
    size_t kept = 0;
    FOR_EACH(version, &profile->versions) {
        const struct profile_version *twin = find_version(other, version->image, version->version);
        if (!twin)
            continue;
        if (twin->expires_at && (!version->expires_at || twin->expires_at < version->expires_at))
            version->expires_at = twin->expires_at;
        version->preview |= twin->preview;
        version->preview_until = time_later(version->preview_until, twin->preview_until);
        version->lacks_gen2 |= twin->lacks_gen2;
        profile->versions.items[kept++] = *version;
    }
    profile->versions.count = kept;
    profile->prefer_gen2 = strings_among(arena, &profile->prefer_gen2, &other->prefer_gen2);
    FOR_EACH(type, &other->need_gen2)
        strings_add_unique(arena, &profile->need_gen2, *type);
}

const struct cloud_profile *profile_from_digest(struct arena *arena, const json_t *digest,
                                                const struct cloud_profile *other)
{
    struct cloud_profile *profile = ARENA_NEW(arena, struct cloud_profile);
    size_t index;
    json_t *entry;
    json_array_foreach(json_at(digest, "versions"), index, entry) {
        struct profile_version *version = LIST_PUSH(arena, &profile->versions);
        version->image = arena_strdup(arena, json_string_at(entry, "image"));
        version->version = arena_strdup(arena, text_or(json_string_at(entry, "version"), ""));
        version->preview = json_bool_at(entry, "preview", false);
        if (!time_parse(json_string_at(entry, "expires"), &version->expires_at))
            version->expires_at = 0;
        if (!time_parse(json_string_at(entry, "previewUntil"), &version->preview_until))
            version->preview_until = 0;
        version->lacks_gen2 = json_bool_at(entry, "lacksGen2", false);
    }
    profile->prefer_gen2 = copy_strings(arena, digest, "preferGen2");
    profile->need_gen2 = copy_strings(arena, digest, "needGen2");
    if (other)
        keep_common(arena, profile, other);
    return profile;
}

static const json_t *gpus_of(const json_t *digest, const struct machine *machine)
{
    return json_object_get(json_object_get(digest, "machines"), machine->name);
}

string_list profile_zones(struct arena *arena, const json_t *digest, const struct machine *machine,
                          const struct region *region)
{
    string_list allowed = {0};
    if (!gpus_of(digest, machine))
        return allowed;
    const json_t *zones = json_object_get(json_object_get(digest, "regions"), region->name);
    FOR_EACH(zone, &region->zones) {
        const json_t *lacking = json_object_get(zones, *zone);
        if (lacking && !json_object_get(lacking, machine->name))
            strings_add(arena, &allowed, *zone);
    }
    return allowed;
}

bool profile_miscounts_gpus(const json_t *digest, const struct machine *machine)
{
    const json_t *gpus = gpus_of(digest, machine);
    return machine->gpu_count > 0 && gpus && json_integer_value(gpus) != machine->gpu_count;
}

static bool has_expired(const struct profile_version *version, millis now)
{
    return version->expires_at && version->expires_at <= now;
}

static bool is_preview(const struct profile_version *version, millis now)
{
    return version->preview || now < version->preview_until;
}

const char *profile_objection(struct arena *arena, const struct cloud_profile *profile,
                              const char *image, const char *version, millis now)
{
    if (!profile)
        return NULL;
    const struct profile_version *listed = find_version(profile, image, version);
    if (!listed)
        return "is not listed";
    return has_expired(listed, now)
               ? arena_printf(arena, "expired on %.10s", time_format(arena, listed->expires_at))
               : NULL;
}

enum image_kind profile_image_kind(const struct cloud_profile *profile,
                                   const struct machine *machine)
{
    if (!machine)
        return IMAGE_PLAIN;
    if (profile &&
        strings_contain(machine->needs_gen2 ? &profile->prefer_gen2 : &profile->need_gen2,
                        machine->name))
        return IMAGE_GEN2_CAPABILITY;
    return machine->needs_gen2 ? IMAGE_GEN2_SUFFIX : IMAGE_PLAIN;
}

const char *profile_image_suffix(enum image_kind kind)
{
    return kind == IMAGE_GEN2_SUFFIX ? "-" GEN2 : "";
}

bool profile_offers_image(const struct cloud_profile *profile, const char *image,
                          const char *version, enum image_kind kind, bool previews, millis now)
{
    if (!profile)
        return true;
    const struct profile_version *listed = find_version(profile, image, version);
    return listed && !has_expired(listed, now) && (previews || !is_preview(listed, now)) &&
           (kind == IMAGE_PLAIN || !listed->lacks_gen2);
}

const char *profile_newest_patch(const struct cloud_profile *profile, const char *version,
                                 millis now)
{
    const char *last_dot = strrchr(version, '.');
    if (!profile || !last_dot)
        return NULL;
    size_t minor_length = (size_t)(last_dot - version) + 1;
    const char *newest = NULL;
    FOR_EACH(listed, &profile->versions) {
        if (!listed->image && !is_preview(listed, now) && !has_expired(listed, now) &&
            strncmp(listed->version, version, minor_length) == 0 &&
            (!newest || strverscmp(listed->version, newest) > 0))
            newest = listed->version;
    }
    return newest;
}

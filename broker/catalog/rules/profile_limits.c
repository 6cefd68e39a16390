#include "broker/catalog/rules/profile_limits.h"

#include "common/text/quantity.h"

static json_t *ensure_member(json_t *object, const char *key)
{
    key = text_or(key, "");
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

/* "volumeTypes": the usable ones, with their least size. "machineDisks": by machine type and
 * volume type, a least size. */
static void digest_disks(json_t *digest, const json_t *spec)
{
    size_t index;
    json_t *entry;
    json_array_foreach(json_at(spec, "volumeTypes"), index, entry) {
        json_t *types = ensure_member(digest, "volumeTypes");
        if (json_bool_at(entry, "usable", true))
            json_object_set_new(types, text_or(json_string_at(entry, "name"), ""),
                                json_integer(quantity_gib(json_string_at(entry, "minSize"))));
    }
    json_array_foreach(json_at(spec, "machineTypes"), index, entry) {
        const char *type = json_string_at(entry, "storage.type");
        if (type)
            json_object_set_new(
                ensure_member(ensure_member(digest, "machineDisks"), json_string_at(entry, "name")),
                type, json_integer(quantity_gib(json_string_at(entry, "storage.minSize"))));
    }
}

/* A quantity may be a string or a number. */
static int count_at(const json_t *entry, const char *key)
{
    const char *text = json_string_at(entry, key);
    return (uint16_t)(text ? strtol(text, NULL, 10) : json_int_at(entry, key, 0));
}

/* "withoutEuAccess": the set of regions. "lackingVolumeTypes": by region and zone, a set. */
static void digest_region(struct arena *arena, json_t *digest, const json_t *region)
{
    if (!json_find(json_at(region, "accessRestrictions"), "name", "eu-access-only"))
        ensure_member(ensure_member(digest, "withoutEuAccess"), json_string_at(region, "name"));
    json_t *lacking = ensure_member(digest, "lackingVolumeTypes");
    size_t index;
    json_t *zone;
    json_array_foreach(json_at(region, "zones"), index, zone) {
        string_list types = json_strings_at(arena, zone, "unavailableVolumeTypes");
        FOR_EACH(type, &types)
            json_object_set_new(
                ensure_member(ensure_member(lacking, json_string_at(region, "name")),
                              json_string_at(zone, "name")),
                *type, json_true());
    }
}

/* By image, the set of versions. */
static void digest_image(json_t *without_gvisor, const json_t *image)
{
    size_t index;
    json_t *version;
    json_array_foreach(json_at(image, "versions"), index, version) {
        const json_t *cri = json_find(json_at(version, "cri"), "name", "containerd");
        if (cri && !json_find(json_at(cri, "containerRuntimes"), "type", "gvisor"))
            json_object_set_new(ensure_member(without_gvisor, json_string_at(image, "name")),
                                text_or(json_string_at(version, "version"), ""), json_true());
    }
}

json_t *profile_limits_digest(struct arena *arena, const json_t *spec)
{
    json_t *digest = json_build(arena, "{sI}", "maxNodes",
                                (json_int_t)json_int_at(spec, "limits.maxNodesTotal", 0));
    digest_disks(digest, spec);
    size_t index;
    json_t *entry;
    json_array_foreach(json_at(spec, "machineTypes"), index, entry)
        json_object_set_new(ensure_member(digest, "sizes"),
                            text_or(json_string_at(entry, "name"), ""),
                            json_pack("[iii]", count_at(entry, "cpu"), count_at(entry, "gpu"),
                                      quantity_gib(json_string_at(entry, "memory"))));
    json_array_foreach(json_at(spec, "regions"), index, entry)
        digest_region(arena, digest, entry);
    json_array_foreach(json_at(spec, "machineImages"), index, entry)
        digest_image(ensure_member(digest, "withoutGvisor"), entry);
    return digest;
}

struct profile_limits profile_limits_read(struct arena *arena, const json_t *digest)
{
    return (struct profile_limits){json_int_at(digest, "maxNodes", 0),
                                   digest ? arena_json(arena, json_deep_copy(digest)) : NULL};
}

/* Below a part, every member is a restriction, and a number is a least size. */
static void add_restrictions(json_t *into, json_t *from)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(from, key, value) {
        json_t *present = json_object_get(into, key);
        if (json_is_object(present))
            add_restrictions(present, value);
        else if (!present || json_integer_value(value) > json_integer_value(present))
            json_object_set_new(into, key, json_deep_copy(value));
    }
}

void profile_limits_add(struct arena *arena, struct profile_limits *limits, const json_t *digest)
{
    struct profile_limits sum = profile_limits_read(arena, digest ? digest : limits->digest);
    json_t *merged = (json_t *)sum.digest;
    const json_t *lists[] = {json_at(digest, "volumeTypes"),
                             json_at(limits->digest, "volumeTypes")};
    add_restrictions(merged, (json_t *)limits->digest);
    string_list types = json_keys(arena, json_at(merged, "volumeTypes"));
    for (size_t i = 0; lists[0] && lists[1] && i < types.count; i++) {
        if (!json_object_get(lists[0], types.items[i]) ||
            !json_object_get(lists[1], types.items[i]))
            json_object_del(json_at(merged, "volumeTypes"), types.items[i]);
    }
    if (limits->most_nodes && (!sum.most_nodes || limits->most_nodes < sum.most_nodes))
        sum.most_nodes = limits->most_nodes;
    *limits = sum;
}

/* Names may have dots, which rules out a path. */
static const json_t *look_up_limit(const struct profile_limits *limits, const char *part,
                                   const char *name)
{
    return json_object_get(json_object_get(limits->digest, part), name);
}

bool profile_machine_size(const struct profile_limits *limits, const char *machine_type, int *vcpu,
                          int *gpus, int *memory_gib)
{
    return json_unpack((json_t *)look_up_limit(limits, "sizes", machine_type), "[iii]", vcpu, gpus,
                       memory_gib) == 0;
}

int profile_smallest_disk(const struct profile_limits *limits, const char *machine_type,
                          const char *volume_type)
{
    json_int_t by_volume = json_integer_value(look_up_limit(limits, "volumeTypes", volume_type));
    json_int_t by_machine = json_integer_value(
        json_object_get(look_up_limit(limits, "machineDisks", machine_type), volume_type));
    return (int)(by_volume > by_machine ? by_volume : by_machine);
}

bool profile_lacks_volume_type(const struct profile_limits *limits, const char *volume_type,
                               const char *region, const char *zone)
{
    if (json_object_get(limits->digest, "volumeTypes") &&
        !look_up_limit(limits, "volumeTypes", volume_type))
        return true;
    return json_object_get(
               json_object_get(look_up_limit(limits, "lackingVolumeTypes", region), zone),
               volume_type) != NULL;
}

bool profile_lacks_eu_access(const struct profile_limits *limits, const char *region)
{
    return look_up_limit(limits, "withoutEuAccess", region) != NULL;
}

bool profile_lacks_gvisor(const struct profile_limits *limits, const char *image,
                          const char *version)
{
    return json_object_get(look_up_limit(limits, "withoutGvisor", image), version) != NULL;
}

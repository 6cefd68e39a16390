#include "broker/order/repeats.h"

const json_t *repeats_stored_pool(const struct check *check, const char *name)
{
    const struct order_input *input = check->input;
    return name && spec_find_pool(input->current, name)
               ? json_find(json_object_get(input->current_parameters, POOLS_PARAMETER), "name",
                           name)
               : NULL;
}

bool repeats_field(const json_t *entry, const json_t *stored, const char *field)
{
    const json_t *sent = json_object_get(entry, field);
    const json_t *earlier = json_object_get(stored, field);
    return stored && (sent == earlier || json_equal(sent, earlier));
}

/* Forms and KEB each write other fields of `oidc` and `modules` blank, up to all of them. */
static void drop_blanks(json_t *object)
{
    static const char *const fields[] = {"clientID",     "issuerURL",           "groupsClaim",
                                         "groupsPrefix", "usernameClaim",       "usernamePrefix",
                                         "signingAlgs",  "requiredClaims",      "encodedJwksArray",
                                         "channel",      "customResourcePolicy"};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const json_t *value = json_object_get(object, fields[i]);
        if (json_is_null(value) || text_equal(json_string_value(value), "") ||
            (json_is_array(value) && json_array_size(value) == 0))
            json_object_del(object, fields[i]);
    }
}

static json_t *without_blanks(struct arena *arena, const json_t *parameters, const char *key)
{
    json_t *copy = arena_json(arena, json_deep_copy(json_object_get(parameters, key)));
    drop_blanks(copy);
    FOR_EACH_ITEM(entry, json_object_get(copy, "list"))
        drop_blanks(entry);
    if (json_is_null(json_object_get(copy, "list")))
        json_object_del(copy, "list");
    return copy;
}

/* KEB accepts a section that is all blank, and does not store it. */
static void remove_section(const struct check *check, json_t *changes, const char *key)
{
    const struct order_input *input = check->input;
    const json_t *sent = without_blanks(check->arena, changes, key);
    if (json_equal(sent, without_blanks(check->arena, input->current_parameters, key)) ||
        (json_is_object(sent) && json_object_size(sent) == 0 && input->current &&
         input->current->found.adopted))
        json_object_del(changes, key);
}

json_t *repeats_remove(const struct check *check, const json_t *parameters)
{
    const json_t *stored = check->input->current_parameters;
    json_t *changes = arena_json(check->arena, json_deep_copy(parameters));
    if (!stored)
        return changes;
    FOR_EACH_ITEM(entry, json_object_get(changes, POOLS_PARAMETER)) {
        const char *name = json_string_at(entry, "name");
        const json_t *earlier = repeats_stored_pool(check, name);
        if (!earlier || !spec_find_pool(check->input->current, name)->adopted)
            continue;
        json_t *kept = arena_json(check->arena, json_copy((json_t *)earlier));
        if (json_object_get(entry, "zones") && !repeats_field(entry, earlier, "zones"))
            json_object_del(kept, "haZones");
        json_object_update_missing(entry, kept);
    }
    remove_section(check, changes, "oidc");
    remove_section(check, changes, "modules");
    string_list keys = json_keys(check->arena, parameters);
    FOR_EACH(key, &keys) {
        if (repeats_field(changes, stored, *key))
            json_object_del(changes, *key);
    }
    return changes;
}

json_t *repeats_mask(const struct check *check, const json_t *parameters)
{
    json_t *masked = arena_json(check->arena, json_deep_copy(parameters));
    const json_t *required =
        json_build(check->arena, "{ss ss sb si si}", "name", "pool", "machineType",
                   check->input->plan->main_machines.items[0]->name, "haZones", true,
                   "autoScalerMin", 0, "autoScalerMax", 1);
    FOR_EACH_ITEM(entry, json_object_get(masked, POOLS_PARAMETER)) {
        const json_t *stored = repeats_stored_pool(check, json_string_at(entry, "name"));
        string_list fields = json_keys(check->arena, stored);
        FOR_EACH(field, &fields) {
            if (!repeats_field(entry, stored, *field))
                continue;
            if (json_object_set(entry, *field, json_object_get(required, *field)) != 0)
                json_object_del(entry, *field);
        }
    }
    return masked;
}

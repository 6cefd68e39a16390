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

/* Forms and KEB each write other fields of a single issuer blank, up to all of them. */
static json_t *issuer_without_blanks(struct arena *arena, const json_t *oidc)
{
    json_t *copy = arena_json(arena, json_copy((json_t *)oidc));
    string_list fields = strings_split(arena,
                                       "clientID issuerURL groupsClaim groupsPrefix usernameClaim "
                                       "usernamePrefix signingAlgs requiredClaims encodedJwksArray",
                                       ' ');
    FOR_EACH(field, &fields) {
        const json_t *value = json_object_get(copy, *field);
        if (json_is_null(value) || text_equal(json_string_value(value), "") ||
            (json_is_array(value) && json_array_size(value) == 0))
            json_object_del(copy, *field);
    }
    return copy;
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
    if (json_equal(issuer_without_blanks(check->arena, json_object_get(changes, "oidc")),
                   issuer_without_blanks(check->arena, json_object_get(stored, "oidc"))))
        json_object_del(changes, "oidc");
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

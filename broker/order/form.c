#include "broker/order/form.h"

#include "broker/order/check.h"

/* By name, so that an unknown field is refused even when it is empty. */
static const char *const runtime_sections[] = {"accessControlList", "gpu",  "gvisor", "modules",
                                               "networking",        "oidc", NULL};
static const char *const pool_sections[] = {"gvisor", "sharing", NULL};

static void drop_empty(json_t *object, const char *const *sections)
{
    for (; *sections; sections++) {
        const json_t *section = json_object_get(object, *sections);
        if (json_is_object(section) && json_object_size(section) == 0)
            json_object_del(object, *sections);
    }
}

json_t *form_without_empty_sections(struct arena *arena, const json_t *parameters)
{
    json_t *copy = arena_json(arena, json_deep_copy(parameters));
    drop_empty(copy, runtime_sections);
    FOR_EACH_ITEM(pool, json_object_get(copy, POOLS_PARAMETER))
        drop_empty(pool, pool_sections);
    return copy;
}

static void drop_defaults(json_t *sent, const json_t *stored, json_t *defaults)
{
    const char *key;
    json_t *value;
    json_object_foreach(defaults, key, value) {
        if (!json_object_get(stored, key) && json_equal(json_object_get(sent, key), value))
            json_object_del(sent, key);
    }
}

json_t *form_without_defaults(struct arena *arena, const json_t *parameters, const json_t *stored)
{
    json_t *copy = arena_json(arena, json_deep_copy(parameters));
    drop_defaults(copy, stored,
                  json_build(arena, "{si s{sb} s[] s[] s{s[]} sb sb sb}", "additionalVolumeSizeGi",
                             0, "gvisor", "enabled", false, POOLS_PARAMETER, "administrators",
                             "accessControlList", "allowedCIDRs", "ingressFiltering", false,
                             "colocateControlPlane", false, "auditLogAccess", false));
    json_t *pool_defaults =
        json_build(arena, "{si s{sb} sb s{ss} s{} s{} s[] s[]}", "additionalVolumeSizeGi", 0,
                   "gvisor", "enabled", false, "surge", true, "sharing", "mode", "none", "labels",
                   "annotations", "taints", "zones");
    FOR_EACH_ITEM(pool, json_object_get(copy, POOLS_PARAMETER)) {
        const json_t *before = json_find(json_object_get(stored, POOLS_PARAMETER), "name",
                                         text_or(json_string_at(pool, "name"), ""));
        if (before)
            drop_defaults(pool, before, pool_defaults);
    }
    return copy;
}

#include "broker/gardener/extensions.h"

#include "broker/gardener/undo.h"

/* The types of the extensions that are ours, joined by commas. */
#define ANNOTATION_EXTENSIONS "gpu-broker.io/extensions"

static json_t *access_list(struct arena *arena, const struct runtime_spec *spec,
                           const json_t *found)
{
    if (spec->allowed_cidrs.count == 0)
        return NULL;
    string_list ranges = {0};
    FOR_EACH(range, &spec->allowed_cidrs)
        strings_add(arena, &ranges, *range);
    /* One that its owner has taken out since the adoption stays out. */
    string_list listed = json_strings_at(arena, found, "providerConfig.rule.cidrs");
    FOR_EACH(range, &spec->found.other_cidrs) {
        if (strings_contain(&listed, *range))
            strings_add_unique(arena, &ranges, *range);
    }
    FOR_EACH(range, &spec->egress_cidrs)
        strings_add_unique(arena, &ranges, *range);
    return json_build(arena, "{s{ss ss so}}", "rule", "action", "ALLOW", "type", "remote_ip",
                      "cidrs", json_from_strings(&ranges));
}

/* Blackholing drops a listed address's packets in both directions. */
static json_t *network_filter(struct arena *arena, const struct runtime_spec *spec,
                              const json_t *found)
{
    /* An adopted Shoot goes on filtering what leaves it. */
    return spec->ingress_filtering || json_is_object(found)
               ? json_build(arena, "{s{sb}}", "egressFilter", "blackholingEnabled",
                            spec->ingress_filtering)
               : NULL;
}

static const struct {
    const char *type;
    const char *parameter;
    /* What we set in its providerConfig, or NULL if the spec does not want it. */
    json_t *(*config)(struct arena *arena, const struct runtime_spec *spec, const json_t *found);
} extensions[] = {{ACL_EXTENSION, "accessControlList", access_list},
                  {FILTER_EXTENSION, "ingressFiltering", network_filter}};

static void switch_on(struct arena *arena, json_t *shoot, const char *type, json_t *config)
{
    json_t *list = json_ensure_array(shoot, "spec.extensions");
    if (!json_find(list, "type", type))
        json_array_append(list, json_build(arena, "{ss}", "type", type));
    json_object_update_recursive(
        json_find(list, "type", type),
        json_build(arena, "{sb sO}", "disabled", false, "providerConfig", config));
}

static void switch_off(json_t *shoot, const char *type)
{
    json_t *list = json_at(shoot, "spec.extensions");
    for (size_t index = json_array_size(list); index-- > 0;) {
        if (text_equal(json_string_at(json_array_get(list, index), "type"), type))
            json_array_remove(list, index);
    }
    if (json_array_size(list) == 0)
        json_object_del(json_at(shoot, "spec"), "extensions");
}

static void restore_found(json_t *shoot, const char *type, json_t *found)
{
    json_t *present = json_find(json_at(shoot, "spec.extensions"), "type", type);
    if (json_is_null(found)) {
        switch_off(shoot, type);
    } else if (present) {
        json_object_clear(present);
        json_object_update_new(present, json_deep_copy(found));
    } else {
        json_array_append_new(json_ensure_array(shoot, "spec.extensions"), json_deep_copy(found));
    }
}

void extensions_apply(struct arena *arena, json_t *shoot, const struct runtime_spec *spec)
{
    json_t *annotations = json_ensure_object(shoot, "metadata.annotations");
    const char *record = json_string_value(json_object_get(annotations, ANNOTATION_EXTENSIONS));
    string_list before = strings_split(arena, text_or(record, ""), ',');
    string_list after = {0};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        const char *type = extensions[i].type;
        const json_t *present = json_find(json_at(shoot, "spec.extensions"), "type", type);
        json_t *found = undo_found(arena, shoot, spec, extensions[i].parameter, present);
        json_t *config = extensions[i].config(arena, spec, found);
        if (spec_keeps(spec, extensions[i].parameter)) {
            if (found) /* an update that changed it is taken back */
                restore_found(shoot, type, found);
        } else if (config) {
            switch_on(arena, shoot, type, config);
            strings_add(arena, &after, type);
        } else if (json_equal(present, found) || strings_contain(&before, type)) {
            switch_off(shoot, type);
        }
    }
    if (after.count > 0)
        json_object_set_new(annotations, ANNOTATION_EXTENSIONS,
                            json_string(strings_join(arena, &after, ",")));
    else
        json_object_del(annotations, ANNOTATION_EXTENSIONS);
}

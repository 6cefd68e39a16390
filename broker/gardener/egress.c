#include "broker/gardener/egress.h"

/* {"since": ..., "ranges": [...]} of the latest change. */
#define ANNOTATION_EGRESS "gpu-broker.io/egress"

static void add_all(struct arena *arena, string_list *list, const string_list *more)
{
    FOR_EACH(range, more)
        strings_add_unique(arena, list, *range);
}

bool egress_apply(struct arena *arena, json_t *shoot, const struct runtime_spec *const *specs,
                  size_t count, const struct egress *egress)
{
    const char *noted = json_string_value(
        json_object_get(json_at(shoot, "metadata.annotations"), ANNOTATION_EGRESS));
    const json_t *note = arena_json(arena, json_loads(text_or(noted, "{}"), 0, NULL));
    json_t *acl = json_find(json_at(shoot, "spec.extensions"), "type", "acl");
    json_t *rule = json_at(acl, "providerConfig.rule");
    string_list former = json_strings_at(arena, note, "ranges");
    string_list customers = {0};
    bool is_ours = false;
    for (size_t i = 0; i < count; i++) {
        add_all(arena, &former, &specs[i]->egress_cidrs);
        add_all(arena, &customers, &specs[i]->allowed_cidrs);
        add_all(arena, &customers, &specs[i]->found.other_cidrs);
        is_ours |= specs[i]->allowed_cidrs.count > 0 && !spec_keeps(specs[i], "accessControlList");
    }
    if (!is_ours || egress->ranges.count == 0 ||
        !text_equal(json_string_at(rule, "action"), "ALLOW") ||
        json_int_at(note, "since", 0) > egress->since)
        return false;

    string_list present = json_strings_at(arena, rule, "cidrs");
    string_list wanted = {0};
    FOR_EACH(range, &present) {
        if (!strings_contain(&former, *range) || strings_contain(&customers, *range) ||
            strings_contain(&egress->ranges, *range))
            strings_add(arena, &wanted, *range);
    }
    add_all(arena, &wanted, &egress->ranges);
    json_t *ranges = arena_json(arena, json_from_strings(&wanted));
    if (json_equal(ranges, json_at(rule, "cidrs")))
        return false;

    json_object_set(rule, "cidrs", ranges);
    json_t *annotations = json_ensure_object(shoot, "metadata.annotations");
    json_t *change = json_build(arena, "{sI so}", "since", (json_int_t)egress->since, "ranges",
                                json_from_strings(&egress->ranges));
    json_object_set_new(annotations, ANNOTATION_EGRESS, json_string(json_text(arena, change)));
    /* The meter cannot wait for the maintenance window. */
    if (json_bool_at(shoot, "spec.maintenance.confineSpecUpdateRollout", false))
        json_object_update_missing(
            annotations, json_build(arena, "{ss}", "gardener.cloud/operation", "reconcile"));
    return true;
}

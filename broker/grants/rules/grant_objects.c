#include "broker/grants/rules/grant_objects.h"

#include "broker/gpu/rules/policies.h"
#include "broker/kube/rules/object.h"

#define ANNOTATION_USERS "gpu-broker.io/users"
#define ANNOTATION_LIMIT "gpu-broker.io/limit"
#define ANNOTATION_UNTIL "gpu-broker.io/until"
#define ANNOTATION_GROUPS "gpu-broker.io/groups"

static const char *quota_key(struct arena *arena, const char *resource)
{
    return arena_printf(arena, "requests.%s", resource);
}

const char *grant_quantity(struct arena *arena, long long count)
{
    return count > 0 && count % 1000 == 0 ? arena_printf(arena, "%lldk", count / 1000)
                                          : arena_printf(arena, "%lld", count);
}

json_t *grant_quota_limits(struct arena *arena, const struct grant_terms *terms)
{
    json_t *limits = json_build(arena, "{}");
    FOR_EACH(resource, &terms->resources)
        json_object_set_new(limits, quota_key(arena, resource->name),
                            json_string(grant_quantity(arena, resource->count)));
    return limits;
}

json_t *grant_quota(struct arena *arena, const json_t *limits, const json_t *live)
{
    json_t *hard = arena_json(arena, json_deep_copy(limits));
    string_list present = json_keys(arena, json_at(live, "spec.hard"));
    FOR_EACH(key, &present) {
        if (!json_object_get(hard, *key))
            json_object_set_new(hard, *key, json_null());
    }
    return json_build(arena, "{ss ss s{ss s{ss}} s{sO}}", "apiVersion", "v1", "kind",
                      "ResourceQuota", "metadata", "name", GRANT_QUOTA_NAME, "labels",
                      MANAGED_BY_LABEL, MANAGED_BY_VALUE, "spec", "hard", hard);
}

bool grant_quota_has_scopes(const json_t *live)
{
    return json_at(live, "spec.scopes") || json_at(live, "spec.scopeSelector");
}

bool grant_quota_is_written(const json_t *live, const json_t *limits)
{
    return json_equal(json_at(live, "spec.hard"), limits) && !grant_quota_has_scopes(live) &&
           cluster_object_is_ours(live);
}

bool grant_quota_is_enforced(const json_t *live, const json_t *limits)
{
    return grant_quota_is_written(live, limits) && json_equal(json_at(live, "status.hard"), limits);
}

static void set_list(struct arena *arena, json_t *annotations, const char *key,
                     const string_list *list)
{
    if (list->count > 0)
        json_object_set_new(annotations, key, json_string(strings_join(arena, list, ",")));
}

json_t *grant_annotations(struct arena *arena, const struct grant_terms *terms)
{
    string_list names = {0};
    FOR_EACH(resource, &terms->resources)
        strings_add(arena, &names, resource->name);
    json_t *annotations = json_build(arena, "{}");
    set_list(arena, annotations, GRANTED_RESOURCES_ANNOTATION, &names);
    set_list(arena, annotations, ANNOTATION_USERS, &terms->users);
    set_list(arena, annotations, ANNOTATION_GROUPS, &terms->groups);
    if (terms->expires_at && terms->on_limit != ON_LIMIT_WARN)
        json_object_set_new(annotations, ANNOTATION_UNTIL, json_from_time(terms->expires_at));
    return annotations;
}

json_t *grant_limit_annotations(struct arena *arena, const struct grant_terms *terms, millis now)
{
    return json_build(
        arena, "{ss}", ANNOTATION_LIMIT,
        terms->expires_at && terms->expires_at <= now
            ? arena_printf(arena, "ended at %s", time_format(arena, terms->expires_at))
            : arena_printf(arena, "has used its %s GPU-hours",
                           decimal_format(arena, terms->gpu_hours)));
}

json_t *grant_annotations_within(struct arena *arena, const struct grant_terms *terms,
                                 const json_t *live)
{
    const json_t *counted = grant_quota_has_scopes(live) ? NULL : json_at(live, "status.hard");
    struct grant_terms narrowed = *terms;
    narrowed.resources = (resource_count_list){0};
    FOR_EACH(resource, &terms->resources) {
        const char *key = quota_key(arena, resource->name);
        if (json_object_get(counted, key) && json_object_get(json_at(live, "spec.hard"), key))
            *LIST_PUSH(arena, &narrowed.resources) = *resource;
    }
    return grant_annotations(arena, &narrowed);
}

json_t *grant_namespace_patch(struct arena *arena, const json_t *namespace,
                              const json_t *annotations)
{
    static const char *const keys[] = {GRANTED_RESOURCES_ANNOTATION, ANNOTATION_USERS,
                                       ANNOTATION_GROUPS, ANNOTATION_UNTIL, ANNOTATION_LIMIT};
    const json_t *present = json_at(namespace, "metadata.annotations");
    json_t *changes = json_build(arena, "{}");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *wanted = json_string_value(json_object_get(annotations, keys[i]));
        if (!text_equal(wanted, json_string_value(json_object_get(present, keys[i]))))
            json_object_set_new(changes, keys[i], wanted ? json_string(wanted) : json_null());
    }
    if (json_object_size(changes) == 0)
        return NULL;
    return json_build(arena, "{s{sO* sO}}", "metadata", "uid", json_at(namespace, "metadata.uid"),
                      "annotations", changes);
}

json_t *grant_event(struct arena *arena, const char *id, const char *namespace, const char *reason,
                    bool is_warning, const char *message, millis time)
{
    const char *when = time_format(arena, time);
    return json_build(
        arena, "{ss ss s{ss s{ss}} s{ss ss ss ss} ss ss ss s{ss} ss ss si}", "apiVersion", "v1",
        "kind", "Event", "metadata", "name", arena_printf(arena, GRANT_QUOTA_NAME ".%s", id),
        "labels", MANAGED_BY_LABEL, MANAGED_BY_VALUE, "involvedObject", "apiVersion", "v1", "kind",
        "ResourceQuota", "namespace", namespace, "name", GRANT_QUOTA_NAME, "reason", reason,
        "message", message, "type", is_warning ? "Warning" : "Normal", "source", "component",
        MANAGED_BY_VALUE, "firstTimestamp", when, "lastTimestamp", when, "count", 1);
}

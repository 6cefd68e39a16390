#include "broker/kube/rules/object.h"

#include <string.h>

#include "common/formats/yaml.h"
#include "common/log.h"

static const struct object_kind {
    const char *name;
    const char *plural;
    bool namespaced;
    bool shareable;
    bool needs_definitions;
} kinds[] = {
    {KIND_NAMESPACE, "namespaces", .shareable = true},
    {KIND_DEFINITION, "customresourcedefinitions", .shareable = true},
    {KIND_CLUSTER_POLICY, "clusterpolicies", .needs_definitions = true},
    {"ClusterRole", "clusterroles", .namespaced = false},
    {"ClusterRoleBinding", "clusterrolebindings", .namespaced = false},
    {"ClusterQueue", "clusterqueues", .namespaced = false},
    {"ConfigMap", "configmaps", .namespaced = true},
    {"DaemonSet", "daemonsets", .namespaced = true, .needs_definitions = true},
    {"Deployment", "deployments", .namespaced = true, .needs_definitions = true},
    {"LimitRange", "limitranges", .namespaced = true},
    {"LocalQueue", "localqueues", .namespaced = true},
    {"MutatingAdmissionPolicy", "mutatingadmissionpolicies", .namespaced = false},
    {"MutatingAdmissionPolicyBinding", "mutatingadmissionpolicybindings", .namespaced = false},
    {"ResourceFlavor", "resourceflavors", .namespaced = false},
    {"Role", "roles", .namespaced = true},
    {"RoleBinding", "rolebindings", .namespaced = true},
    {"ServiceAccount", "serviceaccounts", .namespaced = true},
    {"ValidatingAdmissionPolicy", "validatingadmissionpolicies", .namespaced = false},
    {"ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings", .namespaced = false},
};

static const struct object_kind *find_kind(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (text_equal(kinds[i].name, name))
            return &kinds[i];
    }
    log_fatal("no API path is known for the kind %s", text_or(name, "(none)"));
}

struct cluster_object cluster_object_from(struct arena *arena, json_t *body, const char *namespace)
{
    const struct object_kind *kind = find_kind(json_string_at(body, "kind"));
    const char *version = json_string_at(body, "apiVersion");
    const char *name = json_string_at(body, "metadata.name");
    json_object_set_new(json_ensure_object(body, "metadata.labels"), MANAGED_BY_LABEL,
                        json_string(MANAGED_BY_VALUE));
    const char *scope = "";
    if (kind->namespaced) {
        json_object_set_new(json_at(body, "metadata"), "namespace", json_string(namespace));
        scope = arena_printf(arena, "/namespaces/%s", namespace);
    }
    return (struct cluster_object){
        .kind = kind->name,
        .name = name,
        .path = arena_printf(arena, "/%s/%s%s/%s/%s", strchr(version, '/') ? "apis" : "api",
                             version, scope, kind->plural, name),
        .body = body,
        .shareable = kind->shareable,
        .needs_definitions = kind->needs_definitions,
    };
}

void cluster_objects_read(struct arena *arena, const struct embedded_file *file,
                          const char *namespace, cluster_object_list *objects)
{
    struct error err = {.arena = arena};
    json_t *documents = NULL;
    if (yaml_parse_all(arena, file->text, embedded_size(file), &documents, &err) != ST_OK)
        log_fatal("%s: %s", file->name, err.description);
    size_t index = 0;
    json_t *body = NULL;
    json_array_foreach(documents, index, body)
        *LIST_PUSH(arena, objects) = cluster_object_from(arena, body, namespace);
}

const char *cluster_definition_path(struct arena *arena, const json_t *definition)
{
    const json_t *version = json_array_get(json_at(definition, "spec.versions"), 0);
    return arena_printf(arena, "/apis/%s/%s/%s", json_string_at(definition, "spec.group"),
                        json_string_at(version, "name"),
                        json_string_at(definition, "spec.names.plural"));
}

const char *cluster_object_label(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(json_at(object, "metadata.labels"), key));
}

bool cluster_object_is_ours(const json_t *object)
{
    return text_equal(cluster_object_label(object, MANAGED_BY_LABEL), MANAGED_BY_VALUE);
}

bool cluster_object_has_condition(const json_t *object, const char *type)
{
    const json_t *condition = json_find(json_at(object, "status.conditions"), "type", type);
    return text_equal(json_string_at(condition, "status"), "True");
}

bool cluster_object_is_deleting(const json_t *object)
{
    return json_string_at(object, "metadata.deletionTimestamp") != NULL;
}

/* The API server leaves out such values. */
static bool is_blank(const json_t *value)
{
    return json_is_false(value) || (json_is_string(value) && json_string_length(value) == 0) ||
           (json_is_array(value) && json_array_size(value) == 0);
}

static bool has_all_of(const json_t *found, const json_t *wanted)
{
    if (!found && is_blank(wanted))
        return true;
    const char *key = NULL;
    size_t index = 0;
    json_t *part = NULL;
    json_object_foreach((json_t *)wanted, key, part) {
        if (!has_all_of(json_object_get(found, key), part))
            return false;
    }
    json_array_foreach(wanted, index, part) {
        if (!has_all_of(json_array_get(found, index), part))
            return false;
    }
    if (json_is_array(wanted))
        return json_array_size(found) == json_array_size(wanted);
    return json_is_object(wanted) || json_equal(found, wanted);
}

bool cluster_object_is_intact(const struct cluster_object *wanted, const json_t *found)
{
    return has_all_of(found, wanted->body);
}

const char *cluster_object_repair(struct arena *arena, const struct cluster_object *wanted,
                                  const json_t *found)
{
    return arena_printf(arena, "Put back the %s %s, which was %s.", wanted->kind, wanted->name,
                        found ? "changed" : "missing");
}

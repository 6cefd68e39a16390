#include "broker/gpu/stack_namespace.h"

#include <string.h>

#include "broker/gpu/rules/stack.h"

#define IN_NAMESPACE "/namespaces/" STACK_NAMESPACE "/"

static bool is_among(const char *name, const char *names)
{
    auto_arena *arena = arena_new();
    string_list list = strings_split(arena, names, ' ');
    return strings_contain(&list, name);
}

bool stack_made(const char *plural, const json_t *object)
{
    const char *name = json_string_at(object, "metadata.name");
    /* An owner of one of the other kinds is in the namespace too, and is judged itself. */
    const json_t *owner = json_array_get(json_at(object, "metadata.ownerReferences"), 0);
    if (cluster_object_is_ours(object) ||
        text_equal(cluster_object_label(object, MANAGED_BY_LABEL), "gpu-operator") ||
        is_among(json_string_at(owner, "kind"),
                 KIND_CLUSTER_POLICY " DaemonSet Deployment ReplicaSet Pod Service"))
        return true;
    if (text_equal(plural, "nodefeatures"))
        return text_equal(name, cluster_object_label(object, "nfd.node.kubernetes.io/node-name"));
    return (text_equal(plural, "serviceaccounts") && text_equal(name, "default")) ||
           (text_equal(plural, "configmaps") && text_equal(name, "kube-root-ca.crt"));
}

/* `*name` stays as it is when there is none. */
static enum status find_other(struct arena *arena, struct kube_client *cluster, const char *root,
                              const char *plural, const char **name, struct error *err)
{
    json_t *items = NULL;
    TRY(kube_list(cluster, arena, arena_printf(arena, "%s" IN_NAMESPACE "%s", root, plural), &items,
                  err));
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (!stack_made(plural, json_array_get(items, i)))
            *name = text_or(json_string_at(json_array_get(items, i), "metadata.name"), "");
    }
    return ST_OK;
}

static enum status search_group(struct arena *arena, struct kube_client *cluster, const char *root,
                                const char **name, struct error *err)
{
    json_t *group = NULL;
    TRY(kube_get(cluster, arena, root, &group, err));
    const json_t *resources = json_at(group, "resources");
    for (size_t i = 0; i < json_array_size(resources) && !*name; i++) {
        const json_t *resource = json_array_get(resources, i);
        const char *plural = text_or(json_string_at(resource, "name"), "/");
        string_list verbs = json_strings_at(arena, resource, "verbs");
        /* The three kinds that are passed over only record what programs have done. */
        if (json_bool_at(resource, "namespaced", false) && !strchr(plural, '/') &&
            strings_contain(&verbs, "delete") && !is_among(plural, "events leases endpoints"))
            TRY(error_ignore(find_other(arena, cluster, root, plural, name, err), ST_NOT_FOUND,
                             err));
    }
    return ST_OK;
}

enum status stack_namespace_holds_others(struct kube_client *cluster, bool *holds,
                                         struct error *err)
{
    auto_arena *arena = arena_new();
    json_t *served = NULL;
    const char *name = NULL;
    TRY(kube_get(cluster, arena, "/apis", &served, err));
    TRY(search_group(arena, cluster, "/api/v1", &name, err));
    const json_t *groups = json_at(served, "groups");
    for (size_t i = 0; i < json_array_size(groups) && !name; i++) {
        /* A kind may be served in only one of its group's versions. */
        const json_t *versions = json_at(json_array_get(groups, i), "versions");
        for (size_t j = 0; j < json_array_size(versions) && !name; j++) {
            const char *version = json_string_at(json_array_get(versions, j), "groupVersion");
            const char *root = arena_printf(arena, "/apis/%s", text_or(version, ""));
            struct error failure = {.arena = arena};
            enum status status = search_group(arena, cluster, root, &name, &failure);
            name = status == ST_OK || status == ST_NOT_FOUND ? name : root;
        }
    }
    *holds = name != NULL;
    return ST_OK;
}

enum status stack_namespace_check_rights(struct arena *arena, struct kube_client *cluster,
                                         struct error *err)
{
    const char *name = NULL;
    TRY(find_other(arena, cluster, "/apis/" RBAC_GROUP "/v1", "rolebindings", &name, err));
    if (!name)
        return ST_OK;
    return error_set_code(err, ST_UNPROCESSABLE, "ForeignObject",
                          "The RoleBinding \"%s\" gives rights in the namespace " STACK_NAMESPACE
                          ", whose pods reach every GPU. Delete it, or have an approver list that "
                          "namespace in gpu.systemNamespaces, then try again.",
                          name);
}

#include "broker/runtime/rules/administrators.h"

struct cluster_object administrators_binding(struct arena *arena, const string_list *users)
{
    json_t *body = json_build(arena, "{ss ss s{ss} s{ss ss ss} s[]}", "apiVersion",
                              RBAC_GROUP "/v1", "kind", "ClusterRoleBinding", "metadata", "name",
                              "gpu-broker-administrators", "roleRef", "apiGroup", RBAC_GROUP,
                              "kind", "ClusterRole", "name", "cluster-admin", "subjects");
    FOR_EACH(user, users)
        json_array_append(
            json_at(body, "subjects"),
            json_build(arena, "{ss ss ss}", "apiGroup", RBAC_GROUP, "kind", "User", "name", *user));
    return cluster_object_from(arena, body, NULL);
}

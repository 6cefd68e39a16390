#include "broker/runtime/adoption/remains.h"

#include "broker/core/cluster_access.h"
#include "broker/gpu/rules/stack.h"
#include "broker/grants/rules/queues.h"

#define TIMEOUT (3 * SECOND)
#define MOST_NAMED 20
#define LABEL MANAGED_BY_LABEL "=" MANAGED_BY_VALUE
#define ADMISSION "/apis/admissionregistration.k8s.io/"

static const struct {
    const char *path;
    const char *kind;
    const char *effect;
} kinds[] = {
    {ADMISSION "v1/validatingadmissionpolicies", "ValidatingAdmissionPolicy",
     "They and their bindings go on guarding the GPUs, and nobody can grant any."},
    {ADMISSION "v1/mutatingadmissionpolicies", "MutatingAdmissionPolicy", "It places GPU pods."},
    {ADMISSION "v1beta1/mutatingadmissionpolicies", "MutatingAdmissionPolicy",
     "It places GPU pods."},
    {CLUSTER_POLICIES_PATH, "ClusterPolicy",
     "It and the GPU stack in the namespace " STACK_NAMESPACE " give the nodes their driver."},
    {"/api/v1/resourcequotas", "ResourceQuota", "These grants no longer end."},
    {"/apis/" KUEUE_API "/clusterqueues", "ClusterQueue", "They go on admitting jobs."},
    {"/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", "ClusterRoleBinding",
     "Their subjects keep their rights. A binding's token works until it expires."},
};

static const char *names_of(struct arena *arena, const json_t *items)
{
    string_list names = {0};
    FOR_EACH_ITEM(item, items) {
        const char *name = text_or(json_string_at(item, "metadata.name"), "");
        const char *namespace = json_string_at(item, "metadata.namespace");
        if (names.count < MOST_NAMED)
            strings_add(arena, &names,
                        namespace ? arena_printf(arena, "%s/%s", namespace, name) : name);
    }
    if (json_array_size(items) > MOST_NAMED)
        strings_add(arena, &names,
                    arena_printf(arena, "%zu more", json_array_size(items) - MOST_NAMED));
    return strings_enumerate(arena, &names, "and");
}

static enum status read_cluster(struct broker *broker, struct arena *arena, struct shoot_ref shoot,
                                string_list *remains, struct error *err)
{
    struct kube_client *cluster = NULL;
    TRY(cluster_connect_to_read(broker, arena, shoot, &cluster, err));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        json_t *items = NULL;
        const char *path = arena_printf(
            arena, "%s?labelSelector=" MANAGED_BY_LABEL "%%3D" MANAGED_BY_VALUE, kinds[i].path);
        enum status status = kube_list(cluster, arena, path, &items, err);
        /* A viewer may read every kind that the cluster serves, and is refused the others. */
        TRY(error_ignore(status, status == ST_FORBIDDEN ? ST_FORBIDDEN : ST_NOT_FOUND, err));
        if (status == ST_OK && json_array_size(items) > 0)
            strings_add_unique(arena, remains,
                               arena_printf(arena, "%s %s. %s", kinds[i].kind,
                                            names_of(arena, items), kinds[i].effect));
    }
    return ST_OK;
}

void remains_list(struct broker *broker, struct arena *arena, struct shoot_ref shoot,
                  string_list *remains)
{
    struct error err = {.arena = arena};
    millis usual = kube_set_thread_timeout(TIMEOUT);
    if (read_cluster(broker, arena, shoot, remains, &err) != ST_OK)
        strings_add(arena, remains,
                    arena_printf(arena,
                                 "Whatever has the label " LABEL " in the cluster, which could not "
                                 "be read: %s",
                                 err.description));
    kube_set_thread_timeout(usual);
}

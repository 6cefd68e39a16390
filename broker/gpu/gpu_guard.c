#include "broker/gpu/gpu_guard.h"

#include <string.h>

#include "broker/gpu/rules/breakage.h"
#include "broker/gpu/rules/policies.h"
#include "broker/gpu/rules/stack.h"
#include "broker/gpu/stack_namespace.h"

#define MOST_NAMED_WORKLOADS 20

struct guard {
    struct arena *arena;
    struct kube_client *cluster;
    string_list *changes;
    struct error *err;
};

struct broken {
    string_list names;
    bool need_grants;
    bool need_exemption;
};

static enum status find_broken(struct guard *guard, const struct rule_change *change,
                               const struct workload_kind *kind, struct broken *broken)
{
    auto_arena *scratch = arena_new();
    json_t *items = NULL;
    TRY(kube_list(guard->cluster, scratch, kind->path, &items, guard->err));
    FOR_EACH_ITEM(item, items) {
        struct breakage breakage = breakage_of(scratch, change, kind, item);
        if (!breakage.reason)
            continue;
        strings_add(guard->arena, &broken->names,
                    arena_printf(guard->arena, "%s %s/%s %s", kind->name,
                                 json_string_at(item, "metadata.namespace"),
                                 json_string_at(item, "metadata.name"), breakage.reason));
        *(breakage.needs_grant ? &broken->need_grants : &broken->need_exemption) = true;
    }
    return ST_OK;
}

const char *gpu_guard_name_workloads(struct arena *arena, string_list names)
{
    size_t count = names.count;
    if (count <= MOST_NAMED_WORKLOADS)
        return strings_join(arena, &names, "; ");
    names.count = MOST_NAMED_WORKLOADS;
    return arena_printf(arena, "%s; and %zu more", strings_join(arena, &names, "; "),
                        count - MOST_NAMED_WORKLOADS);
}

enum status gpu_guard_check_workloads(struct arena *arena, struct kube_client *cluster,
                                      const struct gpu_rules *before, const struct gpu_rules *after,
                                      bool lacks_mutation, struct error *err)
{
    struct guard guard = {.arena = arena, .cluster = cluster, .err = err};
    json_t *namespaces = NULL;
    TRY(kube_list(cluster, arena, NAMESPACES_PATH, &namespaces, err));
    const struct rule_change change = {before, after, namespaces, .lacks_mutation = lacks_mutation};
    struct broken broken = {0};
    for (const struct workload_kind *kind = workload_kinds; kind->name; kind++)
        TRY(find_broken(&guard, &change, kind, &broken));
    if (broken.names.count == 0)
        return ST_OK;
    return error_set(err, ST_UNPROCESSABLE,
                     "The GPU policies would break workloads, so nothing was changed: %s.%s%s",
                     gpu_guard_name_workloads(arena, broken.names),
                     broken.need_exemption ? " Change them, or list their namespaces in "
                                             "gpu.systemNamespaces if they belong on GPU nodes."
                                           : "",
                     broken.need_grants ? " Grant GPUs to the namespaces that request them first, "
                                          "stop those workloads, or set gpu.access to open."
                                        : "");
}

/* `*found` is NULL when there is none. */
static enum status look_up_policy(struct guard *guard, const char *path, json_t **found)
{
    *found = NULL;
    return error_ignore(kube_get(guard->cluster, guard->arena, path, found, guard->err),
                        ST_NOT_FOUND, guard->err);
}

/* Mutating policies are stable from Kubernetes 1.36. Before that, the Shoot turns them on. */
static enum status find_mutation_version(struct guard *guard, struct policy_setting *setting)
{
    static const char *const versions[] = {"admissionregistration.k8s.io/v1",
                                           "admissionregistration.k8s.io/v1beta1"};
    for (size_t i = 0; i < COUNT_OF(versions) && !setting->mutation_version; i++) {
        json_t *list = NULL;
        TRY(look_up_policy(guard,
                           arena_printf(guard->arena,
                                        "/apis/%s/mutatingadmissionpolicybindings?limit=1",
                                        versions[i]),
                           &list));
        setting->mutation_version = list ? versions[i] : NULL;
    }
    return ST_OK;
}

/* Serves to find the objects. */
static enum status any_policies(struct guard *guard, cluster_object_list *objects)
{
    struct policy_setting setting = {.broker_user = ""};
    TRY(find_mutation_version(guard, &setting));
    *objects = policy_objects(guard->arena, &(struct gpu_rules){0}, &setting);
    return ST_OK;
}

enum status gpu_guard_check_obstacles(struct arena *arena, struct kube_client *cluster,
                                      const struct gpu_rules *rules, struct error *err)
{
    if (!strings_contain(&rules->system_namespaces, STACK_NAMESPACE))
        TRY(stack_namespace_check_rights(arena, cluster, err));
    struct guard guard = {.arena = arena, .cluster = cluster, .err = err};
    cluster_object_list objects = {0};
    TRY(any_policies(&guard, &objects));
    FOR_EACH(object, &objects) {
        json_t *found = NULL;
        TRY(look_up_policy(&guard, object->path, &found));
        if (found && !cluster_object_is_ours(found))
            return error_set(
                err, ST_UNPROCESSABLE,
                "The GPU policies need the name of the %s \"%s\", which gpu-broker did "
                "not make. Delete it from the cluster, then try again.",
                object->kind, object->name);
    }
    return ST_OK;
}

static enum status own_username(struct guard *guard, const char **username)
{
    json_t *review = json_build(guard->arena, "{ss ss}", "apiVersion", "authentication.k8s.io/v1",
                                "kind", "SelfSubjectReview");
    TRY(kube_create(guard->cluster, guard->arena,
                    "/apis/authentication.k8s.io/v1/selfsubjectreviews", review, &review,
                    guard->err));
    *username = json_string_at(review, "status.userInfo.username");
    if (text_is_empty(*username))
        return error_set(guard->err, ST_UNAVAILABLE, "the API server does not say who we are");
    return ST_OK;
}

/* The whole spec is compared and replaced: one added selector would switch a policy off. */
static enum status keep_object(struct guard *guard, const struct cluster_object *wanted)
{
    json_t *found = NULL;
    TRY(look_up_policy(guard, wanted->path, &found));
    json_t *spec = json_at(wanted->body, "spec");
    if (cluster_object_is_ours(found) && json_equal(json_at(found, "spec"), spec))
        return ST_OK;
    if (found) {
        json_object_set(found, "spec", spec);
        json_object_update(json_ensure_object(found, "metadata.labels"),
                           json_at(wanted->body, "metadata.labels"));
        TRY(kube_replace(guard->cluster, guard->arena, wanted->path, found, NULL, guard->err));
    } else {
        TRY(kube_apply(guard->cluster, guard->arena, wanted->path, wanted->body, NULL, guard->err));
    }
    strings_add(guard->arena, guard->changes, cluster_object_repair(guard->arena, wanted, found));
    return ST_OK;
}

static enum status probe(struct guard *guard, const struct policy_probe *probe, bool *in_force)
{
    struct error answer = {.arena = guard->arena};
    json_t *made = NULL;
    enum status status =
        kube_create(guard->cluster, guard->arena, probe->path, probe->body, &made, &answer);
    /* Until it acts, its earlier version or someone else's webhook may refuse the probe. */
    if (status != ST_OK && !strstr(answer.description, PROBE_ANSWER_START))
        return error_set(guard->err, ST_UNAVAILABLE, "cannot test the GPU policies: %s",
                         answer.description);
    const char *said =
        status == ST_OK ? json_string_at(made, "metadata.annotations.answer") : answer.description;
    *in_force = *in_force && said && strstr(said, probe->answer);
    return ST_OK;
}

static enum status set_label(struct guard *guard, const char *namespace, bool is_system)
{
    struct arena *arena = guard->arena;
    json_t *patch = json_build(arena, "{s{s{ss?}}}", "metadata", "labels", SYSTEM_LABEL,
                               is_system ? "true" : NULL);
    TRY(kube_merge_patch(guard->cluster, arena,
                         arena_printf(arena, NAMESPACES_PATH "/%s", namespace), patch, NULL,
                         guard->err));
    strings_add(arena, guard->changes,
                arena_printf(arena, "%s the label " SYSTEM_LABEL " %s the namespace %s.",
                             is_system ? "Put" : "Took", is_system ? "on" : "off", namespace));
    return ST_OK;
}

/* A namespace that the stack made has its label from there. */
static enum status keep_labels(struct guard *guard, const string_list *wanted)
{
    json_t *labelled = NULL;
    TRY(kube_list(guard->cluster, guard->arena, NAMESPACES_PATH "?labelSelector=" SYSTEM_LABEL,
                  &labelled, guard->err));
    size_t index = 0;
    json_t *namespace = NULL;
    json_array_foreach(labelled, index, namespace) {
        const char *name = json_string_at(namespace, "metadata.name");
        if (!strings_contain(wanted, name) &&
            !(text_equal(name, STACK_NAMESPACE) && cluster_object_is_ours(namespace)))
            TRY(set_label(guard, name, false));
    }
    FOR_EACH(name, wanted) {
        namespace = json_find(labelled, "metadata.name", *name);
        if (!namespace)
            TRY(look_up_policy(guard, arena_printf(guard->arena, NAMESPACES_PATH "/%s", *name),
                               &namespace));
        if (namespace && !text_equal(cluster_object_label(namespace, SYSTEM_LABEL), "true"))
            TRY(set_label(guard, *name, true));
    }
    return ST_OK;
}

enum status gpu_guard_apply(struct arena *arena, struct kube_client *cluster,
                            const struct gpu_rules *rules, string_list *changes, bool *in_force,
                            struct error *err)
{
    struct guard guard = {arena, cluster, changes, err};
    struct policy_setting setting = {0};
    TRY(own_username(&guard, &setting.broker_user));
    TRY(find_mutation_version(&guard, &setting));
    cluster_object_list objects = policy_objects(arena, rules, &setting);
    FOR_EACH(object, &objects) {
        if (keep_object(&guard, object) != ST_OK)
            return error_wrap(err, "the %s %s", object->kind, object->name);
    }
    if (in_force) {
        policy_probe_list probes = policy_probes(arena, rules, &setting);
        *in_force = true;
        FOR_EACH(each, &probes)
            TRY(probe(&guard, each, in_force));
        /* Until then, a policy that knows us by an earlier name would refuse the labels. */
        if (!*in_force)
            return ST_OK;
    }
    return keep_labels(&guard, &rules->system_namespaces);
}

enum status gpu_guard_remove(struct arena *arena, struct kube_client *cluster, struct error *err)
{
    struct guard guard = {arena, cluster, &(string_list){0}, err};
    cluster_object_list objects = {0};
    TRY(any_policies(&guard, &objects));
    FOR_EACH(object, &objects) {
        json_t *found = NULL;
        TRY(look_up_policy(&guard, object->path, &found));
        if (cluster_object_is_ours(found))
            TRY(kube_delete(cluster, arena, object->path, json_string_at(found, "metadata.uid"),
                            err));
    }
    return keep_labels(&guard, &(string_list){0});
}

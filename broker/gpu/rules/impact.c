#include "broker/gpu/rules/impact.h"

#include <string.h>

#include "broker/gpu/rules/gpu_pods.h"
#include "broker/gpu/rules/policies.h"
#include "broker/gpu/rules/scheduling.h"
#include "broker/metering/rules/nodes.h"

/* Anyone may write ownerReferences, also in a circle. */
#define MOST_OWNERS 8

/* Parts of the image names of drivers, device plugins and what starts them. */
static const char *const gpu_software[] = {"nvidia/gpu-operator",
                                           "nvidia/driver",
                                           "nvidia-driver",
                                           "nvidia-installer",
                                           "nvidia/k8s-device-plugin",
                                           "nvidia-gpu-device-plugin",
                                           "nvidia-device-plugin",
                                           "node-feature-discovery"};

struct impact_subject {
    struct arena *scratch;
    const struct workload_kind *kind;
    const json_t *workload;
    const json_t *pod; /* itself, or its template */
    const char *namespace;
    const char *pool; /* of a Pod's node, if that is touched */
    bool asks_for_gpus;
};

struct effect {
    const char *text; /* NULL: none */
    bool blocks;
};

struct impact impact_start(struct arena *arena, const struct runtime_spec *before,
                           const struct runtime_spec *after, const json_t *namespaces,
                           const json_t *nodes, bool lacks_mutation)
{
    struct impact impact = {
        .arena = arena,
        .takeover = takeover_between(before, after),
        .after = after,
        .change = {NULL, &after->gpu, namespaces, lacks_mutation, .had_gpu_nodes = true},
        .cluster_nodes = nodes,
        .nodes = json_build(arena, "{}"),
        .owners = json_build(arena, "{}"),
        .workloads = json_build(arena, "{}")};
    node_view_list views = node_views_read(arena, nodes);
    FOR_EACH(node, &views) {
        if (node_has_gpus(before, node))
            json_object_set_new(impact.nodes, node->name, json_string(text_or(node->pool, "")));
    }
    return impact;
}

static bool is_kind(const struct impact_subject *subject, const char *name)
{
    return text_equal(subject->kind->name, name);
}

static bool is_gpu_software(const struct impact_subject *subject)
{
    static const char *const lists[] = {"spec.containers", "spec.initContainers"};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        FOR_EACH_ITEM(container, json_at(subject->pod, lists[list])) {
            for (size_t i = 0; i < COUNT_OF(gpu_software); i++) {
                if (strstr(text_or(json_string_at(container, "image"), ""), gpu_software[i]))
                    return !subject->asks_for_gpus;
            }
        }
    }
    return false;
}

/* On the pool of that name, or on any for NULL. */
static bool meets_taint(const struct impact *impact, const struct impact_subject *subject,
                        const char *name)
{
    FOR_EACH(pool, &impact->after->pools) {
        if ((!name || text_equal(name, pool->name)) &&
            !scheduling_tolerates_guard(json_at(subject->pod, "spec"), pool))
            return true;
    }
    return false;
}

/* Whether the taint would take the last nodes that it selects. */
static bool is_confined(const struct impact *impact, const struct impact_subject *subject)
{
    bool has_node = false;
    FOR_EACH_ITEM(node, impact->cluster_nodes) {
        if (!scheduling_selects_node(json_at(subject->pod, "spec"), node))
            continue;
        const char *pool = json_string_value(
            json_object_get(impact->nodes, text_or(json_string_at(node, "metadata.name"), "")));
        if (!pool || !meets_taint(impact, subject, pool))
            return false;
        has_node = true;
    }
    return has_node;
}

static const char *guard_effect_on_pod(const struct impact *impact,
                                       const struct impact_subject *subject)
{
    if (subject->asks_for_gpus && !json_at(subject->pod, "spec.nodeName") &&
        meets_taint(impact, subject, NULL))
        return "has a pod that waits for GPUs without a toleration, and must be made anew";
    if (subject->asks_for_gpus)
        return impact->after->gpu.open ? "uses GPUs, and keeps them"
                                       : "uses GPUs, and keeps them while its grant lasts";
    if (!subject->pool)
        return NULL;
    if (meets_taint(impact, subject, subject->pool))
        return "runs there without a GPU, and gets no new pods there";
    string_list system = policy_system_namespaces(subject->scratch, &impact->after->gpu);
    return strings_contain(&system, subject->namespace)
               ? NULL
               : "runs there without a GPU, and the policies will judge its new pods";
}

static struct effect guard_effect(const struct impact *impact, const struct impact_subject *subject)
{
    const char *broken =
        breakage_of(subject->scratch, &impact->change, subject->kind, subject->workload).reason;
    if (broken)
        return (struct effect){broken, true};
    if (is_kind(subject, "DaemonSet") && is_gpu_software(subject) &&
        meets_taint(impact, subject, NULL))
        return (struct effect){"serves the GPUs, but does not tolerate their taint", true};
    if (!subject->asks_for_gpus && is_confined(impact, subject))
        return (struct effect){"selects only GPU nodes, and does not tolerate their taint", true};
    return (struct effect){.text = is_kind(subject, "Pod") ? guard_effect_on_pod(impact, subject)
                                                           : NULL};
}

static struct effect stack_effect(const struct impact_subject *subject)
{
    if ((is_kind(subject, "DaemonSet") || is_kind(subject, "Deployment")) &&
        is_gpu_software(subject) && !cluster_object_is_ours(subject->workload))
        return (struct effect){"is GPU software that would clash with the broker's", true};
    if (subject->asks_for_gpus && subject->pool)
        return (struct effect){.text = "loses its GPUs while the driver is replaced"};
    return (struct effect){0};
}

static const char *key_of(const struct impact_subject *subject, const json_t *reference)
{
    return arena_printf(subject->scratch, "%s/%s/%s", subject->namespace,
                        json_string_at(reference, "kind"), json_string_at(reference, "name"));
}

static json_t *reference_to(struct arena *arena, const char *kind, const char *name)
{
    return json_build(arena, "{ss ss}", "kind", text_or(kind, ""), "name", text_or(name, ""));
}

/* Notes the workload's controller, and gives the topmost. */
static const json_t *find_owner(struct impact *impact, const struct impact_subject *subject)
{
    const json_t *top = reference_to(subject->scratch, subject->kind->name,
                                     json_string_at(subject->workload, "metadata.name"));
    FOR_EACH_ITEM(owner, json_at(subject->workload, "metadata.ownerReferences")) {
        if (json_bool_at(owner, "controller", false))
            json_object_set(impact->owners, key_of(subject, top),
                            reference_to(subject->scratch, json_string_at(owner, "kind"),
                                         json_string_at(owner, "name")));
    }
    for (int depth = 0; depth < MOST_OWNERS; depth++) {
        const json_t *above = json_object_get(impact->owners, key_of(subject, top));
        if (!above)
            break;
        top = above;
    }
    return top;
}

void impact_judge(struct impact *impact, const struct workload_kind *kind, const json_t *workload)
{
    auto_arena *scratch = arena_new();
    struct impact_subject subject = {
        scratch, kind, workload, kind->template ? json_at(workload, kind->template) : workload,
        .namespace = text_or(json_string_at(workload, "metadata.namespace"), "")};
    const json_t *owner = find_owner(impact, &subject);
    if (workload_is_idle(workload))
        return;
    subject.asks_for_gpus = gpu_pod_asks_for_gpus(subject.pod);
    subject.pool = json_string_value(
        json_object_get(impact->nodes, text_or(json_string_at(workload, "spec.nodeName"), "")));
    struct effect effect = impact->takeover == TAKEOVER_GUARD ? guard_effect(impact, &subject)
                                                              : stack_effect(&subject);
    const char *key = key_of(&subject, owner);
    const json_t *known = json_object_get(impact->workloads, key);
    if (effect.text && (!known || (effect.blocks && !json_bool_at(known, "blocks", false))))
        json_object_set(impact->workloads, key,
                        json_build(scratch, "{ss ss ss ss sb}", "namespace", subject.namespace,
                                   "kind", json_string_at(owner, "kind"), "name",
                                   json_string_at(owner, "name"), "effect", effect.text, "blocks",
                                   effect.blocks));
}

json_t *impact_workloads(const struct impact *impact)
{
    json_t *blocking = json_build(impact->arena, "[]");
    json_t *others = json_build(impact->arena, "[]");
    string_list keys = json_keys(impact->arena, impact->workloads);
    strings_sort(&keys);
    FOR_EACH(key, &keys) {
        json_t *workload = json_object_get(impact->workloads, *key);
        json_array_append(json_bool_at(workload, "blocks", false) ? blocking : others, workload);
    }
    json_array_extend(blocking, others);
    return blocking;
}

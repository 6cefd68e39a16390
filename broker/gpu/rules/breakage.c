#include "broker/gpu/rules/breakage.h"

#include <string.h>

#include "broker/gpu/rules/gpu_pods.h"
#include "broker/gpu/rules/policies.h"
#include "common/text/quantity.h"

const struct workload_kind workload_kinds[] = {
    {"DaemonSet", "/apis/apps/v1/daemonsets", "spec.template"},
    {"Deployment", "/apis/apps/v1/deployments", "spec.template"},
    {"StatefulSet", "/apis/apps/v1/statefulsets", "spec.template"},
    {"ReplicaSet", "/apis/apps/v1/replicasets", "spec.template"},
    {"ReplicationController", "/api/v1/replicationcontrollers", "spec.template"},
    {"CronJob", "/apis/batch/v1/cronjobs", "spec.jobTemplate.spec.template"},
    {"Job", "/apis/batch/v1/jobs", "spec.template"},
    {"Pod", "/api/v1/pods", NULL},
    {0},
};

struct pod {
    struct arena *arena;
    const char *namespace;
    const json_t *body;
    bool is_template;
    bool is_daemon_set;
    bool lacks_mutation;
    bool lists_gpus; /* also with a limit of 0 */
    json_t *containers;
    string_list asks; /* GPU resources */
};

static struct pod read_pod(struct arena *arena, const struct workload_kind *kind,
                           const json_t *workload)
{
    struct pod pod = {.arena = arena,
                      .namespace = json_string_at(workload, "metadata.namespace"),
                      .body = kind->template ? json_at(workload, kind->template) : workload,
                      .is_template = kind->template != NULL,
                      .is_daemon_set = text_equal(kind->name, "DaemonSet"),
                      .containers = json_build(arena, "[]")};
    json_array_extend(pod.containers, json_at(pod.body, "spec.containers"));
    json_array_extend(pod.containers, json_at(pod.body, "spec.initContainers"));
    FOR_EACH_ITEM(container, pod.containers) {
        pair_list limits = pairs_from_json(arena, json_at(container, "resources.limits"));
        FOR_EACH(limit, &limits) {
            bool is_gpu = text_starts_with(limit->key, GPU_RESOURCE_PREFIX);
            pod.lists_gpus |= is_gpu;
            if (is_gpu && quantity_count(limit->value) > 0)
                strings_add_unique(arena, &pod.asks, limit->key);
        }
    }
    return pod;
}

static const char *granted_resources(const json_t *namespace)
{
    const json_t *annotations = json_at(namespace, "metadata.annotations");
    return text_or(json_string_value(json_object_get(annotations, GRANTED_RESOURCES_ANNOTATION)),
                   "");
}

static bool lacks_grant(const struct pod *pod, const json_t *namespace)
{
    string_list granted = strings_split(pod->arena, granted_resources(namespace), ',');
    FOR_EACH(resource, &pod->asks) {
        if (!strings_contain(&granted, *resource))
            return true;
    }
    return false;
}

static const char *runtime_class(const struct pod *pod)
{
    return text_or(json_string_at(pod->body, "spec.runtimeClassName"), "");
}

static bool injects_devices(const struct pod *pod)
{
    pair_list annotations = pairs_from_json(pod->arena, json_at(pod->body, "metadata.annotations"));
    FOR_EACH(annotation, &annotations) {
        if (strstr(annotation->key, "cdi.k8s.io/"))
            return true;
    }
    return text_equal(runtime_class(pod), "nvidia-legacy");
}

static bool names_devices(const json_t *container)
{
    FOR_EACH_ITEM(variable, json_at(container, "env")) {
        const char *devices = text_or(json_string_at(variable, "value"), "");
        if (text_equal(json_string_at(variable, "name"), "NVIDIA_VISIBLE_DEVICES") &&
            (json_at(variable, "valueFrom") ||
             (*devices && !text_equal(devices, "void") && !text_equal(devices, "none"))))
            return true;
    }
    return false;
}

static bool container_reaches_all_gpus(const struct pod *pod, const json_t *container)
{
    static const char *const mighty[] = {"all", "sys_admin", "sys_module", "sys_rawio"};
    string_list added = json_strings_at(pod->arena, container, "securityContext.capabilities.add");
    FOR_EACH(capability, &added) {
        const char *name = text_lower(pod->arena, *capability);
        name += text_starts_with(name, "cap_") ? strlen("cap_") : 0;
        for (size_t i = 0; i < COUNT_OF(mighty); i++) {
            if (text_equal(name, mighty[i]))
                return true;
        }
    }
    if (text_starts_with(runtime_class(pod), "nvidia") && names_devices(container))
        return true;
    bool is_mended =
        !pod->lacks_mutation && !pod->is_template && pod->asks.count > 0 &&
        container == json_find(json_at(pod->body, "spec.initContainers"), "name", METADATA_BLOCKER);
    return !is_mended && json_bool_at(container, "securityContext.privileged", false);
}

static bool reaches_all_gpus(const struct pod *pod)
{
    FOR_EACH_ITEM(item, pod->containers) {
        if (container_reaches_all_gpus(pod, item))
            return true;
    }
    FOR_EACH_ITEM(item, json_at(pod->body, "spec.volumes")) {
        if (json_at(item, "hostPath") &&
            !text_equal(json_string_at(item, "hostPath.path"), "/dev/shm"))
            return true;
    }
    return json_bool_at(pod->body, "spec.hostPID", false);
}

/* As COMMON_NODE_LABELS. */
static bool is_common_label(const char *key)
{
    return text_starts_with(key, "topology.") || text_ends_with(key, "kubernetes.io/os") ||
           text_ends_with(key, "kubernetes.io/arch");
}

static bool term_picks_nodes(const json_t *term)
{
    FOR_EACH_ITEM(rule, json_at(term, "matchExpressions")) {
        const char *test = json_string_at(rule, "operator");
        if (!text_equal(test, "NotIn") && !text_equal(test, "DoesNotExist") &&
            !is_common_label(text_or(json_string_at(rule, "key"), "")))
            return true;
    }
    return json_at(term, "matchFields") != NULL;
}

static bool picks_nodes(const struct pod *pod)
{
    string_list keys = json_keys(pod->arena, json_at(pod->body, "spec.nodeSelector"));
    FOR_EACH(key, &keys) {
        if (!is_common_label(*key))
            return true;
    }
    FOR_EACH_ITEM(term, gpu_pod_node_terms(json_at(pod->body, "spec"))) {
        if (term_picks_nodes(term))
            return true;
    }
    return pod->is_daemon_set;
}

static bool is_guest(const struct pod *pod, bool admits_guests)
{
    return admits_guests && picks_nodes(pod) && !pod->lists_gpus && !reaches_all_gpus(pod) &&
           !text_starts_with(runtime_class(pod), "nvidia");
}

/* A limit of 0 brings the toleration, and a DaemonSet's pods lose their template's node affinity.
 */
static bool needs_placement(const struct pod *pod)
{
    const json_t *spec = json_at(pod->body, "spec");
    return pod->asks.count == 0 && (pod->lists_gpus || gpu_pod_is_tolerant(spec)) &&
           (pod->is_daemon_set || !gpu_pod_is_barred(spec));
}

/* Being kept off the GPU nodes harms only what wants them: a DaemonSet, whose pods for them would
 * stay pending, and what may have picked them while it could. */
static bool is_shut_out(const struct pod *pod, bool had_gpu_nodes, bool admits_guests)
{
    const json_t *spec = json_at(pod->body, "spec");
    return pod->asks.count == 0 && gpu_pod_is_tolerant(spec) && !gpu_pod_is_barred(spec) &&
           !is_guest(pod, admits_guests) && (had_gpu_nodes ? picks_nodes(pod) : pod->is_daemon_set);
}

/* Admission is behind it, so no policy would keep it off a GPU node. */
static bool could_slip_in(const struct pod *pod)
{
    const json_t *spec = json_at(pod->body, "spec");
    return !pod->is_template && text_is_empty(json_string_at(spec, "nodeName")) &&
           pod->asks.count == 0 && gpu_pod_is_tolerant(spec) && !gpu_pod_is_barred(spec) &&
           reaches_all_gpus(pod);
}

static const char *fault_of(const struct pod *pod, bool had_gpu_nodes, bool admits_guests)
{
    if (pod->lacks_mutation && needs_placement(pod) && !is_guest(pod, admits_guests))
        return "has a GPU toleration or a GPU limit of 0, which needs mutating admission policies "
               "(Kubernetes 1.34 or later)";
    if (is_shut_out(pod, had_gpu_nodes, admits_guests))
        return "tolerates the taint of GPUs that it does not request";
    if (could_slip_in(pod))
        return "waits for a node, tolerates GPU taints and would reach every GPU there";
    /* On a Pod the scheduler has set it. */
    if (pod->is_template && !text_is_empty(json_string_at(pod->body, "spec.nodeName")))
        return "sets nodeName";
    if (injects_devices(pod))
        return "uses the runtime class nvidia-legacy or a CDI annotation";
    if (pod->asks.count > 0 && reaches_all_gpus(pod))
        return "would reach every GPU of its node";
    return NULL;
}

static struct breakage judge_pod(const struct pod *pod, const struct gpu_rules *rules,
                                 const json_t *namespace, bool had_gpu_nodes)
{
    if (!rules || (rules->open && pod->asks.count > 0))
        return (struct breakage){0};
    if (lacks_grant(pod, namespace))
        return (struct breakage){"requests GPUs without a grant", .needs_grant = true};
    string_list system = policy_system_namespaces(pod->arena, rules);
    if (strings_contain(&system, pod->namespace))
        return (struct breakage){0};
    return (struct breakage){
        .reason = fault_of(pod, had_gpu_nodes, rules->open || *granted_resources(namespace))};
}

static bool is_judged_through_owner(const json_t *workload)
{
    const json_t *owners = json_at(workload, "metadata.ownerReferences");
    for (const struct workload_kind *kind = workload_kinds; kind->template; kind++) {
        const char *version = json_string_at(json_find(owners, "kind", kind->name), "apiVersion");
        if (version && !strchr(version, '.')) /* not a custom kind of the same name */
            return true;
    }
    return false;
}

bool workload_is_idle(const json_t *workload)
{
    const char *phase = json_string_at(workload, "status.phase");
    return cluster_object_is_deleting(workload) || json_int_at(workload, "spec.replicas", 1) == 0 ||
           text_equal(phase, "Succeeded") || text_equal(phase, "Failed") ||
           cluster_object_has_condition(workload, "Complete") ||
           cluster_object_has_condition(workload, "Failed");
}

struct breakage breakage_of(struct arena *arena, const struct rule_change *change,
                            const struct workload_kind *kind, const json_t *workload)
{
    const json_t *namespace = json_find(change->namespaces, "metadata.name",
                                        json_string_at(workload, "metadata.namespace"));
    if (workload_is_idle(workload) || cluster_object_is_deleting(namespace))
        return (struct breakage){0};
    struct pod pod = read_pod(arena, kind, workload);
    pod.lacks_mutation = change->lacks_mutation;
    if (is_judged_through_owner(workload) && !could_slip_in(&pod))
        return (struct breakage){0};
    bool had_gpu_nodes = change->before || change->had_gpu_nodes;
    if (judge_pod(&pod, change->before, namespace, had_gpu_nodes).reason)
        return (struct breakage){0};
    return judge_pod(&pod, change->after, namespace, had_gpu_nodes);
}

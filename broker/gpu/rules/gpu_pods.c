#include "broker/gpu/rules/gpu_pods.h"

#include "broker/kube/rules/object.h"
#include "common/text/quantity.h"

/* An extended resource is a whole number, and its request equals its limit. */
static int64_t limit_of(const json_t *container, const char *resource)
{
    const json_t *limit = json_object_get(json_at(container, "resources.limits"), resource);
    if (json_is_string(limit))
        return quantity_count(json_string_value(limit));
    int64_t count = json_integer_value(limit);
    return count > 0 && count <= LARGEST_COUNT ? count : 0;
}

/* As the scheduler counts: an init container runs alone, but for the sidecars before it. */
static int64_t request_of(const json_t *object, const char *resource)
{
    int64_t lasting = 0;
    int64_t peak = 0;
    FOR_EACH_ITEM(container, json_at(object, "spec.initContainers")) {
        int64_t together = lasting + limit_of(container, resource);
        if (text_equal(json_string_at(container, "restartPolicy"), "Always"))
            lasting = together;
        peak = together > peak ? together : peak;
    }
    FOR_EACH_ITEM(container, json_at(object, "spec.containers"))
        lasting += limit_of(container, resource);
    return lasting > peak ? lasting : peak;
}

static void add_resource_names(struct arena *arena, const json_t *containers, string_list *names)
{
    for (size_t i = 0; i < json_array_size(containers); i++) {
        const json_t *container = json_array_get(containers, i);
        string_list keys = json_keys(arena, json_at(container, "resources.limits"));
        FOR_EACH(key, &keys) {
            if (text_starts_with(*key, GPU_RESOURCE_PREFIX) && limit_of(container, *key) > 0)
                strings_add_unique(arena, names, *key);
        }
    }
}

static string_list resource_names(struct arena *arena, const json_t *object)
{
    string_list names = {0};
    add_resource_names(arena, json_at(object, "spec.initContainers"), &names);
    add_resource_names(arena, json_at(object, "spec.containers"), &names);
    return names;
}

bool gpu_pod_asks_for_gpus(const json_t *object)
{
    auto_arena *arena = arena_new();
    return resource_names(arena, object).count > 0;
}

bool gpu_pod_is_tolerant(const json_t *spec)
{
    auto_arena *arena = arena_new();
    taint_list tolerations = taints_from_json(arena, json_at(spec, "tolerations"));
    FOR_EACH(toleration, &tolerations) {
        if ((!*toleration->effect || text_equal(toleration->effect, GPU_TAINT_EFFECT)) &&
            (!*toleration->key || text_starts_with(toleration->key, GPU_RESOURCE_PREFIX)))
            return true;
    }
    return false;
}

json_t *gpu_pod_node_terms(const json_t *spec)
{
    return json_at(spec, "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution."
                         "nodeSelectorTerms");
}

static bool bars_gpu_nodes(const json_t *term)
{
    FOR_EACH_ITEM(rule, json_at(term, "matchExpressions")) {
        if (text_equal(json_string_at(rule, "key"), LABEL_GPU_MODEL) &&
            text_equal(json_string_at(rule, "operator"), "DoesNotExist"))
            return true;
    }
    return false;
}

bool gpu_pod_is_barred(const json_t *spec)
{
    const json_t *terms = gpu_pod_node_terms(spec);
    for (size_t i = 0; i < json_array_size(terms); i++) {
        if (!bars_gpu_nodes(json_array_get(terms, i)))
            return false;
    }
    return json_array_size(terms) > 0;
}

static millis time_at(const json_t *value, const char *path, millis fallback)
{
    const char *text = json_string_at(value, path);
    millis time = 0;
    return text && time_parse(text, &time) && time > 0 ? time : fallback;
}

static millis last_finish(const json_t *statuses, millis latest)
{
    for (size_t i = 0; i < json_array_size(statuses); i++)
        latest = time_later(latest,
                            time_at(json_array_get(statuses, i), "state.terminated.finishedAt", 0));
    return latest;
}

/* A pod that failed without running a container has only its conditions to tell when. */
static millis pod_end(const json_t *object, millis now)
{
    const char *phase = json_string_at(object, "status.phase");
    if (!text_equal(phase, "Succeeded") && !text_equal(phase, "Failed"))
        return 0;
    millis end = last_finish(json_at(object, "status.containerStatuses"),
                             last_finish(json_at(object, "status.initContainerStatuses"), 0));
    const json_t *ready = json_find(json_at(object, "status.conditions"), "type", "Ready");
    if (!end && text_equal(json_string_at(ready, "status"), "False"))
        end = time_at(ready, "lastTransitionTime", 0);
    return end ? end : now;
}

static bool read_pod(struct arena *arena, const json_t *object, millis now, struct gpu_pod *pod)
{
    const json_t *scheduled =
        json_find(json_at(object, "status.conditions"), "type", "PodScheduled");
    const char *node = json_string_at(object, "spec.nodeName");
    *pod = (struct gpu_pod){
        .uid = arena_strdup(arena, json_string_at(object, "metadata.uid")),
        .namespace = arena_strdup(arena, json_string_at(object, "metadata.namespace")),
        .name = arena_strdup(arena, json_string_at(object, "metadata.name")),
        .node = text_is_empty(node) ? NULL : arena_strdup(arena, node),
        .started_at = time_at(scheduled, "lastTransitionTime",
                              time_at(object, "metadata.creationTimestamp", now)),
        .ended_at = pod_end(object, now),
        .is_deleting = cluster_object_is_deleting(object),
    };
    return pod->uid && pod->namespace && pod->name;
}

bool gpu_pod_read(struct arena *arena, const json_t *object, millis now, struct gpu_pod *pod)
{
    string_list names = resource_names(arena, object);
    if (names.count == 0 || !read_pod(arena, object, now, pod))
        return false;
    FOR_EACH(name, &names)
        *LIST_PUSH(arena, &pod->resources) =
            (struct resource_count){arena_strdup(arena, *name), request_of(object, *name)};
    return true;
}

bool gpu_pod_read_guest(struct arena *arena, const json_t *object, millis now, struct gpu_pod *pod)
{
    const json_t *spec = json_at(object, "spec");
    return gpu_pod_is_tolerant(spec) && !gpu_pod_is_barred(spec) &&
           !gpu_pod_asks_for_gpus(object) && read_pod(arena, object, now, pod);
}

/* Two pools may cut the same resource differently, so the node's own comes first. */
static int slices_per_gpu(const struct runtime_spec *spec, const char *pool_name,
                          const char *resource)
{
    const struct pool_spec *found = NULL;
    FOR_EACH(pool, &spec->pools) {
        if (text_equal(pool->gpu.resource, resource) &&
            (!found || text_equal(pool->name, pool_name)))
            found = pool;
    }
    return found ? found->gpu.slices : 1;
}

micros gpu_pod_share(const struct gpu_pod *pod, const struct runtime_spec *spec, const char *pool)
{
    micros share = 0;
    FOR_EACH(resource, &pod->resources)
        share += resource->count * MICROS_PER_UNIT / slices_per_gpu(spec, pool, resource->name);
    return share;
}

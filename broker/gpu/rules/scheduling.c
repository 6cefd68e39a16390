#include "broker/gpu/rules/scheduling.h"

#include "broker/gpu/rules/gpu_pods.h"
#include "broker/gpu/rules/policies.h"
#include "broker/metering/rules/nodes.h"
#include "common/text/quantity.h"

static json_t *toleration_of(struct arena *arena, const struct taint *taint)
{
    bool has_value = !text_is_empty(taint->value);
    return json_build(arena, "{ss ss ss* ss}", "key", taint->key, "operator",
                      has_value ? "Equal" : "Exists", "value", has_value ? taint->value : NULL,
                      "effect", taint->effect);
}

/* The user's labels are unknown, so the selector is empty and matchLabelKeys narrows it to the pods
 * of one Deployment, StatefulSet or Job. Kubernetes passes over the keys that a pod lacks.
 * Honouring taints keeps a zone whose nodes are down from blocking the others. */
static json_t *zone_spread(struct arena *arena)
{
    return json_build(arena, "[{si ss ss ss s{} s[sss]}]", "maxSkew", 1, "topologyKey", LABEL_ZONE,
                      "whenUnsatisfiable", "DoNotSchedule", "nodeTaintsPolicy", "Honor",
                      "labelSelector", "matchLabelKeys", "pod-template-hash",
                      "controller-revision-hash", "batch.kubernetes.io/controller-uid");
}

json_t *scheduling_block(struct arena *arena, const struct pool_spec *pool)
{
    /* The autoscaler knows this label of an empty pool, unlike those that the GPU stack adds. */
    json_t *term = json_build(arena, "{s[{ss ss s[s]}]}", "matchExpressions", "key", LABEL_POOL,
                              "operator", "In", "values", pool->name);
    json_t *block = json_build(arena, "{s{s{s{s[O]}}} s[]}", "affinity", "nodeAffinity",
                               "requiredDuringSchedulingIgnoredDuringExecution",
                               "nodeSelectorTerms", term, "tolerations");
    taint_list taints = pool_node_taints(arena, pool);
    FOR_EACH(taint, &taints)
        json_array_append(json_object_get(block, "tolerations"), toleration_of(arena, taint));
    if (pool->ha_zones)
        json_object_set(block, "topologySpreadConstraints", zone_spread(arena));
    return block;
}

static bool matches(const json_t *toleration, const struct taint *taint)
{
    const char *key = json_string_at(toleration, "key");
    const char *effect = json_string_at(toleration, "effect");
    return (text_is_empty(key) || text_equal(key, taint->key)) &&
           (text_is_empty(effect) || text_equal(effect, taint->effect)) &&
           (text_equal(json_string_at(toleration, "operator"), "Exists") ||
            text_equal(text_or(json_string_at(toleration, "value"), ""), taint->value));
}

static bool tolerates(const json_t *tolerations, const struct taint *taint)
{
    FOR_EACH_ITEM(toleration, tolerations) {
        if (matches(toleration, taint))
            return true;
    }
    return false;
}

bool scheduling_tolerates_guard(const json_t *pod, const struct pool_spec *pool)
{
    auto_arena *arena = arena_new();
    taint_list taints = pool_node_taints(arena, pool);
    FOR_EACH(taint, &taints) {
        if (text_equal(taint->key, pool->gpu.resource) &&
            text_equal(taint->effect, GPU_TAINT_EFFECT))
            return tolerates(json_at(pod, "tolerations"), taint);
    }
    return true;
}

static bool meets_term(struct arena *arena, const json_t *term, const json_t *node)
{
    FOR_EACH_ITEM(rule, json_at(term, "matchExpressions")) {
        const char *label = cluster_object_label(node, text_or(json_string_at(rule, "key"), ""));
        const char *test = json_string_at(rule, "operator");
        string_list values = json_strings_at(arena, rule, "values");
        bool is_listed = label && strings_contain(&values, label);
        if (text_equal(test, is_listed ? "NotIn" : "In") ||
            text_equal(test, label ? "DoesNotExist" : "Exists"))
            return false;
    }
    return true;
}

bool scheduling_selects_node(const json_t *pod, const json_t *node)
{
    auto_arena *arena = arena_new();
    pair_list selector = pairs_from_json(arena, json_at(pod, "nodeSelector"));
    FOR_EACH(label, &selector) {
        if (!text_equal(cluster_object_label(node, label->key), label->value))
            return false;
    }
    const json_t *terms = gpu_pod_node_terms(pod);
    FOR_EACH_ITEM(term, terms) {
        if (meets_term(arena, term, node))
            return true;
    }
    return json_array_size(terms) == 0;
}

static bool requests(const json_t *pod, const char *resource)
{
    FOR_EACH_ITEM(container, json_at(pod, "containers")) {
        const char *amount =
            json_string_value(json_object_get(json_at(container, "resources.limits"), resource));
        if (quantity_count(amount) > 0)
            return true;
    }
    return false;
}

/* What keeps one DaemonSet off the GPU pools. */
struct exclusion {
    struct arena *arena;
    const json_t *pod; /* its template's spec */
    bool is_system;
    string_list pools;
    json_t *lacking; /* tolerations */
    bool needs_system_namespace;
};

static void judge_pool(struct exclusion *exclusion, const struct pool_spec *pool)
{
    const json_t *pod = exclusion->pod;
    const char *only_pool =
        json_string_value(json_object_get(json_at(pod, "nodeSelector"), LABEL_POOL));
    if (pool->gpu.count == 0 || (only_pool && !text_equal(only_pool, pool->name)))
        return;
    bool uses_gpu = requests(pod, pool->gpu.resource);
    /* The policies bar a tolerant template unless they let its pods on. */
    bool is_barred = gpu_pod_is_barred(pod);
    bool lacks_leave =
        !uses_gpu && !exclusion->is_system && (is_barred || !gpu_pod_is_tolerant(pod));
    bool is_excluded = is_barred || lacks_leave;
    exclusion->needs_system_namespace |= lacks_leave;
    taint_list taints = pool_node_taints(exclusion->arena, pool);
    FOR_EACH(taint, &taints) {
        /* Admission adds the toleration for a resource that a pod requests. */
        if (text_equal(taint->effect, "PreferNoSchedule") ||
            (uses_gpu && text_equal(taint->key, pool->gpu.resource)) ||
            tolerates(json_at(pod, "tolerations"), taint))
            continue;
        is_excluded = true;
        if (!tolerates(exclusion->lacking, taint))
            json_array_append(exclusion->lacking, toleration_of(exclusion->arena, taint));
    }
    if (is_excluded)
        strings_add(exclusion->arena, &exclusion->pools, pool->name);
}

static const char *describe_fix(const struct exclusion *exclusion, const char *namespace)
{
    struct arena *arena = exclusion->arena;
    string_list steps = {0};
    if (exclusion->needs_system_namespace)
        strings_add(arena, &steps,
                    arena_printf(arena, "add %s to the parameter gpu.systemNamespaces", namespace));
    if (gpu_pod_is_barred(exclusion->pod))
        strings_add(arena, &steps, "take " LABEL_GPU_MODEL " out of its node affinity");
    string_list taints = {0};
    taint_list lacking = taints_from_json(arena, exclusion->lacking);
    FOR_EACH(taint, &lacking)
        strings_add(arena, &taints,
                    arena_printf(arena, "%s%s%s:%s", taint->key, *taint->value ? "=" : "",
                                 taint->value, taint->effect));
    if (taints.count > 0)
        strings_add(arena, &steps,
                    arena_printf(arena, "give its pods tolerations for %s",
                                 strings_enumerate(arena, &taints, "and")));
    return arena_printf(arena, "To run it there, %s.", strings_join(arena, &steps, ", then "));
}

json_t *scheduling_excluded_daemon_sets(struct arena *arena, const struct runtime_spec *spec,
                                        const json_t *daemon_sets)
{
    json_t *excluded = json_build(arena, "[]");
    string_list system = policy_system_namespaces(arena, &spec->gpu);
    FOR_EACH_ITEM(daemon_set, daemon_sets) {
        const char *namespace = text_or(json_string_at(daemon_set, "metadata.namespace"), "");
        struct exclusion exclusion = {.arena = arena,
                                      .pod = json_at(daemon_set, "spec.template.spec"),
                                      .is_system = strings_contain(&system, namespace),
                                      .lacking = json_build(arena, "[]")};
        FOR_EACH(pool, &spec->pools)
            judge_pool(&exclusion, pool);
        if (exclusion.pools.count == 0 || json_array_size(excluded) == MOST_LISTED_DAEMON_SETS)
            continue;
        json_array_append(
            excluded, json_build(arena, "{ss ss so sO ss}", "namespace", namespace, "name",
                                 text_or(json_string_at(daemon_set, "metadata.name"), ""), "pools",
                                 json_from_strings(&exclusion.pools), "tolerations",
                                 exclusion.lacking, "fix", describe_fix(&exclusion, namespace)));
    }
    return excluded;
}

#include "broker/gpu/rules/impact.h"
#include "tests/unit/support.h"

#define NODE(name, labels)                                                                         \
    "{'metadata': {'name': '" name "', 'uid': '" name "', 'creationTimestamp':"                    \
    " '2026-01-01T00:00:00Z', 'labels': {'worker.gardener.cloud/pool': '" name "'" labels "}}}"
#define ASKS "'containers': [{'resources': {'limits': {'nvidia.com/gpu': '1'}}}]"
#define PLUGIN "'containers': [{'image': 'nvcr.io/nvidia/k8s-device-plugin:v0.17.0'}]"
#define ON_GPU_NODE "'nodeName': 'gpu'"
#define TOLERATES(value) "'tolerations': [{'key': 'nvidia.com/gpu', 'value': '" value "'}]"
#define IN_POOLS(names)                                                                            \
    "'affinity': {'nodeAffinity': {'requiredDuringSchedulingIgnoredDuringExecution':"              \
    " {'nodeSelectorTerms': [{'matchExpressions': [{'key': 'worker.gardener.cloud/pool',"          \
    " 'operator': 'In', 'values': [" names "]}]}]}}}"
#define OWNED_BY(kind, name)                                                                       \
    ", 'ownerReferences': [{'apiVersion': 'apps/v1', 'controller': true, 'kind': '" kind "',"      \
    " 'name': '" name "'}]"

static struct runtime_spec *spec_with(bool unguarded, bool own_driver)
{
    struct runtime_spec *spec = ARENA_NEW(test_arena(), struct runtime_spec);
    *LIST_PUSH(test_arena(), &spec->pools) = (struct pool_spec){.name = "cpu"};
    *LIST_PUSH(test_arena(), &spec->pools) =
        (struct pool_spec){.name = "gpu",
                           .gpu = {1, .resource = GPU_RESOURCE},
                           .unguarded = unguarded,
                           .own_driver = own_driver};
    return spec;
}

static struct impact start(enum takeover takeover)
{
    return impact_start(test_arena(), spec_with(true, true),
                        spec_with(takeover != TAKEOVER_GUARD, takeover != TAKEOVER_STACK),
                        test_json("[{'metadata': {'name': 'lab', 'annotations':"
                                  " {'gpu-broker.io/resources': 'nvidia.com/gpu'}}}]"),
                        test_json("[" NODE("gpu", ", 'team': 'ml', 'fast': 'yes'") "," NODE(
                            "cpu", ", 'team': 'ml'") "]"),
                        false);
}

static void add(struct impact *impact, const char *kind, const char *namespace, const char *name,
                const char *metadata, const char *spec)
{
    const struct workload_kind *found = workload_kinds;
    while (!text_equal(found->name, kind))
        found++;
    const char *body = arena_printf(
        impact->arena, found->template ? "{'template': {'spec': {%s}}}" : "{%s}", spec);
    impact_judge(impact, found,
                 test_json(arena_printf(
                     impact->arena, "{'metadata': {'namespace': '%s', 'name': '%s'%s}, 'spec': %s}",
                     namespace, name, metadata, body)));
}

static const struct {
    enum takeover takeover;
    bool blocks;
    const char *kind;
    const char *namespace;
    const char *spec;
    const char *effect;
} cases[] = {
    {TAKEOVER_GUARD, true, "Deployment", "web", ASKS, "without a grant"},
    {TAKEOVER_GUARD, false, "Pod", "lab", ASKS "," ON_GPU_NODE, "while its grant lasts"},
    {TAKEOVER_GUARD, false, "Pod", "lab", ASKS, "made anew"},
    {TAKEOVER_GUARD, false, "Pod", "web", ON_GPU_NODE, "no new pods there"},
    {TAKEOVER_GUARD, false, "Pod", "web", "'nodeName': 'cpu'", NULL},
    {TAKEOVER_GUARD, false, "Pod", "web", ON_GPU_NODE "," TOLERATES("present"), "will judge"},
    {TAKEOVER_GUARD, false, "Pod", "kube-system", ON_GPU_NODE "," TOLERATES("present"), NULL},
    {TAKEOVER_GUARD, true, "Deployment", "web", "'nodeSelector': {'fast': 'yes'}",
     "only GPU nodes"},
    {TAKEOVER_GUARD, false, "Deployment", "web", "'nodeSelector': {'team': 'ml'}", NULL},
    {TAKEOVER_GUARD, true, "Deployment", "web", IN_POOLS("'gpu'"), "only GPU nodes"},
    {TAKEOVER_GUARD, false, "Deployment", "web", IN_POOLS("'gpu', 'cpu'"), NULL},
    {TAKEOVER_GUARD, true, "Deployment", "web", IN_POOLS("'gpu'") "," TOLERATES("present"),
     "does not request"},
    {TAKEOVER_GUARD, true, "DaemonSet", "kube-system", PLUGIN, "serves the GPUs"},
    {TAKEOVER_GUARD, true, "DaemonSet", "kube-system", PLUGIN "," TOLERATES("true"),
     "serves the GPUs"},
    {TAKEOVER_GUARD, false, "DaemonSet", "kube-system", PLUGIN "," TOLERATES("present"), NULL},
    {TAKEOVER_STACK, true, "DaemonSet", "kube-system", PLUGIN, "clash"},
    {TAKEOVER_STACK, false, "Pod", "web", ASKS "," ON_GPU_NODE, "loses its GPUs"},
    {TAKEOVER_STACK, false, "Pod", "web", ON_GPU_NODE, NULL},
};

TEST_EACH(each_workload_is_told_what_would_happen, cases)
{
    struct impact impact = start(cases[row].takeover);
    add(&impact, cases[row].kind, cases[row].namespace, "it", "", cases[row].spec);
    const json_t *found = json_array_get(impact_workloads(&impact), 0);
    ck_assert_int_eq(found != NULL, cases[row].effect != NULL);
    if (found)
        assert_contains(json_string_at(found, "effect"), cases[row].effect);
    ck_assert_int_eq(json_bool_at(found, "blocks", false), cases[row].blocks);
    assert_json(impact.nodes, "{'gpu': 'gpu'}");
}

TEST(pods_go_by_their_topmost_owner_and_what_blocks_comes_first)
{
    struct impact impact = start(TAKEOVER_STACK);
    add(&impact, "DaemonSet", "z", "plugin", "", PLUGIN);
    add(&impact, "ReplicaSet", "lab", "train-1", OWNED_BY("Deployment", "train"), ASKS);
    add(&impact, "Pod", "lab", "a", OWNED_BY("ReplicaSet", "train-1"), ASKS "," ON_GPU_NODE);
    add(&impact, "Pod", "lab", "b", OWNED_BY("ReplicaSet", "train-1"), ASKS "," ON_GPU_NODE);
    add(&impact, "Pod", "lab", "own", OWNED_BY("Pod", "own"), ASKS "," ON_GPU_NODE);
    string_list names = {0};
    const json_t *workloads = impact_workloads(&impact);
    FOR_EACH_ITEM(workload, workloads)
        strings_add(arena, &names, json_string_at(workload, "name"));
    ck_assert_str_eq(strings_join(arena, &names, " "), "plugin train own");
}

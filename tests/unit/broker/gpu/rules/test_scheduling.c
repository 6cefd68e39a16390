#include "broker/gpu/rules/scheduling.h"
#include "broker/metering/rules/nodes.h"
#include "broker/order/pools/sharing.h"
#include "tests/unit/support.h"

static struct pool_spec mig_pool(void)
{
    struct pool_spec pool = {
        .name = "gpu",
        .minimum = 1,
        .gpu = {.count = 2, .resource = MIG_RESOURCE_PREFIX "3g.40gb", .slices = 2}};
    *LIST_PUSH(test_arena(), &pool.taints) = (struct taint){"soft", "", "PreferNoSchedule"};
    return pool;
}

static const struct {
    const char *allocatable;
    enum pool_state state;
} offers[] = {
    {"'nvidia.com/gpu': '4'", POOL_WAITING_FOR_DRIVER},
    {"'nvidia.com/mig-3g.40gb': '2'", POOL_WAITING_FOR_DRIVER},
    {"'nvidia.com/mig-3g.40gb': '4'", POOL_READY},
};

TEST_EACH(a_shared_node_serves_once_it_offers_all_its_slices, offers)
{
    node_view_list nodes = node_views_read(
        arena,
        test_json(arena_printf(
            arena,
            "[{'metadata': {'uid': 'u', 'name': 'n', 'creationTimestamp': '1970-01-02T00:00:00Z',"
            "  'labels': {'" LABEL_POOL "': 'gpu'}},"
            " 'spec': {'taints': [{'key': 'nvidia.com/mig-3g.40gb', 'value': 'present'}]},"
            " 'status': {'capacity': {'nvidia.com/gpu': '4'}, 'allocatable': {%s},"
            "  'conditions': [{'type': 'Ready', 'status': 'True'}]}}]",
            offers[row].allocatable)));
    struct pool_spec pool = mig_pool();
    ck_assert_int_eq(pool_readiness_of(&pool, &nodes, DAY).state, offers[row].state);
}

#define BARRED                                                                                     \
    "'tolerations': [{'operator': 'Exists'}], 'affinity': {'nodeAffinity': {"                      \
    "'requiredDuringSchedulingIgnoredDuringExecution': {'nodeSelectorTerms': [{"                   \
    "'matchExpressions': [{'key': '" LABEL_GPU_MODEL "', 'operator': 'DoesNotExist'}]}]}}}"
#define UNBAR "take " LABEL_GPU_MODEL " out of its node affinity."
#define TOLERATE "give its pods tolerations for nvidia.com/mig-3g.40gb=present:NoSchedule."

static const struct {
    const char *namespace;
    const char *pod;
    const char *fix;
} daemon_sets[] = {
    {"kube-system", "", "To run it there, " TOLERATE},
    {"kube-system", "'tolerations': [{'operator': 'Exists'}]", NULL},
    {"kube-system", "'tolerations': [{'operator': 'Exists', 'effect': 'NoExecute'}]",
     "To run it there, " TOLERATE},
    {"kube-system", "'tolerations': [{'key': 'nvidia.com/gpu', 'operator': 'Exists'}]",
     "To run it there, " TOLERATE},
    {"logs", "", "To run it there, add logs to the parameter gpu.systemNamespaces, then " TOLERATE},
    {"logs", "'tolerations': [{'operator': 'Exists'}]", NULL},
    {"logs", BARRED,
     "To run it there, add logs to the parameter gpu.systemNamespaces, then " UNBAR},
    {"kube-system", BARRED, "To run it there, " UNBAR},
    {"logs", "'nodeSelector': {'" LABEL_POOL "': 'cpu-worker-0'}", NULL},
    {"logs", "'containers': [{'resources': {'limits': {'nvidia.com/mig-3g.40gb': '1'}}}]", NULL},
};

TEST_EACH(a_daemon_set_is_listed_with_what_it_lacks, daemon_sets)
{
    struct runtime_spec spec = {0};
    *LIST_PUSH(arena, &spec.pools) = mig_pool();
    json_t *excluded = scheduling_excluded_daemon_sets(
        arena, &spec,
        test_json(arena_printf(arena,
                               "[{'metadata': {'namespace': '%s', 'name': 'd'}, 'spec': "
                               "{'template': {'spec': {%s}}}}]",
                               daemon_sets[row].namespace, daemon_sets[row].pod)));
    ck_assert_pstr_eq(json_string_at(json_array_get(excluded, 0), "fix"), daemon_sets[row].fix);
}

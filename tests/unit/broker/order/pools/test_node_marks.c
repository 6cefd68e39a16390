#include "broker/order/syntax.h"
#include "tests/unit/broker/order/fixture.h"

#define GPU_TAINT "{'key':'nvidia.com/gpu','value':'present','effect':'NoSchedule'}"
#define TAINT(key) "'taints':[{'key':'" key "','effect':'NoSchedule'}]"

static const char *pool_with(const char *members)
{
    return arena_printf(test_arena(), POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 0, 2) ",%s}"),
                        members);
}

static struct order_input order_with(const char *members)
{
    return creation("aws", arena_printf(test_arena(), FRANKFURT ",%s", pool_with(members)));
}

static const char *const one_taint[] = {"'surge':true", "'taints':[]", "'taints':[" GPU_TAINT "]"};

TEST_EACH(a_gpu_pool_has_exactly_one_gpu_taint, one_taint)
{
    struct order tainted = accepted(order_with(TAINT("mine")));
    struct order orders[] = {accepted(order_with(one_taint[row])),
                             accepted(update(&tainted, pool_with(one_taint[row])))};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        taint_list taints = pool_node_taints(arena, spec_find_pool(orders[i].spec, "gpu"));
        ck_assert_uint_eq(taints.count, 1);
        ck_assert_str_eq(taints.items[0].key, "nvidia.com/gpu");
    }
    ck_assert(json_equal(orders[0].parameters, order_with(one_taint[row]).parameters));
}

static const struct {
    const char *members;
    const char *code;
    const char *field;
} wrong[] = {
    {"'labels':{'worker.gardener.cloud/pool':'x'}", "ReservedKey",
     "labels.worker.gardener.cloud/pool"},
    {"'labels':{'gardener.cloud/accelerator':'x'}", "ReservedKey",
     "labels.gardener.cloud/accelerator"},
    {"'labels':{'node.kubernetes.io/instance-type':'m6i.large'}", "ReservedKey",
     "labels.node.kubernetes.io/instance-type"},
    {"'labels':{'topology.kubernetes.io/zone':'x'}", "ReservedKey",
     "labels.topology.kubernetes.io/zone"},
    {"'labels':{'nvidia.com/gpu.deploy.driver':'false'}", "ReservedKey",
     "labels.nvidia.com/gpu.deploy.driver"},
    {TAINT("node.kubernetes.io/out-of-service"), "ReservedKey", "taints[0]"},
    {TAINT("nvidia.com/gpu.shared"), "ReservedKey", "taints[0]"},
    {"'labels':{'nvidia.com/mig.config':'x'}", "ReservedKey", "labels.nvidia.com/mig.config"},
    {"'annotations':{'GPU-broker.io/x':'x'}", "ReservedKey", "annotations.GPU-broker.io/x"},
    {"'labels':{'a b':'x'}", "InvalidKey", "labels.a b"},
    {"'labels':{'a':'x y'}", "InvalidValue", "labels.a"},
    {TAINT("node.gardener.cloud/critical-components-not-ready"), "ReservedKey", "taints[0]"},
    {TAINT("nvidia.com/gpu"), "ReservedKey", "taints[0]"},
    {TAINT("-x"), "InvalidKey", "taints[0]"},
    {"'taints':[{'key':'a','effect':'Never'}]", "InvalidValue", "taints[0].effect"},
    {"'taints':[{'key':'a','effect':'NoExecute'},{'key':'a','value':'b','effect':'NoExecute'}]",
     "DuplicateTaint", "taints[1]"},
};

TEST_EACH(wrong_and_reserved_marks_are_refused, wrong)
{
    refused(order_with(wrong[row].members), wrong[row].code,
            arena_printf(arena, POOL_PATH ".%s", wrong[row].field));
}

static const char *const ordinary_keys[] = {
    "app.kubernetes.io/name",
    "node-role.kubernetes.io/gpu",
    "node-restriction.kubernetes.io/team",
    "node.kubernetes.io/lifecycle",
    "kubernetes.io/role",
    "k8s.io/team",
    "kueue.x-k8s.io/flavor",
    "team.gardener.cloud/name",
    "nvidia.com/team",
    "hub.jupyter.org/node-purpose",
};

TEST_EACH(ordinary_keys_reach_the_nodes, ordinary_keys)
{
    const char *key = ordinary_keys[row];
    struct order order = accepted(order_with(arena_printf(
        arena, "'labels':{'%s':'a'},'annotations':{'%s':'a'}," TAINT("%s"), key, key, key)));
    const struct pool_spec *pool = spec_find_pool(order.spec, "gpu");
    ck_assert_str_eq(pool->labels.items[0].key, key);
    ck_assert_str_eq(pool->annotations.items[0].key, key);
    ck_assert_str_eq(pool->taints.items[0].key, key);
}

TEST(the_label_that_charts_select_gpu_nodes_by_is_free)
{
    struct order order = accepted(order_with("'labels':{'nvidia.com/gpu':'true'}"));
    ck_assert_uint_eq(pool_node_labels(arena, spec_find_pool(order.spec, "gpu")).count, 3);
}

TEST(a_pools_own_marks_are_kept)
{
    struct order order = accepted(order_with(
        "'labels':{'notkubernetes.io/a':''},"
        "'annotations':{'cluster-autoscaler.kubernetes.io/scale-down-disabled':'any text!'},"
        "'taints':[{'key':'a','effect':'NoExecute'},{'key':'a','value':'ml','effect':'NoSchedule'}"
        "]"));
    const struct pool_spec *pool = spec_find_pool(order.spec, "gpu");
    ck_assert_uint_eq(pool_node_labels(arena, pool).count, 3);
    ck_assert_str_eq(pool->annotations.items[0].value, "any text!");
    ck_assert_uint_eq(pool_node_taints(arena, pool).count, 3);
    ck_assert_str_eq(pool->taints.items[1].value, "ml");
}

#define SIXTY "012345678901234567890123456789012345678901234567890123456789"

static const struct {
    const char *key;
    bool valid;
} keys[] = {
    {"a", true},
    {"A_b.c-9", true},
    {"x-1.example.com/A", true},
    {SIXTY "abc", true},
    {SIXTY "abcd", false},
    {"", false},
    {"/a", false},
    {"a/", false},
    {"a/b/c", false},
    {"Example.com/a", false},
    {"a..b/c", false},
    {"a./c", false},
    {"a_b/c", false},
    {"a.", false},
    {"\xc3\xa4", false},
    {SIXTY "." SIXTY "." SIXTY "." SIXTY ".123456789/a", true},
    {SIXTY "." SIXTY "." SIXTY "." SIXTY ".1234567890/a", false},
};

TEST_EACH(keys_follow_kubernetes_syntax, keys)
{
    ck_assert(syntax_is_qualified_name(keys[row].key) == keys[row].valid);
}

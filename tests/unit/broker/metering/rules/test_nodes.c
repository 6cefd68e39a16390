#include "broker/metering/rules/nodes.h"
#include "tests/unit/support.h"

#define IDENTITY "'uid': 'u', 'name': 'n', 'creationTimestamp': '1970-01-02T00:00:00Z'"

TEST(a_node_is_read)
{
    struct node_view node;
    ck_assert(node_view_read(
        test_json("{'metadata': {" IDENTITY ", 'deletionTimestamp': '1970-01-03T00:00:00Z',"
                  "  'labels': {'worker.gardener.cloud/pool': 'p',"
                  "    'node.kubernetes.io/instance-type': 'g6.xlarge',"
                  "    'topology.kubernetes.io/zone': 'z'}},"
                  " 'status': {'capacity': {'nvidia.com/gpu': '4'},"
                  "  'allocatable': {'cpu': '8', 'nvidia.com/gpu': '3'},"
                  "  'conditions': [{'type': 'DiskPressure', 'status': 'False'},"
                  "    {'type': 'Ready', 'status': 'True'}]}}"),
        &node));
    ck_assert_str_eq(node.uid, "u");
    ck_assert_str_eq(node.name, "n");
    ck_assert_str_eq(node.pool, "p");
    ck_assert_str_eq(node.machine_type, "g6.xlarge");
    ck_assert_str_eq(node.zone, "z");
    ck_assert_int_eq(node.created, DAY);
    ck_assert(node.ready && node.deleting);
    ck_assert_int_eq(node.gpus, 3);
    ck_assert_int_eq(node.unhealthy_gpus, 1);
}

static const struct {
    const char *resource;
    const char *label;
    int gpus;
} virtual_nodes[] = {
    {"nvidia.com/gpu.shared", "nvidia.com/gpu.present", 0},
    {"nvidia.com/gpu.shared", "nvidia.com/gpu.count", 7},
    {"nvidia.com/mig-1g.5gb", "nvidia.com/gpu.count", 0},
    {"nvidia.com/mig-1g.5gb", "nvidia.com/mig-1g.5gb.count", 7},
};

TEST_EACH(virtual_capacity_counts_only_once_the_gpus_are_discovered, virtual_nodes)
{
    const char *resource = virtual_nodes[row].resource;
    json_t *object = test_json(arena_printf(
        arena,
        "{'metadata': {" IDENTITY ", 'labels': {'%s': '1'}, 'annotations': {"
        "  'node.machine.sapcloud.io/last-applied-virtual-capacity': '{\\'%s\\':\\'7\\'}'}},"
        " 'spec': {'taints': [{'key': '%s', 'value': 'present'}]},"
        " 'status': {'capacity': {'%s': '7'}, 'allocatable': {'%s': '7'}}}",
        virtual_nodes[row].label, resource, resource, resource, resource));
    struct node_view node;
    ck_assert(node_view_read(object, &node));
    ck_assert_int_eq(node.gpus, virtual_nodes[row].gpus);
    ck_assert_int_eq(node.unhealthy_gpus, 0);
}

TEST(a_new_node_has_no_type_and_a_broken_one_is_left_out)
{
    node_view_list nodes = node_views_read(
        arena, test_json("[{'metadata': {'name': 'n'}}, 7, {'metadata': {" IDENTITY "}, 'status': "
                         "{'conditions': [{'type': 'Ready', 'status': 'Unknown'}]}}]"));
    ck_assert_int_eq(nodes.count, 1);
    ck_assert_ptr_null(nodes.items[0].machine_type);
    ck_assert(!nodes.items[0].ready && !nodes.items[0].deleting);
}

static const struct {
    const char *allocatable;
    int gpus;
} counts[] = {
    {"'nvidia.com/gpu': '0', 'nvidia.com/gpu.shared': '16', 'nvidia.com/mig-1g.5gb': '7'", 23},
    {"'nvidia.com/gpu.shared': '1k'", 1000},
    {"'nvidia.com/gpu': '500m', 'nvidia.com/a': '-1', 'nvidia.com/b': 1, 'amd.com/gpu': '1'", 0},
    {"'nvidia.com/gpu': '99999999999999999999999'", 10000},
};

TEST_EACH(gpus_are_summed_over_nvidias_resources, counts)
{
    struct node_view node;
    ck_assert(node_view_read(
        test_json(arena_printf(arena,
                               "{'metadata': {" IDENTITY "}, 'status': {'allocatable': {%s}}}",
                               counts[row].allocatable)),
        &node));
    ck_assert_int_eq(node.gpus, counts[row].gpus);
}

/* One letter per node. Capitals have had their time to start.
 *   s starting   w without GPUs   h with half of them   g good   u with an unhealthy GPU
 *   d being deleted   t of the former type   l not yet labelled   o of another pool */
static struct node_view node_of(char letter)
{
    char kind = (char)(letter | 0x20);
    return (struct node_view){
        .pool = kind == 'o' ? "other" : "pool",
        .machine_type = kind == 'l'   ? NULL
                        : kind == 't' ? "former"
                                      : "type",
        .created = kind == letter ? DAY - MINUTE : DAY - HOUR,
        .deleting = kind == 'd',
        .ready = kind != 's',
        .gpus = kind == 'w'          ? 0
                : strchr("hu", kind) ? 1
                                     : 2,
        .unhealthy_gpus = kind == 'u',
    };
}

static const struct {
    int gpus_per_node;
    int minimum;
    const char *nodes;
    const char *expected; /* nodes, ready, with GPUs, GPUs, has its minimum, state */
} pools[] = {
    {2, 0, "", "0 0 0 0 yes scaled to zero"},
    {2, 0, "DTO", "0 0 0 0 yes scaled to zero"},
    {2, 1, "", "0 0 0 0 no starting"},
    {2, 0, "s", "1 0 0 0 yes starting"},
    {2, 2, "gs", "2 1 1 2 no starting"},
    {2, 1, "Tw", "1 1 0 0 no waiting for driver"},
    {2, 1, "h", "1 1 0 1 no waiting for driver"},
    {2, 0, "w", "1 1 0 0 yes waiting for driver"},
    {2, 2, "Glsw", "4 3 2 4 yes ready"},
    {2, 1, "GW", "2 2 1 2 yes degraded"},
    {2, 1, "S", "1 0 0 0 no degraded"},
    {2, 1, "gu", "2 2 1 3 yes degraded"},
    {0, 2, "Ww", "2 2 0 0 yes ready"},
    {0, 2, "Ws", "2 1 0 0 no starting"},
};

TEST_EACH(a_pools_readiness_follows_its_nodes, pools)
{
    struct pool_spec pool = {.name = "pool",
                             .machine_type = "type",
                             .gpu.count = pools[row].gpus_per_node,
                             .minimum = pools[row].minimum};
    node_view_list nodes = {0};
    for (const char *letter = pools[row].nodes; *letter; letter++)
        *LIST_PUSH(arena, &nodes) = node_of(*letter);
    struct pool_readiness got = pool_readiness_of(&pool, &nodes, DAY);
    ck_assert_str_eq(arena_printf(arena, "%d %d %d %d %s %s", got.nodes, got.ready_nodes,
                                  got.gpu_nodes, got.gpus, got.has_minimum ? "yes" : "no",
                                  pool_state_name(got.state)),
                     pools[row].expected);
}

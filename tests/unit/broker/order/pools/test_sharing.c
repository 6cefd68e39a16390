#include "broker/order/pools/sharing.h"
#include "tests/unit/broker/order/fixture.h"

#define SHARED(type, sharing) POOLS("{" POOL("gpu", type, NO_HA, 0, 2) ",'sharing':{" sharing "}}")
#define WHOLE(type, min) POOLS("{" POOL("gpu", type, NO_HA, min, 2) "}")
#define SLICED(replicas) "'mode':'time-slicing','replicas':" #replicas
#define MIG(profile) "'mode':'mig','profile':'" profile "'"
#define BRANCH(branch) "'gpu':{'driverBranch':'" branch "'}"
#define SHARING_PATH POOL_PATH ".sharing"
#define BRANCH_PATH "parameters.gpu.driverBranch"

static struct order_input on_aws(const char *members)
{
    return creation("aws",
                    arena_printf(test_arena(), "'name':'lab','region':'us-east-1',%s", members));
}

static const struct {
    const char *pools;
    const char *resource;
    int units;
    const char *labels;
} modes[] = {
    {SHARED("g6.12xlarge", "'mode':'none'"), "nvidia.com/gpu", 4,
     "gardener.cloud/accelerator=nvidia-l4 gpu-broker.io/gpu-model=L4 "},
    {SHARED("g6.12xlarge", SLICED(48)), "nvidia.com/gpu.shared", 192,
     "gpu-broker.io/gpu-model=L4 nvidia.com/device-plugin.config=time-slicing-48 "},
    {SHARED("p4d.24xlarge", MIG("1g.10gb")), "nvidia.com/mig-1g.10gb", 32,
     "gpu-broker.io/gpu-model=A100-40GB nvidia.com/device-plugin.config=mig "
     "nvidia.com/mig.config=all-1g.10gb "},
    {SHARED("p5.4xlarge", MIG("1g.10gb")), "nvidia.com/mig-1g.10gb", 7,
     "gpu-broker.io/gpu-model=H100 nvidia.com/device-plugin.config=mig "
     "nvidia.com/mig.config=all-1g.10gb "},
};

TEST_EACH(each_mode_has_its_resource_taint_and_labels_also_when_stored, modes)
{
    struct order order = accepted(on_aws(modes[row].pools));
    struct runtime_spec *stored = NULL;
    assert_ok(spec_from_json(arena, spec_to_json(arena, order.spec), &stored, err));
    const struct pool_spec *pool = spec_find_pool(stored, "gpu");
    ck_assert_int_eq(sharing_units_per_node(&pool->gpu), modes[row].units);
    ck_assert_int_eq(pool->gpu.slices, modes[row].units / pool->gpu.count);
    taint_list taints = pool_node_taints(arena, pool);
    ck_assert_int_eq(taints.count, 1);
    ck_assert_str_eq(taints.items[0].key, modes[row].resource);
    pair_list labels = pool_node_labels(arena, pool);
    struct builder text = {.arena = arena};
    FOR_EACH(label, &labels)
        builder_printf(&text, "%s=%s ", label->key, label->value);
    ck_assert_str_eq(builder_text(&text), modes[row].labels);
    ck_assert(spec_equal(accepted(update(&order, modes[row].pools)).spec, order.spec));
}

static const struct {
    const char *pools;
    const char *code;
    const char *path;
    const char *words;
} faults[] = {
    {SHARED("g6.xlarge", MIG("1g.10gb")), "NotSupported", SHARING_PATH ".mode", "A100-40GB"},
    {SHARED("p5.4xlarge", MIG("1g.5gb")), "UnknownProfile", SHARING_PATH ".profile",
     "1g.10gb, 1g.20gb, 2g.20gb, 3g.40gb, 4g.40gb or 7g.80gb"},
    {SHARED("p5.4xlarge", "'mode':'mig'"), "MissingField", SHARING_PATH ".profile", "7g.80gb"},
    {SHARED("g6.xlarge", "'mode':'time-slicing'"), "MissingField", SHARING_PATH ".replicas",
     "needs"},
    {SHARED("g6.xlarge", "'mode':'none','replicas':2"), "InvalidValue", SHARING_PATH ".replicas",
     "only for"},
    {SHARED("g6.xlarge", SLICED(2) ",'profile':'x'"), "InvalidValue", SHARING_PATH ".profile",
     "only for"},
    {SHARED("g6.xlarge", SLICED(1)), "InvalidValue", SHARING_PATH ".replicas", "2"},
    {SHARED("g6.xlarge", SLICED(49)), "InvalidValue", SHARING_PATH ".replicas", "48"},
    {SHARED("m6i.large", SLICED(2)), "NotSupported", SHARING_PATH, "needs GPUs"},
    {BRANCH("535"), "NoDriver", BRANCH_PATH, "570, 580 or 590"},
};

TEST_EACH(what_cannot_work_is_refused_with_a_way_out, faults)
{
    assert_contains(refused(on_aws(faults[row].pools), faults[row].code, faults[row].path),
                    faults[row].words);
}

static const char *const changes[][2] = {
    {WHOLE("p5.4xlarge", 0), SHARED("p5.4xlarge", SLICED(2))},
    {SHARED("p5.4xlarge", SLICED(2)), WHOLE("p5.4xlarge", 0)},
    {SHARED("p5.4xlarge", SLICED(2)), SHARED("p5.4xlarge", SLICED(3))},
    {SHARED("p5.4xlarge", MIG("1g.10gb")), SHARED("p5.4xlarge", MIG("2g.20gb"))},
};

TEST_EACH(sharing_cannot_change, changes)
{
    struct order first = accepted(on_aws(changes[row][0]));
    refused(update(&first, changes[row][1]), "Immutable", SHARING_PATH);
}

TEST(a_new_machine_type_must_have_the_pools_profile)
{
    struct order first = accepted(on_aws(SHARED("p4d.24xlarge", MIG("1g.5gb"))));
    refused(update(&first, SHARED("p5.4xlarge", MIG("1g.5gb"))), "UnknownProfile",
            SHARING_PATH ".profile");
}

TEST(the_driver_branch_changes_only_without_gpu_nodes)
{
    struct order busy = accepted(on_aws(WHOLE("g6.xlarge", 1)));
    assert_contains(refused(update(&busy, BRANCH("590")), "GpuNodesRunning", BRANCH_PATH),
                    "pool gpu");
    accepted(update(&busy, BRANCH("580")));

    struct order empty = accepted(on_aws(WHOLE("g6.xlarge", 0)));
    struct order_input change = update(&empty, BRANCH("590"));
    ck_assert_str_eq(accepted(change).spec->stack.driver_branch, "590");
    change.driver_use.gpu_nodes = 1;
    refused(change, "GpuNodesRunning", BRANCH_PATH);
}

TEST(the_driver_branch_must_fit_the_models_and_systems_in_use)
{
    json_object_set(json_at(catalog_document(), "gpuModels.L4"), "architecture",
                    arena_json(arena, json_string("Volta")));
    struct order first = accepted(on_aws(WHOLE("g6.xlarge", 0)));
    assert_contains(refused(update(&first, BRANCH("590")), "NoDriver", BRANCH_PATH),
                    "L4 GPUs of pool gpu. Choose 570 or 580");
    assert_contains(refused(on_aws(WHOLE("g6.xlarge", 0) "," BRANCH("590")), "NoDriver",
                            POOL_PATH ".machineType"),
                    "gpu.driverBranch");

    struct order_input change = update(&first, BRANCH("570"));
    *LIST_PUSH(arena, &change.driver_use.os_versions) = (struct pair){"gpu", "2150.9.0"};
    assert_contains(refused(change, "NoDriver", BRANCH_PATH), "2150.9.0");
}

static struct order_input upgrade_to(const struct order *current, const char *os_version)
{
    json_t *stacks = json_at(catalog_document(), "stacks");
    json_t *stack = json_deep_copy(json_object_get(stacks, "1.0.0"));
    json_object_set(json_at(stack, "os"), "versions", json_build(test_arena(), "[s]", os_version));
    json_object_set_new(stacks, "1.1.0", stack);
    json_object_set_new(catalog_document(), "currentStack", json_string("1.1.0"));
    struct order_input input = update(current, "");
    input.maintenance_version = "1.1.0";
    return input;
}

TEST(a_chosen_branch_survives_an_upgrade)
{
    struct order first = accepted(on_aws(WHOLE("g6.xlarge", 1) "," BRANCH("570")));
    struct order second = accepted(upgrade_to(&first, "2150.1.0"));
    ck_assert_str_eq(second.spec->stack.os_version, "2150.1.0");
    ck_assert_str_eq(second.spec->stack.driver_branch, "570");
    refused(upgrade_to(&first, "2150.9.0"), "NoDriver", BRANCH_PATH);
}

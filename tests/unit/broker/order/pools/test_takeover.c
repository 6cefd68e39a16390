#include "broker/order/pools/takeover.h"
#include "tests/unit/broker/order/fixture.h"

#define L4                                                                                         \
    "{'name':'l4','machineType':'g6.xlarge','haZones':false,'autoScalerMin':1,'autoScalerMax':"
#define T4                                                                                         \
    "{'name':'t4','machineType':'g4dn.xlarge','haZones':false,'autoScalerMin':0,'autoScalerMax':"  \
    "1}"
#define GUARD "'gpu':{'guard':'enforced'}"
#define STACK "'gpu':{'stack':'broker'}"

static struct order ordered(void)
{
    return accepted(creation("aws", FRANKFURT "," POOLS(L4 "2}")));
}

static struct pool_spec *l4_of(const struct order *order)
{
    return &order->spec->pools.items[1];
}

static struct order adopted(void)
{
    struct order order = ordered();
    l4_of(&order)->adopted = l4_of(&order)->unguarded = l4_of(&order)->own_driver = true;
    return order;
}

static const char *const other_updates[] = {
    "",
    "'administrators':['a@example.com']",
    POOLS(L4 "5}"),
    POOLS("{'name':'l4','machineType':'g6.2xlarge','haZones':false,'autoScalerMin':1,'"
          "autoScalerMax':2}"),
    "'gpu':{'access':'open'}",
    "'gpu':{'guard':'none','stack':'own'}",
};

TEST_EACH(an_update_that_does_not_ask_leaves_the_pools_as_adopted, other_updates)
{
    struct order before = adopted();
    struct order after = accepted(update(&before, other_updates[row]));
    ck_assert(l4_of(&after)->unguarded && l4_of(&after)->own_driver);
    ck_assert_int_eq(pool_node_taints(arena, l4_of(&after)).count, 0);
    ck_assert_int_eq(takeover_between(before.spec, after.spec), TAKEOVER_NONE);
}

TEST(guard_and_stack_come_one_at_a_time_in_either_order)
{
    struct order before = adopted();
    refused(update(&before, "'gpu':{'guard':'enforced','stack':'broker'}"), "InvalidValue",
            "parameters.gpu.stack");
    struct order guarded = accepted(update(&before, GUARD));
    ck_assert_int_eq(takeover_between(before.spec, guarded.spec), TAKEOVER_GUARD);
    ck_assert(spec_has_own_driver(guarded.spec));
    struct order moved = accepted(update(&before, STACK));
    ck_assert_int_eq(takeover_between(before.spec, moved.spec), TAKEOVER_STACK);
    ck_assert(spec_is_unguarded(moved.spec));
    ck_assert(
        spec_equal(accepted(update(&guarded, STACK)).spec, accepted(update(&moved, GUARD)).spec));
}

TEST(there_is_no_way_back_and_none_for_an_ordered_runtime)
{
    struct order before = adopted();
    struct order guarded = accepted(update(&before, GUARD));
    refused(update(&guarded, "'gpu':{'guard':'none'}"), "Immutable", "parameters.gpu.guard");
    struct order plain = ordered();
    refused(update(&plain, "'gpu':{'guard':'none'}"), "Immutable", "parameters.gpu.guard");
    refused(update(&plain, "'gpu':{'stack':'own'}"), "Immutable", "parameters.gpu.stack");
    ck_assert(spec_equal(accepted(update(&plain, GUARD)).spec, plain.spec));
    refused(creation("aws", FRANKFURT ",'gpu':{'guard':'none'}"), "UnknownField",
            "parameters.gpu.guard");
}

TEST(a_new_gpu_pool_waits_for_both)
{
    const char *path = "parameters.additionalWorkerNodePools[1].machineType";
    struct order before = adopted();
    assert_contains(refused(update(&before, POOLS(L4 "2}," T4)), "AdoptedGpuPools", path), "clash");
    refused(update(&before, POOLS(T4)), "AdoptedGpuPools", POOL_PATH ".machineType");
    struct order moved = accepted(update(&before, STACK));
    assert_contains(refused(update(&moved, POOLS(L4 "2}," T4)), "AdoptedGpuPools", path),
                    "set gpu.guard to enforced.");
    ck_assert(pool_is_guarded(
        spec_find_pool(accepted(update(&moved, GUARD "," POOLS(L4 "2}," T4))).spec, "t4")));
    struct order emptied = accepted(update(&before, POOLS("")));
    ck_assert(spec_has_guarded_pools(accepted(update(&emptied, POOLS(T4))).spec));
}

TEST(a_pools_own_gpu_taint_serves_as_the_guards)
{
    struct order before = adopted();
    *LIST_PUSH(arena, &l4_of(&before)->taints) = (struct taint){GPU_RESOURCE, "true", "NoSchedule"};
    struct order guarded = accepted(update(&before, GUARD));
    taint_list taints = pool_node_taints(arena, l4_of(&guarded));
    ck_assert_int_eq(taints.count, 1);
    ck_assert_str_eq(taints.items[0].value, "true");
}

TEST(only_the_move_needs_a_driver_of_the_brokers)
{
    struct order before = adopted();
    l4_of(&before)->os_version = "934.1.0";
    accepted(update(&before, GUARD "," POOLS(L4 "5}")));
    assert_contains(refused(update(&before, STACK), "NoDriver", "parameters.gpu.stack"), "934.1.0");
    l4_of(&before)->os_version = NULL;
    l4_of(&before)->os_name = "ubuntu";
    assert_contains(refused(update(&before, STACK), "NoDriver", "parameters.gpu.stack"), "ubuntu");
}

TEST(labels_for_the_clusters_own_stack_hold_up_the_move)
{
    struct order before = adopted();
    *LIST_PUSH(arena, &l4_of(&before)->labels) = (struct pair){"nvidia.com/mig.config", "mine"};
    refused(update(&before, STACK), "ReservedKey", "parameters.gpu.stack");
}

TEST(a_main_pool_with_gpus_cannot_be_tainted)
{
    struct order before = adopted();
    struct pool_spec *first = before.spec->pools.items;
    first->gpu = l4_of(&before)->gpu;
    first->adopted = first->unguarded = first->own_driver = true;
    refused(update(&before, GUARD), "NotSupported", "parameters.gpu.guard");
}

TEST(only_an_approver_may_ask)
{
    struct order before = adopted();
    struct order_input input = update(&before, GUARD);
    input.author = (struct order_author){"someone@example.com", .in_force = input.current};
    refused(input, "NotPermitted", "parameters.gpu.guard");
}

TEST(what_has_no_effect_yet_is_said)
{
    struct order before = adopted();
    string_list notes = {0};
    takeover_add_notes(arena, before.spec, accepted(update(&before, POOLS(L4 "5}"))).spec, &notes);
    ck_assert_int_eq(notes.count, 0);
    takeover_add_notes(arena, before.spec, accepted(update(&before, other_updates[3])).spec,
                       &notes);
    takeover_add_notes(arena, before.spec, accepted(update(&before, other_updates[4])).spec,
                       &notes);
    ck_assert_int_eq(notes.count, 2);
    assert_contains(notes.items[0], "does not check that its new nodes offer GPUs");
    assert_contains(notes.items[1], "only once gpu.guard is enforced");
}

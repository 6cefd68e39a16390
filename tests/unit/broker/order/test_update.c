#include "tests/unit/broker/order/fixture.h"

#define ONE_POOL(...) POOLS("{" POOL("gpu", __VA_ARGS__) "}")
#define L4_POOL ONE_POOL("g6.xlarge", NO_HA, 1, 4)

static struct order running(void)
{
    return accepted(creation("aws", FRANKFURT ",'autoScalerMax':6," L4_POOL));
}

static const char *const no_change[] = {
    "",
    FRANKFURT,
    L4_POOL,
    "'machineType':'m6i.large','autoScalerMin':3",
    POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 1, 4) ",'surge':true,'labels':{},'taints':[]}"),
};

TEST_EACH(saying_the_same_again_changes_nothing, no_change)
{
    struct order first = running();
    ck_assert(spec_equal(accepted(update(&first, no_change[row])).spec, first.spec));
}

TEST(top_level_keys_replace_the_stored_ones_and_the_rest_stays)
{
    struct order first = running();
    struct order second = accepted(update(&first, "'name':'new'," POOLS("")));
    assert_json(second.parameters,
                "{'name':'new','region':'eu-central-1','autoScalerMax':6," POOLS("") "}");
    ck_assert_str_eq(second.spec->name, "new");
    ck_assert_uint_eq(second.spec->pools.count, 1);
    ck_assert_int_eq(second.spec->pools.items[0].maximum, 6);
    ck_assert_str_eq(json_string_at(first.parameters, "name"), "lab");
}

TEST(some_things_cannot_change)
{
    struct order first = running();
    assert_contains(
        refused(update(&first, "'region':'us-east-1'"), "Immutable", "parameters.region"),
        "the runtime is in eu-central-1");
    refused(update(&first, ONE_POOL("g6.xlarge", HA, 3, 4)), "Immutable", POOL_PATH ".haZones");
    refused(update(&first, "'autoScalerMin':7"), "MinAboveMax", "parameters.autoScalerMin");
    struct order_input input = update(&first, "");
    input.plan = catalog_plan(input.catalog, "gcp");
    refused(input, "PlanChangeNotSupported", "plan_id");
}

TEST(a_pool_keeps_its_zones_and_may_take_any_type_that_they_offer)
{
    struct order first = accepted(creation("aws", FRANKFURT "," ONE_POOL("g4dn.xlarge", HA, 3, 4)));
    struct order second = accepted(update(&first, ONE_POOL("m6i.large", HA, 3, 4)));
    ck_assert_str_eq(zones_of(&second, "gpu"), zones_of(&first, "gpu"));
    ck_assert(!spec_has_gpus(second.spec));
    assert_contains(refused(update(&first, ONE_POOL("g6.xlarge", HA, 3, 4)), "MachineNotInZones",
                            POOL_PATH ".machineType"),
                    "add a pool under a new name with haZones: false");
}

static void drop_from_plan(void)
{
    json_object_set(json_at(catalog_document(), "plans.aws"), "additionalMachines",
                    test_json("['g4dn']"));
}

static void drop_from_region(void)
{
    json_object_del(json_at(catalog_document(), "providers.aws.families.g6.zones"), "eu-central-1");
}

static void drop_price(void)
{
    json_t *list = json_array_get(json_at(catalog_document(), "priceLists"), 0);
    ck_assert_int_eq(json_object_del(json_at(list, "machines"), "g6.xlarge"), 0);
}

static void drop_driver(void)
{
    json_object_set_new(json_at(catalog_document(), "gpuModels.L4"), "architecture",
                        json_string("Future"));
}

static const struct {
    void (*withdraw)(void);
    const char *code;
} withdrawals[] = {
    {drop_from_plan, "MachineNotOffered"},
    {drop_from_region, "MachineNotInRegion"},
    {drop_price, "NoPrice"},
    {drop_driver, "NoDriver"},
};

TEST_EACH(a_withdrawn_type_may_stay_and_shrink_but_not_grow, withdrawals)
{
    struct order first = running();
    withdrawals[row].withdraw();
    ck_assert(spec_equal(accepted(update(&first, L4_POOL)).spec, first.spec));
    struct order smaller = accepted(update(&first, ONE_POOL("g6.xlarge", NO_HA, 0, 1)));
    ck_assert(spec_has_gpus(smaller.spec));
    assert_contains(refused(update(&first, ONE_POOL("g6.xlarge", NO_HA, 1, 5)),
                            withdrawals[row].code, POOL_PATH ".machineType"),
                    "autoScalerMax within 4");
}

TEST(the_stack_stays_pinned_and_decides_on_drivers)
{
    struct order first = accepted(creation("aws", FRANKFURT));
    first.spec->stack.os_version = "934.1.0";
    first.spec->networking.nodes = "10.1.0.0/16";
    first.spec->credentials_binding = "earlier";
    ck_assert(spec_equal(accepted(update(&first, "")).spec, first.spec));
    assert_contains(refused(update(&first, L4_POOL), "NoDriver", POOL_PATH ".machineType"),
                    "gardenlinux 934.1.0. You can upgrade the runtime");
}

TEST(a_runtime_can_shrink_after_its_plan_has_left_its_platform_region)
{
    struct order first = running();
    json_array_clear(json_at(catalog_document(), "plans.aws.regions.cf-eu11"));
    struct order_input input = update(&first, POOLS(""));
    input.platform_region = "cf-eu11";
    ck_assert(!spec_has_gpus(accepted(input).spec));
}

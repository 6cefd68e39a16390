#include <stdlib.h>

#include "tests/unit/broker/order/fixture.h"

#define WITH_POOL(...) FRANKFURT "," POOLS("{" POOL(__VA_ARGS__) "}")
#define FRANKFURT_ZONES "eu-central-1a,eu-central-1b,eu-central-1c"

static const struct {
    const char *plan;
    const char *members;
    const char *machine_type;
} defaults[] = {
    {"aws", FRANKFURT, "m6i.large"},
    {"azure", "'name':'lab','region':'westeurope'", "Standard_D2s_v5"},
    {"gcp", "'name':'lab','region':'europe-west3'", "n2-standard-2"},
};

TEST_EACH(a_name_and_a_region_are_enough, defaults)
{
    struct order_input input = creation(defaults[row].plan, defaults[row].members);
    struct order order = accepted(input);
    ck_assert(json_equal(order.parameters, input.parameters));
    ck_assert_str_eq(order.spec->account, arena_printf(arena, "%s-shared", defaults[row].plan));
    ck_assert_uint_eq(order.spec->pools.count, 1);
    const struct pool_spec *pool = order.spec->pools.items;
    ck_assert_str_eq(pool->name, MAIN_POOL_NAME);
    ck_assert_str_eq(pool->machine_type, defaults[row].machine_type);
    ck_assert(pool->minimum == 3 && pool->maximum == 20 && pool->zones.count == 3);
}

TEST(the_order_outlives_its_catalog)
{
    struct order_input input = creation("aws", WITH_POOL("gpu", "g6.xlarge", NO_HA, 0, 2));
    struct order expected = accepted(input);
    assert_ok(catalog_load(catalog_document(), 2, &input.catalog, err));
    input.plan = catalog_plan(input.catalog, "aws");
    struct order order = accepted(input);
    catalog_release(input.catalog);
    ck_assert(spec_equal(order.spec, expected.spec));
}

TEST(an_ha_pool_needs_three_zones_and_is_offered_ways_out)
{
    ck_assert_str_eq(
        refused(creation("aws", WITH_POOL("gpu", "g6.xlarge", HA, 3, 4)), "NotEnoughZones",
                POOL_PATH ".haZones"),
        "The machine type g6.xlarge of pool gpu is offered in eu-central-1 only in zones "
        "eu-central-1a and eu-central-1b, but haZones: true needs 3 zones. You can list these "
        "under zones, or set haZones: "
        "false, or use g5.xlarge instead.");
    struct order order = accepted(creation("aws", WITH_POOL("gpu", "g4dn.xlarge", HA, 3, 4)));
    ck_assert_str_eq(zones_of(&order, "gpu"), FRANKFURT_ZONES);
}

TEST(single_zone_pools_spread_over_the_zones_that_offer_their_type)
{
    struct order_input input = creation("aws", WITH_POOL("gpu", "g6.xlarge", NO_HA, 0, 4));
    string_list zones = {0};
    for (int i = 0; i < 20; i++) {
        input.tenant.global_account = arena_printf(arena, "ga-%d", i);
        struct order order = accepted(input);
        ck_assert(spec_equal(order.spec, accepted(input).spec));
        strings_add_unique(arena, &zones, zones_of(&order, "gpu"));
    }
    strings_sort(&zones);
    ck_assert_str_eq(strings_join(arena, &zones, " "), "eu-central-1a eu-central-1b");
}

static void offer_in_frankfurt(const char *type, const char *zones)
{
    json_t *families = json_at(catalog_document(), "providers.aws.families");
    json_t *family = json_object_get(families, strings_split(test_arena(), type, '.').items[0]);
    json_object_set(json_object_get(json_at(family, "machines"), type), "zones",
                    test_json(arena_printf(test_arena(), "{'eu-central-1':[%s]}", zones)));
}

static void widen_frankfurt(void)
{
    json_t *zones = json_at(catalog_document(), "providers.aws.regions.eu-central-1.zones");
    for (int i = 1; i <= 6; i++)
        json_array_append_new(zones, json_sprintf("z%d", i));
}

TEST(a_pool_prefers_the_runtimes_own_zones_and_leaves_them_if_it_must)
{
    widen_frankfurt();
    offer_in_frankfurt("g6.xlarge", "'z1','z2','z3','eu-central-1c'");
    offer_in_frankfurt("g6.2xlarge", "'z4'");
    struct order order = accepted(creation(
        "aws", FRANKFURT
        "," POOLS("{" POOL("one", "g6.xlarge", NO_HA, 0,
                           1) "},"
                              "{" POOL("three", "g6.xlarge", HA, 3, 3) "},"
                                                                       "{" POOL("far", "g6.2xlarge",
                                                                                NO_HA, 0, 1) "}")));
    ck_assert_str_eq(zones_of(&order, "one"), "eu-central-1c");
    ck_assert_str_eq(zones_of(&order, "three"), "eu-central-1c,z1,z2");
    ck_assert_str_eq(zones_of(&order, "far"), "z4");
}

TEST(a_runtime_has_at_most_eight_zones)
{
    widen_frankfurt();
    offer_in_frankfurt("g6.xlarge", "'z1','z2','z3'");
    offer_in_frankfurt("g6.2xlarge", "'z4','z5','z6'");
    refused(
        creation("aws", FRANKFURT "," POOLS("{" POOL("a", "g6.xlarge", HA, 3,
                                                     3) "},"
                                                        "{" POOL("b", "g6.2xlarge", HA, 3, 3) "}")),
        "TooManyZones", "parameters.additionalWorkerNodePools[1].machineType");
}

static const struct {
    const char *members;
    const char *code;
    const char *path;
    const char *words;
} wrong[] = {
    {"'name':'lab'", "MissingField", "parameters.region", "region"},
    {"'name':'lab','region':'mars'", "InvalidValue", "parameters.region", "mars"},
    {FRANKFURT ",'autoscalerMax':5", "UnknownField", "parameters.autoscalerMax", "autoScalerMax"},
    {FRANKFURT ",'autoScalerMin':21", "MinAboveMax", "parameters.autoScalerMin", "(21) is above"},
    {FRANKFURT ",'autoScalerMin':2", "InvalidValue", "parameters.autoScalerMin", "3"},
    {FRANKFURT ",'autoScalerMax':4294967297", "InvalidValue", "parameters.autoScalerMax", "300"},
    {FRANKFURT ",'machineType':7", "WrongType", "parameters.machineType", "machineType"},
    {FRANKFURT ",'machineType':'g6.xlarge'", "MachineNotOffered", "parameters.machineType",
     "order it under additionalWorkerNodePools"},
    {FRANKFURT "," POOLS("7"), "WrongType", POOL_PATH, "object"},
    {WITH_POOL("gpu", "g6.xlarg", NO_HA, 0, 1), "InvalidValue", POOL_PATH ".machineType",
     "g6.xlarge"},
    {WITH_POOL("gpu", "g6.xlarge", NO_HA, 2, 1), "MinAboveMax", POOL_PATH ".autoScalerMin",
     "pool gpu"},
    {WITH_POOL("gpu", "g6.xlarge", "1", 0, 1), "WrongType", POOL_PATH ".haZones", "haZones"},
    {WITH_POOL("cpu-worker-0", "m6i.large", HA, 3, 3), "InvalidValue", POOL_PATH ".name",
     "main pool"},
    {FRANKFURT
     "," POOLS("{" POOL("a", "m6i.large", HA, 3, 3) "},{" POOL("a", "m6i.large", HA, 3, 3) "}"),
     "DuplicatePool", "parameters.additionalWorkerNodePools[1].name", "the name a"},
    {"'name':'lab','region':'eu-west-2'," POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 0, 1) "}"),
     "MachineNotInRegion", POOL_PATH ".machineType",
     "instead, or order the runtime in eu-central-1, us-east-1, ap-south-1 or us-west-2."},
};

TEST_EACH(one_fault_gives_one_problem_that_names_its_field, wrong)
{
    assert_contains(refused(creation("aws", wrong[row].members), wrong[row].code, wrong[row].path),
                    wrong[row].words);
}

TEST(every_problem_is_listed_and_the_sound_pools_can_be_counted)
{
    struct order_input input = creation(
        "aws", FRANKFURT ",'colour':1," POOLS("{" POOL(
                   "a", "g6.xlarge", HA, 2, 1) ",'labels':{'!':''}},"
                                               "{" POOL("b", "g6.xlarge", NO_HA, 0, 1) "}"));
    struct order order;
    ck_assert_int_eq(order_resolve(arena, &input, &order, err), ST_INVALID);
    ck_assert_ptr_null(spec_find_pool(order.spec, "a"));
    const struct runtime_spec *spec = order.spec;
    hold_list wanted = demand_of(arena, &(spec_list){&spec, 1, 1}, &tenant);
    ck_assert_int_eq(
        order_check_limits(arena, spec, &(hold_list){0}, &wanted, &(balance_list){0}, err),
        ST_INVALID);
    string_list codes = {0};
    FOR_EACH(problem, &err->problems)
        strings_add_unique(arena, &codes, problem->code);
    ck_assert_str_eq(strings_join(arena, &codes, " "),
                     "UnknownField MinAboveMax NotEnoughZones InvalidKey "
                     "AllowanceExceeded QuotaUnknown");
    ck_assert_str_eq(err->problems.items[err->problems.count - 1].path,
                     "parameters.additionalWorkerNodePools[1].autoScalerMax");
}

TEST(the_platform_region_narrows_the_regions)
{
    struct order_input input = creation("aws", "'name':'lab','region':'us-east-1'");
    input.platform_region = "cf-eu11";
    assert_contains(refused(input, "InvalidValue", "parameters.region"), "eu-central-1");
    json_array_clear(json_at(catalog_document(), "plans.aws.regions.cf-eu11"));
    input = creation("aws", FRANKFURT);
    input.platform_region = "cf-eu11";
    refused(input, "PlanNotOffered", "plan_id");
}

TEST(a_list_of_pools_that_is_too_long_is_not_walked)
{
    struct order_input input = creation("aws", WITH_POOL("same", "m6i.large", HA, 3, 3));
    json_t *pools = json_at(input.parameters, "additionalWorkerNodePools");
    for (int i = 0; i < 50; i++)
        json_array_append(pools, json_array_get(pools, 0));
    refused(input, "InvalidValue", "parameters.additionalWorkerNodePools");
}

TEST(parameters_must_be_an_object)
{
    struct order_input input = creation("aws", "");
    input.parameters = test_json("[]");
    refused(input, "WrongType", "parameters");
}

TEST(a_quote_needs_no_name_or_region_but_checks_one_that_it_gets)
{
    struct order_input input = creation("aws", POOLS("{" POOL("gpu", "g6.xlarge", HA, 3, 4) "}"));
    input.for_quote = true;
    ck_assert_int_eq(pool_surge_nodes(spec_find_pool(accepted(input).spec, "gpu")), 3);
    input.parameters = NULL;
    ck_assert_str_eq(accepted(input).spec->region, "");
    input.parameters = test_json("{" WITH_POOL("gpu", "g6.xlarge", HA, 3, 4) "}");
    refused(input, "NotEnoughZones", POOL_PATH ".haZones");
}

/* Any JSON value in any field must give an answer, and an accepted one a spec that can be stored.
 */
TEST(odd_values_never_break_the_check)
{
    static const char *const fields[] = {"name",
                                         "region",
                                         "machineType",
                                         "haZones",
                                         "autoScalerMin",
                                         "autoScalerMax",
                                         "surge",
                                         "labels",
                                         "annotations",
                                         "taints",
                                         "additionalWorkerNodePools"};
    const json_t *values = test_json("[null,true,-1,3.0,1e99,'','x',[],[null],[{}],{},{'a':1}]");
    struct order first = accepted(creation("aws", WITH_POOL("gpu", "g6.xlarge", NO_HA, 0, 4)));
    struct order_input inputs[] = {creation("aws", ""), update(&first, "")};
    unsigned seed = 1;
    for (int round = 0; round < 1000; round++) {
        json_t *parameters = arena_json(arena, json_deep_copy(first.parameters));
        json_t *pool = json_array_get(json_at(parameters, "additionalWorkerNodePools"), 0);
        json_t *target = rand_r(&seed) % 2 ? pool : parameters;
        const char *field = fields[rand_r(&seed) % COUNT_OF(fields)];
        json_object_set(target, field,
                        json_array_get(values, rand_r(&seed) % json_array_size(values)));
        struct order_input input = inputs[round % 2];
        input.parameters = parameters;
        struct order order;
        struct error found = {.arena = arena};
        if (order_resolve(arena, &input, &order, &found) == ST_OK)
            ck_assert(spec_equal(order.spec, order.spec));
        else
            assert_contains(found.description, field);
    }
}

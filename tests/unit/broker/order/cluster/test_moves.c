#include "tests/unit/broker/order/fixture.h"

static struct order running(void)
{
    return accepted(
        creation("aws", FRANKFURT "," POOLS("{" POOL("gpu", "g6.xlarge", NO_HA, 1, 4) "}")));
}

static json_t *patched_copy(const json_t *original, const char *patch)
{
    json_t *copy = json_deep_copy(original);
    json_object_update_recursive(copy, test_json(patch));
    return copy;
}

static struct order_input plan_change(const struct order *current, const char *patch)
{
    json_t *plans = json_at(catalog_document(), "plans");
    json_t *target = patched_copy(json_at(plans, "aws"), patch);
    json_object_update(target, test_json("{'id':'big-id','upgradableToPlans':[]}"));
    json_object_set_new(plans, "big", target);
    json_object_set(json_at(plans, "aws"), "upgradableToPlans", test_json("['big']"));
    struct order_input input = update(current, "");
    input.plan = catalog_plan(input.catalog, "big");
    return input;
}

static struct order_input upgrade(const struct order *current, const char *version,
                                  const char *patch)
{
    json_t *stacks = json_at(catalog_document(), "stacks");
    json_object_set_new(stacks, version, patched_copy(json_object_get(stacks, "1.0.0"), patch));
    json_object_set_new(catalog_document(), "currentStack", json_string(version));
    struct order_input input = update(current, "");
    input.maintenance_version = version;
    return input;
}

TEST(a_plan_changes_only_in_the_listed_direction)
{
    struct order first = running();
    struct order second = accepted(plan_change(&first, "{}"));
    ck_assert_str_eq(second.spec->plan_id, "big-id");
    struct order_input back = update(&second, "");
    back.plan = catalog_plan(back.catalog, "aws");
    refused(back, "PlanChangeNotSupported", "plan_id");
}

TEST(a_new_plan_must_offer_what_the_runtime_has)
{
    struct order first = running();
    refused(plan_change(&first, "{'regions':{'default':['us-east-1']}}"), "PlanNotOffered",
            "plan_id");
    refused(plan_change(&first, "{'additionalMachines':['g4dn']}"), "MachineNotOffered", "plan_id");
    struct order_input input = plan_change(&first, "{'internalOnlyMachines':['g6']}");
    input.license_type = "CUSTOMER";
    refused(input, "InternalOnly", "plan_id");
}

TEST(a_control_plane_becomes_highly_available_by_a_plan_change_or_an_upgrade_and_stays_so)
{
    struct order first = running();
    struct order second = accepted(plan_change(&first, "{'controlPlaneFailureTolerance':'node'}"));
    ck_assert_str_eq(second.spec->failure_tolerance, "node");
    json_object_set_new(json_at(catalog_document(), "plans.aws"), "controlPlaneFailureTolerance",
                        json_string("zone"));
    ck_assert_ptr_null(accepted(update(&first, "")).spec->failure_tolerance);
    ck_assert_str_eq(accepted(upgrade(&first, "1.1.0", "{}")).spec->failure_tolerance, "zone");

    struct order third = running();
    ck_assert_str_eq(third.spec->failure_tolerance, "zone");
    refused(plan_change(&third, "{'controlPlaneFailureTolerance':'node'}"), "Immutable", "plan_id");
    json_object_del(json_at(catalog_document(), "plans.aws"), "controlPlaneFailureTolerance");
    ck_assert_str_eq(accepted(plan_change(&third, "{}")).spec->failure_tolerance, "zone");
}

TEST(the_pin_moves_only_when_asked_and_then_touches_every_pool)
{
    struct order first = running();
    struct order second = accepted(upgrade(&first, "1.10.0", "{'driver':{'branch':'590'}}"));
    ck_assert_str_eq(second.spec->stack.driver_branch, "590");
    FOR_EACH(pool, &second.spec->pools)
        ck_assert(pool_gets_new_nodes(spec_find_pool(first.spec, pool->name), pool));
    ck_assert(spec_equal(accepted(update(&first, "")).spec, first.spec));
    ck_assert(spec_equal(accepted(upgrade(&second, "1.10.0", "{}")).spec, second.spec));
    refused(upgrade(&second, "1.9.0", "{}"), "NotAnUpgrade", "maintenance_info.version");
    refused(upgrade(&second, "2.0.0", "{'os':{'versions':['1877.9.0']}}"), "NotAnUpgrade",
            "maintenance_info.version");
}

TEST(an_upgrade_needs_a_driver_for_every_gpu_pool)
{
    struct order first = running();
    json_object_set(json_at(catalog_document(), "drivers"), "next",
                    test_json("{'580':{'osVersions':['1877.23.0'],'architectures':['Turing']}}"));
    assert_contains(
        refused(upgrade(&first, "1.1.0",
                        "{'driver':{'repository':'next'},'os':{'versions':['1877.23.0']}}"),
                "NoDriver", "maintenance_info.version"),
        "g6.xlarge of pool gpu");
}

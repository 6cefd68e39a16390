#include "broker/catalog/rules/machines.h"
#include "broker/catalog/rules/profile.h"
#include "broker/order/preview_changes.h"
#include "tests/unit/broker/order/fixture.h"

#define AZURE "'name':'lab','region':'westeurope'"
#define GPU_POOL(name, type, max) "{" POOL(name, type, NO_HA, 0, max) "}"
#define L4 GPU_POOL("gpu", "g6.xlarge", 2)
#define A100_TYPE "Standard_NC24ads_A100_v4"
#define A100 GPU_POOL("gpu", A100_TYPE, 2)
#define V(version) "{'version':'" version "'},"
#define EXPIRED(version) "{'version':'" version "','expirationDate':'2026-01-01T00:00:00Z'},"
#define GENERATIONS                                                                                \
    "'machineCapabilities':[{'name':'hypervisorType','values':['gen2','gen1']}],"                  \
    "'machineTypes':[{'name':'" A100_TYPE "','capabilities':{'hypervisorType':['gen2']}}],"

/* Gives the order's provider a CloudProfile with these versions of the OS. */
static struct order_input offering(struct order_input input, const char *versions, const char *more)
{
    struct arena *arena = test_arena();
    json_t *profile =
        test_json(arena_printf(arena,
                               "{'spec':{%s 'kubernetes':{'versions':[{'version':'1.34.3'}]},"
                               "'machineImages':[{'name':'gardenlinux','versions':[%s {}]}]}}",
                               more, versions));
    ((struct provider *)input.plan->provider)->profile =
        profile_from_digest(arena, profile_digest(arena, profile), NULL);
    return input;
}

static const char *os_of(struct order order, const char *pool)
{
    return pool_os_version(order.spec, spec_find_pool(order.spec, pool));
}

/* A runtime, and the catalog's stack, as the first release stored them. */
static struct order first_release(const char *plan, const char *members)
{
    json_object_set(json_object_get(json_at(catalog_document(), "stacks"), "1.0.0"), "os",
                    test_json("{'name':'gardenlinux','version':'1877.10.0'}"));
    struct order order = accepted(creation(plan, members));
    FOR_EACH(pool, &order.spec->pools) {
        pool->form = POOL_FORM_FIRST;
        pool->os_version = NULL;
    }
    return order;
}

static struct order_input upgrade(const struct order *current, const char *os_version)
{
    json_t *stacks = json_at(catalog_document(), "stacks");
    json_t *stack = json_deep_copy(json_object_get(stacks, "1.0.0"));
    json_object_set_new(json_at(stack, "os"), "version", json_string(os_version));
    json_object_set_new(stacks, "1.1.0", stack);
    json_object_set_new(catalog_document(), "currentStack", json_string("1.1.0"));
    struct order_input input = update(current, "");
    input.maintenance_version = "1.1.0";
    return input;
}

static const char *reasons(const struct order *before, struct order after, const char *pool)
{
    pool_change_list changes =
        preview_changes(test_arena(), before->spec, after.spec, &(running_node_list){0});
    FOR_EACH(change, &changes) {
        if (text_equal(change->after->name, pool))
            return strings_join(test_arena(), &change->reasons, " ");
    }
    return "no such pool";
}

static const struct {
    const char *versions;
    const char *taken;
} offers[] = {
    {V("1877.20.0") V("1877.23.0") V("1877.24.0") V("2150.1.0"), "1877.23.0"},
    {V("1877.20.0") V("1877.21.0") EXPIRED("1877.23.0"), "1877.21.0"},
    {V("1877.20.0") "{'version':'1877.23.0','classification':'preview'},", "1877.20.0"},
    {"{'version':'1877.23.0','classification':'preview'},", "1877.23.0"},
    {V("1877.20.0") "{'version':'1877.23.0','lifecycle':[{'classification':'preview'},"
                    "{'classification':'supported','startTime':'2030-01-01T00:00:00Z'}]},",
     "1877.20.0"},
};

TEST_EACH(a_new_runtime_takes_the_newest_os_of_its_stack_that_is_offered, offers)
{
    struct order order =
        accepted(offering(creation("aws", FRANKFURT "," POOLS(L4)), offers[row].versions, ""));
    ck_assert_str_eq(order.spec->stack.os_version, offers[row].taken);
    ck_assert_str_eq(os_of(order, "gpu"), offers[row].taken);
}

TEST(an_os_without_a_driver_or_of_another_major_version_is_never_taken)
{
    const char *versions = EXPIRED("1877.23.0") V("1877.24.0") V("2150.1.0");
    assert_contains(refused(offering(creation("aws", FRANKFURT "," POOLS(L4)), versions, ""),
                            "VersionNotOffered", ""),
                    "1877.23.0 expired on 2026-01-01");
}

TEST(the_os_has_a_driver_of_the_chosen_branch)
{
    json_object_set(json_at(json_object_get(json_at(catalog_document(), "stacks"), "1.0.0"), "os"),
                    "versions", test_json("['2150.9.0','2150.7.0']"));
    struct order order = accepted(creation("aws", FRANKFURT ",'gpu':{'driverBranch':'570'}"));
    ck_assert_str_eq(order.spec->stack.os_version, "2150.7.0");
    ck_assert_str_eq(accepted(creation("aws", FRANKFURT)).spec->stack.os_version, "2150.9.0");
}

TEST(when_the_pinned_os_has_expired_only_new_pools_get_a_later_one)
{
    const char *versions = EXPIRED("1877.10.0") V("1877.22.0") V("1877.24.0");
    struct order first = first_release("aws", FRANKFURT "," POOLS(L4));
    const char *more =
        POOLS(L4 "," GPU_POOL("more", "g6.xlarge", 2) "," GPU_POOL("cpu", "m6i.large", 2));
    struct order second = accepted(offering(update(&first, more), versions, ""));
    ck_assert_str_eq(os_of(second, "gpu"), "1877.10.0");
    ck_assert_str_eq(reasons(&first, second, "gpu"), "");
    ck_assert_str_eq(os_of(second, "more"), "1877.22.0");
    ck_assert_str_eq(os_of(second, "cpu"), "1877.24.0");
    ck_assert_int_eq(spec_find_pool(second.spec, "more")->form, POOL_FORM_SORTED);
    ck_assert(spec_equal(accepted(offering(update(&second, more), "", "")).spec, second.spec));
    ck_assert_str_eq(
        accepted(offering(creation("aws", FRANKFURT), versions, "")).spec->stack.os_version,
        "1877.22.0");
}

TEST(an_upgrade_counts_on_where_maintenance_has_moved_a_pool)
{
    struct order first = first_release("aws", FRANKFURT "," POOLS(L4));
    struct order_input input = upgrade(&first, "1877.22.0");
    *LIST_PUSH(arena, &input.driver_use.os_versions) = (struct pair){"gpu", "1877.23.0"};
    struct order second = accepted(input);
    ck_assert_str_eq(os_of(second, "gpu"), "1877.23.0");
    ck_assert_str_eq(reasons(&first, second, "gpu"), "workerConfig");
    ck_assert_str_eq(reasons(&first, second, MAIN_POOL_NAME), "osVersion workerConfig");
    input.driver_use.os_versions.items[0].value = "1877.24.0";
    assert_contains(refused(input, "NoDriver", "maintenance_info.version"), "1877.24.0");
}

#define SHARED(type)                                                                               \
    "{" POOL("gpu", type, NO_HA, 0, 2) ",'sharing':{'mode':'time-slicing','replicas':2}}"

static const struct {
    const char *plan;
    const char *members;
    const char *main_reasons;
    const char *gpu_reasons;
} forms[] = {
    {"aws", FRANKFURT "," POOLS(L4), "workerConfig", "workerConfig"},
    {"gcp", "'name':'lab','region':'europe-west3'," POOLS(GPU_POOL("gpu", "g2-standard-4", 2)), "",
     "workerConfig"},
    {"azure", AZURE "," POOLS(GPU_POOL("gpu", "Standard_NC4as_T4_v3", 2)), "", ""},
    {"azure", AZURE "," POOLS(SHARED("Standard_NC4as_T4_v3")), "", "workerConfig"},
    {"azure", AZURE "," POOLS(A100), "", "osVersion"},
};

TEST_EACH(only_an_upgrade_changes_a_pools_form_and_its_preview_says_where_that_rolls, forms)
{
    struct order first = first_release(forms[row].plan, forms[row].members);
    ck_assert(spec_equal(accepted(update(&first, forms[row].members)).spec, first.spec));
    struct order second = accepted(upgrade(&first, "1877.10.0"));
    ck_assert_str_eq(reasons(&first, second, MAIN_POOL_NAME), forms[row].main_reasons);
    ck_assert_str_eq(reasons(&first, second, "gpu"), forms[row].gpu_reasons);
}

TEST(an_a100_on_azure_gets_an_image_of_generation_2_or_is_refused)
{
    struct order_input input = creation("azure", AZURE "," POOLS(A100));
    struct order order = accepted(offering(input, V("1877.23.0") V("1877.22.0-gen2"), ""));
    ck_assert_str_eq(os_of(order, MAIN_POOL_NAME), "1877.23.0");
    ck_assert_str_eq(os_of(order, "gpu"), "1877.22.0-gen2");
    assert_contains(refused(offering(input, V("1877.23.0") V("1877.24.0-gen2"), ""),
                            "VersionNotOffered", POOL_PATH ".machineType"),
                    "generation 2");
}

static bool lists_a100(struct order_input input)
{
    machine_offer_list listed = {0};
    struct error err = {.arena = test_arena()};
    ck_assert_int_eq(machines_list(test_arena(), input.catalog,
                                   &(struct machine_filter){.plan = "azure"}, input.now, &listed,
                                   &err),
                     ST_OK);
    FOR_EACH(offer, &listed) {
        if (text_equal(offer->machine->name, A100_TYPE))
            return true;
    }
    return false;
}

TEST(a_type_without_its_image_is_not_listed)
{
    struct order_input input = creation("azure", AZURE);
    ck_assert(lists_a100(input));
    ck_assert(lists_a100(offering(input, V("1877.23.0") V("1877.22.0-gen2"), "")));
    ck_assert(!lists_a100(offering(input, V("1877.23.0") V("1877.24.0-gen2"), "")));
    ck_assert(!lists_a100(offering(input, V("1877.23.0") EXPIRED("1877.23.0-gen2"), "")));
}

TEST(past_the_stacks_os_generation_2_may_lag_behind)
{
    first_release("azure", AZURE);
    struct order_input input =
        offering(creation("azure", AZURE "," POOLS(A100)),
                 EXPIRED("1877.10.0") V("1877.23.0") V("1877.22.0-gen2"), "");
    ck_assert(lists_a100(input));
    ck_assert_str_eq(os_of(accepted(input), "gpu"), "1877.22.0-gen2");
}

TEST(a_profile_with_capabilities_needs_no_suffix)
{
    const char *versions =
        "{'version':'1877.23.0','capabilityFlavors':[{'hypervisorType':['gen1']}]},"
        "{'version':'1877.22.0','capabilityFlavors':[{'hypervisorType':['gen1']},"
        "{'hypervisorType':['gen2']}]},";
    struct order order =
        accepted(offering(creation("azure", AZURE "," POOLS(A100)), versions, GENERATIONS));
    ck_assert_str_eq(os_of(order, MAIN_POOL_NAME), "1877.23.0");
    ck_assert_str_eq(os_of(order, "gpu"), "1877.22.0");
}

TEST(the_generation_follows_the_machine_type_and_the_catalog_may_name_it)
{
    const char *t4 = POOLS(GPU_POOL("gpu", "Standard_NC4as_T4_v3", 2));
    struct order first = accepted(creation("azure", AZURE "," POOLS(A100)));
    struct order second = accepted(update(&first, t4));
    ck_assert_str_eq(os_of(second, "gpu"), "1877.23.0");
    ck_assert_str_eq(reasons(&first, second, "gpu"), "machineType osVersion");
    json_object_set_new(json_at(catalog_document(), "providers.azure.families.NCasT4_v3"),
                        "generation2", json_true());
    ck_assert_str_eq(os_of(accepted(update(&first, t4)), "gpu"), "1877.23.0-gen2");
}

TEST(a_stored_pool_that_cannot_boot_may_shrink_but_not_grow)
{
    struct order first = first_release("azure", AZURE "," POOLS(A100));
    accepted(update(&first, POOLS(GPU_POOL("gpu", A100_TYPE, 1))));
    refused(update(&first, POOLS(GPU_POOL("gpu", A100_TYPE, 3))), "VersionNotOffered",
            POOL_PATH ".machineType");
}

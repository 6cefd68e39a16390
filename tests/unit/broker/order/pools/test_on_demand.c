#include "tests/unit/broker/order/fixture.h"

#define IOWA "'name':'lab','region':'us-central1',"

static const char *const types[] = {"a3-highgpu-1g", "a3-highgpu-2g", "a3-highgpu-4g",
                                    "a3-ultragpu-8g"};

static const char *pool_of(const char *type, int maximum)
{
    return arena_printf(test_arena(),
                        IOWA POOLS("{'name':'gpu','machineType':'%s','haZones':false,"
                                   "'autoScalerMin':0,'autoScalerMax':%d}"),
                        type, maximum);
}

TEST_EACH(a_type_that_is_not_sold_on_demand_only_stays_or_shrinks_even_with_a_price, types)
{
    json_t *prices = json_array_get(json_at(catalog_document(), "priceLists"), 0);
    json_object_set_new(json_at(prices, "machines"), types[row], json_string("27.60"));
    struct order_input input = creation("gcp", pool_of(types[row], 2));
    assert_contains(refused(input, "MachineNotOffered", POOL_PATH ".machineType"),
                    "is not sold on demand");
    const struct machine *machine = plan_machine(input.plan, types[row]);
    ck_assert(!catalog_machine_is_offered(input.catalog, machine, NULL, input.now));

    struct order stored = accepted(creation("gcp", pool_of("a3-highgpu-8g", 2)));
    pool_set_machine(arena, &stored.spec->pools.items[1], machine);
    stored.parameters = (json_t *)input.parameters;
    ck_assert(spec_equal(accepted(update(&stored, pool_of(types[row], 2))).spec, stored.spec));
    accepted(update(&stored, pool_of(types[row], 1)));
    refused(update(&stored, pool_of(types[row], 3)), "MachineNotOffered", POOL_PATH ".machineType");
}

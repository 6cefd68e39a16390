#include "tests/unit/broker/order/fixture.h"

#define GPU_POOL                                                                                   \
    "{" POOL("gpu", "g6.xlarge", NO_HA, 1,                                                         \
             2) ",'surge':false,'labels':{'a':'b'},"                                               \
                "'annotations':{'c':'d'},'taints':[{'key':'e','effect':'NoExecute'}]}"
#define CPU_POOL "{" POOL("cpu", "m6i.large", HA, 3, 5) "}"

TEST(a_spec_survives_storage_and_the_order_of_its_pools_does_not_count)
{
    struct order order = accepted(creation("aws", FRANKFURT "," POOLS(GPU_POOL "," CPU_POOL)));
    ck_assert(spec_equal(order.spec, update(&order, "").current));
    ck_assert(spec_equal(order.spec, accepted(update(&order, POOLS(CPU_POOL "," GPU_POOL))).spec));
    ck_assert(!spec_equal(order.spec, accepted(update(&order, "'autoScalerMax':9")).spec));
    ck_assert(!spec_equal(order.spec, NULL));
    ck_assert(spec_has_gpus(order.spec) && !spec_has_gpus(NULL));
}

TEST(a_damaged_stored_spec_is_an_internal_error_that_names_the_field)
{
    struct runtime_spec *spec = accepted(creation("aws", FRANKFURT "," POOLS(GPU_POOL))).spec;
    json_t *stored = spec_to_json(arena, spec);
    json_object_del(json_at(json_array_get(json_at(stored, "pools"), 1), "gpu"), "model");
    ck_assert_int_eq(spec_from_json(arena, stored, &spec, err), ST_INTERNAL);
    assert_contains(err->description, "gpu.model");
    ck_assert_int_eq(spec_parse(arena, "{", &spec, err), ST_INTERNAL);
    ck_assert_int_eq(spec_parse(arena, "{\"format\":2}", &spec, err), ST_INTERNAL);
    ck_assert_int_eq(spec_parse(arena, NULL, &spec, err), ST_OK);
    ck_assert_ptr_null(spec);
}

TEST(a_higher_maximum_alone_makes_no_nodes)
{
    struct pool_spec before = {.machine_type = "a", .minimum = 1, .maximum = 2};
    struct pool_spec after = before;
    after.maximum = 5;
    ck_assert(!pool_gets_new_nodes(&before, &after));
    ck_assert(pool_gets_new_nodes(NULL, &after));
    after.minimum = 2;
    ck_assert(pool_gets_new_nodes(&before, &after));
    after = before;
    after.machine_type = "b";
    ck_assert(pool_gets_new_nodes(&before, &after));
}

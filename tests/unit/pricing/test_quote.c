#include "pricing/quote_json.h"
#include "tests/unit/pricing/prices.h"

static enum status quote_pools(struct quote_input input, const struct quote_pool *pools,
                               size_t count, json_t **json)
{
    price_lists prices = parsed_prices(default_prices_json());
    struct quote quote = {0};

    for (size_t i = 0; i < count && pools[i].name; i++)
        *LIST_PUSH(test_arena(), &input.pools) = pools[i];
    TRY(quote_calculate(test_arena(), prices.items, &input, &quote, test_error()));
    *json = quote_json(test_arena(), &quote);
    return ST_OK;
}

TEST(the_range_runs_from_minimum_to_maximum_with_surge_apart)
{
    const struct quote_pool pools[] = {{"cpu", "m6i.large", NULL, 0, 3, 3, 3, 0},
                                       {"gpu", "g6.xlarge", "L4", 1, 0, 4, 1, 0}};
    json_t *quote = NULL;

    assert_ok(quote_pools((struct quote_input){.hours = 720, .currency_per_cu = 500000}, pools, 2,
                          &quote));
    assert_json(json_at(quote, "min"), "{'cu': '777.60', 'amount': '388.80'}");
    assert_json(json_at(quote, "max"), "{'cu': '6652.80', 'amount': '3326.40'}");
    assert_json(json_at(quote, "surge"), "{'cuPerHour': '3.12'}");
}

TEST(gpu_hours_count_physical_gpus)
{
    const struct quote_pool pool = {"gpu", "g6.12xlarge", "L4", 4, 1, 1, 0, 0};
    json_t *quote = NULL;

    assert_ok(quote_pools((struct quote_input){.hours = 10}, &pool, 1, &quote));
    const json_t *line = json_array_get(json_at(quote, "lines"), 0);
    ck_assert_str_eq(json_string_at(line, "cuPerGpuHour"), "2.88");
    assert_json(json_at(line, "max"), "{'nodes': 1, 'quantity': '10.00', 'nodeHours': '10.00',"
                                      " 'gpuHours': '40.00', 'cu': '115.20'}");
}

#define FIXED(type, nodes, extra)                                                                  \
    {                                                                                              \
        "pool", type, NULL, 0, nodes, nodes, 0, extra                                              \
    }

/* The CU are outputs of kyma-project/price-calculator (Apache-2.0). */
static const struct {
    struct quote_input input;
    const char *sizes;
    struct quote_pool pools[3];
    const char *cu;
} kyma_cases[] = {
    {{.hours = 744}, "{}", {FIXED("m6i.16xlarge", 300, 0)}, "1714176.00"},
    {{.hours = 720}, "{'storageGiB': 32}", {FIXED("m6i.xlarge", 3, 0)}, "1036.80"},
    {{.hours = 720}, "{'storageGiB': 33}", {FIXED("m6i.xlarge", 3, 0)}, "1037.25"},
    {{.hours = 720}, "{'nfsGiB': 100}", {FIXED("m6i.xlarge", 3, 0)}, "1171.80"},
    {{.hours = 720}, "{'snapshotGiB': 320}", {FIXED("m6i.xlarge", 3, 0)}, "1180.80"},
    {{.hours = 720}, "{}", {FIXED("m6i.xlarge", 4, 10)}, "1440.00"},
    {{.hours = 1, .redis_tier = "Standard3"}, "{}", {FIXED("m6i.xlarge", 3, 0)}, "2.035625"},
    {{.hours = 730, .redis_tier = "Premium2"},
     "{'storageGiB': 640, 'nfsGiB': 1024, 'snapshotGiB': 96}",
     {FIXED("m6i.2xlarge", 6, 64), FIXED("r6i.12xlarge", 2, 96), FIXED("c7i.xlarge", 10, 0)},
     "19850.525"},
};

TEST_EACH(the_default_list_agrees_with_kymas_calculator, kyma_cases)
{
    json_t *quote = NULL;

    struct quote_input input = kyma_cases[row].input;
    input.sizes = test_json(kyma_cases[row].sizes);
    assert_ok(quote_pools(input, kyma_cases[row].pools, 3, &quote));
    ck_assert_str_eq(json_string_at(quote, "min.cu"), kyma_cases[row].cu);
}

TEST(what_has_no_price_is_not_quoted)
{
    const struct quote_pool pool = FIXED("x9.huge", 1, 0);
    json_t *quote = NULL;

    ck_assert_int_eq(
        quote_pools((struct quote_input){.hours = 1, .redis_tier = "Gold"}, &pool, 1, &quote),
        ST_INVALID);
    assert_contains(err->description, "no price for x9.huge");
    assert_contains(err->description, "redisTier Gold");
}

TEST(an_amount_that_does_not_fit_is_refused)
{
    const struct quote_pool pool = FIXED("p5.48xlarge", 300, 0);
    struct quote_input input = {.hours = 8784, .currency_per_cu = 100000 * MICROS_PER_UNIT};
    json_t *quote = NULL;

    ck_assert_int_eq(quote_pools(input, &pool, 1, &quote), ST_INVALID);
    assert_contains(err->description, "too large");
}

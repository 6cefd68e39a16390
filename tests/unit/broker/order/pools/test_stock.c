#include "broker/order/pools/stock.h"
#include "tests/unit/broker/order/fixture.h"

#define SINGLE "{" POOL("one", "g4dn.xlarge", NO_HA, 0, 2) "}"
#define SPREAD "{" POOL("many", "g4dn.2xlarge", HA, 3, 3) "}"

static const struct {
    const char *words;
    const char *blamed;
} messages[] = {
    {"Machine shoot--p--c-many-z2-5d8f failed", "g4dn.2xlarge eu-central-1b"},
    {"\"shoot--p--c-many-z1-5d8f\", \"shoot--p--c-many-z3-5d8f\": none in eu-central-1a",
     "g4dn.2xlarge eu-central-1a,g4dn.2xlarge eu-central-1c"},
    {"Machine shoot--p--c-too-many-z2-5d8f failed", ""},
    {"no capacity in eu-central-1b. You can currently get it in eu-central-1a, eu-central-1c.",
     "g4dn.2xlarge eu-central-1b"},
    {"no g4dn.2xlarge capacity in eu-central-1c", "g4dn.2xlarge eu-central-1c"},
    {"no m6i.large capacity in eu-central-1a", "m6i.large eu-central-1a"},
    {"no m6i.large2 capacity in eu-central-1a", "g4dn.2xlarge eu-central-1a"},
    {"no capacity",
     "g4dn.2xlarge eu-central-1a,g4dn.2xlarge eu-central-1b,g4dn.2xlarge eu-central-1c"},
};

static const char *listed(stock_out_list outs)
{
    string_list names = {0};
    FOR_EACH(out, &outs)
        strings_add(test_arena(), &names,
                    arena_printf(test_arena(), "%s %s", out->machine_type, out->zone));
    return strings_join(test_arena(), &names, ",");
}

TEST_EACH(a_stock_out_is_blamed_on_what_gardener_names, messages)
{
    struct order order = accepted(creation("aws", FRANKFURT "," POOLS(SPREAD)));
    ck_assert_str_eq(listed(stock_blame(arena, NULL, order.spec, "c", messages[row].words, 1)),
                     messages[row].blamed);
}

TEST(a_pool_that_gets_no_nodes_is_not_blamed)
{
    struct order before = accepted(creation("aws", FRANKFURT "," POOLS(SPREAD)));
    struct order after = accepted(update(&before, POOLS(SPREAD "," SINGLE)));
    ck_assert_str_eq(listed(stock_blame(arena, before.spec, after.spec, "c", "no capacity", 1)),
                     arena_printf(arena, "g4dn.xlarge %s", zones_of(&after, "one")));
}

TEST(machines_that_the_autoscaler_asked_for_are_not_taken_for_the_new_pool)
{
    struct order before = accepted(creation("aws", FRANKFURT "," POOLS(SPREAD)));
    struct order after = accepted(update(&before, POOLS(SPREAD "," SINGLE)));
    ck_assert_str_eq(
        listed(stock_blame(arena, before.spec, after.spec, "c", "shoot--p--c-many-z3-5d8f", 1)),
        "g4dn.2xlarge eu-central-1c");
}

TEST(a_new_pool_takes_the_zone_whose_stock_out_is_oldest)
{
    struct order_input input = creation("aws", FRANKFURT "," POOLS(SINGLE));
    stock_out_list known = {0};
    for (int i = 0; i < 3; i++)
        *LIST_PUSH(arena, &known) =
            (struct stock_out){"aws-shared", "eu-central-1", "g4dn.xlarge",
                               arena_printf(arena, "eu-central-1%c", 'a' + i), input.now - HOUR};
    input.stock_outs = &known;
    FOR_EACH(out, &known) {
        out->seen_at -= DAY;
        struct order order = accepted(input);
        ck_assert_str_eq(zones_of(&order, "one"), out->zone);
        out->seen_at += DAY;
    }
}

#include "broker/order/ledger.h"
#include "tests/unit/support.h"

static const struct {
    int64_t limit, external;
    micros overcommit;
    int64_t capacity;
} capacities[] = {
    {100, 30, 0, 70},      {100, 0, 1150000, 115}, /* 114 in floating point */
    {7, 0, 1500000, 10},   {100, 30, 2000000, 140},
    {10, 12, 2000000, -2}, {INT64_MAX, 0, 10000000, INT64_MAX},
};

TEST_EACH(the_ratio_applies_to_what_others_leave_and_rounds_down, capacities)
{
    struct balance balance = {.limit = capacities[row].limit,
                              .external = capacities[row].external,
                              .overcommit = capacities[row].overcommit};
    ck_assert_int_eq(balance_capacity(&balance), capacities[row].capacity);
}

static const micros ratios[] = {0, 1000001, 1100000, 1333333, 10000000};

TEST_EACH(the_advised_limit_is_the_smallest_that_is_enough, ratios)
{
    for (int64_t reserved = 1; reserved < 300; reserved++) {
        struct balance balance = {.external = 5, .reserved = reserved, .overcommit = ratios[row]};
        balance.limit = balance_limit_for(&balance, reserved);
        ck_assert_int_eq(balance_excess(&balance), 0);
        balance.limit--;
        ck_assert_int_gt(balance_excess(&balance), 0);
    }
}

TEST(a_sum_of_holds_is_in_key_order_and_without_zeros)
{
    struct ledger_key a = {"quota", "a", "r", "x"}, b = {"quota", "b", "r", "x"},
                      c = {"quota", "b", "r", "y"}, first = {"allowance", "z", "*", "*"};
    hold_list sum = {0};
    holds_add(arena, &sum,
              &(hold_list){.items = (struct hold[]){{c, 1}, {a, 2}, {b, 3}}, .count = 3}, 2);
    holds_add(arena, &sum,
              &(hold_list){.items = (struct hold[]){{b, 6}, {first, 5}, {c, 1}}, .count = 3}, -1);
    const struct hold expected[] = {{first, -5}, {a, 4}, {c, 1}};
    ck_assert_uint_eq(sum.count, COUNT_OF(expected));
    for (size_t i = 0; i < sum.count; i++) {
        ck_assert_int_eq(ledger_key_compare(&sum.items[i].key, &expected[i].key), 0);
        ck_assert_int_eq(sum.items[i].amount, expected[i].amount);
    }
}

#include "common/text/decimal.h"
#include "tests/unit/support.h"

static const struct {
    const char *text;
    micros value;
    const char *formatted;
} decimals[] = {
    {"0", 0, "0.00"},
    {"777.6", 777600000, "777.60"},
    {"0.595625", 595625, "0.595625"},
    {"-0.001", -1000, "-0.001"},
    {"1.0600000000", 1060000, "1.06"},
    {"9223372036854.775807", INT64_MAX, "9223372036854.775807"},
};

TEST_EACH(decimals_are_read_and_written_exactly, decimals)
{
    micros value = 1;
    ck_assert(decimal_parse(decimals[row].text, &value));
    ck_assert_int_eq(value, decimals[row].value);
    ck_assert_str_eq(decimal_format(arena, value), decimals[row].formatted);
}

static const char *const malformed[] = {"",
                                        "-",
                                        ".5",
                                        "1.",
                                        "1,5",
                                        "1e3",
                                        "+1",
                                        " 1",
                                        "1 ",
                                        "1.2.3",
                                        "0.0000001",
                                        "9223372036854.775808",
                                        "99999999999999999999",
                                        NULL};

TEST_EACH(malformed_decimals_are_refused, malformed)
{
    micros value = 0;
    ck_assert(!decimal_parse(malformed[row], &value));
}

TEST(json_numbers_are_read_as_they_were_written)
{
    const json_t *json =
        test_json("[1.06, 2, '0.35', 0.1234567, 1e300, 9223372036854775807, true]");
    const micros expected[] = {1060000, 2000000, 350000};

    for (size_t i = 0; i < json_array_size(json); i++) {
        micros value = 0;
        ck_assert_int_eq(decimal_from_json(json_array_get(json, i), &value),
                         i < COUNT_OF(expected));
        if (i < COUNT_OF(expected))
            ck_assert_int_eq(value, expected[i]);
    }
}

TEST(scaling_rounds_halves_away_from_zero)
{
    micros result = 0;
    ck_assert(decimal_scale(5, 1, 2, &result) && result == 3);
    ck_assert(decimal_scale(-5, 1, 2, &result) && result == -3);
    ck_assert(decimal_scale(4, 1, 3, &result) && result == 1);
}

TEST(only_a_result_that_does_not_fit_overflows)
{
    micros result = 0;
    ck_assert(decimal_scale(INT64_MAX, 3600, 3600, &result) && result == INT64_MAX);
    ck_assert(!decimal_add(&result, 1));
    ck_assert(!decimal_scale(INT64_MAX, 2, 1, &result));
    ck_assert(!decimal_multiply_to_cents(INT64_MAX, 2 * MICROS_PER_UNIT, &result));
}

TEST(money_is_rounded_once)
{
    micros money = 0;
    ck_assert(decimal_multiply_to_cents(153300000, 50000, &money) && money == 7670000);
    /* 0.0049995 would become 0.005 in millionths, and then a cent. */
    ck_assert(decimal_multiply_to_cents(9999, 500000, &money) && money == 0);
}

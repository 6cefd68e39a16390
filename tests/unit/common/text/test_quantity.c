#include "common/text/quantity.h"
#include "tests/unit/support.h"

static const struct {
    const char *text;
    int64_t count;
} spellings[] = {
    {"2", 2},
    {"+2", 2},
    {"2.", 2},
    {"2e0", 2},
    {"2E+0", 2},
    {"2000m", 2},
    {"2000e-3", 2},
    {"1k", 1000},
    {"1Ki", 1024},
    {"1E", LARGEST_COUNT},
    {"1e999", LARGEST_COUNT},
    {"0", 0},
    {"0e0", 0},
    {"-1", 0},
    {"1.5", 0},
    {"0x2", 0},
    {"nan", 0},
    {"2x", 0},
    {"k", 0},
    {"", 0},
    {NULL, 0},
};

TEST_EACH(a_count_is_read_in_every_spelling, spellings)
{
    ck_assert_int_eq(quantity_count(spellings[row].text), spellings[row].count);
}

static const struct {
    const char *text;
    int gib;
} sizes[] = {
    {"20Gi", 20}, {"1Ti", 1024},     {"1025Mi", 2},
    {"100G", 94}, {"1073741824", 1}, {"1e999", LARGEST_GIB},
    {"-1Gi", 0},  {"0x2Gi", 0},      {"inf", 0},
    {"20GB", 0},  {NULL, 0},
};

TEST_EACH(a_size_is_rounded_up_to_gib, sizes)
{
    ck_assert_int_eq(quantity_gib(sizes[row].text), sizes[row].gib);
}

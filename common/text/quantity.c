#include "common/text/quantity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/text.h"

static const struct {
    const char *name;
    double factor;
} suffixes[] = {
    {"", 1},        {"m", 1e-3},    {"k", 1e3},     {"M", 1e6},     {"G", 1e9},
    {"T", 1e12},    {"P", 1e15},    {"E", 1e18},    {"Ki", 0x1p10}, {"Mi", 0x1p20},
    {"Gi", 0x1p30}, {"Ti", 0x1p40}, {"Pi", 0x1p50}, {"Ei", 0x1p60},
};

/* 0 for what is no quantity. */
static double quantity_value(const char *quantity)
{
    if (!quantity)
        return 0;
    char *suffix = NULL;
    double number = strtod(quantity, &suffix);
    /* strtod also reads hexadecimal numbers, "inf" and "nan". */
    if (suffix > quantity + strspn(quantity, "0123456789+-.eE"))
        return 0;
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (text_equal(suffix, suffixes[i].name))
            return number * suffixes[i].factor;
    }
    return 0;
}

int64_t quantity_count(const char *quantity)
{
    double value = quantity_value(quantity);
    if (value >= LARGEST_COUNT)
        return LARGEST_COUNT;
    /* The API server rounds to thousandths. */
    int64_t thousandths = value > 0 ? (int64_t)((value * 1000) + 0.5) : 0;
    return thousandths % 1000 == 0 ? thousandths / 1000 : 0;
}

/* Doubles hold whole bytes exactly at these sizes. */
int quantity_gib(const char *quantity)
{
    return (int)fmax(0, fmin(ceil(quantity_value(quantity) / 0x1p30), LARGEST_GIB));
}

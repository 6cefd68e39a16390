#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/formats/table.h"

#define DIGITS "0123456789"
#define MAX_COUNT 999999999999
#define NOT_A_NUMBER "is not a whole number in plain digits"

/* Where the decimals start, or the end. A mark that occurs twice groups thousands. */
static const char *decimal_mark(const char *cell)
{
    const char *end = cell + strlen(cell);
    const char *last = end;
    while (last > cell && isdigit((unsigned char)last[-1]))
        last--;
    if (last == cell || !strchr(".,", last[-1]) || strchr(cell, last[-1]) != last - 1)
        return end;
    return last - 1;
}

/* Digits, either unbroken or in threes with one kind of mark between them. */
static bool is_grouped_well(const char *cell, const char *end)
{
    const char *at = cell + strspn(cell, DIGITS);
    char mark = *at;
    if (at == end)
        return at > cell;
    if (at == cell || at - cell > 3 || *cell == '0' || !strchr(".,' ", mark))
        return false;
    while (at < end && *at == mark && strspn(at + 1, DIGITS) == 3)
        at += 4;
    return at == end;
}

/* A spreadsheet shows 1234 as 1.23E+03, so only a form that spells out the units is exact. */
static const char *read_scientific(const char *cell, const char *exponent, int64_t *value)
{
    char *end = NULL;
    double number = strtod(cell, &end);
    if (*end || !isdigit((unsigned char)*cell) || cell[strspn(cell, DIGITS ".eE+-")])
        return NOT_A_NUMBER;
    if (number > MAX_COUNT)
        return "is too large";
    const char *point = strchr(cell, '.');
    if (strtol(exponent + 1, NULL, 10) > (point ? exponent - point - 1 : 0))
        return "may have been rounded, so write all its digits";
    *value = (int64_t)number;
    return number == floor(number) ? NULL : "is not a whole number";
}

const char *table_count(const char *cell, int64_t *value)
{
    if (!*cell)
        return "is empty";
    if (*cell == '-' && isdigit((unsigned char)cell[1]))
        return "is negative";
    const char *exponent = strpbrk(cell, "eE");
    if (exponent)
        return read_scientific(cell, exponent, value);
    const char *mark = decimal_mark(cell);
    if (!is_grouped_well(cell, mark))
        return NOT_A_NUMBER;
    /* A count is whole, so 1.536 has one meaning. 8.000 has two. */
    bool has_fraction = *mark && mark[1 + strspn(mark + 1, "0")];
    bool parts_thousands = *mark && is_grouped_well(cell, mark + strlen(mark));
    if (parts_thousands && !has_fraction)
        return "is ambiguous: the mark may part thousands or decimals, so write it without one";
    if (has_fraction && !parts_thousands)
        return "is not a whole number";
    mark += parts_thousands ? strlen(mark) : 0;

    *value = 0;
    for (; cell < mark; cell++) {
        if (isdigit((unsigned char)*cell))
            *value = *value * 10 + (*cell - '0');
        if (*value > MAX_COUNT)
            return "is too large";
    }
    return NULL;
}

const char *table_decimal(struct arena *arena, const char *number)
{
    const char *point = strchr(number, '.');
    return point && strspn(point + 1, DIGITS) == 3 && !point[4] ? arena_printf(arena, "%s0", number)
                                                                : number;
}

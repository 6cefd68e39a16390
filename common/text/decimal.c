#include "common/text/decimal.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DECIMALS 6
#define FEWEST_DECIMALS 2
#define MICROS_PER_CENT (MICROS_PER_UNIT / 100)
/* Below this, a double tells all millionths apart. */
#define LARGEST_EXACT_NUMBER 1e9

static bool append_digit(int64_t *value, char digit)
{
    return !__builtin_mul_overflow(*value, 10, value) &&
           !__builtin_add_overflow(*value, digit - '0', value);
}

bool decimal_parse(const char *text, micros *value)
{
    if (!text)
        return false;
    bool negative = *text == '-';
    const char *at = text + negative;
    int64_t result = 0;

    if (!isdigit((unsigned char)*at))
        return false;
    for (; isdigit((unsigned char)*at); at++)
        if (!append_digit(&result, *at))
            return false;
    if (*at && (*at++ != '.' || !isdigit((unsigned char)*at)))
        return false;
    for (int place = 0; place < DECIMALS; place++) {
        char digit = '0';
        if (isdigit((unsigned char)*at))
            digit = *at++;
        if (!append_digit(&result, digit))
            return false;
    }
    if (at[strspn(at, "0")] != '\0')
        return false;
    *value = negative ? -result : result;
    return true;
}

bool decimal_from_json(const json_t *json, micros *value)
{
    if (json_is_integer(json))
        return decimal_scale(MICROS_PER_UNIT, json_integer_value(json), 1, value);
    if (!json_is_real(json))
        return decimal_parse(json_string_value(json), value);

    double number = json_real_value(json);
    char text[32];
    if (number <= -LARGEST_EXACT_NUMBER || number >= LARGEST_EXACT_NUMBER)
        return false;
    snprintf(text, sizeof(text), "%.*f", DECIMALS, number);
    return strtod(text, NULL) == number && decimal_parse(text, value);
}

const char *decimal_text(char room[DECIMAL_TEXT_SIZE], micros value)
{
    uint64_t digits = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int decimals = DECIMALS;
    char *at = room + DECIMAL_TEXT_SIZE;

    for (; decimals > FEWEST_DECIMALS && digits % 10 == 0; decimals--)
        digits /= 10;
    *--at = '\0';
    for (int place = 0; place <= decimals || digits > 0; place++, digits /= 10) {
        if (place == decimals)
            *--at = '.';
        *--at = (char)('0' + digits % 10);
    }
    if (value < 0)
        *--at = '-';
    return at;
}

char *decimal_format(struct arena *arena, micros value)
{
    char room[DECIMAL_TEXT_SIZE];

    return arena_strdup(arena, decimal_text(room, value));
}

bool decimal_add(micros *sum, micros value)
{
    return !__builtin_add_overflow(*sum, value, sum);
}

bool decimal_scale(micros value, int64_t numerator, int64_t denominator, micros *result)
{
    __int128 product = (__int128)value * numerator;
    __int128 half = denominator / 2;
    __int128 rounded = (product < 0 ? product - half : product + half) / denominator;

    if (rounded > INT64_MAX || rounded < INT64_MIN)
        return false;
    *result = (micros)rounded;
    return true;
}

bool decimal_multiply_to_cents(micros value, micros factor, micros *result)
{
    int64_t cents = 0;

    return decimal_scale(value, factor, MICROS_PER_UNIT * MICROS_PER_CENT, &cents) &&
           decimal_scale(MICROS_PER_CENT, cents, 1, result);
}

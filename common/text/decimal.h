/* Exact amounts: integers of millionths inside, decimal strings outside. */
#pragma once

#include "common/arena.h"

typedef int64_t micros;

#define MICROS_PER_UNIT ((micros)1000000)

/* Digits with an optional minus sign and fraction. False for anything else, for more than six
 * significant decimals and for a value that does not fit. */
MUST_CHECK bool decimal_parse(const char *text, micros *value);
/* From a string as above, or from a JSON number of at most six decimals. */
MUST_CHECK bool decimal_from_json(const json_t *json, micros *value);
/* Two to six decimals, as many as are needed: "777.60", "0.595625". */
char *decimal_format(struct arena *arena, micros value);
/* The same without an arena. The text lies somewhere in `room`. */
#define DECIMAL_TEXT_SIZE 24
const char *decimal_text(char room[DECIMAL_TEXT_SIZE], micros value);

/* These give false when the result does not fit. */
MUST_CHECK bool decimal_add(micros *sum, micros value);
/* value * numerator / denominator, with halves rounded away from zero. `denominator` > 0. */
MUST_CHECK bool decimal_scale(micros value, int64_t numerator, int64_t denominator, micros *result);
/* value * factor, rounded once, to hundredths, with halves away from zero. */
MUST_CHECK bool decimal_multiply_to_cents(micros value, micros factor, micros *result);

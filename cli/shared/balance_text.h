/* The figures of a quota that come from outside, as tables show them. */
#pragma once

#include "common/formats/json.h"

/* Gives the API's `balance` an `age` and an `externalAge`, and makes `external` null while nobody
 * has reported it. */
void balance_add_ages(struct arena *arena, json_t *balance);

/* What a calculator's form offers, beside the list of machines. */
#pragma once

#include "broker/catalog/rules/catalog.h"

/* The answer to GET /api/v1/quotes/options, with the price list in force at `time`. */
json_t *quote_options(struct arena *arena, const struct catalog *catalog, millis time);

/* Pricing an order's parameters. It needs a catalog and nothing else. */
#pragma once

#include "pricing/quote.h"

#define QUOTE_DEFAULT_HOURS 720
#define QUOTE_MOST_HOURS 8784 /* a leap year */

struct catalog;

/* `request` is the body of POST /api/v1/quotes. ST_INVALID lists every problem. The quote borrows
 * from the catalog and the request. */
MUST_CHECK enum status quote_request(struct arena *arena, const struct catalog *catalog,
                                     const json_t *request, millis now, struct quote *quote,
                                     struct error *err);

struct runtime_spec;

/* Of a resolved order's pools, with every default of a quote. */
MUST_CHECK enum status quote_spec(struct arena *arena, const struct catalog *catalog,
                                  const struct runtime_spec *spec, millis now, struct quote *quote,
                                  struct error *err);

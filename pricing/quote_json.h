/* A quote as the API and the command line give it. */
#pragma once

#include "pricing/quote.h"

/* The arena owns it. */
json_t *quote_json(struct arena *arena, const struct quote *quote);

/* A quote as JSON text. A tree on the way would take a quarter of a request's time. */
#pragma once

#include "common/text/encoding.h"
#include "pricing/quote.h"

/* The arena owns the text. */
struct bytes quote_json(struct arena *arena, const struct quote *quote);

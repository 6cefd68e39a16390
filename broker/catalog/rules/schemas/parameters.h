/* The schemas of single parameters, for values that do not come with an order. */
#pragma once

#include "broker/catalog/rules/schemas/schema.h"

/* Of a top-level parameter that is the same in every plan. */
MUST_CHECK enum status parameter_schema(struct arena *arena, const char *name,
                                        const struct schema **schema, struct error *err);

/* The OSB parameters of an adopted runtime. Internal to this module. */
#pragma once

#include "broker/order/spec.h"

/* The platform's (may be NULL) and, wherever they say nothing, what describes `spec`. */
json_t *adopted_parameters(struct arena *arena, const struct runtime_spec *spec,
                           const json_t *platforms);

#pragma once

#include "broker/runtime/lifecycle.h"

/* Fills in a new runtime and its first operation. `parameters` are the ones to store. */
void provision_describe(struct arena *arena, const struct lifecycle_request *request,
                        const struct runtime_spec *spec, const json_t *parameters,
                        struct instance *instance, struct operation *operation);

/* The parameters of a binding, which are the same for every plan. */
#pragma once

#include "common/formats/json.h"

#define BINDING_DEFAULT_SECONDS 600

NEVER_NULL json_t *binding_schema_document(struct arena *arena);
/* Adds the problems of `parameters` to `err`. Finish with error_from_problems. */
void binding_schema_check(struct arena *arena, const json_t *parameters, struct error *err);

/* What a form sends although its user typed nothing: empty sections, and the defaults it shows. */
#pragma once

#include "common/formats/json.h"

/* A copy without the sections that are `{}`, which count as left out. */
NEVER_NULL json_t *form_without_empty_sections(struct arena *arena, const json_t *parameters);
/* A copy of an update's parameters without the defaults that `stored` never spelled out. */
NEVER_NULL json_t *form_without_defaults(struct arena *arena, const json_t *parameters,
                                         const json_t *stored);

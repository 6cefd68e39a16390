/* What differs between two catalog documents. */
#pragma once

#include "common/formats/json.h"

/* An array of {path, before, after}, sorted by key. What was added has no `before`, and what was
 * removed no `after`. A name that joins or leaves a list of names is a change of its own. */
json_t *catalog_diff(struct arena *arena, const json_t *before, const json_t *after);

/* An exported catalog names the revision that it came from, so that applying it cannot undo a later
 * change. That member is never stored. */
#pragma once

#include "common/formats/json.h"

#define CATALOG_ORIGIN "exportedFromRevision"

/* `document` with the member first. */
json_t *catalog_with_origin(struct arena *arena, const json_t *document, int64_t revision);
/* Takes the member out of `document`. Without one, `revision` stays as it is. */
MUST_CHECK enum status catalog_take_origin(json_t *document, int64_t *revision, struct error *err);

/* Phrases for the messages of schemas and of the catalog. */
#pragma once

#include "common/formats/json.h"

/* "name", "path.name" or "path[2]". A very long name is cut. */
const char *path_of_member(struct arena *arena, const char *path, const char *name);
const char *path_of_item(struct arena *arena, const char *path, size_t index);

/* A scalar as JSON, cut when it is long; "a list" or "an object" for the rest. */
const char *wording_value(struct arena *arena, const json_t *value);
/* What to use in place of `given` (may be NULL), as sentences: all of a few choices, or the
 * nearest ones of many. */
const char *wording_choices(struct arena *arena, const string_list *choices, const char *given);

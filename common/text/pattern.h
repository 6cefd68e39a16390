/* Regular expressions in the dialect of JSON Schema: not anchored, on UTF-8, and `$` does not
 * match before a final line break. */
#pragma once

#include "common/error.h"

/* Immutable, so threads may share it. */
struct pattern;

/* The arena owns the pattern. */
MUST_CHECK enum status pattern_compile(struct arena *arena, const char *source,
                                       const struct pattern **pattern, struct error *err);
/* False too for text that is not UTF-8, and for a match that would take excessive work. */
bool pattern_matches(const struct pattern *pattern, const char *text, size_t length);
/* Replaces every match in UTF-8 text with something that is no longer, in PCRE2's extended syntax.
 * `source` must be valid. */
char *pattern_shorten(struct arena *arena, const char *text, const char *source,
                      const char *replacement);

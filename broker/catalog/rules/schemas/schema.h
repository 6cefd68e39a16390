/* JSON Schema, draft 4, as far as the broker's own schemas use it: see schema_compile.c. */
#pragma once

#include "common/formats/json.h"

/* Immutable, so threads may share it. */
struct schema;

/* Refuses a malformed schema and any keyword that would not be enforced, apart from annotations
 * and keys that start with `_`. The arena owns the result, which borrows from `document`.
 * `_patternHint` beside `pattern` says in words what the pattern allows. */
MUST_CHECK enum status schema_compile(struct arena *arena, const json_t *document,
                                      const struct schema **schema, struct error *err);
/* Adds every problem of `value` to `err`, with paths under `root` ("parameters", or ""), and
 * tells whether there was none. Finish with error_from_problems. The problems' codes are
 * UnknownField, MissingField, WrongType and InvalidValue. */
bool schema_check(const struct schema *schema, const json_t *value, const char *root,
                  struct error *err);
const json_t *schema_document(const struct schema *schema);

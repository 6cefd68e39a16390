/* An operation, as the API gives it, in words for people. */
#pragma once

#include "common/formats/json.h"

/* Prints what it is, how it stands, what to do next, and its timeline. */
void operation_explain(struct arena *arena, const json_t *operation);
/* One line. */
const char *operation_progress(struct arena *arena, const json_t *operation);

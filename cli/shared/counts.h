#pragma once

#include "common/formats/json.h"

/* Adds "NAME=GPUS,NAME=GPUS" (may be NULL) to the object `counts`. `flag` is for the error. */
MUST_CHECK enum status counts_read(struct arena *arena, const char *flag, const char *text,
                                   json_t *counts, struct error *err);
/* The same, and NAME=none gives null. */
MUST_CHECK enum status counts_read_change(struct arena *arena, const char *flag, const char *text,
                                          json_t *counts, struct error *err);

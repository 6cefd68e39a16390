#pragma once

#include "common/formats/json.h"

enum counts_form {
    COUNTS_ONLY,
    COUNTS_OR_NONE /* NAME=none gives null */
};

/* Adds "NAME=GPUS,NAME=GPUS" (may be NULL) to the object `counts`. `flag` is for the error. */
MUST_CHECK enum status counts_read(struct arena *arena, const char *flag, const char *text,
                                   enum counts_form form, json_t *counts, struct error *err);

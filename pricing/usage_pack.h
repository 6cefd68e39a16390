/* A provisional record as a JSON array, to be kept for a short while. */
#pragma once

#include "common/formats/json.h"
#include "pricing/usage_record.h"

json_t *usage_pack(struct arena *arena, const struct usage_record *record);
/* The record borrows its text. False for any other JSON. */
MUST_CHECK bool usage_unpack(json_t *packed, struct usage_record *record);

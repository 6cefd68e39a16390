/* Quota buckets for people. */
#pragma once

#include "common/formats/json.h"

/* Prints a table with the tightest bucket first, then the idle holders and what to ask the
 * provider for. Without `all`, unused buckets only fill up a short table. Edits `quotas`. */
void quota_print(struct arena *arena, json_t *quotas, bool all);

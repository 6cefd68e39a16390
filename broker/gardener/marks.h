/* The labels and annotations under gpu-broker.io/, by which a Shoot is the broker's to write. */
#pragma once

#include "common/formats/json.h"

/* Whether it is the runtime's Shoot, and no later one of that name. `uid` is NULL unless the
 * runtime was adopted. */
bool marks_identify(const json_t *shoot, const char *runtime_id, const char *uid);
/* A release takes every mark away, so one that has only lost its label is still marked. A NULL
 * `runtime_id` stands for any. */
bool marks_are_on(const json_t *shoot, const char *runtime_id);
/* Takes them off in place, and names them. */
string_list marks_remove(struct arena *arena, json_t *shoot);
string_list marks_list(struct arena *arena, const json_t *shoot);

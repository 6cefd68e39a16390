/* How many nodes each pool of a Shoot has at least, by Gardener's record. */
#pragma once

#include "common/formats/json.h"

/* An object with a number for each pool, owned by the arena. Unless Gardener has `built` the
 * present spec, a pool may be rolling, and lack as many as it allows to be unavailable. */
json_t *shoot_minimums(struct arena *arena, const json_t *shoot, bool built);

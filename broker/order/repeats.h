/* What an update sends as it is stored. Platforms repeat all that they have, so that is neither
 * judged nor applied again, whatever the rules or the Shoot say by now. Internal to this module. */
#pragma once

#include "broker/order/check.h"

/* `parameters` without those that repeat stored ones. Each adopted pool in the list is completed by
 * the stored fields that it leaves out. */
json_t *repeats_remove(const struct check *check, const json_t *parameters);

/* The stored entry of an additional pool that exists, or NULL. */
const json_t *repeats_stored_pool(const struct check *check, const char *name);
/* Whether a pool's entry has the field as `stored` has it, or both lack it. False without `stored`.
 */
bool repeats_field(const json_t *entry, const json_t *stored, const char *field);

/* A copy for the schema, in which the repeated fields of pools are ones that pass. */
json_t *repeats_mask(const struct check *check, const json_t *parameters);

/* A pool's zones: those that it names, has or is given. */
#pragma once

#include "broker/order/spec.h"

struct check;
struct machine;

/* zone_rules.c: gives an additional pool its `ha_zones`, and the zones that it has or names. */
void zones_read(const struct check *check, const json_t *parameters, struct pool_spec *pool);
/* Judges those zones by the pool's type, or chooses some for a pool that has none. */
void zones_resolve(struct check *check, struct pool_spec *pool, const struct machine *machine);

/* zone_choice.c: as many of the `offered` zones as a new pool needs, or none if they are too few.
 */
string_list zones_choose(const struct check *check, const struct pool_spec *pool,
                         const string_list *offered);
/* The pool of `before` whose work the new `pool` most likely takes over, or NULL. `listed` names
 * the pools that the update has. */
const struct pool_spec *zones_predecessor(const struct runtime_spec *before,
                                          const string_list *listed, const struct pool_spec *pool);

/* zones.c: the members of `zones` that `others` has, or lacks, in their order. */
string_list zones_within(struct arena *arena, const string_list *zones, const string_list *others);
string_list zones_outside(struct arena *arena, const string_list *zones, const string_list *others);
/* `zones`, followed by those of `others` that are new. */
string_list zones_union(struct arena *arena, const string_list *zones, const string_list *others);
/* For messages: "zone a" or "zones a and b". */
const char *zones_title(struct arena *arena, const string_list *zones);
/* Gardener takes no zone from a pool or a network, so a failed update to `tried` leaves those that
 * it added. Puts them into `kept` and its `parameters`, and tells whether there were any. */
bool zones_keep_added(struct arena *arena, const struct runtime_spec *tried,
                      struct runtime_spec *kept, json_t *parameters);

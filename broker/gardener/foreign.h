/* The worker pools that someone else has added to one of the broker's Shoots. */
#pragma once

#include "broker/order/spec.h"

struct provider;

/* `own` with those pools in place of its own, to count their demand; NULL if there are none. Those
 * of `earlier` (may be NULL) stay until Gardener has removed their nodes. A pool whose type is
 * in neither catalog nor CloudProfile has no shape. The result borrows from all its inputs but
 * `provider`. */
const struct runtime_spec *foreign_observe(struct arena *arena, const struct provider *provider,
                                           const json_t *shoot, const struct runtime_spec *own,
                                           const struct runtime_spec *earlier);

/* From a Shoot's worker to a pool. */
#pragma once

#include "broker/order/spec.h"

struct provider;

/* NULL if the Shoot has none of that name. */
json_t *worker_find(const json_t *shoot, const char *name);

/* Its type, zones, bounds, surge and disk: all that its demand follows from. A type that is in
 * neither catalog nor CloudProfile has no shape, and `provider` may be NULL. The pool borrows from
 * `worker` only. */
struct pool_spec worker_read(struct arena *arena, const struct provider *provider,
                             const json_t *worker);

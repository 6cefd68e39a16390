/* Whether and where a pool can have a machine type, and what else it could have. Internal to this
 * module. */
#pragma once

#include "broker/order/check.h"

/* Why a type cannot be ordered, wherever it is available. */
enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_NOT_FOR_MAIN_POOL,
    OBSTACLE_INTERNAL_ONLY,
    OBSTACLE_NOT_ON_DEMAND,
    OBSTACLE_NO_PRICE,
    OBSTACLE_NO_BUCKET,
    OBSTACLE_NO_DRIVER
};

enum obstacle availability_obstacle(const struct check *check, const struct pool_spec *pool,
                                    const struct machine *machine);
/* In the runtime's region. */
struct offer availability_offer(const struct check *check, const struct machine *machine);
size_t availability_zones_needed(const struct pool_spec *pool);
/* Whether the offer has the pool's zones or, if it has none yet, enough zones. */
bool availability_fits(const struct pool_spec *pool, const struct offer *offer);

/* The names of up to `most` types that the pool could have instead, the most alike first. They
 * have as many GPUs as `machine`. */
string_list availability_like_machines(const struct check *check, const struct pool_spec *pool,
                                       const struct machine *machine, size_t most);
/* The names of up to `most` regions in which a new pool could have the type, the nearest first. */
string_list availability_other_regions(const struct check *check, const struct pool_spec *pool,
                                       const struct machine *machine, size_t most);

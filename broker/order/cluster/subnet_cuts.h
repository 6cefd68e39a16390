/* Where a new zone's subnets go in a node range. */
#pragma once

#include "broker/order/spec.h"

/* The subnets, by field, of the first of the cloud's cuts that overlaps none of `entries`, which
 * are a Shoot's networks.zones. NULL if there is none. */
json_t *subnet_cut_free(struct arena *arena, const struct cloud *cloud, const char *node_range,
                        const json_t *entries);

/* How many nodes fit each of spec_subnet_zones in an adopted Shoot that has subnets by zone: 0
 * where a zone can get none. */
int64_t *subnet_cut_rooms(struct arena *arena, const struct runtime_spec *spec);

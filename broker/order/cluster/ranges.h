/* Which address ranges a new runtime may have. Internal to this module. */
#pragma once

#include "broker/order/check.h"

#define NETWORKING_PATH PARAMETERS ".networking"
/* The range that each node takes from the pods'. */
#define PODS_PER_NODE_PREFIX 24

enum range_kind {
    RANGE_NODES,
    RANGE_PODS,
    RANGE_SERVICES,
    RANGE_KINDS
};

/* The field of `networking`. */
const char *ranges_name(enum range_kind kind);
/* Adds a problem for each fault of the spec's ranges. */
void ranges_check(const struct check *check);
/* Replaces one range of `advised` by a private one of that prefix which ranges_check accepts
 * beside the other two, and gives it. NULL if there is none. */
const char *ranges_advise(const struct check *check, struct networking *advised,
                          enum range_kind kind, int prefix);

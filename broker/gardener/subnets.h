/* Internal to this module. */
#pragma once

#include "broker/gardener/provider.h"

/* Appends subnets to the Shoot's infrastructureConfig for each of `zones` that has none. Entries
 * that exist never change or move. ST_UNPROCESSABLE when the node range has no room left. */
MUST_CHECK enum status subnets_add(struct arena *arena, json_t *shoot, const struct cloud *cloud,
                                   const string_list *zones, struct error *err);

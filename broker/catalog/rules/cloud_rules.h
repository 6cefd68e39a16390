/* What holds for a cloud whatever the catalog says, so also for one that was stored long ago. */
#pragma once

#include "broker/catalog/rules/catalog.h"

/* False for a type that the cloud starts only as spot, queued or reserved capacity, for which
 * Gardener cannot ask. */
bool machine_is_sold_on_demand(const struct machine *machine);
/* Whether a zone's name means another data centre in each cloud account. */
bool provider_shuffles_zones(const struct provider *provider);

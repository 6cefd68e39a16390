/* What a cluster's API server needs for the GPU policies. */
#pragma once

#include "common/formats/json.h"

/* Turns on mutating admission policies where the Shoot's version has them off by default. That
 * restarts the API server and replaces no node. An administrator's own setting stays. True when it
 * changed the Shoot. */
bool admission_enable_mutation(json_t *shoot);
/* Whether the cluster is without them even after that. */
bool admission_lacks_mutation(const json_t *shoot);

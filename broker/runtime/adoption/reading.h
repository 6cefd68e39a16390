/* A runtime's spec, as its Shoot and what its adoption was given tell it. */
#pragma once

#include "broker/core/broker.h"
#include "broker/gardener/adopted.h"
#include "broker/instance/instances_store.h"

/* Of `instance`, which need not be stored, it reads the mode, the context, the platform region,
 * and the plan and cloud account if it has them. `given` is {parameters, access}. */
struct adopted reading_of_shoot(struct broker *broker, struct arena *arena,
                                const struct instance *instance, const json_t *given,
                                const json_t *shoot);
/* Gives the instance the plan, account, parameters and spec of a reading without problems. */
void reading_apply(struct arena *arena, const struct adopted *reading, struct instance *instance);
/* "system (1 to 2 of m6i.large) and gpu (0 to 4 of g6.xlarge)", or "none". */
const char *reading_describe_pools(struct arena *arena, const struct runtime_spec *spec);

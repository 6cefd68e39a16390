/* The parts of Shoots that are written as YAML. Internal to this module. */
#pragma once

#include "broker/order/spec.h"

/* A fresh copy of templates/<name>.yaml, or of a cloud's providers/<name>.yaml. */
json_t *shoot_template(struct arena *arena, const char *name);
/* spec.provider of a new Shoot: the cloud's `provider`, with the runtime's values for $nodes,
 * $firstZone and each of the cloud's site fields. */
json_t *shoot_provider_section(struct arena *arena, const struct runtime_spec *spec);

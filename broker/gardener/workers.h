/* The worker pools of a Shoot. */
#pragma once

#include "broker/gardener/identity.h"
#include "broker/gardener/provider.h"

/* The annotation that says what is ours, as JSON: for each pool its zones, whether it has guarded
 * GPUs or gVisor, the keys of the labels, annotations and taints that we set, its form, and the
 * type, disk, image and surge that were last ordered. */
#define ANNOTATION_POOLS "gpu-broker.io/pools"

/* By the record, or by `spec` while that is lost. */
bool workers_has_as_ours(struct arena *arena, const json_t *shoot, const char *name,
                         const struct runtime_spec *spec);

/* Adds, edits and removes our pools, and records what is ours now. */
MUST_CHECK enum status workers_apply(struct arena *arena, json_t *shoot,
                                     const struct spec_write *write, struct error *err);
/* Copies of those of the spec's pools that the Shoot has, with their machines as ordered. */
json_t *workers_as_ordered(struct arena *arena, const json_t *shoot,
                           const struct runtime_spec *spec);

/* ANNOTATION_POOLS for `spec`. */
const char *workers_record(struct arena *arena, const struct runtime_spec *spec);

/* Whether our pools in the Shoot are exactly the spec's, by name, by bounds, and by machine type
 * where that differs from `source`, which may be NULL. */
bool shoot_has_pools(const json_t *shoot, const struct runtime_spec *spec,
                     const struct runtime_spec *source);

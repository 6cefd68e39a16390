/* The worker pools of a Shoot. */
#pragma once

#include "broker/gardener/provider.h"

/* The annotation that says what is ours, as JSON: for each pool its zones, whether it has GPUs
 * or gVisor, the keys of the labels, annotations and taints that we set, and its form. */
#define ANNOTATION_POOLS "gpu-broker.io/pools"

/* By the record, or by `spec` while that is lost. */
bool workers_has_as_ours(struct arena *arena, const json_t *shoot, const char *name,
                         const struct runtime_spec *spec);

/* Adds, edits and removes our pools, and records what is ours now. */
MUST_CHECK enum status workers_apply(struct arena *arena, json_t *shoot,
                                     const struct runtime_spec *spec, struct error *err);

/* ANNOTATION_POOLS for `spec`. */
const char *workers_record(struct arena *arena, const struct runtime_spec *spec);

/* Whether our pools in the Shoot are exactly the spec's, by name, machine type and bounds. */
bool shoot_has_pools(const json_t *shoot, const struct runtime_spec *spec);

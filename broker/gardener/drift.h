/* What someone else has done to the broker's pools in a Shoot. */
#pragma once

#include "broker/order/spec.h"

struct provider;

/* A phrase for each difference, such as "the maximum of pool gpu is 9, not 4". */
struct drift {
    string_list lasting; /* no update undoes these unasked: most of them would replace nodes */
    string_list passing; /* the next write undoes these */
};

/* Other pools, and fields that the broker does not set, do not count. */
struct drift drift_describe(struct arena *arena, const json_t *shoot,
                            const struct runtime_spec *spec);
/* `spec` with the types, disks, bounds and zones that the Shoot has, to count its demand. It
 * borrows from `shoot` and `spec`. */
struct runtime_spec *drift_observe(struct arena *arena, const struct provider *provider,
                                   const json_t *shoot, const struct runtime_spec *spec);

/* Gives each of the spec's GPU pools its GPU taint and label back, in place, and adds those that
 * had lost either to `restored`. A worker of another machine type is left alone. */
void drift_restore_gpu_marks(struct arena *arena, json_t *shoot, const struct runtime_spec *spec,
                             string_list *restored);

/* Adopted GPU pools come without the broker's guard and stack, and get each through an update of
 * its own. Policies and the GPU operator serve a whole cluster, so a runtime's GPU pools are all
 * alike in this. Every function accepts NULL specs. */
#pragma once

#include "broker/order/spec.h"

#define GPU_GUARD_ENFORCED "enforced"
#define GPU_GUARD_NONE "none"
#define GPU_STACK_BROKER "broker"
#define GPU_STACK_OWN "own"

/* Both are false without a GPU pool. */
bool spec_is_unguarded(const struct runtime_spec *spec);
bool spec_has_own_driver(const struct runtime_spec *spec);

enum takeover {
    TAKEOVER_NONE,
    TAKEOVER_GUARD,
    TAKEOVER_STACK
};

enum takeover takeover_between(const struct runtime_spec *before, const struct runtime_spec *after);
/* "gpu.guard" or "gpu.stack". */
const char *takeover_parameter(enum takeover takeover);
/* Sentences on what an update cannot promise for such pools. */
void takeover_add_notes(struct arena *arena, const struct runtime_spec *before,
                        const struct runtime_spec *after, string_list *notes);

/* The parameters that give people rights: who may change them, and what a move does to them. */
#pragma once

#include "broker/order/spec.h"

/* Service Manager's organization and space, for all its tenants. */
#define NO_ACCOUNT "-"

struct rights_change {
    const char *parameter; /* "gpu.approvers" */
    const char *before;
    const char *after;
};

typedef LIST(struct rights_change) rights_change_list;

rights_change_list rights_changes(struct arena *arena, const struct runtime_spec *before,
                                  const struct runtime_spec *after);

/* Between these global accounts; `to` may be NULL. A runtime that leaves NO_ACCOUNT only learns
 * whose it has been all along. */
bool rights_change_hands(const char *from, const char *to);

/* The text of a stored spec, or of stored parameters, with the approvers and administrators of
 * `from`, which is of the same kind. Text that cannot be read stays as it is. */
const char *rights_carry(struct arena *arena, const char *document, const char *from);

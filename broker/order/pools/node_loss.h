/* The running nodes that following a piece of advice would cost. */
#pragma once

#include "broker/order/verdict.h"

/* The pools of the subject's runtime that lose every node if it is updated to `after`. */
string_list node_loss_pools(struct arena *arena, const struct order_case *subject,
                            const struct runtime_spec *after);
/* "takes away the nodes of pool gpu and ends the jobs on them" */
const char *node_loss_words(struct arena *arena, const string_list *pools);

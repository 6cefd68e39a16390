/* Remembers orders that only cloud quota stood in the way of, for the quota view. */
#pragma once

#include "broker/instance/runtime.h"
#include "broker/order/verdict.h"

/* For a verdict with problems. When quota is the only one, this rolls the runtime's transaction
 * back and records the refusal. */
void refusals_note(const struct runtime *runtime, const hold_list *held,
                   const struct verdict *verdict);

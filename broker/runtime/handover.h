/* What a move to another global account does to rights. It takes effect with the move itself, so
 * no operation that fails, is taken back or is retried can give the old ones back. */
#pragma once

#include "broker/core/broker.h"
#include "broker/instance/runtime.h"
#include "broker/order/order.h"

/* Gives the locked runtime, whose new account is stored, the approvers and administrators of
 * `order`, and ends its bindings and grants. The caller commits. */
MUST_CHECK enum status handover(struct broker *broker, struct runtime *runtime,
                                const struct order *order, const char *actor, struct error *err);

/* The operator's settings that shape orders. */
#pragma once

#include "broker/order/order_input.h"

/* From the settings egress-cidrs and default-oidc, which may be NULL. ST_INVALID names them. */
MUST_CHECK enum status order_policy_parse(struct arena *arena, const char *egress_cidrs,
                                          const char *default_oidc, struct order_policy *policy,
                                          struct error *err);

/* Which cloud accounts a tenant may use. Internal to this module. */
#pragma once

#include "broker/catalog/rules/catalog.h"
#include "broker/order/order_case.h"

/* For a new runtime: those that the tenant has claimed, then the others in the plan's order. */
account_list accounts_open_to(struct arena *arena, const struct order_case *subject);
/* Adds the problem that says why there are none. */
void accounts_refuse(const struct order_case *subject, struct error *err);
/* Adds a problem if an update would bring another tenant into a claimed account. */
void accounts_check_tenant(const struct order_case *subject, struct error *err);

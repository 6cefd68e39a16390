/* What recent stock-outs say about a pool's zones. `known` may be NULL. */
#pragma once

#include "broker/order/pools/stock_out.h"
#include "broker/order/spec.h"

/* 1 just after a stock-out of the pool's type in the zone. It fades to 0. */
double stock_risk(const stock_out_list *known, const struct runtime_spec *spec,
                  const struct pool_spec *pool, const char *zone, millis now);
/* `zones` without the risky ones, the riskiest going first, as long as `needed` are left. */
string_list stock_safest_zones(struct arena *arena, const stock_out_list *known,
                               const struct runtime_spec *spec, const struct pool_spec *pool,
                               const string_list *zones, size_t needed, millis now);
/* Where the way from `before` (may be NULL) to `after` ran out of stock, by Gardener's words. */
stock_out_list stock_blame(struct arena *arena, const struct runtime_spec *before,
                           const struct runtime_spec *after, const char *shoot_name,
                           const char *words, millis now);

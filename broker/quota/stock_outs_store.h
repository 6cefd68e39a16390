/* The last stock-out of each machine type and zone. */
#pragma once

#include "broker/db/db.h"
#include "broker/order/pools/stock_out.h"

MUST_CHECK enum status stock_outs_record(struct db *db, const stock_out_list *outs,
                                         struct error *err);
/* Those within STOCK_OUT_MEMORY. Deferred. */
MUST_CHECK enum status stock_outs_read(struct db *db, struct arena *arena, stock_out_list *outs,
                                       struct error *err);

/* Which rates usage has been billed at. */
#pragma once

#include "broker/db/db.h"
#include "pricing/price_history.h"

/* From the intervals, so that what is not final yet counts too. */
MUST_CHECK enum status price_uses_list(struct db *db, struct arena *arena, const price_lists *lists,
                                       millis now, price_use_list *uses, struct error *err);

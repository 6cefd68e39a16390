/* Sends a pool's announcements from a thread of its own, so that no request waits for one and a
 * burst of orders makes few. For the store's pool and queries only. */
#pragma once

#include "broker/db/db.h"

struct announcer;

/* The caller frees, before the pool. That sends what is left. */
NEVER_NULL struct announcer *announcer_new(struct db_pool *pool);
void announcer_free(struct announcer *announcer);
/* `topics` has a bit (1 << topic) for each. */
void announcer_add(struct announcer *announcer, unsigned topics);

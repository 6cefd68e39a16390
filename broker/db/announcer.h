/* Sends a pool's announcements from a thread of its own, which tries again after a failure. So a
 * commit whose connection was lost is announced too. For the pool and its queries only. */
#pragma once

#include "broker/db/db.h"

struct announcer;

/* The caller frees, before the pool. That sends what is left. */
NEVER_NULL struct announcer *announcer_new(struct db_pool *pool);
void announcer_free(struct announcer *announcer);
/* `topics` has a bit (1 << topic) for each. */
void announcer_add(struct announcer *announcer, unsigned topics);

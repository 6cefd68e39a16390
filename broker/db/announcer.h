/* Sends a pool's announcements from a thread of its own, which tries again after a failure. So a
 * commit whose connection was lost is announced too. For the pool and its queries only. */
#pragma once

#include "broker/db/db.h"

struct announcer;

/* Lasts as long as the arena. Stop it before the pool closes; that sends what is left. */
NEVER_NULL struct announcer *announcer_start(struct arena *arena, struct db_pool *pool);
void announcer_stop(struct announcer *announcer);
/* `topics` has a bit (1 << topic) for each. */
void announcer_add(struct announcer *announcer, unsigned topics);

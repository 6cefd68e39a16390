/* The parts of the snapshots that usage is paged from. The newest few thousand are kept. */
#pragma once

#include "broker/db/db.h"

MUST_CHECK enum status snapshots_add(struct db *db, const char *key, const char *lines,
                                     struct error *err);
/* ST_NOT_FOUND once it has made way for newer ones. */
MUST_CHECK enum status snapshots_find(struct db *db, struct arena *arena, const char *key,
                                      const char **lines, struct error *err);

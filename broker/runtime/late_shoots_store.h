/* How far a Shoot has got since its provisioning failed. Stages begin at 0 and only rise. */
#pragma once

#include "broker/db/db.h"

MUST_CHECK enum status late_shoot_stage(struct db *db, const char *runtime_id, int *stage,
                                        struct error *err);
MUST_CHECK enum status late_shoot_reach(struct db *db, const char *runtime_id, int stage,
                                        bool *is_first, struct error *err);

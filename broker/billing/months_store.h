/* Billing months: which are closed, and what is missing from them. */
#pragma once

#include "broker/db/db.h"
#include "pricing/corrections.h"
#include "pricing/usage_focus.h"
#include "pricing/usage_types.h"

/* Sets `closed` to the first *count months that were closed. A negative count asks for all, and
 * becomes their number. */
MUST_CHECK enum status months_closed(struct db *db, struct arena *arena, int64_t *count,
                                     struct calendar *calendar, struct error *err);
/* NULL while the month is open. */
MUST_CHECK enum status months_summary(struct db *db, struct arena *arena, millis month,
                                      const char **summary, struct error *err);
/* The caller holds records_lock. */
MUST_CHECK enum status months_close(struct db *db, millis month, const char *summary,
                                    const char *operator_name, struct error *err);
/* The latest month before `before` that has usage, is closed or is that of `now`; else 0. */
MUST_CHECK enum status months_previous(struct db *db, millis before, millis now, millis *month,
                                       struct error *err);

/* As they were when the month was closed. Leaves them alone for an open month. */
MUST_CHECK enum status months_focus_terms(struct db *db, struct arena *arena, millis month,
                                          struct focus_terms *terms, struct error *err);

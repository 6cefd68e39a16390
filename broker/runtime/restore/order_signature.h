/* Whoever can edit a Shoot can edit the notes on it, which say who pays and who has rights. So the
 * broker signs them. */
#pragma once

#include "broker/db/db.h"

MUST_CHECK enum status signature_make(struct db *db, struct arena *arena, const char *text,
                                      const char **signature, struct error *err);
/* `noted` may be NULL. */
MUST_CHECK enum status signature_check(struct db *db, const char *text, const char *noted,
                                       bool *is_valid, struct error *err);

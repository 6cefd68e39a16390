/* Whoever can edit a Shoot can edit the order on it, which says who pays and who has rights. So the
 * broker signs it, together with the Shoot's runtime and sequence: an earlier order cannot be put
 * back under a later number. */
#pragma once

#include "broker/db/db.h"
#include "common/formats/json.h"

/* Sets `*changed` if that changed the Shoot. */
MUST_CHECK enum status order_signature_add(struct db *db, json_t *shoot, bool *changed,
                                           struct error *err);
MUST_CHECK enum status order_signature_check(struct db *db, const json_t *shoot, bool *is_valid,
                                             struct error *err);

/* The same for any text. `noted` may be NULL. */
MUST_CHECK enum status signature_make(struct db *db, struct arena *arena, const char *text,
                                      const char **signature, struct error *err);
MUST_CHECK enum status signature_check(struct db *db, const char *text, const char *noted,
                                       bool *is_valid, struct error *err);

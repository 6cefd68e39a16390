/* Operations that a restored database lacks, though a Shoot shows that they ran. */
#pragma once

#include "broker/instance/operations_store.h"

struct known_history {
    int64_t stamp;      /* the highest that the runtime's operations can have put on its Shoot */
    bool has_operation; /* the one asked for */
    millis moved_at;    /* to its present account, or 0 */
};

/* `operation_id` may be NULL. */
MUST_CHECK enum status restores_read_history(struct db *db, const char *runtime_id,
                                             const char *operation_id,
                                             struct known_history *history, struct error *err);
/* Dates the runtime's latest move back. */
MUST_CHECK enum status restores_set_move(struct db *db, const char *runtime_id, millis at,
                                         struct error *err);
/* Has every later operation stamp a higher number than this. ST_UNPROCESSABLE if it is so far
 * ahead that no lost operations explain it. */
MUST_CHECK enum status restores_pass_stamp(struct db *db, int64_t stamp, struct error *err);
/* Stores an update that has ended, and gives its sequence. */
MUST_CHECK enum status restores_add_update(struct db *db, struct operation *update,
                                           struct error *err);
/* Dates a recovered runtime back to the creation of its Shoot. */
MUST_CHECK enum status restores_set_creation(struct db *db, const char *runtime_id, millis created,
                                             struct error *err);
/* The secret that signs the orders on Shoots. */
MUST_CHECK enum status restores_read_key(struct db *db, struct arena *arena, const char **key,
                                         struct error *err);

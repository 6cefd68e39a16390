/* Operations and grants that a restored database lacks, though a Shoot shows them. */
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
/* Once for each restore, as an event and in the log. */
MUST_CHECK enum status restores_announce(struct db *db, struct error *err);

struct grant_note {
    const char *text; /* JSON; NULL if the Shoot needs no new one */
    const char *digest;
};

/* `*is_unread` if the database may have been restored since it last saw the Shoot's note. */
MUST_CHECK enum status restores_note_is_due(struct db *db, const char *runtime_id, bool *is_due,
                                            bool *is_unread, struct error *err);
/* Does nothing unless the note is newer than the last that this database made. Then the later
 * decision about each namespace wins, and a grant that the note should have and lacks is revoked.
 * `*namespaces` names those that changed, or is NULL. Lock the runtime for this and the next. */
MUST_CHECK enum status restores_take_note(struct db *db, struct arena *arena,
                                          const char *runtime_id, const char *text,
                                          const char **namespaces, struct error *err);
/* `present` is the Shoot's note, or NULL. */
MUST_CHECK enum status restores_make_note(struct db *db, struct arena *arena,
                                          const char *runtime_id, const char *present,
                                          struct grant_note *note, struct error *err);
/* It is not due again until its digest changes. */
MUST_CHECK enum status restores_confirm_note(struct db *db, const char *runtime_id,
                                             const struct grant_note *note, struct error *err);

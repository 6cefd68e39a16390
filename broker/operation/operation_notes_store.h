/* Sentences for an operation's final description, kept among its events while it waits. */
#pragma once

#include "broker/instance/operations_store.h"

MUST_CHECK enum status operation_notes_add(struct db *db, const struct operation *operation,
                                           const char *note, struct error *err);
/* Oldest first. Those before the latest event that says `opening` are of an earlier attempt. */
MUST_CHECK enum status operation_notes_read(struct db *db, struct arena *arena,
                                            const struct operation *operation, const char *opening,
                                            string_list *notes, struct error *err);

/* How far the final usage records have been pushed, and whose turn it is to push. */
#pragma once

#include "broker/db/db.h"

/* The right to send one batch. The sender changes it and gives it to outbox_release. */
struct outbox_turn {
    const char *owner;
    int64_t position;   /* every record up to here is delivered or set aside */
    int64_t batch_size; /* 0: the largest */
    int64_t failures;   /* in a row */
    int64_t delivered;  /* in this turn */
    millis pause;       /* before anyone's next turn */
};

/* A record that is set aside. */
struct outbox_refusal {
    int64_t position; /* 0: none */
    int64_t refusals;
    const char *record_id; /* these three are only written */
    const char *reason;
    millis pause;
};

/* Unless a replica is sending, turns the outbox to this endpoint, in a transaction of its own. A
 * new one starts at the oldest record, and a former one where it stopped. */
MUST_CHECK enum status outbox_aim(struct db *db, const char *endpoint, struct error *err);
/* ST_NOT_FOUND during a pause, or the turn of another replica or endpoint. */
MUST_CHECK enum status outbox_claim(struct db *db, const char *owner, const char *endpoint,
                                    millis lease, struct outbox_turn *turn, struct error *err);
/* ST_NOT_FOUND, with nothing changed, when another replica has taken the turn over. */
MUST_CHECK enum status outbox_release(struct db *db, const struct outbox_turn *turn,
                                      struct error *err);

/* The one that has been due longest. Leaves *refusal alone when none is due. */
MUST_CHECK enum status outbox_due_refusal(struct db *db, struct outbox_refusal *refusal,
                                          struct error *err);
MUST_CHECK enum status outbox_set_aside(struct db *db, const struct outbox_refusal *refusal,
                                        struct error *err);
MUST_CHECK enum status outbox_forget_refusal(struct db *db, int64_t position, struct error *err);

struct outbox_figures {
    int64_t backlog; /* without the refused */
    int64_t refused;
    int64_t delivered_total;
    int64_t failures_total;
};

MUST_CHECK enum status outbox_figures(struct db *db, struct outbox_figures *figures,
                                      struct error *err);

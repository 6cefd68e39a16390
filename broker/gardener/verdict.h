/* What a Shoot's status means for the operation that wrote it. */
#pragma once

#include "broker/gardener/last_errors.h"

/* Who must act. */
#define ACTS_NOBODY "nobody"
#define ACTS_USER "user"
#define ACTS_OPERATOR "operator"

enum verdict_state {
    VERDICT_WAITING,
    VERDICT_DONE,
    VERDICT_FAILED
};

/* No string is NULL. */
struct shoot_verdict {
    enum verdict_state state;
    enum verdict_cause cause;
    bool gardener_retries; /* there is an error, and Gardener will try again by itself */
    /* Waiting, but Gardener has stopped on an error that passes with time: see shoot_ask_retry. */
    bool needs_retry;
    const char *gardener_words; /* "" when it has said nothing about this generation */
    const char *description;    /* for users; stands alone */
    const char *actor;          /* one of ACTS_* */
    const char *next_move;      /* "" when there is no error */
    int progress;               /* percent */
    string_list stock_outs;     /* Gardener's words on each, whatever the cause; see stock_blame */
    bool hibernated;
    bool has_api_server; /* its address is known, so a kubeconfig can be asked for */
    /* Gardener is creating or moving the control plane. Its API server may be away, or may not yet
     * know its administrators. */
    bool server_pending;
    bool moving; /* to another seed; Gardener takes no new spec and no deletion meanwhile */
    bool deleting;
};

/* `generation` is that of the reply to our write. A Shoot that is being deleted is never done:
 * only its absence ends a deletion. The verdict borrows from the Shoot. */
struct shoot_verdict shoot_verdict(struct arena *arena, const json_t *shoot, int64_t generation);

/* "QuotaExceeded", "OutOfStock" and so on; "" for CAUSE_NONE. */
const char *verdict_cause_name(enum verdict_cause cause);

/* Asks Gardener to take up a Failed Shoot again. True when that changed the Shoot. */
bool shoot_ask_retry(json_t *shoot);

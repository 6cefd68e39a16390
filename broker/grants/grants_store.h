/* Grants, and the events about them that wait to be shown in the cluster. */
#pragma once

#include "broker/db/db.h"
#include "common/text/decimal.h"

#define GRANT_PENDING "pending"
#define GRANT_ACTIVE "active"
#define GRANT_UNENFORCED "unenforced"
#define GRANT_FROZEN "frozen"
#define GRANT_EVICTING "evicting"
#define GRANT_REVOKING "revoking"

#define QUEUE_PENDING "pending"
#define QUEUE_NOT_INSTALLED "not installed"
#define QUEUE_READY "ready"
#define QUEUE_HELD "held"

/* A visit's findings about a grant's batch queue; all zero without one. */
struct queue_record {
    int64_t revision; /* of the grant, at that visit */
    const char *state;
    const char *reason; /* may be NULL */
    const char *shares; /* JSON */
};

/* Whether its objects are in the cluster. */
bool queue_record_works(const struct queue_record *queue);

struct grant_record {
    const char *runtime_id;
    const char *namespace;
    int64_t revision;
    const char *terms; /* JSON */
    const char *decided_by;
    millis decided_at;
    bool revoked;
    /* A visit's findings. */
    bool visited;
    const char *namespace_uid; /* NULL until the namespace has been seen */
    millis counted_from;
    const char *state;
    const char *reason; /* may be NULL */
    millis state_since;
    const char *applied; /* may be NULL */
    millis warned_at;
    millis limited_at;
    struct queue_record queue; /* only grants_store_queue writes it */
    /* Read only: the GPU-hours of the namespace's pods since `counted_from`. */
    micros used;
};

typedef LIST(struct grant_record) grant_record_list;

/* By namespace; `namespace` may be NULL for all. Running pods count up to `now`. */
MUST_CHECK enum status grants_read(struct db *db, struct arena *arena, const char *runtime_id,
                                   const char *namespace, millis now, grant_record_list *grants,
                                   struct error *err);
/* Stores an approver's decision under a new revision. Lock the instance before reading. */
MUST_CHECK enum status grants_decide(struct db *db, struct grant_record *grant, struct error *err);
/* These two give ST_NOT_FOUND when there has been a decision since the grant was read. */
MUST_CHECK enum status grants_store_findings(struct db *db, const struct grant_record *grant,
                                             struct error *err);
MUST_CHECK enum status grants_delete(struct db *db, const struct grant_record *grant,
                                     struct error *err);
MUST_CHECK enum status grants_store_queue(struct db *db, const struct grant_record *grant,
                                          const struct queue_record *queue, struct error *err);

struct grant_notice {
    const char *reason; /* in PascalCase */
    bool is_warning;
    const char *actor; /* not read back */
    const char *message;
    /* Only read back. */
    const char *id;
    const char *namespace;
    millis created_at;
};

typedef LIST(struct grant_notice) grant_notice_list;

/* Adds an event to the runtime, and keeps it for the namespace. Call it in a transaction. */
MUST_CHECK enum status grants_notify(struct db *db, const char *runtime_id, const char *namespace,
                                     const struct grant_notice *notice, struct error *err);
/* Oldest first. */
MUST_CHECK enum status grants_waiting_notices(struct db *db, struct arena *arena,
                                              const char *runtime_id, grant_notice_list *notices,
                                              struct error *err);
MUST_CHECK enum status grants_forget_notice(struct db *db, const char *id, struct error *err);

/* Approvers' decisions. They are stored at once; a visit to the cluster carries them out. */
#pragma once

#include "broker/core/broker.h"
#include "broker/grants/grants_store.h"
#include "broker/grants/rules/grant.h"
#include "broker/instance/runtime.h"

#define GRANT_IS_UNGUARDED                                                                         \
    "Nothing is enforced, because the instance's GPU pools are unguarded since their adoption. "   \
    "The parameter gpu.guard changes that."
#define GRANT_IS_MISSING                                                                           \
    "has GPU pods and no grant. They are evicted from %s, unless an approver makes one."

struct grant {
    struct grant_record record;
    struct grant_terms terms;
};

typedef LIST(struct grant) grant_list;

/* Neither revoked nor missing. */
bool grant_stands(const struct grant *grant);

/* By namespace; `namespace` may be NULL for all. */
MUST_CHECK enum status grants_list(struct broker *broker, struct arena *arena,
                                   const char *runtime_id, const char *namespace,
                                   grant_list *grants, struct error *err);

struct grant_address {
    const char *runtime_id;
    const char *namespace;
    const char *actor;
    int64_t revision; /* unless 0, any other revision gives ST_PRECONDITION */
    bool only_new;    /* so does a grant that is there and not revoked */
};

MUST_CHECK enum status grant_find(struct broker *broker, struct arena *arena,
                                  const struct grant_address *address, struct grant *grant,
                                  struct error *err);
/* Replaces the terms. Hours that were used stay counted, unless the grant had been revoked.
 * Without `names_on_limit`, one that freezes goes on doing so. A grace that is not given stays. */
MUST_CHECK enum status grant_set(struct broker *broker, struct arena *arena,
                                 const struct grant_address *address, struct grant_terms terms,
                                 bool names_on_limit, struct grant *grant, struct error *err);
MUST_CHECK enum status grant_revoke(struct broker *broker, struct arena *arena,
                                    const struct grant_address *address, struct grant *grant,
                                    struct error *err);
/* For a namespace that has GPU pods and no grant: one without resources that has just ended. Does
 * nothing if it has got a grant meanwhile. */
MUST_CHECK enum status grant_mark_missing(struct broker *broker, struct arena *arena,
                                          const struct grant_address *address, struct error *err);

/* For a locked runtime that has moved to another global account: hours count anew, and the grants
 * end unless one of its approvers stays. The caller asks for a visit, and commits. */
MUST_CHECK enum status grants_hand_over(struct broker *broker, struct runtime *runtime,
                                        bool keeps_approver, const char *actor, struct error *err);

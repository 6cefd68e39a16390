/* Turns what KEB answers to GET /runtimes into requests for POST /adoptions. */
#pragma once

#include "common/formats/json.h"

struct keb_runtime {
    const char *instance_id;
    const char *shoot; /* may be NULL */
    /* NULL if it cannot be adopted. Otherwise {shoot, instanceId, runtimeId, plan, globalAccount,
     * subaccount, platformRegion, createdAt, context, parameters, access}, without secrets. `plan`
     * is an id. `access` has the parameters administrators and oidc as they are in force, which
     * neither the stored parameters nor the Shoot tell. */
    json_t *request;
    struct problem problem; /* why there is no request */
    millis modified_at;
};

/* Start with `{.arena = arena}`, which owns it all. */
struct keb_runtimes {
    struct arena *arena;
    LIST(struct keb_runtime) list; /* each instance once, as it was last modified */
    int64_t total;                 /* the largest totalCount */
    json_t *positions;             /* in `list`, by instance id */
};

/* Adds a text of one or more pages, in a row or in an array. ST_INVALID if it is anything else; an
 * instance that cannot be adopted is no error. */
MUST_CHECK enum status keb_runtimes_read(struct keb_runtimes *runtimes, const char *text,
                                         struct error *err);

/* Where the two flavours of the broker API differ. docs/osb.md has the whole matrix. */
#pragma once

#include "api/http/http.h"

struct dialect {
    int missing_version_code;
    int unparsable_body_code;
    int oldest_minor_for_fetch;
    bool needs_organization_and_space;
    bool needs_context;      /* with the accounts and the user, and parameters, on PUT */
    bool always_accepts;     /* PUT and DELETE give 202, with or without accepts_incomplete */
    bool queues_operations;  /* and never says ConcurrencyError */
    bool reports_gone;       /* 410 for what has been deleted */
    bool wraps_parameters;   /* GET nests them beside the context */
    bool checks_maintenance; /* refuses a version that is not the catalog's */
    int plan_change_refusal_code;
    int unready_bind_code;         /* for a bind to an instance that has no cluster to offer */
    bool fetches_credentials_only; /* GET of a binding has no parameters or metadata */
};

extern const struct dialect strict_dialect;
extern const struct dialect keb_dialect;

/* Mount with a dialect as the data. */
extern const struct route osb_routes[];

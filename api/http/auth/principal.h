/* Who is calling, and what they may do. */
#pragma once

#include "common/text/text.h"

/* Bits of a mask. An operator holds every role, and support holds viewer too. */
enum role {
    ROLE_PLATFORM = 1 << 0,
    ROLE_OPERATOR = 1 << 1,
    ROLE_SUPPORT = 1 << 2,
    ROLE_VIEWER = 1 << 3,
    ROLE_FINANCE = 1 << 4,
    /* Never among a principal's roles, as it depends on the instance: see api/v1/approver.h. */
    ROLE_APPROVER = 1 << 5,
    /* For routes only: any valid credential, even one without a role. */
    ROLE_AUTHENTICATED = 1 << 6,
    /* For routes only: no credential is asked for, or looked at. */
    ROLE_PUBLIC = 1 << 7
};

struct principal {
    const char *name;  /* for audit records: the verified email, the subject, or the Basic user */
    unsigned roles;    /* with those that they imply */
    const char *email; /* NULL without one, or unless the issuer vouches for it */
    string_list groups;
    bool may_approve;    /* it has an email or groups, from an issuer that may name approvers */
    const char *ignored; /* sentences on the claims that conferred nothing, or NULL */
};

/* Whether the principal (NULL: nobody) passes a route's mask. */
bool principal_may(const struct principal *principal, unsigned roles);

/* 0 for a name that an issuer cannot confer. */
unsigned role_from_name(const char *name);
/* "platform", "operator", "support", "viewer", "finance", "approver", "authenticated", "public". */
string_list role_names(struct arena *arena, unsigned roles);
unsigned roles_with_implied(unsigned roles);

/* What differs between identity providers: one row each. */
#pragma once

#include "common/formats/json.h"

/* Claims are paths, several of them apart by spaces. */
struct preset {
    const char *name; /* NULL: an issuer without a preset */
    /* The keys are at the issuer's URL, with `keys_path` in place of `issuer_suffix`. */
    const char *issuer_suffix;
    const char *keys_path;

    const char *subject; /* the first of them names a caller who has no email */
    const char *groups;
    const char *roles; /* which the issuer assigns, and nobody can ask for */
    const char *scopes;
    const char *email_verified;
    /* True only on proof that no person is behind the token. */
    bool (*is_client)(const json_t *claims);

    bool has_group_paths;    /* "/a" is the group "a" too */
    bool has_audience_roles; /* in resource_access.AUDIENCE.roles */
    bool has_app_prefixes;   /* scopes and audiences read "AUDIENCE.name" */
    bool has_v1_issuer;      /* the tenant signs under a second name */

    const char *login_scopes;
    bool login_names_audience; /* or the access token would be for another API */
    bool login_names_client;   /* in discovery, whose answer depends on it */
    bool login_asks_for_jwt;   /* or the access token may be opaque */
};

/* Ends with the row without a name. */
extern const struct preset presets[];

/* The row without a name for NULL, and for a name that is not known. */
const struct preset *preset_named(const char *name);

/* How the console signs people in. */
#pragma once

#include "common/error.h"
#include "common/text/text.h"

struct login_settings {
    const char *client_id; /* NULL: the console offers no log-in */
    const char *issuer;    /* may be NULL when only one is trusted */
    const char *scopes;
    const char *token_origin; /* NULL when the token endpoint is at the issuer's origin */
};

struct login {
    const char *client_id; /* NULL without log-in, and then so is the rest */
    const char *issuer;
    const char *discovery_url;
    const char *scopes;
    const char *token_scopes; /* these two go with each request for a token, unless NULL */
    const char *token_format;
    string_list origins; /* the other hosts that the browser must reach */
};

/* `issuers` is the setting of that name, or NULL. ST_INVALID names the setting that is wrong. */
MUST_CHECK enum status login_resolve(struct arena *arena, const struct login_settings *settings,
                                     const char *issuers, struct login *login, struct error *err);

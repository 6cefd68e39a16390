/* Turns an Authorization header into a principal: HTTP Basic or a bearer JWT. Thread-safe. */
#pragma once

#include "api/http/auth/principal.h"
#include "common/error.h"

struct auth_settings {
    /* JSON text, or NULL: see issuers.h */
    const char *issuers;
    const char *basic_username; /* both or neither */
    const char *basic_password;
};

struct auth;

/* Fails when the settings are wrong or configure no way to authenticate, but not when an issuer
 * is down. Copies the settings and starts a thread per issuer. The arena owns it. */
MUST_CHECK enum status auth_new(struct arena *arena, const struct auth_settings *settings,
                                struct auth **auth, struct error *err);

/* `authorization` may be NULL. ST_UNAUTHENTICATED, or ST_UNAVAILABLE while the keys of the token's
 * issuer have never been fetched. */
MUST_CHECK enum status auth_check(struct auth *auth, struct arena *arena, const char *authorization,
                                  const struct principal **principal, struct error *err);
/* The value for WWW-Authenticate. */
const char *auth_challenge(const struct auth *auth);

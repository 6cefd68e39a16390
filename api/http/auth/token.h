/* A JSON Web Token: its parts, and whether it is valid here and now. */
#pragma once

#include "api/http/auth/issuers.h"
#include "common/formats/json.h"
#include "common/text/encoding.h"

/* Nothing here can be trusted until the signature has been checked. */
struct token {
    const char *text;
    size_t signed_length;  /* of the header and the claims, in `text` */
    const char *algorithm; /* "RS256" or "ES256" */
    const char *key_id;    /* or NULL */
    const json_t *claims;
    struct bytes signature;
};

/* These fail with ST_UNAUTHENTICATED, and never quote the token. */
MUST_CHECK enum status token_parse(struct arena *arena, const char *text, struct token *token,
                                   struct error *err);
/* Checks the audience and the period of validity. */
MUST_CHECK enum status token_check_claims(const struct token *token, const struct issuer *issuer,
                                          millis now, millis *expiry, struct error *err);

/* Checks a token's signature, and nothing else. The only user of libjwt. */
#pragma once

#include "api/http/auth/jwks.h"
#include "api/http/auth/token.h"

/* True only when the token is signed by this key, with the key's own algorithm. */
bool signature_is_valid(const struct token *token, const struct signing_key *key);

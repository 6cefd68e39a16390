/* Checks a token's signature, and nothing else. It is GnuTLS that does so: Debian 12's libjwt
 * refuses the type at+jwt (RFC 9068). */
#pragma once

#include "api/http/auth/jwks.h"
#include "api/http/auth/token.h"

/* True only when the token is signed by this key, with the key's own algorithm. */
bool signature_is_valid(const struct token *token, const struct signing_key *key);

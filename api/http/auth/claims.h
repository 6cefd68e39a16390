/* What a verified token's claims make of its bearer. */
#pragma once

#include "api/http/auth/issuers.h"
#include "api/http/auth/principal.h"

/* Borrows from the claims and the issuer. */
struct principal claims_principal(struct arena *arena, const json_t *claims,
                                  const struct issuer *issuer);
/* The strings of a claim, be it one or a list. In `path`, a dot joins keys or is part of one. */
string_list claims_values(struct arena *arena, const json_t *claims, const char *path);

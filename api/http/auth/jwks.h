/* Reads a JSON Web Key Set (RFC 7517). */
#pragma once

#include "common/error.h"
#include "common/text/encoding.h"

struct signing_key {
    const char *id;        /* NULL when it has no kid */
    const char *algorithm; /* "RS256" or "ES256" */
    const char *pem;
};

typedef LIST(struct signing_key) signing_key_list;

/* Keeps the keys that can check RS256 (2,048 bits or more) or ES256, and skips the others. */
MUST_CHECK enum status jwks_parse(struct arena *arena, struct bytes text, signing_key_list *keys,
                                  struct error *err);

/* One issuer's current keys, which a thread of its own keeps fresh. */
#pragma once

#include "api/http/auth/issuers.h"
#include "api/http/auth/jwks.h"

struct keyring;

/* Borrows the issuer. The arena owns it. */
MUST_CHECK enum status keyring_new(struct arena *arena, const struct issuer *issuer,
                                   struct keyring **keyring, struct error *err);

/* The keys as they are now, without a keyring. */
MUST_CHECK enum status keyring_fetch_once(const struct issuer *issuer, struct arena *arena,
                                          signing_key_list *keys, struct error *err);

/* Rises whenever the keys change. */
uint64_t keyring_version(const struct keyring *keyring);
/* Copies the key into the arena. For a key that it lacks, it first waits briefly for a fetch.
 * ST_UNAUTHENTICATED, or ST_UNAVAILABLE when no fetch has succeeded yet. */
MUST_CHECK enum status keyring_find(struct keyring *keyring, struct arena *arena, const char *id,
                                    const char *algorithm, struct signing_key *key,
                                    uint64_t *version, struct error *err);

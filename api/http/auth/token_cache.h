/* Remembers verified tokens by their SHA-256, which halves the CPU time of a poll or a quote.
 * Bounded and thread-safe. */
#pragma once

#include "api/http/auth/principal.h"
#include "common/clock.h"

struct keyring;

struct verified_token {
    struct principal principal;
    millis expiry;
    const struct keyring *keyring;
    uint64_t keyring_version; /* the verdict lapses when the keys change */
};

struct token_cache;

/* Freed with the arena. */
struct token_cache *token_cache_new(struct arena *arena);
void token_cache_put(struct token_cache *cache, const char *digest,
                     const struct verified_token *verdict);
/* A copy in the arena, or NULL when the token is unknown or its verdict has lapsed. */
const struct principal *token_cache_get(struct token_cache *cache, struct arena *arena,
                                        const char *digest, millis now);

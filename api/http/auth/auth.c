#include "api/http/auth/auth.h"

#include <gnutls/gnutls.h>
#include <string.h>
#include <strings.h>

#include "api/http/auth/claims.h"
#include "api/http/auth/keyring.h"
#include "api/http/auth/signature.h"
#include "api/http/auth/token_cache.h"

#define BEARER_CHALLENGE "Bearer realm=\"gpu-broker\""
#define BASIC_CHALLENGE "Basic realm=\"gpu-broker\""

struct trusted_issuer {
    const struct issuer *issuer;
    struct keyring *keyring;
};

struct auth {
    LIST(struct trusted_issuer) issuers;
    struct token_cache *cache;
    const char *basic_digest; /* of "user:password"; NULL without Basic */
    struct principal basic_principal;
};

static enum status set_up_basic(struct arena *arena, struct auth *auth,
                                const struct auth_settings *settings, struct error *err)
{
    const char *user = settings->basic_username;
    if (text_is_empty(user) && text_is_empty(settings->basic_password))
        return ST_OK;
    if (text_is_empty(user) || text_is_empty(settings->basic_password))
        return error_set(err, ST_INVALID,
                         "Set both basic-username and basic-password, or neither.");
    if (strchr(user, ':') || !text_is_utf8(user, strlen(user)))
        return error_set(err, ST_INVALID, "basic-username must be UTF-8 without a colon.");

    auto_arena *scratch = arena_new();
    const char *pair = arena_printf(scratch, "%s:%s", user, settings->basic_password);
    auth->basic_digest = sha256_hex(arena, pair, strlen(pair));
    auth->basic_principal =
        (struct principal){.name = arena_strdup(arena, user), .roles = ROLE_PLATFORM};
    return ST_OK;
}

enum status auth_new(struct arena *arena, const struct auth_settings *settings, struct auth **made,
                     struct error *err)
{
    struct auth *auth = *made = ARENA_NEW(arena, struct auth);
    auth->cache = token_cache_new(arena);
    issuer_list issuers = {0};
    TRY(set_up_basic(arena, auth, settings, err));
    if (!text_is_empty(settings->issuers))
        TRY(issuers_parse(arena, settings->issuers, &issuers, err));
    if (issuers.count == 0 && !auth->basic_digest)
        return error_set(err, ST_INVALID,
                         "No authentication is configured. Set issuers (GPU_BROKER_ISSUERS), or "
                         "basic-username and basic-password, or both.");
    FOR_EACH(issuer, &issuers) {
        struct keyring *keyring = NULL;
        TRY(keyring_new(arena, issuer, &keyring, err));
        *LIST_PUSH(arena, &auth->issuers) = (struct trusted_issuer){issuer, keyring};
    }
    return ST_OK;
}

/* Digests are compared, in constant time, so that not even the password's length shows. */
static enum status check_basic(const struct auth *auth, struct arena *arena, const char *encoded,
                               const struct principal **principal, struct error *err)
{
    struct bytes pair;
    if (!base64_decode(arena, encoded, &pair) ||
        gnutls_memcmp(sha256_hex(arena, pair.data, pair.length), auth->basic_digest,
                      strlen(auth->basic_digest)) != 0)
        return error_set(err, ST_UNAUTHENTICATED, "The user name or the password is wrong.");
    *principal = &auth->basic_principal;
    return ST_OK;
}

static const struct trusted_issuer *issuer_of(const struct auth *auth, const struct token *token)
{
    const char *name = text_or(json_string_at(token->claims, "iss"), "");
    FOR_EACH(trusted, &auth->issuers) {
        if (text_equal(trusted->issuer->name, name) ||
            text_equal(trusted->issuer->other_name, name))
            return trusted;
    }
    return NULL;
}

static enum status verify(const struct auth *auth, struct arena *arena, const char *text,
                          struct verified_token *verdict, struct error *err)
{
    struct token token;
    TRY(token_parse(arena, text, &token, err));
    const struct trusted_issuer *trusted = issuer_of(auth, &token);
    if (!trusted)
        return error_set(err, ST_UNAUTHENTICATED,
                         "The token's issuer (iss) is not one that the broker trusts.");

    struct signing_key key;
    TRY(keyring_find(trusted->keyring, arena, token.key_id, token.algorithm, &key,
                     &verdict->keyring_version, err));
    if (!signature_is_valid(&token, &key))
        return error_set(err, ST_UNAUTHENTICATED,
                         "The token's signature is not an %s signature by the key that it names.",
                         key.algorithm);
    TRY(token_check_claims(&token, trusted->issuer, clock_now(), &verdict->expiry, err));
    verdict->keyring = trusted->keyring;
    verdict->principal = claims_principal(arena, token.claims, trusted->issuer);
    return ST_OK;
}

static enum status check_bearer(const struct auth *auth, struct arena *arena, const char *text,
                                const struct principal **principal, struct error *err)
{
    const char *digest = sha256_hex(arena, text, strlen(text));
    *principal = token_cache_get(auth->cache, arena, digest, clock_now());
    if (*principal)
        return ST_OK;

    struct verified_token *verdict = ARENA_NEW(arena, struct verified_token);
    TRY(verify(auth, arena, text, verdict, err));
    token_cache_put(auth->cache, digest, verdict);
    *principal = &verdict->principal;
    return ST_OK;
}

/* What follows the scheme, or NULL for another scheme. */
static const char *credentials_of(const char *authorization, const char *scheme)
{
    size_t length = strlen(scheme);
    if (!authorization || strncasecmp(authorization, scheme, length) != 0 ||
        authorization[length] != ' ')
        return NULL;
    return authorization + length + strspn(authorization + length, " ");
}

enum status auth_check(struct auth *auth, struct arena *arena, const char *authorization,
                       const struct principal **principal, struct error *err)
{
    const char *token = credentials_of(authorization, "Bearer");
    if (token && auth->issuers.count)
        return check_bearer(auth, arena, token, principal, err);
    const char *pair = credentials_of(authorization, "Basic");
    if (pair && auth->basic_digest)
        return check_basic(auth, arena, pair, principal, err);
    return error_set(err, ST_UNAUTHENTICATED, "Send %s in the Authorization header.",
                     !auth->basic_digest   ? "a bearer token"
                     : auth->issuers.count ? "a bearer token or Basic credentials"
                                           : "Basic credentials");
}

const char *auth_challenge(const struct auth *auth)
{
    if (!auth->basic_digest)
        return BEARER_CHALLENGE;
    return auth->issuers.count ? BEARER_CHALLENGE ", " BASIC_CHALLENGE : BASIC_CHALLENGE;
}

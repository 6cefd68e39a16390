#include "api/http/auth/token.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "api/http/auth/claims.h"

/* A fresh token from an issuer whose clock runs ahead is still good. */
#define CLOCK_TOLERANCE MINUTE
/* The end of the year 9999; keeps the conversion to milliseconds in range. */
#define LATEST_SECOND 253402300799.0

/* NULL unless the part is a JSON object. */
static const json_t *decode_object(struct arena *arena, const char *part)
{
    struct error ignored = {.arena = arena};
    struct bytes text;
    json_t *value = NULL;
    bool parsed = base64_decode(arena, part, &text) &&
                  json_parse(arena, text.data, text.length, &value, &ignored) == ST_OK;
    return parsed && json_is_object(value) ? value : NULL;
}

static enum status read_header(const json_t *header, struct token *token, struct error *err)
{
    token->key_id = json_string_at(header, "kid");
    token->algorithm = json_string_at(header, "alg");
    if (!text_equal(token->algorithm, "RS256") && !text_equal(token->algorithm, "ES256"))
        return error_set(err, ST_UNAUTHENTICATED,
                         "The token's algorithm (alg) must be RS256 or ES256.");

    const char *type = text_or(json_string_at(header, "typ"), "JWT");
    bool is_access_token =
        strcasecmp(type, "at+jwt") == 0 || strcasecmp(type, "application/at+jwt") == 0;
    if (!is_access_token && strcasecmp(type, "JWT") != 0)
        return error_set(err, ST_UNAUTHENTICATED, "The token's type (typ) must be JWT or at+jwt.");
    if (json_at(header, "crit"))
        return error_set(err, ST_UNAUTHENTICATED,
                         "The token demands extensions (crit) that the broker does not have.");
    return ST_OK;
}

enum status token_parse(struct arena *arena, const char *text, struct token *token,
                        struct error *err)
{
    *token = (struct token){.text = text};
    string_list parts = strings_split(arena, text, '.');
    const json_t *header = NULL;
    if (parts.count == 3 && base64_decode(arena, parts.items[2], &token->signature)) {
        header = decode_object(arena, parts.items[0]);
        token->claims = decode_object(arena, parts.items[1]);
        token->signed_length = strlen(text) - strlen(parts.items[2]) - 1;
    }
    if (!header || !token->claims)
        return error_set(err, ST_UNAUTHENTICATED, "The token is not a well-formed JWT.");
    return read_header(header, token, err);
}

static bool is_for_us(const struct token *token, const struct issuer *issuer)
{
    auto_arena *arena = arena_new();
    string_list audiences = claims_values(arena, token->claims, "aud");
    FOR_EACH(audience, &audiences) {
        if (strings_contain(&issuer->audiences, *audience) ||
            (issuer->preset->has_app_prefixes && issuer_local_name(issuer, *audience)))
            return true;
    }
    return false;
}

static millis claimed_time(const json_t *seconds)
{
    return (millis)(fmax(0, fmin(json_number_value(seconds), LATEST_SECOND)) * SECOND);
}

enum status token_check_claims(const struct token *token, const struct issuer *issuer, millis now,
                               millis *expiry, struct error *err)
{
    const json_t *end = json_at(token->claims, "exp");
    const json_t *start = json_at(token->claims, "nbf");
    if (!json_is_number(end))
        return error_set(err, ST_UNAUTHENTICATED, "The token has no expiry (exp) in seconds.");
    *expiry = claimed_time(end);
    if (*expiry <= now)
        return error_set(err, ST_UNAUTHENTICATED, "The token expired at %s.",
                         time_format(err->arena, *expiry));
    if (start && (!json_is_number(start) || claimed_time(start) > now + CLOCK_TOLERANCE))
        return error_set(err, ST_UNAUTHENTICATED, "The token is not valid yet (nbf).");
    if (!is_for_us(token, issuer))
        return error_set(err, ST_UNAUTHENTICATED, "The token's audience (aud) must include \"%s\".",
                         strings_join(err->arena, &issuer->audiences, "\" or \""));
    return ST_OK;
}

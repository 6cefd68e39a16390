#include <string.h>

#include "api/http/auth/claims.h"
#include "api/http/auth/token.h"
#include "api/http/url.h"
#include "tests/fuzz/targets.h"

static bool is_utf8(const char *text)
{
    return text_is_utf8(text, strlen(text));
}

enum status fuzz_url(struct arena *arena, struct bytes input, struct error *err)
{
    struct url url;
    TRY(url_parse(arena, arena_strndup(arena, input.data, input.length), &url, err));
    FOR_EACH(segment, &url.segments)
        REQUIRE(is_utf8(*segment));
    FOR_EACH(field, &url.query)
        REQUIRE(is_utf8(field->name) && is_utf8(field->value));
    return ST_OK;
}

/* Mutations of base64 rarely give JSON, so an input of several lines is encoded line by line. */
static const char *token_text(struct arena *arena, struct bytes input)
{
    const char *text = arena_strndup(arena, input.data, input.length);
    string_list lines = strings_split(arena, text, '\n');
    if (lines.count < 2)
        return text;
    FOR_EACH(line, &lines)
        *line = base64_encode(arena, *line, strlen(*line));
    return strings_join(arena, &lines, ".");
}

enum status fuzz_token(struct arena *arena, struct bytes input, struct error *err)
{
    issuer_list issuers = {0};
    TRY(issuers_parse(arena,
                      "[{\"issuer\": \"https://issuer.example\", \"preset\": \"keycloak\","
                      " \"audience\": \"broker\", \"roles\": [\"finance\", \"approver\"]}]",
                      &issuers, err));
    const struct issuer issuer = issuers.items[0];
    const millis now = DAY;
    struct token token;
    millis expiry = 0;
    TRY(token_parse(arena, token_text(arena, input), &token, err));
    REQUIRE(token.text[token.signed_length] == '.');
    TRY(token_check_claims(&token, &issuer, now, &expiry, err));
    REQUIRE(expiry > now);
    struct principal principal = claims_principal(arena, token.claims, &issuer);
    REQUIRE(is_utf8(principal.name) && is_utf8(text_or(principal.ignored, "")));
    REQUIRE(!(principal.roles & ~issuer.roles));
    return ST_OK;
}

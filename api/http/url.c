#include "api/http/url.h"

#include <microhttpd.h>
#include <string.h>

#define ENCODING_RULE "must be percent-encoded UTF-8 without NUL"

/* NULL when the text is malformed. A plus sign means a space in a query, but not in a path. */
static const char *decode(struct arena *arena, const char *text, bool in_query)
{
    char *decoded = arena_strdup(arena, text);
    size_t length = strlen(text);
    for (char *at = decoded; *at; at++) {
        if ((unsigned char)*at <= ' ' || *at == 0x7f || *at == '#')
            return NULL;
        if (in_query && *at == '+')
            *at = ' ';
        length -= *at == '%' ? 2 : 0;
    }
    /* A broken escape is left as it is, which shows in the length. */
    return MHD_http_unescape(decoded) == length && text_is_utf8(decoded, length) ? decoded : NULL;
}

static enum status parse_query(struct arena *arena, const char *text, field_list *query,
                               struct error *err)
{
    string_list pairs = strings_split(arena, text, '&');
    FOR_EACH(pair, &pairs) {
        if (!**pair)
            continue;
        const char *equals = strchrnul(*pair, '=');
        const char *name = decode(arena, arena_strndup(arena, *pair, equals - *pair), true);
        if (!name)
            return error_invalid(err, "InvalidUrl", "",
                                 "The name of a query parameter " ENCODING_RULE);
        const char *value = decode(arena, *equals ? equals + 1 : "", true);
        if (!value)
            return error_invalid(err, "InvalidUrl", name,
                                 "The query parameter \"%.100s\" " ENCODING_RULE, name);
        *LIST_PUSH(arena, query) = (struct field){name, value};
    }
    return ST_OK;
}

enum status url_parse(struct arena *arena, const char *target, struct url *url, struct error *err)
{
    *url = (struct url){0};
    if (target[0] != '/')
        return error_invalid(err, "InvalidUrl", "", "The path must start with a slash");

    const char *mark = strchrnul(target, '?');
    url->segments = strings_split(arena, arena_strndup(arena, target + 1, mark - target - 1), '/');
    FOR_EACH(segment, &url->segments) {
        const char *decoded = decode(arena, *segment, false);
        if (!decoded)
            return error_invalid(err, "InvalidUrl", "",
                                 "The path segment \"%.100s\" " ENCODING_RULE, *segment);
        *segment = decoded;
    }
    return *mark ? parse_query(arena, mark + 1, &url->query, err) : ST_OK;
}

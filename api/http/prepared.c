#include "api/http/prepared.h"

#include <string.h>

static bool accepts_gzip(struct arena *arena, const char *header)
{
    string_list codings = strings_split(arena, text_lower(arena, header), ',');
    FOR_EACH(entry, &codings) {
        const char *coding = *entry + strspn(*entry, " \t");
        if (strcspn(coding, "; \t") != strlen("gzip") || !text_starts_with(coding, "gzip"))
            continue;
        const char *weight = strstr(coding, "q=");
        return !weight || strpbrk(weight, "123456789");
    }
    return false;
}

enum status respond_prepared(const struct request *request, struct response *response,
                             const struct prepared_body *body)
{
    bool gzip = accepts_gzip(request->arena, request_header(request, "Accept-Encoding"));
    /* The compressed bytes share the text's tag, which makes it a weak one. */
    response_header(response, "ETag",
                    gzip ? arena_printf(request->arena, "W/%s", body->etag) : body->etag);
    response_header(response, "Vary", "Accept-Encoding");

    if (request_knows_etag(request, body->etag))
        return respond_empty(response, 304);
    if (gzip)
        response_header(response, "Content-Encoding", "gzip");
    const struct bytes *bytes = gzip ? &body->gzip : &body->text;
    return respond_borrowed(response, 200, body->content_type, bytes->data, bytes->length);
}

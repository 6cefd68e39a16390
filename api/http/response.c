#include "api/http/http.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "common/log.h"

#define LONGEST_HEADER_VALUE 4096

enum status respond_borrowed(struct response *response, int code, const char *content_type,
                             const void *data, size_t length)
{
    response->code = code;
    response->content_type = arena_strdup(response->arena, content_type);
    response->body = (struct bytes){data, length};
    response->stream = (struct stream){0};
    return ST_OK;
}

enum status respond_text(struct response *response, int code, const char *content_type,
                         const char *text)
{
    return respond_borrowed(response, code, content_type, text, strlen(text));
}

enum status respond_json(struct response *response, int code, const json_t *body)
{
    const char *text = json_text(response->arena, body);
    if (!text)
        log_fatal("a handler answered %d without a JSON value", code);
    return respond_text(response, code, "application/json", text);
}

enum status respond_empty(struct response *response, int code)
{
    return respond_text(response, code, NULL, "");
}

enum status respond_stream(struct response *response, int code, const char *content_type,
                           struct stream stream)
{
    respond_borrowed(response, code, content_type, "", 0);
    response->stream = stream;
    if (stream.release)
        arena_on_free(response->arena, stream.release, stream.state);
    return ST_OK;
}

/* ulfius drops every header that follows one which libmicrohttpd refuses. */
static bool can_be_sent(const char *name, const char *value)
{
    if (text_is_empty(name) || text_is_empty(value) || strlen(value) > LONGEST_HEADER_VALUE)
        return false;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (!isalnum(*at) && *at != '-')
            return false;
    }
    for (const unsigned char *at = (const unsigned char *)value; *at; at++) {
        if (iscntrl(*at))
            return false;
    }
    return true;
}

void response_header(struct response *response, const char *name, const char *value)
{
    if (!can_be_sent(name, value)) {
        log_warn("the answer's header %s is left out: HTTP cannot carry its value", name);
        return;
    }
    struct field field = {arena_strdup(response->arena, name),
                          arena_strdup(response->arena, value)};
    FOR_EACH(header, &response->headers) {
        if (strcasecmp(header->name, name) == 0) {
            *header = field;
            return;
        }
    }
    *LIST_PUSH(response->arena, &response->headers) = field;
}

void response_failure_code(struct response *response, int code)
{
    response->failure_code = code;
}

void response_unavailable_text(struct response *response, const char *text)
{
    response->unavailable_text = arena_strdup(response->arena, text);
}

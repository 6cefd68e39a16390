#include "broker/kube/protocol.h"

#include <string.h>

#define PAGE_SIZE 250
#define LONGEST_PLAIN_MESSAGE 200
/* A server that never stops paging must not take all memory. */
#define MOST_ITEMS 1000000

const char *kube_path_with(struct arena *arena, const char *path, const char *query)
{
    return arena_printf(arena, "%s%c%s", path, strchr(path, '?') ? '&' : '?', query);
}

const char *kube_page_path(struct arena *arena, const char *path, const char *token)
{
    const char *rest = token ? arena_printf(arena, "&continue=%s", url_encode(arena, token)) : "";
    return kube_path_with(arena, path, arena_printf(arena, "limit=%d%s", PAGE_SIZE, rest));
}

enum status kube_read_page(const json_t *page, json_t *items, const char **token, struct error *err)
{
    json_t *more = json_object_get(page, "items");
    if (!json_is_array(more) && !json_is_null(more))
        return error_set(err, ST_UNAVAILABLE, "the API server's answer is not a list");
    if (json_array_size(items) + json_array_size(more) > MOST_ITEMS)
        return error_set(err, ST_TOO_LARGE, "the list has more than %d items", MOST_ITEMS);
    json_array_extend(items, more);
    const char *next = json_string_at(page, "metadata.continue");
    *token = text_is_empty(next) ? NULL : next;
    return ST_OK;
}

enum status kube_parse_object(struct arena *arena, const char *text, size_t length, json_t **object,
                              struct error *err)
{
    /* Kubernetes stores NUL in annotations, and one such object must not hide a whole list. */
    *object = arena_json(arena, json_loadb(text, length, JSON_ALLOW_NUL, NULL));
    if (!json_is_object(*object))
        return error_set(err, ST_UNAVAILABLE, "the API server's answer is not a JSON object");
    return ST_OK;
}

static enum status status_of_code(int code)
{
    static const struct {
        int code;
        enum status status;
    } known[] = {
        {401, ST_UNAUTHENTICATED}, {403, ST_FORBIDDEN}, {404, ST_NOT_FOUND}, {408, ST_UNAVAILABLE},
        {409, ST_CONFLICT},        {410, ST_GONE},      {413, ST_TOO_LARGE}, {429, ST_THROTTLED},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].code == code)
            return known[i].status;
    }
    return code / 100 == 4 ? ST_INVALID : ST_UNAVAILABLE;
}

/* Only its words tell a 403 that passes by itself from one that is final. */
static bool says_not_now(const char *message)
{
    static const char *const signs[] = {
        "not yet ready to handle request", /* a server that is starting */
        "status unknown for quota",        /* a new ResourceQuota */
        /* A Shoot whose control plane is moving. */
        "has been rescheduled to a new seed",
        "cannot change shoot spec during",
        "cannot mark shoot for deletion during",
    };
    for (size_t i = 0; message && i < COUNT_OF(signs); i++) {
        if (strstr(message, signs[i]))
            return true;
    }
    return false;
}

static void add_causes(const json_t *status, struct error *err)
{
    size_t index = 0;
    const json_t *cause = NULL;
    json_array_foreach(json_at(status, "details.causes"), index, cause) {
        const char *reason = text_or(json_string_at(cause, "reason"), "Invalid");
        const char *field = json_string_at(cause, "field");
        problem_add(err, arena_strdup(err->arena, reason), field, "%s%s%s", text_or(field, ""),
                    text_is_empty(field) ? "" : ": ",
                    text_or(json_string_at(cause, "message"), reason));
    }
}

enum status kube_read_failure(int code, const json_t *status, struct error *err)
{
    const char *message = json_string_at(status, "message");
    const char *reason = json_string_at(status, "reason");
    enum status mapped =
        code == 403 && says_not_now(message) ? ST_UNAVAILABLE : status_of_code(code);
    error_clear(err);
    if (mapped == ST_INVALID)
        add_causes(status, err);
    if (text_is_empty(message))
        return error_set(err, mapped, "the API server answered %d", code);
    return error_set_code(err, mapped, text_is_empty(reason) ? NULL : reason, "%s", message);
}

enum status kube_read_answer(struct arena *arena, const struct http_answer *answer, json_t **object,
                             struct error *err)
{
    const struct bytes *body = &answer->body;
    if (answer->status / 100 == 2)
        return kube_parse_object(arena, body->data, body->length, object, err);

    json_t *status = arena_json(arena, json_loadb(body->data, body->length, 0, NULL));
    enum status mapped = kube_read_failure(answer->status, status, err);
    /* Rate limiters and proxies answer in plain text. */
    size_t line = strcspn(body->data, "\r\n");
    if (status || line == 0 || !text_starts_with(text_or(answer->content_type, ""), "text/plain"))
        return mapped;
    return error_set(err, mapped, "%s: %.*s", err->description,
                     (int)(line < LONGEST_PLAIN_MESSAGE ? line : LONGEST_PLAIN_MESSAGE),
                     body->data);
}

#include "cli/shared/client.h"

#include <stdio.h>
#include <string.h>

const char *path_with(struct arena *arena, const char *path, const char *name, const char *value)
{
    if (!value)
        return path;
    return arena_printf(arena, "%s%c%s=%s", path, strchr(path, '?') ? '&' : '?', name,
                        url_encode(arena, value));
}

const char *client_query(const struct client *client, const char *path)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(client->fields, name, value)
        path = path_with(client->arena, path, name,
                         text_or(json_string_value(value), json_text(client->arena, value)));
    return path;
}

static void release_http(void *http)
{
    http_client_release(http);
}

static enum status connect_once(struct client *client, struct error *err)
{
    if (client->http)
        return ST_OK;
    if (!text_starts_with(client->url, "http://") && !text_starts_with(client->url, "https://"))
        return error_set(err, ST_INVALID,
                         "--url or GPU_BROKER_URL must start with http:// or https://.");
    struct http_client_options options = {.ca_pem = client->certificate_authority};
    TRY(http_client_new(&options, &client->http, err));
    arena_on_free(client->arena, release_http, client->http);
    return ST_OK;
}

static enum status explain_refusal(const struct client *client, const struct http_answer *answer,
                                   struct error *err)
{
    struct error ignored = {.arena = client->arena};
    json_t *body = NULL;
    if (json_parse(client->arena, answer->body.data, answer->body.length, &body, &ignored) !=
            ST_OK ||
        !json_string_at(body, "description"))
        return error_set(err, ST_UNAVAILABLE, "The server answered %d. Is --url a gpu-broker?",
                         answer->status);
    if (answer->status == 401 && !client->token)
        return error_set(err, ST_UNAUTHENTICATED,
                         "This needs a token. Set GPU_BROKER_TOKEN or --token-file.");
    FOR_EACH_ITEM(problem, json_at(body, "problems"))
        problem_add(err, text_or(json_string_at(problem, "code"), ""),
                    text_or(json_string_at(problem, "path"), ""), "%s",
                    text_or(json_string_at(problem, "message"), ""));
    enum status status = answer->status == 404                            ? ST_NOT_FOUND
                         : answer->status == 401 || answer->status == 403 ? ST_FORBIDDEN
                                                                          : ST_INVALID;
    return error_set(err, status, "%s", json_string_at(body, "description"));
}

enum status client_send(struct client *client, const char *path, struct http_call *call,
                        struct bytes *body, struct error *err)
{
    TRY(connect_once(client, err));
    int base_length = (int)strlen(client->url) - text_ends_with(client->url, "/");
    call->url = arena_printf(client->arena, "%.*s/api/v1%s", base_length, client->url, path);
    call->bearer_token = client->token ? text_trim(client->arena, client->token, " \t\n") : NULL;
    struct http_answer answer;
    if (http_client_call(client->http, client->arena, call, &answer, err) != ST_OK) {
        error_wrap(err, "Cannot call the broker (--url or GPU_BROKER_URL)");
        return ST_UNAVAILABLE;
    }
    if (answer.status / 100 != 2)
        return explain_refusal(client, &answer, err);
    *body = answer.body;
    return ST_OK;
}

enum status client_send_for_json(struct client *client, const char *path, struct http_call *call,
                                 json_t **answer, struct error *err)
{
    struct bytes text = {0};
    TRY(client_send(client, path, call, &text, err));
    if (json_parse(client->arena, text.data, text.length, answer, err) != ST_OK)
        return error_set(err, ST_UNAVAILABLE, "The answer is not JSON. Is --url a gpu-broker?");
    return ST_OK;
}

enum status client_call(struct client *client, const char *method, const char *path,
                        const json_t *body, json_t **answer, struct error *err)
{
    return client_call_with(client, method, path, NULL, body, answer, err);
}

static struct http_call json_call(struct arena *arena, const char *method, const json_t *body)
{
    struct http_call call = {.method = method};
    if (body) {
        call.content_type = "application/json";
        call.body = json_text(arena, body);
        call.body_length = strlen(call.body);
    }
    return call;
}

enum status client_call_with(struct client *client, const char *method, const char *path,
                             const char *const *headers, const json_t *body, json_t **answer,
                             struct error *err)
{
    struct http_call call = json_call(client->arena, method, body);
    call.headers = headers;
    return client_send_for_json(client, path, &call, answer, err);
}

enum status client_post_for_file(struct client *client, const char *path, const json_t *body,
                                 struct bytes *file, struct error *err)
{
    struct http_call call = json_call(client->arena, "POST", body);
    return client_send(client, path, &call, file, err);
}

enum status client_list(struct client *client, const char *path, json_t **list, struct error *err)
{
    json_t *items = json_build(client->arena, "[]");
    const char *cursor = NULL;
    do {
        TRY(client_call(client, "GET", path_with(client->arena, path, "cursor", cursor), NULL, list,
                        err));
        if (json_array_extend(items, json_at(*list, "items")) != 0)
            return error_set(err, ST_UNAVAILABLE, "The answer is no list. Is --url a gpu-broker?");
        cursor = json_string_at(*list, "next");
    } while (cursor);
    json_object_set(*list, "items", items);
    return ST_OK;
}

bool client_print_json(const struct client *client, const json_t *answer)
{
    bool wanted = text_equal(client->output, "json");
    if (wanted)
        puts(json_pretty_text(client->arena, answer));
    return wanted;
}

void client_print_list(const struct client *client, const struct column *columns,
                       const json_t *list, const char *when_empty)
{
    if (client_print_json(client, list))
        return;
    const json_t *items = json_at(list, "items");
    if (json_array_size(items) == 0)
        puts(when_empty);
    else
        table_print(client->arena, columns, items);
}

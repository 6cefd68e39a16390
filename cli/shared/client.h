/* What the commands that call the broker's API share. */
#pragma once

#include "cli/commands.h"
#include "cli/shared/table.h"
#include "common/net/http_client.h"

/* A command's settings hold this as their first member. */
struct client {
    const char *url;
    const char *token;
    const char *certificate_authority;
    const char *output;

    struct arena *arena;
    json_t *fields;           /* of the request: the flags that have a `field` */
    struct http_client *http; /* made by the first call, and freed with the arena */
};

// clang-format off
#define CLIENT_SETTINGS(formats) CLIENT_SETTINGS_WITH_URL(formats, "http://127.0.0.1:8080")
#define CLIENT_SETTINGS_WITH_URL(formats, default_url)                                             \
    {"url", SETTING_TEXT, offsetof(struct client, url), .help = "the broker's address",            \
     .fallback = (default_url), .from_environment = true},                                         \
    {"token", SETTING_TEXT, offsetof(struct client, token), .help = "a bearer token",              \
     .secret = true},                                                                              \
    {"ca", SETTING_TEXT, offsetof(struct client, certificate_authority),                           \
     .help = "a certificate authority in PEM, to trust instead of the system's",                   \
     .from_environment = true, .from_file = true},                                                 \
    {"output", SETTING_TEXT, offsetof(struct client, output), .help = "the format", .alias = 'o',  \
     .fallback = "table", .choices = (formats)}
// clang-format on

/* `path` with one more query parameter, or unchanged when `value` is NULL. */
const char *path_with(struct arena *arena, const char *path, const char *name, const char *value);

/* `path` with the fields as its query. */
const char *client_query(const struct client *client, const char *path);

/* Paths are below /api/v1. An answer that is no success becomes an error with its description. */
MUST_CHECK enum status client_send(struct client *client, const char *path, struct http_call *call,
                                   struct bytes *body, struct error *err);
MUST_CHECK enum status client_send_for_json(struct client *client, const char *path,
                                            struct http_call *call, json_t **answer,
                                            struct error *err);
MUST_CHECK enum status client_call(struct client *client, const char *method, const char *path,
                                   const json_t *body, json_t **answer, struct error *err);
/* For an answer that is not JSON. */
MUST_CHECK enum status client_post_for_file(struct client *client, const char *path,
                                            const json_t *body, struct bytes *file,
                                            struct error *err);
/* `headers` are "Name: value", ending with NULL. */
MUST_CHECK enum status client_call_with(struct client *client, const char *method, const char *path,
                                        const char *const *headers, const json_t *body,
                                        json_t **answer, struct error *err);
/* Follows `next`. Gives the last page, with the items of all pages. */
MUST_CHECK enum status client_list(struct client *client, const char *path, json_t **list,
                                   struct error *err);

/* Prints the answer and gives true if the user asked for JSON. */
bool client_print_json(const struct client *client, const json_t *answer);
/* Prints a list in the format that the user asked for. `when_empty` replaces an empty table. */
void client_print_list(const struct client *client, const struct column *columns,
                       const json_t *list, const char *when_empty);

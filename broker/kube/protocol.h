/* What single requests and watches share. Not for use outside broker/kube. */
#pragma once

#include "common/formats/json.h"
#include "common/net/http_client.h"

struct kube_client;

/* A GET of `path` with the client's present credentials. Both results last as long as the arena. */
struct http_client *kube_prepare_call(struct kube_client *client, struct arena *arena,
                                      const char *path, struct http_call *call);
const char *kube_client_name(const struct kube_client *client);
/* NULL without kube_client_fail_fast. */
struct circuit *kube_client_circuit(const struct kube_client *client);
/* Remembers a 401 or a Retry-After. True when the credentials were read again. */
bool kube_note_answer(struct kube_client *client, const struct http_answer *answer);

/* Appends "name=value" pairs to the path's query. */
const char *kube_path_with(struct arena *arena, const char *path, const char *query);
/* The first page for a NULL `token`. */
const char *kube_page_path(struct arena *arena, const char *path, const char *token);
/* Appends the page's items to `items`. `*token` is NULL after the last page, else borrowed. */
MUST_CHECK enum status kube_read_page(const json_t *page, json_t *items, const char **token,
                                      struct error *err);

/* The text must hold a JSON object, which the arena then owns. */
MUST_CHECK enum status kube_parse_object(struct arena *arena, const char *text, size_t length,
                                         json_t **object, struct error *err);
/* The object in a 2xx answer, or the error that client.h gives for any other. */
MUST_CHECK enum status kube_read_answer(struct arena *arena, const struct http_answer *answer,
                                        json_t **object, struct error *err);
/* Describes a failure from its HTTP code and Status object. */
enum status kube_read_failure(int code, const json_t *status, struct error *err);

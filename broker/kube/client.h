/* The Kubernetes client, for Gardener and for clusters alike. Safe to share between threads.
 *
 * A `path` starts with "/api" or "/apis" and may carry a query. A result belongs to the arena and
 * may be edited; pass NULL to do without it. Failures:
 *
 *   400, 422  ST_INVALID, with the server's causes as problems     404  ST_NOT_FOUND
 *   401       ST_UNAUTHENTICATED                                   409  ST_CONFLICT
 *   403       ST_FORBIDDEN (Gardener also says this to bad input)  410  ST_GONE
 *   429       ST_THROTTLED, see kube_retry_after                   413  ST_TOO_LARGE
 *   5xx, no answer, an answer that is not JSON, or a 403 that says "not now": ST_UNAVAILABLE
 *
 * The description is the server's message, and `err->code` its reason ("AlreadyExists"). */
#pragma once

#include "common/formats/json.h"

#define KUBE_FIELD_MANAGER "gpu-broker"

struct kube_client;

/* The file, and the files that it names, are read again when they change and after a 401.
 * The caller holds the first reference. */
MUST_CHECK enum status kube_client_from_file(const char *path, struct kube_client **client,
                                             struct error *err);
/* For a kubeconfig that came over the network: it may not name local files. */
MUST_CHECK enum status kube_client_from_text(const char *kubeconfig, struct kube_client **client,
                                             struct error *err);
/* The "server" label of its metrics, by default "cluster". A literal; set it before any use. */
void kube_client_set_name(struct kube_client *client, const char *name);
/* For a server that shares threads with others. Once it has left a call unanswered, and a GET of
 * `path` too, calls fail at once until that GET is answered. Call it before any use, and keep a
 * reference as long as the arena, which owns the probing thread. `server` names it in the log. */
void kube_client_fail_fast(struct kube_client *client, struct arena *arena, const char *server,
                           const char *path);
struct kube_client *kube_client_retain(struct kube_client *client);
/* Accepts NULL. */
void kube_client_release(struct kube_client *client);
/* Hands one of the caller's references to the arena. */
void kube_client_release_with(struct kube_client *client, struct arena *arena);
/* Closes the connections that no call is using. */
void kube_client_hang_up(struct kube_client *client);
/* For shutdown: calls in progress and all later ones fail at once with ST_UNAVAILABLE. */
void kube_client_cancel(struct kube_client *client);
/* The server's URL, and its authority in PEM or NULL. */
void kube_client_endpoint(struct kube_client *client, struct arena *arena, const char **server,
                          const char **authority);
/* What is left of the pause that the server last asked for with Retry-After, or 0. */
millis kube_retry_after(struct kube_client *client);
/* Whether the server's latest answer was 401. */
bool kube_client_is_rejected(struct kube_client *client);

/* For each later request of the calling thread, through any client. 0 is the default.
 * Gives the one that it replaces. */
millis kube_set_thread_timeout(millis timeout);

MUST_CHECK enum status kube_get(struct kube_client *client, struct arena *arena, const char *path,
                                json_t **object, struct error *err);
/* An array with the items of all pages. */
MUST_CHECK enum status kube_list(struct kube_client *client, struct arena *arena, const char *path,
                                 json_t **items, struct error *err);

/* All writes refuse unknown fields. This one POSTs to a collection or a subresource. */
MUST_CHECK enum status kube_create(struct kube_client *client, struct arena *arena,
                                   const char *path, const json_t *object, json_t **result,
                                   struct error *err);
MUST_CHECK enum status kube_replace(struct kube_client *client, struct arena *arena,
                                    const char *path, const json_t *object, json_t **result,
                                    struct error *err);
/* Server-side apply, taking over fields that others set. */
MUST_CHECK enum status kube_apply(struct kube_client *client, struct arena *arena, const char *path,
                                  const json_t *object, json_t **result, struct error *err);
MUST_CHECK enum status kube_merge_patch(struct kube_client *client, struct arena *arena,
                                        const char *path, const json_t *patch, json_t **result,
                                        struct error *err);
/* With a `uid`, another object of the same name is left alone: ST_CONFLICT. Dependents go in the
 * background. */
MUST_CHECK enum status kube_delete(struct kube_client *client, struct arena *arena,
                                   const char *path, const char *uid, struct error *err);

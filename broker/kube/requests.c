#include <string.h>

#include "broker/kube/client.h"
#include "broker/kube/metrics.h"
#include "broker/kube/protocol.h"
#include "common/circuit.h"
#include "common/metrics.h"

#define JSON_TYPE "application/json"
#define WRITE_QUERY "fieldValidation=Strict&fieldManager=" KUBE_FIELD_MANAGER

struct kube_request {
    const char *method;
    const char *path;
    const char *query; /* added to the path's own; or NULL */
    const char *content_type;
    const json_t *body;
};

static _Thread_local millis thread_timeout;

millis kube_set_thread_timeout(millis timeout)
{
    millis former = thread_timeout;
    thread_timeout = timeout;
    return former;
}

static enum status call_once(struct kube_client *client, struct arena *arena,
                             const struct kube_request *request, struct http_answer *answer,
                             struct error *err)
{
    struct circuit *circuit = kube_client_circuit(client);
    if (circuit && circuit_is_open(circuit))
        return error_set(err, ST_UNAVAILABLE, "the server has stopped answering");
    const char *path =
        request->query ? kube_path_with(arena, request->path, request->query) : request->path;
    struct http_call call = {0};
    struct http_client *http = kube_prepare_call(client, arena, path, &call);
    call.timeout = thread_timeout;
    call.method = request->method;
    call.content_type = request->content_type;
    call.body = json_text(arena, request->body);
    call.body_length = call.body ? strlen(call.body) : 0;
    micros started = metrics_clock();
    enum status status = http_client_call(http, arena, &call, answer, err);
    kube_count_call(kube_client_name(client), request->method, status == ST_OK ? answer->status : 0,
                    metrics_clock() - started);
    if (circuit && status == ST_UNAVAILABLE)
        circuit_suspect(circuit);
    return status;
}

static enum status send_request(struct kube_client *client, struct arena *arena,
                                const struct kube_request *request, json_t **result,
                                struct error *err)
{
    auto_arena *scratch = arena_new();
    struct http_answer answer = {0};
    TRY(call_once(client, scratch, request, &answer, err));
    /* A request that got 401 did nothing, so even a write can be sent again. */
    if (kube_note_answer(client, &answer)) {
        TRY(call_once(client, scratch, request, &answer, err));
        kube_note_answer(client, &answer);
    }
    json_t *unwanted = NULL;
    return kube_read_answer(result ? arena : scratch, &answer, result ? result : &unwanted, err);
}

enum status kube_get(struct kube_client *client, struct arena *arena, const char *path,
                     json_t **object, struct error *err)
{
    struct kube_request request = {.method = "GET", .path = path};
    return send_request(client, arena, &request, object, err);
}

enum status kube_list(struct kube_client *client, struct arena *arena, const char *path,
                      json_t **items, struct error *err)
{
    auto_arena *pages = arena_new();
    json_t *all = arena_json(arena, json_array());
    const char *token = NULL;
    do {
        json_t *page = NULL;
        TRY(kube_get(client, pages, kube_page_path(pages, path, token), &page, err));
        TRY(kube_read_page(page, all, &token, err));
    } while (token);
    if (items)
        *items = all;
    return ST_OK;
}

enum status kube_create(struct kube_client *client, struct arena *arena, const char *path,
                        const json_t *object, json_t **result, struct error *err)
{
    struct kube_request request = {"POST", path, WRITE_QUERY, JSON_TYPE, object};
    return send_request(client, arena, &request, result, err);
}

enum status kube_replace(struct kube_client *client, struct arena *arena, const char *path,
                         const json_t *object, json_t **result, struct error *err)
{
    struct kube_request request = {"PUT", path, WRITE_QUERY, JSON_TYPE, object};
    return send_request(client, arena, &request, result, err);
}

enum status kube_apply(struct kube_client *client, struct arena *arena, const char *path,
                       const json_t *object, json_t **result, struct error *err)
{
    struct kube_request request = {"PATCH", path, WRITE_QUERY "&force=true",
                                   "application/apply-patch+yaml", object};
    return send_request(client, arena, &request, result, err);
}

enum status kube_merge_patch(struct kube_client *client, struct arena *arena, const char *path,
                             const json_t *patch, json_t **result, struct error *err)
{
    struct kube_request request = {"PATCH", path, WRITE_QUERY, "application/merge-patch+json",
                                   patch};
    return send_request(client, arena, &request, result, err);
}

enum status kube_delete(struct kube_client *client, struct arena *arena, const char *path,
                        const char *uid, struct error *err)
{
    json_t *options = json_build(arena, "{ss ss ss}", "apiVersion", "v1", "kind", "DeleteOptions",
                                 "propagationPolicy", "Background");
    if (uid)
        json_object_set_new(options, "preconditions", json_pack("{ss}", "uid", uid));
    struct kube_request request = {"DELETE", path, NULL, JSON_TYPE, options};
    return send_request(client, arena, &request, NULL, err);
}

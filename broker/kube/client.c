/* A client's life and credentials. Its requests are in requests.c. */
#include "broker/kube/client.h"

#include <stdatomic.h>

#include "broker/kube/kubeconfig.h"
#include "broker/kube/protocol.h"
#include "common/circuit.h"
#include "common/log.h"
#include "common/sync.h"

#define RELOAD_WARNING_PAUSE MINUTE
#define PROBE_PATIENCE (5 * SECOND)

struct kube_client {
    struct arena *arena; /* owns the client */
    const char *path;    /* NULL when it was made from text */
    const char *name;
    struct circuit *circuit;
    const char *probe_path;
    atomic_int references;
    atomic_bool rejected;
    _Atomic millis pause_until;

    pthread_mutex_t lock; /* guards the rest */
    struct arena *config_arena;
    struct kubeconfig config;
    struct http_client *http;
    bool cancelled;
    millis next_warning;
};

static bool same_transport(const struct http_client_options *a, const struct http_client_options *b)
{
    return text_equal(a->ca_pem, b->ca_pem) && text_equal(a->certificate_pem, b->certificate_pem) &&
           text_equal(a->key_pem, b->key_pem) && text_equal(a->proxy_url, b->proxy_url);
}

/* From the client's file, or else from `text`. A failure changes nothing. */
static enum status load_kubeconfig(struct kube_client *client, const char *text, struct error *err)
{
    auto_arena *arena = arena_new();
    struct kubeconfig config = {0};
    TRY(client->path ? kubeconfig_read(arena, client->path, &config, err)
                     : kubeconfig_parse(arena, text, &config, err));
    /* Another garden would seem to have lost every Shoot. Only a start checks for that. */
    if (client->http && !text_equal(config.server, client->config.server))
        return error_set(err, ST_INVALID, "%s now names the server %s, which takes a restart",
                         client->path, config.server);
    if (!client->http || !same_transport(&config.http, &client->config.http)) {
        struct http_client *http = NULL;
        TRY(http_client_new(&config.http, &http, err));
        http_client_release(client->http);
        client->http = http;
    }
    arena_free(client->config_arena);
    client->config = config;
    client->config_arena = arena;
    arena = NULL;
    return ST_OK;
}

/* A file may be caught half written, so the last good credentials stay in use. */
static void reload(struct kube_client *client)
{
    if (!client->path || client->cancelled)
        return;
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    if (load_kubeconfig(client, NULL, &err) != ST_OK && clock_monotonic() >= client->next_warning) {
        log_warn("keeping the previous credentials: %s", err.description);
        client->next_warning = clock_monotonic() + RELOAD_WARNING_PAUSE;
    }
}

static enum status open_client(const char *path, const char *text, struct kube_client **client,
                               struct error *err)
{
    struct arena *arena = arena_new();
    struct kube_client *made = ARENA_NEW(arena, struct kube_client);
    made->arena = arena;
    made->path = arena_strdup(arena, path);
    made->name = "cluster";
    made->references = 1;
    pthread_mutex_init(&made->lock, NULL);
    enum status status = load_kubeconfig(made, text, err);
    if (status == ST_OK)
        *client = made;
    else
        kube_client_release(made);
    return status;
}

enum status kube_client_from_file(const char *path, struct kube_client **client, struct error *err)
{
    return open_client(path, NULL, client, err);
}

enum status kube_client_from_text(const char *kubeconfig, struct kube_client **client,
                                  struct error *err)
{
    return open_client(NULL, kubeconfig, client, err);
}

void kube_client_set_name(struct kube_client *client, const char *name)
{
    client->name = name;
}

const char *kube_client_name(const struct kube_client *client)
{
    return client->name;
}

static bool server_responds(void *context)
{
    struct kube_client *client = context;
    auto_arena *arena = arena_new();
    struct http_call call = {0};
    struct http_client *http = kube_prepare_call(client, arena, client->probe_path, &call);
    call.method = "GET";
    call.timeout = PROBE_PATIENCE;
    if (http_client_call(http, arena, &call, &(struct http_answer){0},
                         &(struct error){.arena = arena}) == ST_OK)
        return true;
    LOCK_SCOPE(&client->lock);
    return client->cancelled; /* a shutdown is no outage */
}

void kube_client_fail_fast(struct kube_client *client, struct arena *arena, const char *server,
                           const char *path)
{
    client->probe_path = path;
    client->circuit = circuit_new(arena, server, server_responds, client);
}

struct circuit *kube_client_circuit(const struct kube_client *client)
{
    return client->circuit;
}

struct kube_client *kube_client_retain(struct kube_client *client)
{
    client->references++;
    return client;
}

void kube_client_release(struct kube_client *client)
{
    if (!client || --client->references > 0)
        return;
    http_client_release(client->http);
    arena_free(client->config_arena);
    pthread_mutex_destroy(&client->lock);
    arena_free(client->arena);
}

static void release_client(void *client)
{
    kube_client_release(client);
}

void kube_client_release_with(struct kube_client *client, struct arena *arena)
{
    arena_on_free(arena, release_client, client);
}

void kube_client_hang_up(struct kube_client *client)
{
    LOCK_SCOPE(&client->lock);
    http_client_hang_up(client->http);
}

void kube_client_cancel(struct kube_client *client)
{
    LOCK_SCOPE(&client->lock);
    client->cancelled = true;
    http_client_cancel(client->http);
}

void kube_client_endpoint(struct kube_client *client, struct arena *arena, const char **server,
                          const char **authority)
{
    LOCK_SCOPE(&client->lock);
    *server = arena_strdup(arena, client->config.server);
    *authority = arena_strdup(arena, client->config.http.ca_pem);
}

millis kube_retry_after(struct kube_client *client)
{
    millis left = client->pause_until - clock_monotonic();
    return left > 0 ? left : 0;
}

bool kube_client_is_rejected(struct kube_client *client)
{
    return client->rejected;
}

static void release_http(void *http)
{
    http_client_release(http);
}

struct http_client *kube_prepare_call(struct kube_client *client, struct arena *arena,
                                      const char *path, struct http_call *call)
{
    static const char *const headers[] = {"Accept: application/json", NULL};
    LOCK_SCOPE(&client->lock);
    if (kubeconfig_is_stale(&client->config))
        reload(client);
    *call = (struct http_call){
        .url = arena_printf(arena, "%s%s", client->config.server, path),
        .bearer_token = arena_strdup(arena, client->config.token),
        .headers = headers,
    };
    struct http_client *http = http_client_retain(client->http);
    arena_on_free(arena, release_http, http);
    return http;
}

bool kube_note_answer(struct kube_client *client, const struct http_answer *answer)
{
    client->rejected = answer->status == 401;
    if (answer->retry_after > 0)
        client->pause_until = clock_monotonic() + answer->retry_after;
    if (answer->status != 401 || !client->path)
        return false;
    LOCK_SCOPE(&client->lock);
    reload(client);
    return true;
}

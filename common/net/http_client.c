#include "common/net/http_client.h"

#include <stdatomic.h>
#include <string.h>

#include "common/log.h"
#include "common/net/http_transfer.h"
#include "common/sync.h"

#define MOST_IDLE_CONNECTIONS 16

/* Serves one call at a time. The multi handle keeps the connection open between calls, and lets
 * another thread interrupt a wait. */
struct handle {
    struct handle *next;
    CURL *curl;
    CURLM *multi;
    bool busy;
};

struct http_client {
    struct arena *arena; /* owns the client */
    struct http_transport transport;
    atomic_int references;
    atomic_bool cancelled;
    pthread_mutex_t lock; /* guards the handles and the arena */
    struct handle *handles;
    int idle_connections;
};

enum status http_client_new(const struct http_client_options *options, struct http_client **client,
                            struct error *err)
{
    static const struct http_client_options defaults;
    http_library_start();
    auto_arena *arena = arena_new();
    struct http_client *made = ARENA_NEW(arena, struct http_client);
    TRY(http_transport_open(arena, options ? options : &defaults, &made->transport, err));
    made->references = 1;
    pthread_mutex_init(&made->lock, NULL);
    made->arena = arena;
    arena = NULL;
    *client = made;
    return ST_OK;
}

struct http_client *http_client_retain(struct http_client *client)
{
    client->references++;
    return client;
}

static void close_handle(struct handle *handle)
{
    curl_easy_cleanup(handle->curl);
    curl_multi_cleanup(handle->multi);
    handle->curl = NULL;
    handle->multi = NULL;
}

void http_client_release(struct http_client *client)
{
    if (!client || --client->references > 0)
        return;
    for (struct handle *handle = client->handles; handle; handle = handle->next)
        close_handle(handle);
    pthread_mutex_destroy(&client->lock);
    arena_free(client->arena);
}

const struct http_transport *http_client_transport(const struct http_client *client)
{
    return &client->transport;
}

void http_client_hang_up(struct http_client *client)
{
    LOCK_SCOPE(&client->lock);
    for (struct handle *handle = client->handles; handle; handle = handle->next) {
        if (!handle->busy)
            close_handle(handle);
    }
    client->idle_connections = 0;
}

void http_client_cancel(struct http_client *client)
{
    client->cancelled = true;
    LOCK_SCOPE(&client->lock);
    for (struct handle *handle = client->handles; handle; handle = handle->next) {
        if (handle->busy)
            curl_multi_wakeup(handle->multi);
    }
}

/* Prefers a handle that may still have its connection. */
static struct handle *find_free_handle(struct http_client *client)
{
    struct handle *found = NULL;
    for (struct handle *handle = client->handles; handle; handle = handle->next) {
        if (!handle->busy && (!found || handle->curl))
            found = handle;
    }
    if (found)
        return found;
    found = ARENA_NEW(client->arena, struct handle);
    found->next = client->handles;
    client->handles = found;
    return found;
}

static struct handle *take_handle(struct http_client *client)
{
    LOCK_SCOPE(&client->lock);
    struct handle *handle = find_free_handle(client);
    if (handle->curl) {
        client->idle_connections--;
    } else {
        handle->curl = allocated(curl_easy_init());
        handle->multi = allocated(curl_multi_init());
    }
    handle->busy = true;
    return handle;
}

static void give_back_handle(struct http_client *client, struct handle *handle)
{
    curl_easy_reset(handle->curl);
    LOCK_SCOPE(&client->lock);
    handle->busy = false;
    if (client->idle_connections < MOST_IDLE_CONNECTIONS)
        client->idle_connections++;
    else
        close_handle(handle);
}

static CURLcode run(const struct http_client *client, struct handle *handle)
{
    CURLcode result = CURLE_FAILED_INIT;
    CURLMcode fault = curl_multi_add_handle(handle->multi, handle->curl);
    while (!fault && !client->cancelled) {
        int count = 0;
        fault = curl_multi_perform(handle->multi, &count);
        const CURLMsg *ended = curl_multi_info_read(handle->multi, &count);
        if (ended) {
            result = ended->data.result;
            break;
        }
        if (!fault)
            fault = curl_multi_poll(handle->multi, NULL, 0, (int)SECOND, NULL);
    }
    curl_multi_remove_handle(handle->multi, handle->curl);
    return result;
}

static enum status call_on(struct http_client *client, struct handle *handle, struct arena *arena,
                           const struct http_call *call, struct http_answer *answer,
                           struct error *err)
{
    struct http_transfer *transfer = ARENA_NEW(arena, struct http_transfer);
    TRY(http_transfer_prepare(transfer, arena, handle->curl, &client->transport, call, err));
    CURLcode result = run(client, handle);
    if (result != CURLE_OK && client->cancelled)
        return error_set(err, ST_UNAVAILABLE, "the call to %s was cancelled", transfer->host);
    return http_transfer_finish(transfer, result, answer, err);
}

enum status http_client_call(struct http_client *client, struct arena *arena,
                             const struct http_call *call, struct http_answer *answer,
                             struct error *err)
{
    struct handle *handle = take_handle(client);
    enum status status = call_on(client, handle, arena, call, answer, err);
    give_back_handle(client, handle);
    return status;
}

char *url_encode(struct arena *arena, const char *text)
{
    /* curl escapes no more than this, and refuses to call a URL that holds so much. */
    const size_t longest = 8000000;
    char *encoded = allocated(curl_easy_escape(NULL, text, (int)strnlen(text, longest)));
    arena_on_free(arena, curl_free, encoded);
    return encoded;
}

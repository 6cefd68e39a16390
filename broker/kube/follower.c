#include "broker/kube/follower.h"

#include <gnutls/crypto.h>
#include <stdlib.h>
#include <string.h>

#include "broker/kube/metrics.h"
#include "broker/kube/protocol.h"
#include "common/backoff.h"
#include "common/log.h"

/* The server ends each watch after one to two times this, so that many do not end together. */
#define WATCH_DURATION (3 * MINUTE)
/* A connection that outlives its watch by this much is dead. */
#define DEAD_CONNECTION_GRACE (20 * SECOND)
/* A watch that ends sooner than this counts as a failure, even if it ends well. */
#define HEALTHY_DURATION (5 * SECOND)
#define LONGEST_EVENT ((size_t)8 << 20)

static const struct backoff watch_backoff = {SECOND / 5, 30 * SECOND};

struct follower {
    struct kube_client *client;
    char *path;
    struct kube_watch_handler handler;
    struct kube_proofs proofs;
    struct http_stream *stream;
    struct http_kept kept; /* for watches that end every few seconds, as proofs */
    millis due;
    millis started;
    millis asked_at;  /* on the wall clock: for the watch, or the first page of the list */
    int64_t failures; /* in a row */
    char *version;    /* where the watch resumes; NULL when a list is needed */
    json_t *items;    /* of the pages so far */
    char *page_token;
    bool up;
};

static const char *const event_names[] = {
    [KUBE_ADDED] = "ADDED", [KUBE_MODIFIED] = "MODIFIED", [KUBE_DELETED] = "DELETED"};

static void replace_text(char **text, const char *value)
{
    free(*text);
    *text = value ? allocated(strdup(value)) : NULL;
}

static millis random_below(millis limit)
{
    uint32_t number = 0;
    (void)gnutls_rnd(GNUTLS_RND_NONCE, &number, sizeof(number));
    return number % limit;
}

static void count_as_up(struct follower *follower, bool up)
{
    const char *server = kube_client_name(follower->client);
    kube_count_watches(server, follower->up, -1);
    kube_count_watches(server, up, 1);
    follower->up = up;
}

struct follower *follower_new(struct kube_client *client, const char *path,
                              const struct kube_watch_handler *handler, struct kube_proofs proofs)
{
    struct follower *follower = allocated(calloc(1, sizeof(*follower)));
    follower->client = kube_client_retain(client);
    follower->handler = *handler;
    follower->proofs = proofs;
    follower->items = json_array();
    replace_text(&follower->path, path);
    kube_count_watches(kube_client_name(client), false, 1);
    kube_count_watch_errors(kube_client_name(client), 0);
    return follower;
}

static void start_over(struct follower *follower)
{
    replace_text(&follower->version, NULL);
    replace_text(&follower->page_token, NULL);
    json_array_clear(follower->items);
}

void follower_free(struct follower *follower)
{
    http_stream_close(follower->stream);
    http_kept_clear(&follower->kept);
    start_over(follower);
    json_decref(follower->items);
    kube_count_watches(kube_client_name(follower->client), follower->up, -1);
    kube_client_release(follower->client);
    free(follower->path);
    free(follower);
}

void follower_set_client(struct follower *follower, struct kube_client *client)
{
    if (client != follower->client)
        follower->due = 0;
    kube_client_release(follower->client);
    follower->client = client;
}

millis follower_due(const struct follower *follower)
{
    return follower->stream ? FOLLOWER_BUSY : follower->due;
}

static void pause_watch(struct follower *follower)
{
    millis half = backoff_pause(watch_backoff, ++follower->failures) / 2;
    millis asked = kube_retry_after(follower->client);
    follower->due = clock_monotonic() + time_later(asked, half + random_below(half));
}

/* An expired version is part of a watch's normal life, so it is not reported. */
static void abandon_watch(struct follower *follower, const struct error *err)
{
    start_over(follower);
    if (err->status == ST_GONE)
        return;
    count_as_up(follower, false);
    kube_count_watch_errors(kube_client_name(follower->client), 1);
    follower->handler.on_error(follower->handler.context, err);
}

/* A 401 is no verdict on a client that has been replaced while the call was open. */
static void note_answer(struct follower *follower, const struct http_answer *answer)
{
    if (answer->status != 0 && follower->due == FOLLOWER_BUSY)
        kube_note_answer(follower->client, answer);
    follower->stream = NULL;
    follower->due = 0;
}

static void thin_items(struct follower *follower, size_t from)
{
    for (size_t i = json_array_size(follower->items); follower->handler.keeps && i > from; i--) {
        if (!follower->handler.keeps(json_array_get(follower->items, i - 1)))
            json_array_remove(follower->items, i - 1);
    }
}

static enum status take_page(struct follower *follower, struct arena *arena,
                             const struct http_answer *answer, struct error *err)
{
    json_t *page = NULL;
    const char *token = NULL;
    TRY(kube_read_answer(arena, answer, &page, err));
    size_t earlier = json_array_size(follower->items);
    TRY(kube_read_page(page, follower->items, &token, err));
    thin_items(follower, earlier);
    replace_text(&follower->page_token, token);
    if (token)
        return ST_OK;

    const char *version = json_string_at(page, "metadata.resourceVersion");
    if (text_is_empty(version))
        return error_set(err, ST_UNAVAILABLE, "the API server's list has no resourceVersion");
    replace_text(&follower->version, version);
    json_t *items = arena_json(arena, follower->items);
    follower->items = json_array();
    count_as_up(follower, true);
    follower->handler.on_list(follower->handler.context, arena, items);
    follower->proofs.on_proof(follower->handler.context, follower->asked_at);
    return ST_OK;
}

static void on_page(void *context, const struct http_answer *answer, const struct error *failure)
{
    struct follower *follower = context;
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    note_answer(follower, answer);
    if (failure || take_page(follower, arena, answer, &err) != ST_OK) {
        abandon_watch(follower, failure ? failure : &err);
        pause_watch(follower);
    }
}

static enum status take_event(struct follower *follower, struct arena *arena, const char *line,
                              size_t length, struct error *err)
{
    json_t *event = NULL;
    TRY(kube_parse_object(arena, line, length, &event, err));
    const char *type = json_string_at(event, "type");
    json_t *object = json_object_get(event, "object");
    if (text_equal(type, "ERROR"))
        return kube_read_failure((int)json_int_at(object, "code", 500), object, err);

    const char *version = json_string_at(object, "metadata.resourceVersion");
    if (text_is_empty(version))
        return error_set(err, ST_UNAVAILABLE, "the API server's event has no resourceVersion");
    replace_text(&follower->version, version);
    follower->failures = 0;
    /* A bookmark matches none of the names: it only moves the version. */
    for (size_t kind = 0; kind < COUNT_OF(event_names); kind++) {
        if (text_equal(type, event_names[kind]))
            follower->handler.on_event(follower->handler.context, arena, (enum kube_event)kind,
                                       object);
    }
    return ST_OK;
}

static bool on_event_line(void *context, const char *line, size_t length)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    if (length == 0 || take_event(context, arena, line, length, &err) == ST_OK)
        return true;
    abandon_watch(context, &err);
    return false;
}

/* The server's timer began after our request, so it has sent what happened until `every` later, but
 * for the last moments. An end that is read very late may have been an early one. */
static void prove(struct follower *follower, millis lasted)
{
    millis every = follower->proofs.every;
    if (follower->version && every > 0 && lasted >= every && lasted <= 3 * every)
        follower->proofs.on_proof(follower->handler.context,
                                  follower->asked_at + every - every / 10);
}

static void on_watch_end(void *context, const struct http_answer *answer,
                         const struct error *failure)
{
    struct follower *follower = context;
    note_answer(follower, answer);
    /* Resuming would only bring an event that is too large again. */
    bool ran = answer->status / 100 == 2 && !(failure && failure->status == ST_TOO_LARGE);
    millis lasted = clock_monotonic() - follower->started;
    if (ran && !failure)
        prove(follower, lasted);
    millis every = follower->proofs.every;
    if (ran && (lasted >= HEALTHY_DURATION || (every > 0 && lasted >= every))) {
        follower->failures = 0;
        follower->due = clock_monotonic() + follower->proofs.rest;
        return;
    }
    if (!ran) {
        auto_arena *arena = arena_new();
        struct error err = {.arena = arena};
        json_t *unused = NULL;
        if (failure || kube_read_answer(arena, answer, &unused, &err) != ST_OK)
            abandon_watch(follower, failure ? failure : &err);
    }
    pause_watch(follower);
}

static struct http_client *prepare_watch(struct follower *follower, struct arena *arena,
                                         struct http_call *call)
{
    millis duration = follower->proofs.every > 0 ? follower->proofs.every
                                                 : WATCH_DURATION + random_below(WATCH_DURATION);
    const char *query =
        arena_printf(arena, "watch=1&resourceVersion=%s&allowWatchBookmarks=true&timeoutSeconds=%d",
                     url_encode(arena, follower->version), (int)(duration / SECOND));
    struct http_client *http = kube_prepare_call(
        follower->client, arena, kube_path_with(arena, follower->path, query), call);
    call->timeout = duration + DEAD_CONNECTION_GRACE;
    call->max_bytes = LONGEST_EVENT;
    return http;
}

void follower_start(struct follower *follower, struct http_streams *streams)
{
    auto_arena *arena = arena_new();
    struct error err = {.arena = arena};
    struct http_call call = {0};
    struct http_client *http = NULL;
    struct http_stream_handler handler = {.on_end = on_page, .context = follower};
    if (follower->version) {
        http = prepare_watch(follower, arena, &call);
        bool keeps = follower->proofs.every > 0 && follower->proofs.rest == 0;
        handler = (struct http_stream_handler){on_event_line, on_watch_end, follower,
                                               keeps ? &follower->kept : NULL};
    } else {
        const char *path = kube_page_path(arena, follower->path, follower->page_token);
        http = kube_prepare_call(follower->client, arena, path, &call);
    }
    follower->started = clock_monotonic();
    if (!follower->page_token)
        follower->asked_at = clock_now();
    follower->due = FOLLOWER_BUSY;
    if (http_stream_open(streams, http, &call, &handler, &follower->stream, &err) != ST_OK) {
        abandon_watch(follower, &err);
        pause_watch(follower);
    }
}
